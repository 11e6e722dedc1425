//! Runs the generator in slices, so that a tap never waits for it.

use emberwire_core::circuit::{BoardCommand, Generated, Generator, Grade};
use leptos::prelude::*;

use super::timers::{repeat, steady_millis};
use crate::ui::kit::{Icon, Ui};
use crate::words::t;

/// A slice ends with the generator's first step past this. Time decides only the slicing, never the board.
const SLICE_MILLIS: u32 = 12;

/// Makes a board and opens it. It stops when its screen goes.
#[derive(Clone, Copy)]
pub struct Dealer {
    ui: Ui,
    job: RwSignal<Option<Job>>,
}

struct Job {
    generator: Generator,
    made: Option<Generated>,
}

impl Dealer {
    pub fn new(ui: Ui) -> Self {
        let dealer = Self { ui, job: RwSignal::new(None) };
        repeat(0, move || dealer.is_busy(), move || dealer.work());
        dealer
    }

    pub fn deal_daily(self, day: i32) {
        self.start(Generator::daily(day));
    }

    /// It takes the place of any board in progress at that grade.
    pub fn deal_endless(self, grade: Grade) {
        let generator = self.ui.game_untracked().circuit().endless(grade);
        self.start(generator);
    }

    fn start(self, generator: Generator) {
        self.job.try_set(Some(Job { generator, made: None }));
    }

    fn is_busy(self) -> bool {
        self.job.read().is_some()
    }

    fn work(self) {
        let finished = self.job.write_untracked().as_mut().and_then(Job::run_slice);
        if let Some(board) = finished {
            self.job.set(None);
            self.ui.send_silently(BoardCommand::from(board));
        }
    }
}

impl Job {
    /// Gives the board a slice after it is made, so that opening it has a slice to itself.
    fn run_slice(&mut self) -> Option<Generated> {
        if self.made.is_some() {
            return self.made.take();
        }
        let start = steady_millis();
        while self.made.is_none() && steady_millis().wrapping_sub(start) < SLICE_MILLIS {
            self.made = self.generator.step();
        }
        None
    }
}

/// Says that a board is on its way. The style holds it back for a moment, since most come at once.
#[component]
pub fn DealingNotice(dealer: Dealer) -> impl IntoView {
    view! {
        <Show when=move || dealer.is_busy()>
            <div class="c-dealing" aria-busy="true">
                <Icon name="retry" />
                <p>{t!(ui.circuit.dealing)}</p>
            </div>
        </Show>
    }
}
