//! One villager's sheet.

use emberwire_core::phrases::{self, Named};
use emberwire_core::village::{Command, Post, Trait, VillagerId};
use leptos::prelude::*;

use super::group::Group;
use super::notables::NotableCards;
use super::portrait::{Portrait, calling, follow, mood_of};
use super::posts::PostsSheet;
use super::professions::ProfessionsSheet;
use crate::ui::kit::{
    Button, Buttons, Card, CommandButton, Facts, GoneSheet, Line, Look, Meter, Picture, Sheet, Tone, use_ui,
    wording,
};
use crate::words::{say, t};

#[component]
pub fn VillagerSheet(id: VillagerId) -> impl IntoView {
    let ui = use_ui();
    let Some(villager) = ui.game_untracked().village().villager(id).copied() else {
        return GoneSheet().into_any();
    };
    view! {
        <Show when=move || ui.game().village().villager(id).is_some() fallback=GoneSheet>
            <Sheet title=move || say(phrases::full_name_of(villager.seed()))>
                <NotableCards seed=villager.seed() />
                <WorkCard id seed=villager.seed() />
                <SkillCard id />
                <FatigueCard id />
                {villager.traits().map(|nature| view! { <TraitCard nature /> }).collect_view()}
                <MoodFacts id />
                <SendAway id />
            </Sheet>
        </Show>
    }
    .into_any()
}

#[component]
fn WorkCard(id: VillagerId, seed: u32) -> impl IntoView {
    let ui = use_ui();
    let place = follow(id, |_, villager| match villager.post() {
        post @ (Post::At(_) | Post::Digger) => t!(ui.people.villager.at, place = phrases::place(post)),
        post => say(phrases::place(post).capitalised()),
    });
    let effort =
        follow(id, |_, villager| t!(ui.people.villager.effort, effort = villager.effort_at(villager.post())));
    let change_post = move || ui.sheets.open(move || view! { <PostsSheet group=Group::of([id]) /> });
    let train = move || ui.sheets.open(move || view! { <ProfessionsSheet group=Group::of([id]) /> });
    view! {
        <Card title=place subtitle=effort>
            <Picture slot>
                <Portrait seed mood=mood_of(id) />
            </Picture>
            <Buttons>
                <Button label=t!(ui.people.villager.change_post) on_press=change_post />
                <Button label=t!(ui.people.villager.set_profession) on_press=train />
            </Buttons>
        </Card>
    }
}

#[component]
fn SkillCard(id: VillagerId) -> impl IntoView {
    let progress = follow(id, |game, villager| match villager.training_ticks() {
        0 => t!(ui.people.villager.skill_grows),
        ticks => {
            let when = wording::due(game, game.village().working_ticks() + ticks);
            t!(ui.people.villager.ready, when)
        }
    });
    view! {
        <Card icon="school" title=follow(id, |_, villager| calling(villager)) subtitle=progress>
            <Meter percent=follow(id, |_, villager| villager.skill_percent()) tone=Tone::Good />
        </Card>
    }
}

#[component]
fn FatigueCard(id: VillagerId) -> impl IntoView {
    let title = follow(id, |_, villager| match villager.is_resting() {
        true => t!(ui.people.villager.resting),
        false => t!(ui.people.villager.fatigue),
    });
    let aside = follow(id, |_, villager| wording::percent(villager.fatigue_percent()));
    view! {
        <Card icon="rest" title aside>
            <Meter percent=follow(id, |_, villager| villager.fatigue_percent()) tone=Tone::Gold />
        </Card>
    }
}

#[component]
fn TraitCard(nature: Trait) -> impl IntoView {
    view! {
        <Card title=nature.name() subtitle=nature.about()>
            <Line text=phrases::trait_effects(nature) />
        </Card>
    }
}

#[component]
fn MoodFacts(id: VillagerId) -> impl IntoView {
    let aside = follow(id, |game, villager| {
        let points = game.village().mood(villager);
        t!(ui.people.villager.mood_points, mood = phrases::mood(points), points)
    });
    let rows =
        follow(id, |game, villager| wording::rows(phrases::mood_account(&game.village().survey(), villager)));
    view! { <Facts title=t!(ui.people.villager.mood) aside rows /> }
}

#[component]
fn SendAway(id: VillagerId) -> impl IntoView {
    view! {
        <Buttons>
            <CommandButton
                command=Command::SendAway(id)
                label=t!(ui.people.send_away.label)
                look=Look::Danger
                closes_sheet=true
            />
        </Buttons>
    }
}
