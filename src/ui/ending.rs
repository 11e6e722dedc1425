//! The Beacon's lighting, over the player's own valley.

use emberwire_core::phrases;
use emberwire_core::village::Building;
use leptos::ev::AnimationEvent;
use leptos::prelude::*;
use web_sys::Element;

use crate::ui::kit::{CloseButton, Footer, Look, Sheet, use_ui};
use crate::ui::people::Likeness;
use crate::ui::village::ValleyByNight;
use crate::words::{say, t};

/// The six others on Qat's chart: percent across the horizon, and pixels above it.
const ANSWERS: [(u32, u32); 6] = [(82, 34), (14, 30), (62, 46), (34, 42), (95, 20), (4, 16)];
const MOST_NAMES: usize = 36;

#[component]
pub fn EndingSheet() -> impl IntoView {
    let game = use_ui().game_untracked();
    let beacon = game.village().site(Building::Beacon).plots().iter().next();
    let beam = beacon.map(|plot| format!("--column:{};--row:{}", plot.column(), plot.row()));
    let answer = |(turn, (across, up))| {
        view! { <i class="answering" style=format!("--turn:{turn};left:{across}%;margin-bottom:{up}px") /> }
    };
    let [wire, light, answered, next_age] = phrases::ending().map(say);
    let seeds = game.remembered();
    let name = |(turn, &seed): (usize, &u32)| {
        view! {
            <li style=format!("--turn:{turn}")>
                <Likeness seed />
                <span prop:textContent=say(phrases::name_of(seed)) />
            </li>
        }
    };
    let names = seeds[seeds.len().saturating_sub(MOST_NAMES)..].iter().enumerate().map(name).collect_view();
    view! {
        <Sheet title=t!(ui.chronicle.ending.title) tall=true>
            <div class="finale wide" on:animationstart=follow_the_telling>
                <div class="valley" aria-hidden="true">
                    <div class="land">
                        <ValleyByNight />
                        {ANSWERS.into_iter().enumerate().map(answer).collect_view()}
                        {beam.map(|style| view! { <i class="beam" style=style /> })}
                    </div>
                </div>
                <p style="--at:0s">{wire}</p>
                <p style="--at:2.5s">{light}</p>
                <p style="--at:6s">{answered}</p>
                <p style="--at:10s" class="from-qat">{t!(ui.chronicle.ending.names)}</p>
                <ul>{names}</ul>
                <p style="--at:16s" class="from-qat">{t!(ui.chronicle.ending.and_you)}</p>
                <p style="--at:18s">{next_age}</p>
            </div>
            <Footer slot>
                <CloseButton label=t!(ui.chronicle.ending.carry_on) look=Look::Primary />
            </Footer>
        </Sheet>
    }
}

/// The valley stays, and the lines pass beneath it.
fn follow_the_telling(event: AnimationEvent) {
    let line = event_target::<Element>(&event);
    let body = line.closest("[data-scroller]").ok().flatten().filter(|_| event.animation_name() == "tell");
    if let Some(body) = body {
        let below =
            line.get_bounding_client_rect().bottom() - body.get_bounding_client_rect().bottom() + 12.0;
        body.scroll_by_with_x_and_y(0.0, below.max(0.0));
    }
}
