//! Runs the generator in slices, so that a tap never waits for it.

use std::rc::Rc;

use emberwire_core::circuit::{BoardCommand, Generated, Generator, Origin};
use leptos::prelude::*;

use super::timers::{repeat, steady_millis};
use super::widgets::{ask_first, changing, command, group, icon, nothing, text};
use crate::ui::Ui;

/// A slice ends with the generator's first step past this. Time decides only the slicing, never the board.
const SLICE_MILLIS: u32 = 12;

/// It stops when its screen goes.
#[derive(Clone, Copy)]
pub(super) struct Dealer {
    ui: Ui,
    job: RwSignal<Option<Job>>,
}

struct Job {
    generator: Generator,
    made: Option<Generated>,
    /// It takes the place of a board with moves on it, so the player is asked first.
    replaces: bool,
}

impl Dealer {
    pub fn new(ui: Ui) -> Self {
        let dealer = Self { ui, job: RwSignal::new(None) };
        repeat(0, Box::new(move || dealer.job.read().is_some()), Rc::new(move || dealer.work()));
        dealer
    }

    /// Opens the daily board of a day, or a new endless one of a grade.
    pub fn deal(self, origin: Origin, replaces: bool) {
        let generator = match origin {
            Origin::Daily(day) => Generator::daily(day),
            Origin::Endless(grade) => self.ui.session.game().read_untracked().circuit().endless(grade),
            _ => return,
        };
        self.job.set(Some(Job { generator, made: None, replaces }));
    }

    /// Says that a board is on its way. The style holds it back for a moment, since most come at once.
    pub fn notice(self) -> AnyView {
        changing(Box::new(move || match self.job.read().is_some() {
            true => group("c-dealing", vec![icon("retry"), text("", "Qat is dreaming up a board…")]),
            false => nothing(),
        }))
    }

    fn work(self) {
        let (mut job, start) = (self.job.write_untracked(), steady_millis());
        let Some(Job { generator, made, replaces }) = &mut *job else { return };
        // Opening the board has a slice to itself.
        let Some(generated) = made.take() else {
            while made.is_none() && steady_millis().wrapping_sub(start) < SLICE_MILLIS {
                *made = generator.step();
            }
            return;
        };
        let (replaces, start) = (*replaces, BoardCommand::from(generated));
        drop(job);
        self.job.set(None);
        if replaces {
            let terms = "The board in progress at this grade is thrown away. It costs no amperage.";
            ask_first(self.ui, "Skip this board?", terms, "Skip it", start);
        } else {
            command(self.ui, start);
        }
    }
}
