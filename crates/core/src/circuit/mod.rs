//! The puzzle below ground. [`Circuit`] takes a [`Command`] and answers with events and views.
//!
//! Each module uses only those before it: `grid`, `tile`, `board` and `text` describe a board;
//! `flow` says where power will end up and `power` how it gets there; `solver` and `hint` search;
//! `attempt` is one board in play; `campaign`, `award` and `progress` keep the score.

mod attempt;
mod award;
mod board;
mod campaign;
mod command;
mod flow;
mod grid;
mod hint;
mod idea;
mod power;
mod progress;
mod solver;
#[cfg(test)]
mod tests;
mod text;
mod tile;
mod view;

pub use attempt::{FUSES, Failure, Status};
pub use award::Award;
pub use board::{Board, Placement, Stack};
pub use campaign::{Access, Area, Map};
pub use command::{Command, Event, Refusal};
pub use grid::{Arms, Cell, Side};
pub use hint::Hint;
pub use idea::Idea;
pub use progress::{Circuit, QAT_STAGES};
pub use solver::{Limits, Report, Verdict};
pub use text::{Fault, MapError};
pub use tile::{Current, Part, Tile};
pub use view::{AttemptView, CellView, LaneView, MapView};
