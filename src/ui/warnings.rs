//! Warnings while the game is closed: asking for them, and keeping them true.

use emberwire_core::game::{Game, Pace, Timeline};
use emberwire_core::phrases;
use emberwire_core::words::village_name;
use leptos::prelude::*;

use crate::browser::warning::{self, Refused, Warning, Warnings};
use crate::browser::{Note, locale};
use crate::ui::kit::{Panel, Switch, Ui, use_ui};
use crate::words::t;

fn are_wanted(ui: Ui) -> bool {
    ui.session.last(Note::WarningsAsked).is_some()
}

/// There is nothing where the browser cannot give them.
#[component]
pub fn WarningSwitch() -> impl IntoView {
    let ui = use_ui();
    let toggle = move || {
        if untrack(|| are_wanted(ui)) {
            ui.session.forget(Note::WarningsAsked);
            return warning::stop();
        }
        warning::ask(move |answer| match answer {
            Ok(()) => ui.session.record(Note::WarningsAsked),
            Err(Refused::NotInstalled) => ui.refuse(t!(ui.warnings.not_installed)),
            Err(Refused::Denied) => ui.refuse(t!(ui.warnings.denied)),
        });
    };
    let is_on = move || are_wanted(ui);
    view! {
        <Show when=warning::is_possible>
            <Panel class="options">
                <Switch label=t!(ui.warnings.label) about=t!(ui.warnings.about) is_on on_toggle=toggle />
            </Panel>
        </Show>
    }
}

pub fn keep_warnings(ui: Ui) {
    let warnings = Memo::new(move |_| are_wanted(ui).then(|| warnings(&ui.game(), &ui.timeline())));
    Effect::new(move || warnings.read().iter().for_each(warning::leave));
}

/// Each names its day, since it may be read on any.
fn warnings(game: &Game, timeline: &Timeline) -> Warnings {
    let lives_unseen = game.pace() == Pace::Real && !game.is_winter_called() && game.opening().is_none();
    let departure = timeline.departure().map(|first| {
        (
            first.at,
            t!(
                ui.warnings.departure,
                event = phrases::departure_from(game.village(), first),
                time = locale::weekday_time(first.at)
            ),
        )
    });
    let fall = timeline.falls_at().map(|at| (at, t!(ui.warnings.fall, time = locale::weekday_time(at))));
    let warning = |(until, body)| Warning { until, title: village_name(game), body };
    let coming = departure.into_iter().chain(fall).filter(|_| lives_unseen).map(warning).collect();
    Warnings { coming, night: game.winter_hours() }
}
