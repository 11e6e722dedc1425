//! The puzzle below ground. [`Circuit`] takes a [`Command`] and answers with events and views.
//!
//! Each module uses only those before it: `grid`, `tile`, `board` and `text` describe a board;
//! `flow` says where power will end up and `power` how it gets there; `solver`, `rescue` and `hint` search;
//! `attempt` is one board in play; `campaign`, `award`, `visit` and `progress` keep the score;
//! `generator`, `code`, `draft`, `edit` and `history` make other boards, and `beyond` keeps their score.
//!
//! # Boards beyond the campaign
//!
//! A [`BoardCommand`] opens one, sent through the game like any command (`game::Command` converts
//! from it), so the day is always the game's. From then on it is [`Circuit::attempt`], played with
//! the same [`Command`]s and [`Event`]s as a map. [`AttemptView::origin`] says what it is, and
//! `words::circuit::{board_name, board_place}` name it. [`Circuit::boards`] lists what there is.
//!
//! - To go back to one that is `in_progress`, send [`BoardCommand::Continue`].
//! - To start a daily or endless board, take [`Generator::daily`] or [`Circuit::endless`], call
//!   [`Generator::step`] from a timer until it gives the board, and send `BoardCommand::from` that.
//! - To share a daily result, take `words::circuit::daily_result` of [`Circuit::daily_result`].
//! - To open a link, [`Puzzle::read`] its text, and send `BoardCommand::from` that.
//! - To make a link, take [`Puzzle::code`] of [`Draft::puzzle`] or [`Circuit::open_puzzle`].
//! - To edit, draw [`Circuit::draft`] by [`Draft::view`], send an [`Edit`] or [`BoardCommand::UndoEdit`],
//!   and show [`Draft::assess`].

mod attempt;
mod award;
mod beyond;
mod board;
mod campaign;
mod code;
mod command;
mod draft;
mod edit;
mod flow;
mod generator;
mod grid;
mod hint;
mod history;
mod idea;
mod origin;
mod palette;
mod power;
mod progress;
mod rescue;
mod solver;
#[cfg(test)]
mod tests;
mod text;
mod tile;
mod view;
mod visit;

pub use attempt::{FUSES, Failure, Status};
pub use award::Award;
pub use beyond::{
    BoardCommand, BoardsView, DailyResult, DayView, EndlessView, MAPS_BEFORE_BOARDS, PAID_A_DAY, PAST_DAYS,
    SharedView, weekday,
};
pub use board::{Board, Placement, Stack};
pub use campaign::{Access, Area, Map};
pub use code::{CodeError, Puzzle};
pub use command::{Command, Event, Refusal};
pub use draft::{Assessment, Draft, Flaw, LONGEST_TITLE};
pub use edit::Edit;
pub use generator::{Generated, Generator, Grade};
pub use grid::{Arms, Cell, Side};
pub use hint::Hint;
pub use idea::Idea;
pub use origin::{NO_MAP, Origin};
pub use progress::{Circuit, QAT_STAGES};
pub use solver::{Limits, Report, Verdict};
pub use text::{Fault, MAX_MAP_BYTES, MapError};
pub use tile::{Current, Part, Tile};
pub use view::{AttemptView, CellView, DraftView, LaneView, MapView};
