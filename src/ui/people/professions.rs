//! Giving a profession to one villager or to many.

use emberwire_core::game::{self, Game};
use emberwire_core::phrases::{self, Named};
use emberwire_core::village::{Command, Profession, Villager};
use leptos::prelude::*;

use super::group::Group;
use crate::ui::kit::{Card, CommandButton, Controls, GoneSheet, Line, Sheet, Tone, use_ui};
use crate::words::{say, t};

#[component]
pub fn ProfessionsSheet(group: Group, #[prop(optional)] on_done: Option<Callback<()>>) -> impl IntoView {
    let ui = use_ui();
    let terms = move || {
        if group.with(|members| members.iter().any(|each| each.profession().is_some())) {
            let (ticks, loss) = ui.game().village().survey().retraining();
            t!(ui.people.professions.changing, ticks, loss)
        } else {
            t!(ui.people.professions.first)
        }
    };
    let card = move |trade| view! { <ProfessionCard trade group on_done /> };
    view! {
        <Show when=move || group.has_members() fallback=GoneSheet>
            <Sheet title=move || t!(ui.people.professions.title, who = group.name()) subtitle=terms>
                {Profession::all().map(card).collect_view()}
            </Sheet>
        </Show>
    }
}

#[component]
fn ProfessionCard(trade: Profession, group: Group, on_done: Option<Callback<()>>) -> impl IntoView {
    let ui = use_ui();
    let command = move || game::Command::from(Command::Train(group.ids(), trade));
    let subtitle = move || {
        let is_of_trade = |each: &&Villager| each.profession() == Some(trade);
        let count = ui.game().village().villagers().iter().filter(is_of_trade).count();
        t!(ui.people.professions.about, places = trade.about(), count)
    };
    view! {
        <Card title=trade.name() subtitle>
            <Controls slot>
                <CommandButton
                    command
                    label=t!(ui.people.professions.train)
                    closes_sheet=true
                    nostrip:on_done=on_done
                />
            </Controls>
            <Line text=move || loss(&ui.game(), &Command::Train(group.ids(), trade)) tone=Tone::Quiet />
        </Card>
    }
}

fn loss(game: &Game, command: &Command) -> String {
    say(phrases::changes_as_sentences(&game.village().survey().preview(command).changes))
}
