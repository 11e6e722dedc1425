//! What the player does to a board, and how each event that comes back is staged.

use emberwire_core::circuit::{Cell, Command, Event, Part, Refusal, Tile};
use emberwire_core::game;
use emberwire_core::phrases::{self, Phrase};
use leptos::prelude::*;

use super::state::{Blow, Card, Phase, Play};
use crate::browser::audio::Sound;
use crate::ui::circuit::common::Section;
use crate::ui::circuit::common::timers::{prefers_stillness, steady_millis};

/// A longer gap between two readings means that the device slept.
const LONGEST_STEP_MILLIS: u32 = 2000;

impl Play {
    /// Sends a command, after the time that led up to it. A refusal is shown as the note.
    pub fn send(self, command: Command) {
        self.read_clock();
        self.news.set(Phrase::default());
        self.execute(command);
    }

    /// Takes a node in hand, or says that its stack has run out.
    pub fn pick(self, node: Tile) {
        if self.left(node) == 0 {
            return self.refuse(phrases::circuit::refusal(&Refusal::NotInCache));
        }
        self.picked.set(Some(node));
        self.ui.sound(Sound::Select);
        self.explain(phrases::circuit::tooltip(node));
    }

    /// A tap or Enter: places the node in hand on an empty cell, and explains any other.
    pub fn touch(self, at: Cell) {
        self.cursor.set(at);
        let cell = self.cell(at);
        if cell.tile.part() != Part::Empty && (cell.placed || self.has_tooltips.get()) {
            self.ui.sound(Sound::Tap);
            self.explain(phrases::circuit::cell_tooltip(&self.attempt.read(), &cell));
        } else {
            self.place(at);
        }
    }

    pub fn place(self, cell: Cell) {
        // With the cache empty, any node gets the right refusal.
        let any_node = self.attempt.read().cache.first().map(|stack| stack.node);
        if let Some(node) = self.held.get().or(any_node) {
            self.send(Command::Place { node, cell });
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
            Event::Placed(_) => Sound::Place,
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
