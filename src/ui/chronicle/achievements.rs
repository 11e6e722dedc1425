//! Achievements, done and still to do.

use emberwire_core::game::Achievement;
use emberwire_core::phrases::Named;
use leptos::prelude::*;

use crate::ui::kit::{Card, Line, Sheet, Tone, use_ui};
use crate::words::t;

#[component]
pub fn AchievementsCard() -> impl IntoView {
    let ui = use_ui();
    let tally = move || {
        let done = Achievement::all().filter(|&each| ui.game().legacy().has_achieved(each)).count();
        t!(ui.chronicle.achievements.tally, done, all = Achievement::all().count())
    };
    let on_press = move || ui.sheets.open(AchievementsSheet);
    view! { <Card icon="trophy" title=t!(ui.chronicle.achievements.title) aside=tally on_press /> }
}

#[component]
fn AchievementsSheet() -> impl IntoView {
    view! {
        <Sheet title=t!(ui.chronicle.achievements.title) subtitle=t!(ui.chronicle.achievements.about)>
            {Achievement::all().map(|feat| view! { <FeatCard feat /> }).collect_view()}
        </Sheet>
    }
}

#[component]
fn FeatCard(feat: Achievement) -> impl IntoView {
    let ui = use_ui();
    let to_do =
        move || view! { <Card icon="lock" tone=Tone::Quiet title=feat.name() subtitle=feat.about() /> };
    view! {
        <Show when=move || ui.game().legacy().has_achieved(feat) fallback=to_do>
            <Card
                icon="trophy"
                tone=Tone::Gold
                title=feat.name()
                subtitle=feat.about()
                aside=t!(ui.chronicle.achievements.done)
            >
                <Show when=move || ui.game().legacy().is_unpaid(feat)>
                    <Line text=t!(ui.chronicle.achievements.unpaid) tone=Tone::Quiet />
                </Show>
            </Card>
        </Show>
    }
}
