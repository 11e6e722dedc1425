//! What stands in for the village's screens once it has ended.

use emberwire_core::phrases;
use leptos::prelude::*;

use super::last_night::LastNightScreen;
use super::life::LifePage;
use super::perks::LegacyCard;
use crate::ui::founding::FoundingSheet;
use crate::ui::kit::{Button, Card, Footer, Look, Note, Route, Screen, use_ui};
use crate::words::t;

/// In place of the village screen.
#[component]
pub fn RuinsScreen() -> impl IntoView {
    let ui = use_ui();
    let is_night = move || ui.game().last_night().is_some_and(|night| night.buried.is_none());
    view! {
        <Show when=is_night fallback=Morning>
            <LastNightScreen />
        </Show>
    }
}

#[component]
fn Morning() -> impl IntoView {
    let ui = use_ui();
    let thanks = ui.game_untracked().last_night().and_then(|night| night.buried).map(phrases::burial_thanks);
    let life = ui.game_untracked().life().clone();
    let terms = phrases::bequest_terms(&ui.game_untracked());
    let found = move || ui.sheets.open(|| view! { <FoundingSheet /> });
    view! {
        <Screen>
            {thanks.map(|words| view! { <Note text=t!(ui.chronicle.night.qat, words) spoken=true /> })}
            <LifePage life>
                {terms.map(|text| view! { <Note text /> })}
                <LegacyCard />
            </LifePage>
            <Footer slot>
                <Button label=t!(ui.chronicle.founding.open) look=Look::Primary on_press=found />
            </Footer>
        </Screen>
    }
}

/// In place of any other.
#[component]
pub fn DesertedScreen() -> impl IntoView {
    let ui = use_ui();
    view! {
        <Screen>
            <Card
                icon="village"
                title=t!(ui.chronicle.deserted.title)
                subtitle=t!(ui.chronicle.deserted.text)
                on_press=move || ui.go(&Route::Village.href())
            />
        </Screen>
    }
}
