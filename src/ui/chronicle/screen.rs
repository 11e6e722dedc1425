//! The chronicle screen.

use emberwire_core::game::{Life, Pace};
use emberwire_core::phrases;
use emberwire_core::words::{life_name, village_name};
use leptos::prelude::*;

use super::achievements::AchievementsCard;
use super::life::{LifeSheet, peak, population_chart};
use super::perks::LegacyCard;
use crate::ui::ending::EndingSheet;
use crate::ui::kit::{Card, Chart, Facts, Heading, Line, Note, Screen, Tone, use_ui};
use crate::words::{say, t};

#[component]
pub fn ChronicleScreen() -> impl IntoView {
    let ui = use_ui();
    let open_ending = move || ui.sheets.open(EndingSheet);
    view! {
        <Screen>
            <LegacyCard />
            <AchievementsCard />
            <Records />
            <Show when=move || { ui.game().legacy().ages_open() > 0 }>
                <Card icon="beacon" title=t!(ui.chronicle.ending.open) on_press=open_ending />
            </Show>
            <Show when=move || ui.game().village().is_alive()>
                <LivingCard />
            </Show>
            <PastVillages />
        </Screen>
    }
}

#[component]
fn Records() -> impl IntoView {
    let ui = use_ui();
    let row = move |(name, pace)| {
        let ticks = ui.game().legacy().longest_life(pace);
        (ticks > 0).then(|| (name, say(phrases::years(ticks))))
    };
    let rows = move || {
        let records =
            [(t!(ui.chronicle.records.real), Pace::Real), (t!(ui.chronicle.records.quick), Pace::Quick)];
        records.into_iter().filter_map(row).collect::<Vec<_>>()
    };
    view! { <Facts title=t!(ui.chronicle.records.title) rows /> }
}

#[component]
fn LivingCard() -> impl IntoView {
    let ui = use_ui();
    view! {
        <Card title=move || village_name(&ui.game()) aside=move || peak(ui.game().life())>
            <Chart data=move || population_chart(ui.game().life()) tone=Tone::Good />
            <Line text=move || t!(ui.chronicle.living, blessings = ui.game().bequest()) />
        </Card>
    }
}

/// Read once, since the screen is built afresh when a village ends.
#[component]
fn PastVillages() -> impl IntoView {
    let lives = use_ui().game_untracked().legacy().chronicle().to_vec();
    view! {
        <Heading text=t!(ui.chronicle.past.title) />
        {lives.is_empty().then(|| view! { <Note text=t!(ui.chronicle.past.none) /> })}
        {lives.into_iter().rev().map(|life| view! { <PastVillageCard life /> }).collect_view()}
    }
}

#[component]
fn PastVillageCard(life: Life) -> impl IntoView {
    let ui = use_ui();
    let (title, subtitle) = (life_name(&life), phrases::life_setting(&life));
    let aside = phrases::years(life.working_ticks());
    let on_press = move || {
        let life = life.clone();
        ui.sheets.open(move || view! { <LifeSheet life /> });
    };
    view! { <Card title subtitle aside on_press /> }
}
