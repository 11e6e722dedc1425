//! The lots of a caravan that is passing through.

use emberwire_core::game;
use emberwire_core::phrases::{self, Number};
use emberwire_core::village::{Command, Good, Lot, Village};
use leptos::prelude::*;

use crate::ui::kit::{Buttons, Card, Coin, CommandButton, Heading, List, Live, use_ui, wording};
use crate::words::{say, t};

#[component]
pub fn Caravan() -> impl IntoView {
    let ui = use_ui();
    let lots = move || ui.game().village().lots().to_vec();
    let leaves = move || {
        let game = ui.game();
        t!(ui.market.caravan.leaves, when = wording::due(&game, game.village().caravan_leaves()))
    };
    view! {
        <Show when=move || !lots().is_empty()>
            <Heading text=t!(ui.market.caravan.title) aside=leaves />
        </Show>
        <List each=lots key=|lot| format!("{} {}", lot.good().key(), lot.is_for_sale()) let:lot>
            <LotCard first_seen=lot />
        </List>
    }
}

/// The lot as it stands now, or as it was first seen if it has gone.
fn present(village: &Village, first_seen: Lot) -> Lot {
    village.lots().iter().copied().find(|lot| lot.good() == first_seen.good()).unwrap_or(first_seen)
}

#[component]
fn LotCard(first_seen: Lot) -> impl IntoView {
    let (ui, good) = (use_ui(), first_seen.good());
    let lot = move || present(ui.game().village(), first_seen);
    let title = move || {
        let goods = phrases::quantity(good, lot().units());
        match first_seen.is_for_sale() {
            true => t!(ui.market.caravan.for_sale, goods),
            false => t!(ui.market.caravan.wanted, goods),
        }
    };
    let price =
        move || t!(ui.market.caravan.price, gold = Number::hundredths(lot().each().hundredths().into()));
    let most = move || ui.game().village().survey().most_to_deal(lot());
    view! {
        <Card icon=good.key() title subtitle=price>
            <Buttons>
                <Show when=move || { most() > 3 }>
                    <DealButton first_seen units=move || most() / 3 />
                </Show>
                <DealButton first_seen units=move || most().max(1) />
            </Buttons>
        </Card>
    }
}

#[component]
fn DealButton(first_seen: Lot, units: impl Fn() -> u32 + Copy + Send + Sync + 'static) -> impl IntoView {
    let ui = use_ui();
    let command = move || game::Command::from(Command::Deal(first_seen.good(), units()));
    let label = move || match first_seen.is_for_sale() {
        true => t!(ui.market.buy, units = units()),
        false => t!(ui.market.sell, units = units()),
    };
    let exchange = Live::from(move || {
        let (game, good, units) = (ui.game(), first_seen.good(), units());
        let is_short = game.village().stock(good).units() < units;
        let goes = Coin { good, amount: say(phrases::number(units)), is_bad: is_short };
        vec![goes, Coin::change(Good::Gold, present(game.village(), first_seen).gold(units).into())]
    });
    // A purchase shows its price, as any command does.
    let coins = (!first_seen.is_for_sale()).then_some(exchange);
    view! { <CommandButton command label nostrip:coins=coins /> }
}
