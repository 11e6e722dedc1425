//! What the player can ask for, what comes of it, and why it may be refused.

use super::attempt::Failure;
use super::board::Placement;
use super::campaign::Area;
use super::draft::Flaw;
use super::grid::Cell;
use super::hint::{Clue, Hint};
use super::pencil::Pencil;
use super::tile::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Opens the campaign map with this index, where it was left if it was.
    Open {
        map: usize,
    },
    Place {
        node: Tile,
        cell: Cell,
    },
    /// Takes back the last placement, for free.
    Undo,
    /// Takes back any node, for a fuse unless it could be undone.
    Lift {
        cell: Cell,
    },
    /// Asks for the next stage of the hint.
    Hint,
    Pause,
    Resume,
    /// Starts the open map again, at the retry price.
    Retry,
    /// Leaves the open map, and keeps the attempt as it stands.
    Quit,
    SetUntimed(bool),
    /// Moves power on by one tile. Never refused, so a timer can send it without looking.
    Burst,
    /// Time has passed with the board in view. Never refused.
    Elapse {
        millis: u32,
    },
    Pencil(Pencil),
    /// The first stage of a hint, with its reason. [`Command::Hint`] tells the other two.
    Explain(Clue),
    /// Gives up an attempt at a map that has been redrawn since, for a fresh one at the new drawing. It is free.
    TakeNewDrawing,
}

impl From<Placement> for Command {
    fn from(Placement { node, cell }: Placement) -> Self {
        Self::Place { node, cell }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Here and in `Won`, `map` is [`NO_MAP`](super::NO_MAP) beyond the campaign.
    Opened {
        map: usize,
        resumed: bool,
    },
    Placed(Placement),
    Undone(Placement),
    /// It cost a fuse.
    Lifted(Placement),
    /// How many cells a burst changed.
    PowerMoved {
        lit: u32,
        darkened: u32,
    },
    BonusLit(Cell),
    /// Power reached a hazard or met the other current at `at`, and the move was taken back.
    FuseBlown {
        at: Cell,
        cause: Failure,
        thrown_back: Placement,
    },
    Failed(Failure),
    /// `amperage` is what was paid. `first` is false for a replay.
    Won {
        map: usize,
        amperage: u32,
        first: bool,
    },
    Hinted(Hint),
    Retried {
        price: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    NoSuchMap,
    /// The village has not dug down to this area.
    NotDug(Area),
    EarlierMapUnwon,
    NoMapOpen,
    Paused,
    /// Power is on its way to the exit or a hazard.
    PowerTravelling,
    AlreadyWon,
    AlreadyFailed,
    NotInCache,
    OffBoard,
    Occupied,
    NotBesideValidTile,
    NothingToUndo,
    UndoLitBonus,
    NotAPlacedNode,
    NoFuse,
    HintExhausted,
    /// Daily and endless boards are not open yet.
    TooFewMaps,
    /// The day is still to come, or too long past.
    NotThatDay,
    /// It is not the next endless board of its grade.
    BoardUsed,
    NothingKept,
    TooManyShared,
    Incomplete(Flaw),
    NoSuchSize,
    TooManyBonuses,
    NotANode,
    /// The edit would change nothing on this tile.
    NoOtherForm,
    NoWire,
    CacheFull,
    TitleTooLong,
    NoEditToUndo,
    /// No node is placed and no fuse is spent.
    NothingToRetry,
    /// Things are that way already.
    NoChange,
    /// The pencil has marked as many of that node as the cache holds.
    AllMarked,
    NoMark,
    NoMarks,
    NothingToRedo,
    /// It was found for another position.
    StaleClue,
    TooManyDrafts,
    NoSuchDraft,
}

pub(super) fn require_change<T: PartialEq>(before: T, after: T) -> Result<(), Refusal> {
    if before == after { Err(Refusal::NoChange) } else { Ok(()) }
}
