//! What stands in for the village's screens once it has ended.

use leptos::prelude::*;

use super::founding::FoundingSheet;
use super::life::LifePage;
use super::perks::LegacyCard;
use crate::ui::kit::{Button, Card, Footer, Look, Route, Screen, use_ui};
use crate::words::t;

/// In place of the village screen.
#[component]
pub fn RuinsScreen() -> impl IntoView {
    let ui = use_ui();
    let life = ui.game_untracked().life().clone();
    let found = move || ui.sheets.open(FoundingSheet);
    view! {
        <Screen>
            <LifePage life>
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
