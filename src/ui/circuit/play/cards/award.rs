//! What a win paid, line by line.

use emberwire_core::circuit::Origin;
use emberwire_core::phrases;
use leptos::prelude::*;

use crate::ui::circuit::play::gauges::time_taken;
use crate::ui::circuit::play::state::Play;
use crate::ui::kit::wording;
use crate::words::t;

#[component]
pub fn Award(play: Play) -> impl IntoView {
    let attempt = play.attempt.get_untracked();
    let parts = wording::rows(phrases::circuit::award_lines(attempt.award));
    let (label, amount) = if attempt.pays {
        let amperes = wording::amperes(attempt.award.total());
        (t!(ui.circuit.award.earned), t!(ui.circuit.award.total, amperes))
    } else {
        (t!(ui.circuit.award.time), time_taken(&attempt))
    };
    let result = match attempt.origin {
        Origin::Daily(day) => play.ui.game_untracked().circuit().daily_result(day),
        _ => None,
    };
    let streak = result.map(|result| result.streak).filter(|&days| days > 0).map(|days| {
        view! { <AwardLine label=t!(ui.circuit.award.streak) amount=t!(ui.circuit.award.days, days) /> }
    });
    view! {
        <div class="award">
            {parts.into_iter().map(|(label, amount)| view! { <AwardLine label amount /> }).collect_view()}
            <AwardLine label amount is_total=true />
            {streak}
        </div>
    }
}

#[component]
fn AwardLine(label: String, amount: String, #[prop(optional)] is_total: bool) -> impl IntoView {
    view! {
        <div class:total=is_total>
            <p>{label}</p>
            <p>{amount}</p>
        </div>
    }
}
