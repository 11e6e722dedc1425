//! The editor's board, which need not be playable yet, and the solver's word on it.

use serde::{Deserialize, Serialize};

use super::board::{Board, MAX_BONUSES, MAX_KINDS, MAX_NODES};
use super::code::Puzzle;
use super::command::Refusal;
use super::flow::Flow;
use super::grid::{Cell, MAX_HEIGHT, MAX_WIDTH, cells};
use super::hint::HINT_LIMITS;
use super::idea::Idea;
use super::solver::{Limits, Verdict};
use super::tile::{Part, Tile};

/// In characters.
pub const LONGEST_TITLE: usize = 40;
/// The editor stops counting solutions here.
const MOST_WAYS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    #[serde(deserialize_with = "super::text::unfinished_board")]
    pub(super) board: Board,
    pub(super) title: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// Keeps the top left. A board is from 1 by 1 to [`Draft::LARGEST`].
    Resize {
        width: u8,
        height: u8,
    },
    /// A second exit takes the place of the first.
    Set {
        cell: Cell,
        tile: Tile,
    },
    Clear(Cell),
    /// See [`Tile::turned`].
    Turn(Cell),
    /// See [`Tile::reshaped`].
    Reshape(Cell),
    /// See [`Tile::recoloured`].
    Recolour(Cell),
    /// Moves a tile to the cache, so that a maker can draw the solution and then take it apart.
    ToCache(Cell),
    AddNode(Tile),
    RemoveNode(Tile),
    Seal(bool),
    Title(String),
    /// With [`Draft::default`] to start again, an earlier draft to undo, or a [`Puzzle`] to build on it.
    Replace(Box<Draft>),
}

/// Why a draft cannot be played yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    NoEntrance,
    NoExit,
    EmptyCache,
    /// Power reaches a hazard or the other current at this cell before any move.
    BlowsAtOnce(Cell),
    WonAtOnce,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Assessment {
    Incomplete(Flaw),
    Unwinnable,
    /// The exit can be powered, but not with every bonus lit.
    ExitOnly,
    /// Everything can be lit, but only with spare nodes as stepping stones.
    DetourOnly,
    Ways(u32),
    /// The search stopped before it had counted them all.
    AtLeast(u32),
    /// The search stopped before it had found one.
    Unknown,
}

impl Default for Draft {
    /// An entrance and an exit to start from.
    fn default() -> Self {
        let mut board = Board::blank(5, 5);
        board.set(Cell::new(0, 2), Part::Entrance.sample());
        board.set(Cell::new(4, 2), Part::Exit.sample());
        Self { board, title: String::new() }
    }
}

impl From<Puzzle> for Draft {
    fn from(Puzzle { board, title }: Puzzle) -> Self {
        Self { board, title }
    }
}

impl Draft {
    /// Width and height.
    pub const LARGEST: (u8, u8) = (MAX_WIDTH, MAX_HEIGHT);

    pub fn title(&self) -> &str {
        &self.title
    }

    /// The board to play or share.
    pub fn puzzle(&self) -> Result<Puzzle, Flaw> {
        Puzzle::new(&self.board, &self.title)
    }

    /// At most two searches, each as long as a hint's.
    pub fn assess(&self) -> Assessment {
        if let Some(flaw) = self.board.flaw() {
            return Assessment::Incomplete(flaw);
        }
        let report = self.board.solve(Limits { solutions: MOST_WAYS, ..HINT_LIMITS });
        match (report.verdict(), report.solutions.len() as u32) {
            (Verdict::Unknown, _) => Assessment::Unknown,
            (Verdict::Solvable, 0) => Assessment::DetourOnly,
            (Verdict::Solvable, ways) if report.exhaustive => Assessment::Ways(ways),
            (Verdict::Solvable, ways) => Assessment::AtLeast(ways),
            (Verdict::Unsolvable, _) => {
                match self.board.without(Idea::Bonuses).solve(HINT_LIMITS).verdict() {
                    Verdict::Solvable => Assessment::ExitOnly,
                    Verdict::Unsolvable => Assessment::Unwinnable,
                    Verdict::Unknown => Assessment::Unknown,
                }
            }
        }
    }

    /// The draft after an edit.
    pub fn edited(&self, edit: &Edit) -> Result<Self, Refusal> {
        let mut draft = self.clone();
        let board = &mut draft.board;
        match *edit {
            Edit::Resize { width, height } => board.resize(width, height)?,
            Edit::Set { cell, tile } => board.put(cell, tile)?,
            Edit::Clear(cell) => board.put(cell, Tile::EMPTY)?,
            Edit::Turn(cell) => board.put(cell, board.tile(cell).turned())?,
            Edit::Reshape(cell) => board.put(cell, board.tile(cell).reshaped())?,
            Edit::Recolour(cell) => board.put(cell, board.tile(cell).recoloured())?,
            Edit::ToCache(cell) => {
                board.put(cell, Tile::EMPTY)?;
                board.add_node(self.board.tile(cell))?;
            }
            Edit::AddNode(node) => board.add_node(node)?,
            Edit::RemoveNode(node) => {
                let stack = board.cache.iter_mut().find(|stack| stack.node == node);
                stack.ok_or(Refusal::NotInCache)?.count -= 1;
                board.cache.retain(|stack| stack.count > 0);
            }
            Edit::Seal(sealed) => board.sealed = sealed,
            Edit::Title(ref title) => draft.title = printable(title),
            Edit::Replace(ref other) => draft = Self::clone(other),
        }
        if is_title(&draft.title) { Ok(draft) } else { Err(Refusal::TitleTooLong) }
    }

    pub(super) fn is_valid(&self) -> bool {
        self.board.placed == 0 && self.board.width > 0 && is_title(&self.title)
    }
}

/// Without control characters, or those that would turn the text round it back to front.
pub(super) fn printable(text: &str) -> String {
    let is_unruly = |letter: char| {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.chars().filter(|&letter| !is_unruly(letter)).collect()
}

pub(super) fn is_title(text: &str) -> bool {
    text.chars().count() <= LONGEST_TITLE && printable(text) == text
}

impl Board {
    pub(super) fn flaw(&self) -> Option<Flaw> {
        let flow = Flow::of(self);
        if self.cells_of(Part::Entrance) == 0 {
            Some(Flaw::NoEntrance)
        } else if self.cells_of(Part::Exit) == 0 {
            Some(Flaw::NoExit)
        } else if let Some(cell) = cells(flow.hazards | flow.shorts).next() {
            Some(Flaw::BlowsAtOnce(cell))
        } else if flow.opens_exit() {
            Some(Flaw::WonAtOnce)
        } else {
            self.cache.is_empty().then_some(Flaw::EmptyCache)
        }
    }

    pub(super) fn resize(&mut self, width: u8, height: u8) -> Result<(), Refusal> {
        if !(1..=MAX_WIDTH).contains(&width) || !(1..=MAX_HEIGHT).contains(&height) {
            return Err(Refusal::NoSuchSize);
        }
        let mut resized = Self::blank(width, height);
        cells(resized.area() & self.area()).for_each(|cell| resized.set(cell, self.tile(cell)));
        (self.width, self.height, self.tiles) = (width, height, resized.tiles);
        Ok(())
    }

    pub(super) fn put(&mut self, cell: Cell, tile: Tile) -> Result<(), Refusal> {
        if !self.contains(cell) {
            return Err(Refusal::OffBoard);
        }
        if tile.part == Part::Bonus && (self.cells_of(Part::Bonus) | cell.bit()).count_ones() > MAX_BONUSES {
            return Err(Refusal::TooManyBonuses);
        }
        if tile.part == Part::Exit {
            cells(self.cells_of(Part::Exit)).for_each(|old| self.set(old, Tile::EMPTY));
        }
        self.set(cell, tile);
        Ok(())
    }

    pub(super) fn add_node(&mut self, node: Tile) -> Result<(), Refusal> {
        if !node.can_be_node() {
            Err(Refusal::NotANode)
        } else if self.nodes() as usize >= MAX_NODES || self.cache.len() >= MAX_KINDS && !self.holds(node) {
            Err(Refusal::CacheFull)
        } else {
            self.stock(node);
            Ok(())
        }
    }
}
