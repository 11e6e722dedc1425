//! A blow that is coming, and what can be done about it.

use emberwire_core::game::{Blow, Game};
use emberwire_core::phrases::{self, Named};
use emberwire_core::village::{Command, Foretelling, Omen, Spell};
use leptos::prelude::*;

use crate::ui::kit::{
    Card, CommandButton, Consequences, Controls, Entry, Footer, Frame, GoneSheet, Line, List, Look, Meter,
    Note, Sheet, Tone, Ui, use_ui, wording,
};
use crate::ui::village::lines::Lines;
use crate::ui::village::neighbours::{WallButton, peril_line};
use crate::words::{say, t};

fn foretelling(game: &Game, omen: Omen) -> Option<Foretelling> {
    game.village().omens().iter().copied().find(|coming| coming.omen() == omen)
}

/// Something about the omen, which is nothing once it has struck.
fn read<T: Default>(ui: Ui, omen: Omen, about: fn(&Game, Foretelling) -> T) -> T {
    let game = ui.game();
    foretelling(&game, omen).map(|coming| about(&game, coming)).unwrap_or_default()
}

fn title(omen: Omen) -> String {
    t!(ui.village.omen.title, omen = omen.noun())
}

fn strikes(game: &Game, coming: Foretelling) -> String {
    t!(ui.village.omen.strikes, when = wording::due(game, coming.due()))
}

fn ward(game: &Game, coming: Foretelling) -> u32 {
    game.village().survey().ward(coming)
}

#[component]
pub fn OmenCard(omen: Omen) -> impl IntoView {
    let ui = use_ui();
    view! {
        <Card
            icon=omen.key()
            title=title(omen)
            subtitle=move || read(ui, omen, strikes)
            aside=move || t!(ui.village.omen.ready, percent = read(ui, omen, ward))
            on_press=move || ui.sheets.open(move || view! { <OmenSheet omen /> })
        />
    }
}

#[component]
pub fn OmenSheet(omen: Omen) -> impl IntoView {
    let ui = use_ui();
    let due = move || read(ui, omen, strikes);
    let blow = move || read(ui, omen, |game, coming| phrases::omen_effects(coming, &game.village().survey()));
    // Aegis shields only against the nearest.
    let is_next = move || ui.game().village().omens().first().is_some_and(|next| next.omen() == omen);
    let aegis = move || phrases::action(&Command::Cast(Spell::Aegis), ui.game_untracked().village());
    view! {
        <Show when=move || foretelling(&ui.game(), omen).is_some() fallback=GoneSheet>
            <Sheet title=title(omen) subtitle=omen.about()>
                <Card icon=omen.key() title=due subtitle=t!(ui.village.omen.brings)>
                    <Lines phrases=blow />
                </Card>
                <InItsPath omen />
                <Wards omen />
                <Show when=is_next>
                    <Card title=Spell::Aegis.name()>
                        <Controls slot>
                            <CommandButton command=Command::Cast(Spell::Aegis) label=aegis() />
                        </Controls>
                        <Consequences command=Command::Cast(Spell::Aegis) tone=Tone::Quiet />
                    </Card>
                </Show>
                <Footer slot>
                    <CommandButton
                        command=Command::Prepare(omen)
                        label=t!(ui.village.omen.prepare)
                        look=Look::Primary
                    />
                </Footer>
            </Sheet>
        </Show>
    }
}

#[component]
fn Wards(omen: Omen) -> impl IntoView {
    let ui = use_ui();
    let percent = move || read(ui, omen, ward);
    let has_path = move || !ui.game().village().valley().reach(omen).is_empty();
    let entries = move || {
        let account = read(ui, omen, |game, coming| phrases::ward_account(&game.village().survey(), coming));
        account.into_iter().map(|(text, value)| view! { <Entry text value /> }).collect_view()
    };
    view! {
        <Card title=t!(ui.village.omen.wards) aside=move || wording::percent(percent()) frame=Frame::Table>
            <Meter percent tone=Tone::Good />
            {entries}
            <Line text=move || say(phrases::ward_terms(has_path())) tone=Tone::Quiet />
        </Card>
    }
}

/// Each plot with a building that it will strike.
#[component]
fn InItsPath(omen: Omen) -> impl IntoView {
    let ui = use_ui();
    let threatened = move || {
        read(ui, omen, |game, coming| {
            let plots = game.village().plan().footprint(coming).iter();
            plots.filter_map(|plot| Some((plot, game.village().building_on(plot)?))).collect::<Vec<_>>()
        })
    };
    let is_spared = move |plot| {
        let game = ui.game();
        foretelling(&game, omen).and_then(|coming| game.blow(coming, plot)) == Some(Blow::PassesBy)
    };
    let misses = move || threatened().is_empty() && !ui.game().village().valley().reach(omen).is_empty();
    view! {
        <Show when=misses>
            <Note text=t!(ui.village.omen.misses) />
        </Show>
        <List each=threatened key=|(plot, _)| plot.index() let:threatened>
            <Card
                icon=threatened.1.key()
                title=threatened.1.name()
                subtitle=move || peril_line(&ui.game(), threatened.0)
            >
                <Controls slot>
                    <Show when=move || !is_spared(threatened.0)>
                        <WallButton plot=threatened.0 />
                    </Show>
                </Controls>
            </Card>
        </List>
    }
}
