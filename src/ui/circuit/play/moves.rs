//! What the player does to a board, and how each event that comes back is staged.

use emberwire_core::circuit::{
    Cell, Command, Event, Finding, Laying, Part, Pencil, Placement, Refusal, Tile,
};
use emberwire_core::game;
use emberwire_core::phrases::{self, Phrase};
use leptos::prelude::*;

use super::state::{Blow, Card, Phase, Play};
use crate::browser::audio::Sound;
use crate::browser::jobs;
use crate::ui::circuit::common::Section;
use crate::ui::circuit::common::timers::{prefers_stillness, steady_millis};

/// A longer gap between two readings means that the device slept.
const LONGEST_STEP_MILLIS: u32 = 2000;

impl Play {
    /// Sends a command, after the time that led up to it. A refusal is shown as the note.
    pub fn send(self, command: Command) {
        self.read_clock();
        self.news.set(Phrase::default());
        self.to_lay.set(Vec::new());
        if self.snag.read_untracked().snag.is_some() {
            self.snag.set(Laying::default());
        }
        self.execute(command);
    }

    /// The first stage is reasoned out by a worker. Any that are asked for meanwhile follow it.
    pub fn ask_for_hint(self) {
        if self.hints_owed.get_untracked() > 0 {
            return self.hints_owed.update(|owed| *owed = owed.saturating_add(1));
        }
        let job = move || self.ui.game_untracked().circuit().hint_job();
        let Some(asked) = job() else { return self.send(Command::Hint) };
        self.hints_owed.set(1);
        jobs::run(asked.clone(), move |finding| {
            let Some(owed) = self.hints_owed.try_update(std::mem::take) else { return };
            // A player who has moved on meanwhile is not charged.
            if let Finding::Clue(clue) = finding
                && job() == Some(asked)
            {
                untrack(|| {
                    self.send(Command::Explain(clue));
                    (1..owed).for_each(|_| self.ask_for_hint());
                });
            }
        });
    }

    /// Takes a node in hand, or says that its stack has run out.
    pub fn pick(self, node: Tile) {
        if self.left(node) == 0 {
            let is_cached =
                self.attempt.read().cache.iter().any(|stack| stack.node == node && stack.count > 0);
            let reason = if is_cached { Refusal::AllMarked } else { Refusal::NotInCache };
            return self.refuse(phrases::circuit::refusal(&reason));
        }
        self.has_just_picked.set_value(true);
        self.picked.set(Some(node));
        self.ui.sound(Sound::Select);
        self.explain(phrases::circuit::tooltip(node));
    }

    /// A tap or Enter: places or marks the node in hand on an empty cell, and explains any other.
    pub fn touch(self, at: Cell) {
        self.cursor.set(at);
        let cell = self.cell(at);
        if cell.tile.part() != Part::Empty && (cell.placed || self.has_tooltips.get()) {
            self.ui.sound(Sound::Tap);
            self.explain(phrases::circuit::cell_tooltip(&self.attempt.read(), &cell));
            return;
        }
        match self.mark_at(at) {
            Some(node) if self.has_pencil.get() => {
                self.draw(Pencil::Erase(at));
                self.picked.set(Some(node));
            }
            Some(node) if !self.has_just_picked.get_value() => self.send(Command::Place { node, cell: at }),
            _ => self.place(at),
        }
    }

    pub fn place(self, cell: Cell) {
        // With none in hand, the fullest stack gets the right refusal.
        let any_node =
            self.attempt.read().cache.iter().max_by_key(|stack| stack.count).map(|stack| stack.node);
        match self.held.get().or(any_node) {
            Some(node) if self.has_pencil.get() => self.draw(Pencil::Mark(Placement { node, cell })),
            Some(node) => self.send(Command::Place { node, cell }),
            None => {}
        }
    }

    pub fn draw(self, pencil: Pencil) {
        if self.ui.game_untracked().check(&Command::Pencil(pencil).into()).is_ok() {
            self.ui.sound(Sound::Tap);
        }
        self.send(Command::Pencil(pencil));
    }

    pub fn undo(self) {
        if self.has_pencil.get() { self.draw(Pencil::Undo) } else { self.send(Command::Undo) }
    }

    pub fn toggle_pencil(self) {
        self.has_pencil.update(|has_pencil| *has_pencil = !*has_pencil);
        self.has_just_picked.set_value(false);
        self.news.set(Phrase::default());
        self.ui.sound(Sound::Select);
    }

    /// Begins to lay the marks, or shows why not. A bonus left dark is the player's to choose, by asking again.
    pub fn lay_marks(self) {
        if !self.to_lay.read_untracked().is_empty() {
            return;
        }
        let laying = self.ui.game_untracked().circuit().laying();
        let insists = !laying.order.is_empty() && *self.snag.read_untracked() == laying;
        match laying.snag.filter(|_| !insists) {
            Some(snag) => {
                self.refuse(phrases::circuit::snag(snag));
                self.snag.set(laying);
            }
            None => self.to_lay.set(laying.order.into_iter().rev().collect()),
        }
    }

    pub fn lay_next_mark(self) {
        let mut rest = self.to_lay.get_untracked();
        if let Some(next) = rest.pop() {
            self.send(next.into());
            self.to_lay.set(rest);
        }
    }

    /// Puts the board aside as it stands, and shows its list.
    pub fn quit(self) {
        self.read_clock();
        let origin = self.attempt.read().origin;
        Section::listing(origin).quit_to(self.ui);
    }

    /// Closes a card that the player opened. False if there is none.
    pub fn close_card(self) -> bool {
        match self.card() {
            Some(Card::Retry) => self.asks_to_retry.set(false),
            Some(Card::Paused) => self.send(Command::Resume),
            Some(Card::Opening | Card::Failed(_) | Card::Won) | None => return false,
        }
        true
    }

    pub fn read_clock(self) {
        let Some(then) = self.clock_read_at.get_value() else { return };
        let now = steady_millis();
        self.clock_read_at.set_value(Some(now));
        self.execute(Command::Elapse { millis: now.wrapping_sub(then).min(LONGEST_STEP_MILLIS) });
    }

    /// As [`Play::send`], for a command that is no move of the player's.
    pub fn execute(self, command: Command) {
        match self.ui.session.send(command.into()) {
            Ok(events) => events.iter().for_each(|event| {
                if let game::Event::Circuit(event) = event {
                    self.stage(event);
                }
            }),
            Err(refusal) => self.refuse(phrases::refusal(&refusal)),
        }
    }

    fn refuse(self, reason: Phrase) {
        self.ui.sound(Sound::Refuse);
        self.news.set(reason);
    }

    fn explain(self, tooltip: Phrase) {
        self.news.set(self.has_tooltips.get().then_some(tooltip).into());
    }

    fn stage(self, event: &Event) {
        let sound = match *event {
            Event::Placed(_) => {
                self.has_just_picked.set_value(false);
                Sound::Place
            }
            Event::Undone(lifted) | Event::Lifted(lifted) => {
                self.picked.set(Some(lifted.node));
                self.cursor.set(lifted.cell);
                Sound::Lift
            }
            Event::PowerMoved { lit: 1.., .. } => Sound::Spark,
            Event::BonusLit(_) => Sound::Bonus,
            Event::FuseBlown { at, thrown_back, .. } => {
                let serial = self.blow.get().map_or(0, |last| last.serial + 1);
                self.blow.set(Some(Blow { serial, at, thrown_back }));
                Sound::Fuse
            }
            Event::Failed(_) => Sound::Fail,
            Event::Won { .. } => {
                self.enter(if prefers_stillness() { Phase::Fallen } else { Phase::Surging });
                Sound::Win
            }
            Event::Hinted(hint) => {
                self.aim_at(hint);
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
        // A hint stays up for as long as it holds, so it is no news.
        if let Some(news) = phrases::circuit::event(event).filter(|_| !matches!(event, Event::Hinted(_))) {
            self.news.set(news);
        }
    }
}
