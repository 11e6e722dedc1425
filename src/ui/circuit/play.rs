//! One board on the screen: what the player has picked, what is being staged, and the commands that they send.

use std::rc::Rc;

use emberwire_core::circuit::{
    AttemptView, Cell, CellView, Command, Event, Hint, Limits, Map, Part, Placement, Status, Tile,
};
use emberwire_core::game;
use emberwire_core::words::{self, circuit as say};
use leptos::prelude::*;

use super::qat::Speech;
use super::timers::{in_sight, prefers_stillness, repeat, steady_millis};
use crate::browser::audio::Sound;
use crate::ui::Ui;

/// `style/circuit-motion.css` times its animations to match these three.
const BURST_MILLIS: u32 = 80;
const SURGE_MILLIS: u32 = 450;
const COLLAPSE_MILLIS: u32 = 1750;
/// A longer gap between two readings means that the device slept.
const LONGEST_STEP_MILLIS: u32 = 2000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Phase {
    Opening,
    Playing,
    /// The map is won, and the board glows.
    Surging,
    /// The bases shatter and the wires fall.
    Collapsing,
    Fallen,
}

/// A fuse blowing: where, and the move that it threw back.
pub(super) type Blow = (Cell, Placement);

#[derive(Clone, Copy)]
pub(super) struct Play {
    pub ui: Ui,
    pub attempt: Memo<AttemptView>,
    /// Apart from the attempt, so that the clock does not redraw the tiles.
    pub cells: Memo<Vec<CellView>>,
    pub width: u8,
    pub height: u8,
    pub phase: RwSignal<Phase>,
    pub cursor: RwSignal<Cell>,
    /// The node in hand: the one picked, or the first left when that has run out.
    pub held: Memo<Option<Tile>>,
    /// The move that a hint or the first map's lesson points at.
    pub pointer: Memo<(Option<Cell>, Option<Tile>)>,
    /// A tooltip, a refusal or news, until the next move.
    pub note: RwSignal<String>,
    pub blow: RwSignal<Option<Blow>>,
    pub asks_to_retry: RwSignal<bool>,
    pub speech: Speech,
    picked: RwSignal<Option<Tile>>,
    /// When the clock was last read, while it runs.
    clock_read_at: StoredValue<Option<u32>>,
}

impl Play {
    /// `source` may empty just before the screen goes, and the last attempt stands in until then.
    pub fn new(ui: Ui, first: AttemptView, source: Memo<Option<AttemptView>>, just_opened: bool) -> Self {
        let is_untouched =
            first.clock_millis.unwrap_or(0) == 0 && !first.cells.iter().any(|cell| cell.placed);
        let phase = match first.status {
            Status::Won => Phase::Fallen,
            _ if just_opened || (is_untouched && !first.paused) => Phase::Opening,
            _ => Phase::Playing,
        };
        let (width, height, cursor, lesson) = (first.width, first.height, first.start_cursor, lesson(&first));
        let attempt = Memo::new(move |last: Option<&AttemptView>| {
            let same_size = source.get().filter(|now| (now.width, now.height) == (width, height));
            same_size.unwrap_or_else(|| last.unwrap_or(&first).clone())
        });
        let picked = RwSignal::new(None);
        let in_sight = in_sight(ui);
        let play = Self {
            ui,
            attempt,
            cells: Memo::new(move |_| attempt.read().cells.clone()),
            width,
            height,
            phase: RwSignal::new(phase),
            cursor: RwSignal::new(cursor),
            held: Memo::new(move |_| held(&attempt.read(), picked.get())),
            pointer: Memo::new(move |_| pointer(&attempt.read(), &lesson)),
            note: RwSignal::default(),
            blow: RwSignal::new(None),
            asks_to_retry: RwSignal::new(false),
            speech: Speech::new(ui, in_sight),
            picked,
            clock_read_at: StoredValue::new(None),
        };
        play.speak();
        play.start_timers(in_sight);
        play
    }

    /// Sends a command, after the time that led up to it. A refusal is shown as the note.
    pub fn send(self, command: Command) {
        self.read_clock();
        self.note.set(String::new());
        self.execute(command);
    }

    pub fn allows(self, command: Command) -> bool {
        self.ui.session.game().read().check(&command.into()).is_ok()
    }

    /// The board is uncovered and takes moves.
    pub fn is_open(self) -> bool {
        let attempt = self.attempt.read();
        self.phase.get() == Phase::Playing
            && !attempt.paused
            && !self.asks_to_retry.get()
            && !matches!(attempt.status, Status::Failed(_))
    }

    pub fn cell(self, at: Cell) -> CellView {
        self.cells.read()[usize::from(at.y * self.width + at.x)]
    }

    pub fn pick(self, node: Tile) {
        self.picked.set(Some(node));
        self.ui.sound(Sound::Select);
        self.explain(node);
    }

    /// A tap or Enter: places the node in hand on an empty cell, and explains any other.
    pub fn touch(self, cell: Cell) {
        self.cursor.set(cell);
        let tile = self.cell(cell).tile;
        if tile.part() != Part::Empty && (self.cell(cell).placed || self.has_tooltips()) {
            self.ui.sound(Sound::Tap);
            self.explain(tile);
        } else {
            self.place(cell);
        }
    }

    pub fn place(self, cell: Cell) {
        // With the cache empty, any node gets the right refusal.
        let any_node = self.attempt.read().cache.first().map(|stack| stack.node);
        if let Some(node) = self.held.get().or(any_node) {
            self.send(Command::Place { node, cell });
        }
    }

    pub fn has_tooltips(self) -> bool {
        self.ui.session.game().read().settings().tooltips
    }

    fn explain(self, tile: Tile) {
        self.note.set(if self.has_tooltips() { say::tooltip(tile).into() } else { String::new() });
    }

    fn execute(self, command: Command) {
        match self.ui.session.send(command.into()) {
            Ok(events) => events.iter().for_each(|event| {
                if let game::Event::Circuit(event) = event {
                    self.stage(event);
                }
            }),
            Err(refusal) => {
                self.ui.sound(Sound::Refuse);
                self.note.set(words::refusal(&refusal));
            }
        }
    }

    fn stage(self, event: &Event) {
        let sound = match *event {
            Event::Placed(_) => Sound::Place,
            Event::Undone(lifted) | Event::Lifted(lifted) => {
                self.picked.set(Some(lifted.node));
                self.cursor.set(lifted.cell);
                Sound::Lift
            }
            Event::PowerMoved { lit: 1.., .. } => Sound::Spark,
            Event::BonusLit(_) => Sound::Bonus,
            Event::FuseBlown { at, thrown_back, .. } => {
                self.blow.set(Some((at, thrown_back)));
                Sound::Fuse
            }
            Event::Failed(_) => Sound::Fail,
            Event::Won { .. } => {
                self.enter(if prefers_stillness() { Phase::Fallen } else { Phase::Surging });
                Sound::Win
            }
            Event::Hinted(hint) => {
                self.cursor.set(hint.cell().unwrap_or(self.cursor.get()));
                Sound::Spell
            }
            Event::Retried { .. } => {
                self.asks_to_retry.set(false);
                self.cursor.set(self.attempt.read().start_cursor);
                self.enter(Phase::Playing);
                Sound::Lift
            }
            _ => return,
        };
        self.ui.sound(sound);
        // A hint stays up for as long as it holds, so it needs no note.
        if let Some(news) = say::event(event).filter(|_| !matches!(event, Event::Hinted(_))) {
            self.note.set(news);
        }
    }

    fn enter(self, phase: Phase) {
        self.phase.set(phase);
        self.blow.set(None);
        self.speak();
    }

    fn speak(self) {
        let attempt = self.attempt.get();
        let (before, after) = match say::qat_before(attempt.id).zip(say::qat_after(attempt.id)) {
            Some(lines) => lines,
            None => say::qat_beyond(&attempt, self.ui.session.game().read().circuit().qat_stage() > 2),
        };
        self.speech.say(match self.phase.get() {
            Phase::Opening | Phase::Playing => before,
            Phase::Surging | Phase::Collapsing => "",
            Phase::Fallen => after,
        });
    }

    fn start_timers(self, in_sight: Memo<bool>) {
        let burst_millis = if prefers_stillness() { BURST_MILLIS / 8 } else { BURST_MILLIS };
        let bursting = move || in_sight.get() && self.is_open() && self.attempt.read().bursts_pending;
        repeat(burst_millis, Box::new(bursting), Rc::new(move || self.execute(Command::Burst)));

        let during = |phase| Box::new(move || in_sight.get() && self.phase.get() == phase);
        let shatter = move || {
            self.phase.set(Phase::Collapsing);
            self.ui.sound(Sound::Shatter);
        };
        repeat(SURGE_MILLIS, during(Phase::Surging), Rc::new(shatter));
        repeat(COLLAPSE_MILLIS, during(Phase::Collapsing), Rc::new(move || self.enter(Phase::Fallen)));

        // The clock rides on the session's beat, and has no timer of its own.
        let runs = Memo::new(move |_| in_sight.get() && self.is_open());
        Effect::new(move |_: Option<()>| {
            if runs.get() {
                self.ui.session.now().track();
                untrack(|| self.read_clock());
            }
            self.clock_read_at.set_value(runs.get().then(steady_millis));
        });
    }

    fn read_clock(self) {
        let Some(then) = self.clock_read_at.get_value() else { return };
        let now = steady_millis();
        self.clock_read_at.set_value(Some(now));
        self.execute(Command::Elapse { millis: now.wrapping_sub(then).min(LONGEST_STEP_MILLIS) });
    }
}

fn held(attempt: &AttemptView, picked: Option<Tile>) -> Option<Tile> {
    let mut left = attempt.cache.iter().filter(|stack| stack.count > 0).map(|stack| stack.node);
    left.clone().find(|&node| Some(node) == picked).or(left.next())
}

pub(super) fn is_lesson(attempt: &AttemptView) -> bool {
    attempt.index == 0 && !attempt.replay
}

/// The moves that the first map leads a new player through.
fn lesson(attempt: &AttemptView) -> Vec<Placement> {
    let report = is_lesson(attempt).then(|| Map::campaign()[0].board().solve(Limits::THOROUGH));
    report.as_ref().and_then(|report| report.moves()).unwrap_or_default().to_vec()
}

fn pointer(attempt: &AttemptView, lesson: &[Placement]) -> (Option<Cell>, Option<Tile>) {
    let mut made = attempt.cells.iter().filter(|cell| cell.placed);
    let is_taught = |cell: &CellView| lesson.contains(&Placement { node: cell.tile, cell: cell.cell });
    let is_free = |next: &&Placement| attempt.cells.iter().any(|cell| cell.cell == next.cell && cell.valid);
    match (attempt.hint, lesson.iter().find(is_free)) {
        (Some(Hint::Place(next)), _) => (Some(next.cell), Some(next.node)),
        (Some(hint), _) => (hint.cell(), None),
        (None, Some(next)) if made.all(is_taught) => (Some(next.cell), Some(next.node)),
        _ => (None, None),
    }
}
