//! Legacy blessings, and the perks that they buy.

use emberwire_core::game::Command;
use emberwire_core::phrases::{self, Named};
use emberwire_core::village::{Good, Perk};
use leptos::prelude::*;

use crate::ui::kit::{
    Card, Coin, CommandButton, Controls, Frame, Icon, Line, Look, Picture, Sheet, Tone, use_ui,
};
use crate::words::{say, t};

#[component]
pub fn LegacyCard() -> impl IntoView {
    let ui = use_ui();
    let subtitle = move || {
        let game = ui.game();
        match Perk::all().filter(|&perk| game.check(&Command::BuyPerk(perk)).is_ok()).count() {
            0 => t!(ui.chronicle.legacy.about),
            perks => t!(ui.chronicle.legacy.within_reach, perks),
        }
    };
    view! {
        <Card
            frame=Frame::Notice
            tone=Tone::Gold
            icon="blessings"
            title=move || t!(ui.chronicle.legacy.title, blessings = ui.game().legacy().blessings())
            subtitle
            on_press=move || ui.sheets.open(PerksSheet)
        />
    }
}

#[component]
fn PerksSheet() -> impl IntoView {
    let ui = use_ui();
    let subtitle = move || t!(ui.chronicle.perks.to_spend, blessings = ui.game().legacy().blessings());
    view! {
        <Sheet title=t!(ui.chronicle.perks.title) subtitle>
            {Perk::all().map(|perk| view! { <PerkCard perk /> }).collect_view()}
        </Sheet>
    }
}

#[component]
fn PerkCard(perk: Perk) -> impl IntoView {
    let ui = use_ui();
    let is_owned = move || ui.game().legacy().has_perk(perk);
    let aside = move || if is_owned() { t!(ui.chronicle.perks.owned) } else { String::new() };
    let price = move || {
        let is_bad = ui.game().legacy().blessings() < perk.cost();
        vec![Coin { good: Good::Blessings, amount: say(phrases::number(perk.cost())), is_bad }]
    };
    view! {
        <Card title=perk.name() subtitle=perk.about() aside>
            <Picture slot>
                <Show when=is_owned>
                    <Icon name="check" />
                </Show>
            </Picture>
            <Controls slot>
                <Show when=move || !is_owned()>
                    <CommandButton
                        command=Command::BuyPerk(perk)
                        label=t!(ui.chronicle.perks.buy)
                        look=Look::Primary
                        coins=price
                    />
                </Show>
            </Controls>
            <Line text=phrases::perk_effects(perk) />
        </Card>
    }
}
