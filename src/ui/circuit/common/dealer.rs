//! Has a worker make the boards, ahead of time where it can, so that a tap never waits for the generator.

use emberwire_core::circuit::{BoardCommand, Finding, Grade, Job};
use leptos::prelude::*;

use crate::browser::jobs;
use crate::ui::kit::{Icon, Ui};
use crate::words::t;

/// Makes a board and opens it, unless its screen has gone or another has been asked for since.
#[derive(Clone, Copy)]
pub struct Dealer {
    ui: Ui,
    awaited: RwSignal<Option<Job>>,
}

impl Dealer {
    pub fn new(ui: Ui) -> Self {
        Self { ui, awaited: RwSignal::new(None) }
    }

    pub fn deal_daily(self, day: i32) {
        self.start(Job::daily(day));
    }

    /// It takes the place of any board in progress at that grade.
    pub fn deal_endless(self, grade: Grade) {
        let job = self.ui.game_untracked().circuit().endless_job(grade);
        self.start(job);
    }

    fn start(self, job: Job) {
        self.awaited.try_set(Some(job.clone()));
        jobs::run(job.clone(), move |finding| {
            if let Finding::Board(board) = finding
                && self.awaited.try_get_untracked() == Some(Some(job))
            {
                self.awaited.set(None);
                self.ui.send_silently(BoardCommand::Start(board));
            }
        });
    }

    fn is_busy(self) -> bool {
        self.awaited.read().is_some()
    }
}

/// Keeps these boards ready for as long as the calling screen is shown.
pub fn prepare_boards(boards: impl Fn() -> Vec<Job> + Send + Sync + 'static) {
    let wanted = Memo::new(move |_| boards());
    Effect::new(move || jobs::prepare(&wanted.read()));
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
