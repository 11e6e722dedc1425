//! The puzzle below ground. [`Circuit`] takes a [`Command`] and answers with events and views.
//!
//! Each module uses only those before it: `board` and `text` describe a board, of the tiles in
//! `crate::wiring`; `solver`, `rescue` and `hint` search, and `reasoner` and `explain` argue;
//! `attempt` is one board in play, with its `pencil`; `campaign`, `award`, `visit` and `progress` keep the score;
//! `generator`, `code`, `draft`, `edit` and `history` make other boards, and `beyond` keeps their score.
//! A [`Job`] wraps the slow parts, so that they can run in a worker.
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
mod deduction;
mod draft;
mod edit;
mod explain;
mod generator;
mod hint;
mod history;
mod idea;
mod job;
mod laying;
mod order;
mod origin;
mod palette;
mod pencil;
mod progress;
mod reasoner;
mod rescue;
mod sides;
mod solver;
#[cfg(test)]
mod tests;
mod text;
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
pub use deduction::Deduction;
pub use draft::{Assessment, Draft, Flaw, LONGEST_TITLE};
pub use edit::Edit;
pub use generator::{Generated, Generator, Grade};
pub use grid::{Arms, Cell, Side};
pub use hint::{Clue, Hint};
pub use idea::Idea;
pub use job::{Finding, Job};
pub use laying::{Laying, Snag};
pub use origin::{NO_MAP, Origin};
pub use pencil::Pencil;
pub use power::LaneView;
pub use progress::{Circuit, QAT_STAGES};
pub use solver::{Limits, Report, Verdict};
pub use text::{Fault, MAX_MAP_BYTES, MapError};
pub use tile::{Current, Part, Tile};
pub use view::{AttemptView, CellView, DraftView, MapView};

use crate::wiring::{flow, grid, power, tile};
