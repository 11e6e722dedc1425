//! The running game as the screens see it: a [`Keeper`] driven by the clock and the page's life.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use emberwire_core::game::{Command, Event, Game, Moment, Offsets, Refusal};
use emberwire_core::save::{self, Backup, Keeper, NotReplaced, Rejection, Replacement, Status};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::clock::{self, Zone};
use super::install::{self, Install};
use super::storage::{BrowserStorage, Note};
use super::{fault, page, update};

/// A look at another app for less than this brings no away report, even across a tick.
const SHORT_ABSENCE_MILLIS: i64 = 120_000;

/// A handle on the one running game.
#[derive(Clone, Copy)]
pub struct Session {
    /// In halves, as is `now`. An `RwSignal` would remember for good each reader that has gone.
    game: ReadSignal<Game>,
    set_game: WriteSignal<Game>,
    now: ReadSignal<Moment>,
    set_now: WriteSignal<Moment>,
    safety: RwSignal<Safety>,
    games_loaded: RwSignal<u32>,
    notes: Trigger,
    inner: StoredValue<Rc<Inner>, LocalStorage>,
}

/// All that bears on whether the player's village is safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Safety {
    pub status: Status,
    /// When the backup was taken that stood in for a damaged or missing save.
    pub fell_back_to: Option<Moment>,
    /// A damaged save is kept, and [`Session::unreadable`] gives it.
    pub has_damaged: bool,
    pub are_backups_failing: bool,
    /// Only this tab holds the latest moves.
    pub has_unsaved_moves: bool,
    pub update_is_ready: bool,
    pub install: Install,
}

type Listener = Rc<dyn Fn(&[Event])>;
type Replace = fn(&mut Keeper, &Replacement, Moment, &Offsets) -> Result<Vec<Event>, NotReplaced>;

struct Inner {
    keeper: RefCell<Keeper>,
    zone: RefCell<Zone>,
    timer: Cell<Option<Timeout>>,
    listeners: RefCell<Vec<(u32, Listener)>>,
    last_listener: Cell<u32>,
    has_asked_to_persist: Cell<bool>,
}

/// Whether the screens must be told of a step.
#[derive(PartialEq)]
enum Redraw {
    Always,
    IfTimeTold,
}

impl Session {
    /// Loads and wakes the game. Call it once, under the root owner or none.
    pub fn start() -> Session {
        fault::catch_panics();
        let now = clock::now();
        let mut zone = Zone::sample(now);
        let offsets = zone.offsets(now);
        let fresh = Game::new(clock::random_seed(), now, offsets.clone());
        let keeper = Keeper::open(Box::new(BrowserStorage), clock::random_seed(), fresh, now, offsets);
        let ((game, set_game), (last_read, set_now)) = (signal(keeper.game().clone()), signal(now));
        let session = Session {
            game,
            set_game,
            now: last_read,
            set_now,
            safety: RwSignal::new(Safety::of(&keeper, false, Install::current())),
            games_loaded: RwSignal::new(0),
            notes: Trigger::new(),
            inner: StoredValue::new_local(Rc::new(Inner {
                keeper: RefCell::new(keeper),
                zone: RefCell::new(zone),
                timer: Cell::new(None),
                listeners: RefCell::default(),
                last_listener: Cell::new(0),
                has_asked_to_persist: Cell::new(false),
            })),
        };
        fault::set_rescue(Box::new(move || session.unstored_save()));
        if Note::FirstSeen.last().is_none() {
            Note::FirstSeen.record();
        }
        session.listen();
        session.set_timer();
        session
    }

    /// Notifies when anything but the clock reading has changed, and as each minute turns.
    pub fn game(self) -> ReadSignal<Game> {
        self.game
    }

    /// Moves once a second while the page is visible, in step with the countdown.
    pub fn now(self) -> ReadSignal<Moment> {
        self.now
    }

    pub fn safety(self) -> ReadSignal<Safety> {
        self.safety.read_only()
    }

    /// Goes up when another game takes this one's place, so that every screen can start afresh.
    pub fn games_loaded(self) -> ReadSignal<u32> {
        self.games_loaded.read_only()
    }

    /// Advances to now, executes and saves. It gives the command's own events, without any tick's.
    pub fn send(self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.step(Redraw::IfTimeTold, &mut Keeper::advance);
        let inner = self.inner.get_value();
        let events = inner.keeper.borrow_mut().execute(&command)?;
        self.publish(true, &events);
        // Firefox asks the player, so this waits until there is something to lose.
        if !inner.has_asked_to_persist.replace(true) {
            install::ask_to_persist();
        }
        Ok(events)
    }

    /// Hears every event, of commands and of ticks, until the calling component is gone.
    pub fn on_events(self, listener: impl Fn(&[Event]) + 'static) {
        self.add_listener(Rc::new(listener));
    }

    /// Carries on in this tab, from what another has saved.
    pub fn take_over(self) {
        self.step(Redraw::Always, &mut Keeper::take_over);
        self.begin_another_game();
    }

    /// The game that would be played now, if it took this one's place.
    pub fn preview(self, replacement: &Replacement) -> Game {
        let (inner, now) = (self.inner.get_value(), clock::now());
        inner.keeper.borrow().preview(replacement, now, inner.zone.borrow_mut().offsets(now))
    }

    /// Puts another game in place of this one, which becomes a backup.
    pub fn replace(self, replacement: &Replacement) -> Result<(), NotReplaced> {
        self.replace_by(Keeper::try_replace, replacement)
    }

    /// For when there is no room for that backup, and the player has said to go on.
    pub fn replace_accepting_loss(self, replacement: &Replacement) -> Result<(), NotReplaced> {
        self.replace_by(Keeper::replace_accepting_loss, replacement)
    }

    /// When something last happened on this device. It subscribes to [`Session::record`].
    pub fn last(self, note: Note) -> Option<Moment> {
        self.notes.track();
        note.last()
    }

    pub fn record(self, note: Note) {
        note.record();
        self.notes.notify();
    }

    pub fn forget(self, note: Note) {
        note.forget();
        self.notes.notify();
    }

    /// The game as it was before a jump forward that the clock has since gone back on.
    pub fn before_clock_ran_ahead(self) -> Option<Backup> {
        self.inner.get_value().keeper.borrow().before_clock_ran_ahead()
    }

    /// Why the stored save was not taken, if it was found damaged.
    pub fn damage(self) -> Option<Rejection> {
        self.inner.get_value().keeper.borrow().damage().cloned()
    }

    /// Newest first.
    pub fn backups(self) -> Vec<Backup> {
        self.inner.get_value().keeper.borrow().backups()
    }

    /// The stored saves that this build cannot read, as they were found.
    pub fn unreadable(self) -> Vec<String> {
        self.inner.get_value().keeper.borrow().unreadable()
    }

    pub fn discard_damaged(self) {
        self.inner.get_value().keeper.borrow_mut().discard_damaged();
        Note::DamageSeen.forget();
        self.publish(false, &[]);
    }

    /// Saves, and reloads into the newest build. Moves made meanwhile are saved as ever.
    pub fn apply_update(self) {
        self.inner.get_value().keeper.borrow_mut().flush();
        update::reload_updated();
    }

    fn replace_by(self, replace: Replace, replacement: &Replacement) -> Result<(), NotReplaced> {
        let mut outcome = Ok(());
        self.step(Redraw::Always, &mut |keeper, now, offsets| {
            replace(keeper, replacement, now, offsets).map_err(|why| outcome = Err(why)).unwrap_or_default()
        });
        outcome.inspect(|()| self.begin_another_game())
    }

    fn begin_another_game(self) {
        *self.games_loaded.write() += 1;
        self.set_timer();
    }

    fn listen(self) {
        let follow_visibility = move || if page::is_visible() { self.wake() } else { self.leave() };
        page::listen(&document(), "visibilitychange", follow_visibility);
        page::listen(&window(), "pageshow", follow_visibility);
        page::listen(&window(), "pagehide", move || self.leave());
        page::listen(&window(), "storage", move || {
            self.inner.get_value().keeper.borrow_mut().look_for_others();
            self.publish(false, &[]);
        });
        update::watch(move || self.safety.update(|safety| safety.update_is_ready = true));
        Install::watch(move |install| self.safety.update(|safety| safety.install = install));
    }

    fn wake(self) {
        *self.inner.get_value().zone.borrow_mut() = Zone::sample(clock::now());
        self.step(Redraw::Always, &mut |keeper, now, offsets| {
            let is_short = now.millis_since(keeper.game().at()) < SHORT_ABSENCE_MILLIS;
            let had_report = keeper.game().report().is_some();
            let events = keeper.wake(now, offsets);
            if is_short && !had_report {
                _ = keeper.execute(&Command::DismissReport);
            }
            events
        });
        self.set_timer();
        update::check();
    }

    fn leave(self) {
        self.inner.get_value().timer.set(None);
        self.step(Redraw::Always, &mut Keeper::leave);
    }

    fn beat(self) {
        self.step(Redraw::IfTimeTold, &mut |keeper, now, offsets| {
            let events = keeper.advance(now, offsets);
            keeper.flush();
            events
        });
        self.set_timer();
    }

    /// Aims just past the countdown's next whole second, so that the timer shows each one once.
    fn set_timer(self) {
        let inner = self.inner.get_value();
        let keeper = inner.keeper.borrow();
        let now = clock::now();
        self.set_now.set(now);
        let left_millis =
            if keeper.game().is_paused() { 0 } else { keeper.game().next_tick_at().millis_since(now) };
        let delay_millis = (left_millis - 500).rem_euclid(1000) as u32 + 510;
        let runs = page::is_visible() && keeper.status().is_playing() && !fault::is_halted();
        inner.timer.set(runs.then(|| Timeout::new(delay_millis, move || self.beat())));
    }

    fn step(self, redraw: Redraw, action: &mut dyn FnMut(&mut Keeper, Moment, &Offsets) -> Vec<Event>) {
        if fault::is_halted() {
            return;
        }
        let inner = self.inner.get_value();
        let now = clock::now();
        let mut keeper = inner.keeper.borrow_mut();
        let mut zone = inner.zone.borrow_mut();
        let (at, offsets) = (keeper.game().at(), zone.latest().clone());
        let minute = |game: &Game| game.at().millis().div_euclid(60_000);
        let reading = |game: &Game| (minute(game), game.season(), game.clock_behind_millis());
        let before = reading(keeper.game());
        let events = action(&mut keeper, now, zone.offsets(now));
        let is_clock_news = now < at || reading(keeper.game()) != before;
        let time_told = !events.is_empty() || is_clock_news || *zone.latest() != offsets;
        drop((keeper, zone));
        self.publish(redraw == Redraw::Always || time_told, &events);
    }

    /// Nothing is borrowed while listeners run, so they may send commands.
    fn publish(self, notify: bool, events: &[Event]) {
        let inner = self.inner.get_value();
        let keeper = inner.keeper.borrow();
        self.set_game.maybe_update(|game| {
            game.clone_from(keeper.game());
            notify
        });
        self.safety.maybe_update(|safety| {
            let current = Safety::of(&keeper, safety.update_is_ready, safety.install);
            std::mem::replace(safety, current) != current
        });
        drop(keeper);
        if !events.is_empty() {
            let listeners = inner.listeners.borrow().clone();
            listeners.iter().for_each(|(_, listener)| listener(events));
        }
    }

    fn add_listener(self, listener: Listener) {
        let inner = self.inner.get_value();
        let id = inner.last_listener.get() + 1;
        inner.last_listener.set(id);
        inner.listeners.borrow_mut().push((id, listener));
        on_cleanup(move || {
            if let Some(inner) = self.inner.try_get_value() {
                inner.listeners.borrow_mut().retain(|(other, _)| *other != id);
            }
        });
    }

    /// The game as it last stood whole, if storage has nothing as new.
    fn unstored_save(self) -> Option<String> {
        let Safety { status, has_unsaved_moves, .. } = self.safety.try_get_untracked()?;
        let is_unstored = has_unsaved_moves || matches!(status, Status::WriteFailed | Status::Blocked);
        is_unstored.then(|| self.game.try_with_untracked(save::encode))?
    }
}

impl Safety {
    fn of(keeper: &Keeper, update_is_ready: bool, install: Install) -> Safety {
        Safety {
            status: keeper.status(),
            fell_back_to: keeper.fell_back_to(),
            has_damaged: keeper.has_damaged(),
            are_backups_failing: keeper.are_backups_failing(),
            has_unsaved_moves: keeper.has_unsaved_moves(),
            update_is_ready,
            install,
        }
    }
}
