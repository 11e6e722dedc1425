//! What blessings buy: spells and city upgrades.

use emberwire_core::game::{self, Game};
use emberwire_core::phrases::{self, Named};
use emberwire_core::village::{Command, Occasion, Refusal, Spell, Survey, Upgrade};
use leptos::prelude::*;

use super::icons;
use crate::ui::kit::{
    Card, CommandButton, Consequences, Controls, Facts, Heading, Line, List, Look, Tone, use_ui, wording,
};
use crate::words::{say, t};

/// The refusal, if the village has yet to unlock the command.
fn lock(survey: &Survey, command: &Command) -> Option<Refusal> {
    survey.check(command).err().filter(|refusal| matches!(refusal, Refusal::Locked(_)))
}

fn unlocked<T: Copy>(game: &Game, all: impl Iterator<Item = T>, command: fn(T) -> Command) -> Vec<T> {
    let survey = game.village().survey();
    all.filter(|&each| lock(&survey, &command(each)).is_none()).collect()
}

#[component]
pub fn Spells() -> impl IntoView {
    let ui = use_ui();
    let spells = move || unlocked(&ui.game(), Spell::all(), Command::Cast);
    view! {
        <Heading text=t!(ui.temple.spells.title) />
        <List each=spells key=|spell| spell.key() let:spell>
            <SpellCard spell />
        </List>
    }
}

#[component]
fn SpellCard(spell: Spell) -> impl IntoView {
    let ui = use_ui();
    let rule = move || {
        say(phrases::in_sentences(vec![phrases::spell_effects(spell, &ui.game().village().survey())]))
    };
    let in_force = move || {
        let game = ui.game();
        let mut occasions = game.village().occasions().into_iter();
        match occasions.find(|&(occasion, _)| occasion == Occasion::Spell(spell)) {
            Some((_, until)) => t!(ui.temple.spells.in_force, when = wording::due(&game, until)),
            None => String::new(),
        }
    };
    view! {
        <Card icon=icons::of_spell(spell) title=spell.name() subtitle=spell.about()>
            <Controls slot>
                <CommandButton
                    command=Command::Cast(spell)
                    label=t!(ui.temple.spells.cast)
                    look=Look::Primary
                />
            </Controls>
            <Consequences command=Command::Cast(spell) otherwise=rule />
            <Line text=in_force tone=Tone::Good />
        </Card>
    }
}

#[component]
pub fn Upgrades() -> impl IntoView {
    let ui = use_ui();
    let upgrades = move || unlocked(&ui.game(), Upgrade::all(), Command::Enact);
    view! {
        <Heading text=t!(ui.temple.upgrades.title) />
        <List each=upgrades key=|upgrade| upgrade.key() let:upgrade>
            <UpgradeCard upgrade />
        </List>
    }
}

#[component]
fn UpgradeCard(upgrade: Upgrade) -> impl IntoView {
    let ui = use_ui();
    let rank = move || ui.game().village().rank(upgrade);
    let is_at_top = move || rank() == upgrade.top_rank();
    let title = move || match rank() {
        0 => say(upgrade.name()),
        rank => t!(ui.temple.upgrades.ranked, upgrade = upgrade.name(), rank = phrases::roman(rank)),
    };
    let subtitle = move || match rank() {
        0 => say(phrases::upgrade_effects(upgrade)),
        _ => t!(ui.temple.upgrades.each_rank, effects = phrases::upgrade_effects(upgrade)),
    };
    let label = move || match rank() {
        0 => t!(ui.temple.upgrades.enact),
        rank => t!(ui.temple.upgrades.raise, rank = phrases::roman(rank + 1)),
    };
    let aside = move || if is_at_top() { t!(ui.temple.upgrades.top_rank) } else { String::new() };
    view! {
        <Card icon=icons::of_upgrade(upgrade) title subtitle aside>
            <Controls slot>
                <Show when=move || !is_at_top()>
                    <CommandButton command=Command::Enact(upgrade) label />
                </Show>
            </Controls>
            <Consequences command=Command::Enact(upgrade) tone=Tone::Good />
        </Card>
    }
}

/// What is still locked, and what will unlock it.
#[component]
pub fn Later() -> impl IntoView {
    let ui = use_ui();
    let rows = move || {
        let game = ui.game();
        let survey = game.village().survey();
        let spells = Spell::all().map(|spell| (spell.name(), Command::Cast(spell)));
        let upgrades = Upgrade::all().map(|upgrade| (upgrade.name(), Command::Enact(upgrade)));
        let row = |(name, command)| {
            lock(&survey, &command).map(|lock| (name, phrases::refusal(&game::Refusal::Village(lock))))
        };
        wording::rows(spells.chain(upgrades).filter_map(row).collect())
    };
    view! { <Facts title=t!(ui.temple.later) rows /> }
}
