//! What one board on the screen remembers, beyond the game's own attempt.

use emberwire_core::circuit::{AttemptView, Cell, CellView, Failure, Hint, Laying, Placement, Status, Tile};
use emberwire_core::phrases::{self, Phrase};
use emberwire_core::village::Node;
use leptos::prelude::*;

use super::guidance::{self, Pointed};
use crate::ui::circuit::common::{Speech, timers};
use crate::ui::circuit::grid::Size;
use crate::ui::kit::{Ui, passing_memo};
use crate::words::say;

/// From this stage on, Qat speaks in whole sentences.
const AWAKE_STAGE: u8 = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Opening,
    Playing,
    /// The map is won, and the board glows.
    Surging,
    /// The bases shatter and the wires fall.
    Collapsing,
    Fallen,
}

/// What covers the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Card {
    Opening,
    Paused,
    Retry,
    Failed(Failure),
    Won,
}

/// A fuse blowing.
#[derive(Clone, Copy)]
pub struct Blow {
    /// Counted, so that the same mistake twice is seen twice.
    pub serial: u32,
    pub at: Cell,
    pub thrown_back: Placement,
}

#[derive(Clone, Copy)]
pub struct Play {
    pub ui: Ui,
    pub size: Size,
    /// As it was when the board opened, since a win takes the wish away.
    pub prize: Option<Node>,
    /// How many nodes a full solve leaves over, if that is known.
    pub spare: Option<u32>,
    pub attempt: Memo<AttemptView>,
    /// Apart from the attempt, so that the clock does not redraw the tiles.
    pub cells: Memo<Vec<CellView>>,
    pub has_tooltips: Memo<bool>,
    pub in_sight: Memo<bool>,
    pub phase: RwSignal<Phase>,
    pub cursor: RwSignal<Cell>,
    pub picked: RwSignal<Option<Tile>>,
    /// The node in hand: the one picked, or the first left when that has run out.
    pub held: Memo<Option<Tile>>,
    /// The player has picked it since the last move, and so means it even on a pencilled cell.
    pub has_just_picked: StoredValue<bool>,
    pub has_pencil: RwSignal<bool>,
    pub marks: Memo<Vec<Placement>>,
    /// Why the marks were not laid, until the next move.
    pub snag: RwSignal<Laying>,
    /// The marks that are still to be laid, the next one last.
    pub to_lay: RwSignal<Vec<Placement>>,
    /// The stages of a hint that have been asked for while a worker is finding it.
    pub hints_owed: RwSignal<u8>,
    pub pointed: Memo<Pointed>,
    pub cited: Memo<Vec<Cell>>,
    /// A tooltip, a refusal or an event, until the next move.
    pub news: RwSignal<Phrase>,
    pub blow: RwSignal<Option<Blow>>,
    pub asks_to_retry: RwSignal<bool>,
    pub speech: Speech,
    /// When the clock was last read, while it runs.
    pub clock_read_at: StoredValue<Option<u32>>,
}

impl Play {
    /// `source` may empty or change just before the screen goes, and the last attempt stands in until then.
    pub fn new(ui: Ui, first: AttemptView, source: Memo<Option<AttemptView>>, just_opened: bool) -> Self {
        let size = size_of(&first);
        let (phase, cursor) = (first_phase(&first, just_opened), first.start_cursor);
        let (lesson, hint) = (guidance::lesson(&first), first.hint);
        let last = StoredValue::new(first);
        let attempt = passing_memo(move || {
            if let Some(now) = source.get().filter(|now| size_of(now) == size) {
                last.set_value(now);
            }
            last.get_value()
        });
        let (picked, in_sight) = (RwSignal::new(None), timers::in_sight(ui));
        let has_pencil = RwSignal::new(false);
        let play = Self {
            ui,
            size,
            prize: ui.game_untracked().prize(),
            spare: ui
                .game_untracked()
                .circuit()
                .open_puzzle()
                .and_then(|puzzle| puzzle.board().spare_nodes()),
            attempt,
            cells: Memo::new(move |_| attempt.read().cells.clone()),
            has_tooltips: Memo::new(move |_| ui.game().settings().tooltips),
            in_sight,
            phase: RwSignal::new(phase),
            cursor: RwSignal::new(cursor),
            picked,
            held: Memo::new(move |_| held(&attempt.read(), picked.get(), has_pencil.get())),
            has_just_picked: StoredValue::new(false),
            has_pencil,
            marks: Memo::new(move |_| attempt.read().marks.clone()),
            snag: RwSignal::default(),
            to_lay: RwSignal::default(),
            hints_owed: RwSignal::new(0),
            cited: Memo::new(move |_| attempt.read().rests_on.clone()),
            pointed: Memo::new(move |_| guidance::pointed(&attempt.read(), &lesson)),
            news: RwSignal::default(),
            blow: RwSignal::new(None),
            asks_to_retry: RwSignal::new(false),
            speech: Speech::new(ui, in_sight),
            clock_read_at: StoredValue::new(None),
        };
        play.enter(phase);
        hint.inspect(|&hint| play.aim_at(hint));
        play
    }

    pub fn card(self) -> Option<Card> {
        let attempt = self.attempt.read();
        match (self.phase.get(), attempt.status) {
            (Phase::Surging | Phase::Collapsing, _) => None,
            (Phase::Fallen, _) => Some(Card::Won),
            _ if self.asks_to_retry.get() => Some(Card::Retry),
            _ if attempt.paused => Some(Card::Paused),
            (_, Status::Failed(failure)) => Some(Card::Failed(failure)),
            (Phase::Opening, _) => Some(Card::Opening),
            (Phase::Playing, _) => None,
        }
    }

    /// The board is uncovered and takes moves.
    pub fn is_open(self) -> bool {
        self.phase.get() == Phase::Playing && self.card().is_none()
    }

    pub fn cell(self, at: Cell) -> CellView {
        self.cells.read()[self.size.index_of(at)]
    }

    /// How many of a node are left in the cache. The pencil counts its marks too.
    pub fn left(self, node: Tile) -> u8 {
        left(&self.attempt.read(), node, self.has_pencil.get())
    }

    pub fn mark_at(self, cell: Cell) -> Option<Tile> {
        self.marks.read().iter().find(|mark| mark.cell == cell).map(|mark| mark.node)
    }

    /// Takes the cursor to a hint's cell and its node in hand, so that the next tap follows it.
    pub fn aim_at(self, hint: Hint) {
        hint.cell().inspect(|&cell| self.cursor.set(cell));
        if let Hint::Place(next) = hint {
            self.picked.set(Some(next.node));
            self.has_just_picked.set_value(true);
        }
    }

    pub fn is_qat_awake(self) -> bool {
        self.ui.game_untracked().circuit().qat_stage() >= AWAKE_STAGE
    }

    /// Begins a phase, with whatever Qat has to say in it.
    pub fn enter(self, phase: Phase) {
        self.phase.set(phase);
        self.blow.set(None);
        let attempt = self.attempt.read_untracked();
        let scripted = phrases::circuit::qat_before(attempt.id).zip(phrases::circuit::qat_after(attempt.id));
        let is_awake = self.is_qat_awake();
        let (before, after) = scripted.unwrap_or_else(|| phrases::circuit::qat_beyond(&attempt, is_awake));
        self.speech.say(match phase {
            Phase::Opening | Phase::Playing => say(before),
            Phase::Surging | Phase::Collapsing => String::new(),
            Phase::Fallen => say(after),
        });
    }
}

fn size_of(attempt: &AttemptView) -> Size {
    Size { width: attempt.width, height: attempt.height }
}

fn first_phase(attempt: &AttemptView, just_opened: bool) -> Phase {
    let has_moves = attempt.cells.iter().any(|cell| cell.placed) || !attempt.marks.is_empty();
    let is_untouched = attempt.clock_millis.unwrap_or(0) == 0 && !has_moves && !attempt.paused;
    match attempt.status {
        Status::Won => Phase::Fallen,
        _ if just_opened || is_untouched => Phase::Opening,
        _ => Phase::Playing,
    }
}

fn held(attempt: &AttemptView, picked: Option<Tile>, has_pencil: bool) -> Option<Tile> {
    let mut nodes =
        attempt.cache.iter().map(|stack| stack.node).filter(|&node| left(attempt, node, has_pencil) > 0);
    nodes.clone().find(|&node| Some(node) == picked).or(nodes.next())
}

fn left(attempt: &AttemptView, node: Tile, has_pencil: bool) -> u8 {
    let marked = attempt.marks.iter().filter(|mark| has_pencil && mark.node == node).count();
    let stack = attempt.cache.iter().find(|stack| stack.node == node);
    stack.map_or(0, |stack| stack.count.saturating_sub(marked as u8))
}
