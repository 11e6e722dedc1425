//! What the opening ends on: the pace from here, and when to come back.

use emberwire_core::game::Pace;
use emberwire_core::words::village_name;
use leptos::prelude::*;

use super::fate::NextTrials;
use super::forecast::{headline, story};
use super::reminder::RemindButton;
use crate::ui::kit::{Button, Card, Footer, Line, Look, Route, Sheet, use_ui, wording};
use crate::ui::opening;
use crate::words::t;

#[component]
pub fn FoundedSheet() -> impl IntoView {
    let ui = use_ui();
    let is_quick = ui.game_untracked().pace() == Pace::Quick;
    let is_new_to_it = !opening::is_old_hand(&ui.game_untracked());
    let visit = move || (!is_quick).then(|| ui.game().next_visit(&ui.forecast()));
    let advice = move || match visit() {
        Some(visit) => t!(ui.village.founded.come_back, when = wording::when(&ui.game(), visit)),
        None => t!(ui.village.founded.pause),
    };
    let title = t!(ui.village.founded.title, name = village_name(&ui.game_untracked()));
    let description = move || t!(ui.village.reminder.description, headline = headline(ui), story = story(ui));
    view! {
        <Sheet title subtitle=t!(ui.village.founded.about)>
            <Show when=move || is_new_to_it || is_quick>
                <Card icon="clock" title=t!(ui.village.founded.pace, is_quick)>
                    <Line text=advice />
                </Card>
            </Show>
            <Card icon="forecast" title=move || headline(ui)>
                <Line text=move || story(ui) />
            </Card>
            <NextTrials />
            <Footer slot>
                <RemindButton at=visit description />
                <Button
                    label=t!(ui.village.founded.done)
                    look=Look::Primary
                    on_press=move || ui.go(&Route::Village.href())
                />
            </Footer>
        </Sheet>
    }
}
