//! What is being built, and when it will be ready.

use emberwire_core::game::{Completion, Game};
use emberwire_core::phrases;
use emberwire_core::village::{Building, Post};
use leptos::prelude::*;

use super::post_sheet::open_post;
use crate::ui::kit::wording::{self, TimeStyle};
use crate::ui::kit::{Card, List, Meter, Tone, use_ui};
use crate::words::{say, t};

#[component]
pub fn Queue() -> impl IntoView {
    let ui = use_ui();
    let schedule = Memo::new(move |_| ui.game().build_schedule());
    let buildings = move || schedule.get().into_iter().map(|(building, _)| building);
    view! {
        <List each=buildings key=|building| building.key() let:building>
            <ProjectCard building schedule />
        </List>
    }
}

#[component]
fn ProjectCard(building: Building, schedule: Memo<Vec<(Building, Completion)>>) -> impl IntoView {
    let ui = use_ui();
    let completion = move || {
        schedule.read().iter().find_map(|&(queued, completion)| (queued == building).then_some(completion))
    };
    let title = move || say(phrases::building_at(building, ui.game().village().site(building).level() + 1));
    view! {
        <Card
            icon=building.key()
            title
            aside=move || completion().map(|completion| readiness(&ui.game(), completion)).unwrap_or_default()
            tone=move || Tone::bad_if(!matches!(completion(), Some(Completion::At(_))))
            on_press=move || open_post(ui, Post::At(building))
        >
            <Meter percent=move || ui.game().village().percent_built(building) tone=Tone::Gold />
        </Card>
    }
}

pub fn readiness(game: &Game, completion: Completion) -> String {
    match completion {
        Completion::At(moment) => match TimeStyle::of(game, moment) {
            TimeStyle::AfterWinter => {
                t!(ui.village.queue.ready_after_winter, wait = wording::wait(game, moment))
            }
            TimeStyle::Wait => t!(ui.village.queue.ready_in, wait = wording::wait(game, moment)),
            TimeStyle::Today | TimeStyle::AnotherDay => {
                t!(ui.village.queue.ready_at, time = wording::clock(game, moment))
            }
        },
        Completion::Stalls if game.village().is_queue_stalled() => t!(ui.village.queue.stalled),
        Completion::Stalls => t!(ui.village.queue.will_stall),
        Completion::OutOfSight => t!(ui.village.queue.out_of_sight),
    }
}
