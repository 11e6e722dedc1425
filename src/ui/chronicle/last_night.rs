//! The evening after a fall, in three choices. The game holds each as it is made, so a reload loses none.

use emberwire_core::game::{Burden, Burial, Command, Farewell};
use emberwire_core::phrases::{self, Named, Phrase};
use emberwire_core::village::Villager;
use emberwire_core::words::village_name;
use leptos::prelude::*;

use crate::ui::kit::{Card, CommandButton, Footer, Heading, Line, List, Look, Picture, Screen, Tone, use_ui};
use crate::ui::people::{Likeness, introduction};
use crate::words::{say, t};

#[derive(Clone, Copy, PartialEq)]
enum Question {
    Who,
    Carry,
    Bury,
}

#[component]
pub fn LastNightScreen() -> impl IntoView {
    let ui = use_ui();
    let question = move || {
        ui.game().last_night().map(|night| match night.carried {
            _ if night.going.is_empty() => Question::Who,
            None => Question::Carry,
            Some(_) => Question::Bury,
        })
    };
    let draw = |question| match question {
        Question::Who => WhoGoes().into_any(),
        Question::Carry => WhatIsCarried().into_any(),
        Question::Bury => WhatIsBuried().into_any(),
    };
    view! { <List each=question key=|&question| question as u8 children=draw /> }
}

#[component]
fn Campfire(seeds: Vec<u32>, text: String) -> impl IntoView {
    // Each choice begins at the top.
    request_animation_frame(|| {
        _ = document().query_selector("main").map(|main| main.inspect(|main| main.set_scroll_top(0)))
    });
    view! {
        <div class="campfire wide" aria-hidden="true">
            {seeds.into_iter().map(|seed| view! { <Likeness seed /> }).collect_view()}
        </div>
        <p class="telling wide" prop:textContent=text />
    }
}

#[component]
fn WhoGoes() -> impl IntoView {
    let ui = use_ui();
    let company: Vec<Villager> =
        ui.game_untracked().village().leavers().map(|(villager, _)| *villager).collect();
    let (places, going) = (ui.game_untracked().places_for_emigrants(), RwSignal::new(Vec::new()));
    // One more than there is room for takes the place of whoever was chosen first.
    let toggle = move |seed| {
        going.update(|going| match going.iter().position(|&other| other == seed) {
            Some(place) => _ = going.remove(place),
            None => {
                going.push(seed);
                going.drain(..going.len().saturating_sub(places));
            }
        });
    };
    let card = move |villager: Villager| {
        let seed = villager.seed();
        let remembrance = phrases::remembrance(ui.game_untracked().village(), seed);
        view! {
            <Card
                title=phrases::name_of(seed)
                subtitle=introduction(&villager)
                chosen=move || going.try_get().is_some_and(|going| going.contains(&seed))
                on_press=move || toggle(seed)
            >
                <Picture slot><Likeness seed /></Picture>
                <Line text=remembrance tone=Tone::Quiet />
            </Card>
        }
    };
    let text = t!(ui.chronicle.night.gathered, village = village_name(&ui.game_untracked()));
    let seeds = company.iter().map(Villager::seed).collect();
    let command = move || Command::Farewell(Farewell::Send(going.try_get().unwrap_or_default()));
    view! {
        <Screen>
            <Campfire seeds text />
            <Heading text=t!(ui.chronicle.night.who, places) />
            {company.into_iter().map(card).collect_view()}
            <Footer slot>
                <CommandButton command label=t!(ui.chronicle.night.send) look=Look::Primary />
            </Footer>
        </Screen>
    }
}

#[component]
fn WhatIsCarried() -> impl IntoView {
    let ui = use_ui();
    let option = |burden| {
        let [title, effects] = phrases::burden(burden);
        let (icon, kind) = match burden {
            Burden::Boon(_) => ("boon", t!(ui.chronicle.night.custom)),
            Burden::Relic(relic) => ("digger", say(relic.about())),
            _ => ("caravan", String::new()),
        };
        Offer { farewell: Farewell::Carry(burden), icon, title, about: kind, effects }
    };
    let offers = ui.game_untracked().burdens().into_iter().map(option).collect();
    let going = ui.game_untracked().last_night().map(|night| night.going.clone()).unwrap_or_default();
    let text =
        t!(ui.chronicle.night.packing, names = Phrase::and(going.iter().map(|&seed| phrases::name_of(seed))));
    let question = t!(ui.chronicle.night.carry);
    view! { <Choosing seeds=going text question label=t!(ui.chronicle.night.pack) offers /> }
}

#[component]
fn WhatIsBuried() -> impl IntoView {
    let game = use_ui().game_untracked();
    let option = |burial| Offer {
        farewell: Farewell::Bury(burial),
        icon: match burial {
            Burial::Hearthstone => "kiln",
            Burial::Spade => "digger",
            _ => "chronicle",
        },
        title: burial.name(),
        about: say(burial.about()),
        effects: phrases::burial_effects(&game, burial),
    };
    let offers = game.burials().map(option).collect();
    let seeds = game.village().leavers().map(|(villager, _)| villager.seed()).collect();
    let (text, question) = (t!(ui.chronicle.night.at_the_shaft), t!(ui.chronicle.night.bury));
    view! { <Choosing seeds text question label=t!(ui.chronicle.night.lower) offers /> }
}

struct Offer {
    farewell: Farewell,
    icon: &'static str,
    title: Phrase,
    about: String,
    effects: Phrase,
}

/// One of several things, the first to begin with.
#[component]
fn Choosing(
    seeds: Vec<u32>,
    text: String,
    question: String,
    label: String,
    offers: Vec<Offer>,
) -> impl IntoView {
    let (farewells, chosen): (Vec<_>, _) =
        (offers.iter().map(|offer| offer.farewell.clone()).collect(), RwSignal::new(0));
    let card = move |(place, Offer { icon, title, about, effects, .. })| {
        let is_chosen = move || chosen.try_get() == Some(place);
        view! {
            <Card icon title subtitle=about chosen=is_chosen on_press=move || chosen.set(place)>
                <Line text=effects />
            </Card>
        }
    };
    let command = move || Command::Farewell(farewells[chosen.try_get().unwrap_or(0)].clone());
    view! {
        <Screen>
            <Campfire seeds text />
            <Heading text=question />
            {offers.into_iter().enumerate().map(card).collect_view()}
            <Footer slot>
                <CommandButton command=Command::Farewell(Farewell::Reconsider) label=t!(ui.chronicle.night.back) />
                <CommandButton command label look=Look::Primary />
            </Footer>
        </Screen>
    }
}
