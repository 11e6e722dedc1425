//! Giving a profession to one villager or to many.

use emberwire_core::game;
use emberwire_core::phrases::Named;
use emberwire_core::village::{Command, Profession, Village, Villager};
use emberwire_core::words::first_name;
use leptos::prelude::*;

use super::group::Group;
use crate::ui::kit::{Card, CommandButton, Controls, GoneSheet, Line, Question, Sheet, Tone, use_ui};
use crate::words::t;

/// A loss of so many points of skill, among all who are trained, is asked about first.
const GREAT_LOSS: u32 = 25;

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
    // For one villager, the sheet's subtitle has said it all.
    let warning = move || {
        let has_other_skill = |each: &&Villager| each.profession() != Some(trade) && each.skill_percent() > 0;
        let (_, loss) = ui.game().village().survey().retraining();
        group.with(|members| match members.iter().filter(has_other_skill).count() {
            people @ 1.. if loss > 0 && members.len() > 1 => t!(ui.people.professions.warning, people),
            _ => String::new(),
        })
    };
    let question = move || {
        let after = ui.game_after(&command())?;
        let terms = great_loss(ui.game().village(), after.village())?;
        Some(Question { title: t!(ui.people.professions.question, who = group.name()), terms })
    };
    view! {
        <Card title=trade.name() subtitle>
            <Controls slot>
                <CommandButton
                    command
                    label=t!(ui.people.professions.train)
                    question
                    closes_sheet=true
                    nostrip:on_done=on_done
                />
            </Controls>
            <Line text=warning tone=Tone::Quiet />
        </Card>
    }
}

/// Names the skill that training would cost, if that is a great deal.
fn great_loss(before: &Village, after: &Village) -> Option<String> {
    let loss = |(was, is): &(&Villager, &Villager)| was.skill_percent().saturating_sub(is.skill_percent());
    let everyone = before.villagers().iter().zip(after.villagers());
    let losers: Vec<_> = everyone.filter(|pair| loss(pair) > 0).collect();
    let (was, is) = losers.iter().max_by_key(|pair| loss(pair))?;
    (losers.iter().map(loss).sum::<u32>() >= GREAT_LOSS).then(|| {
        let (name, from, to) = (first_name(was.seed()), was.skill_percent(), is.skill_percent());
        t!(ui.people.professions.loss, people = losers.len(), name, from, to)
    })
}
