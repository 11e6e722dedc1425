//! The lots of a caravan that is passing through.

use emberwire_core::game;
use emberwire_core::phrases::{self, Named, Number};
use emberwire_core::village::{Command, Lot, Village};
use leptos::prelude::*;

use crate::ui::kit::{
    AmountField, Button, Buttons, Card, CommandButton, Footer, Heading, List, Panel, Sheet, TypedAmount,
    use_ui, wording,
};
use crate::words::t;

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

fn offer(lot: Lot) -> String {
    let goods = phrases::quantity(lot.good(), lot.units());
    if lot.is_for_sale() {
        t!(ui.market.caravan.for_sale, goods)
    } else {
        t!(ui.market.caravan.wanted, goods)
    }
}

#[component]
fn LotCard(first_seen: Lot) -> impl IntoView {
    let (ui, good) = (use_ui(), first_seen.good());
    let lot = move || present(ui.game().village(), first_seen);
    let title = move || offer(lot());
    let any_amount = move || ui.sheets.open(move || view! { <AnyAmountSheet first_seen /> });
    let price =
        move || t!(ui.market.caravan.price, gold = Number::hundredths(lot().each().hundredths().into()));
    let most = move || ui.game().village().survey().most_to_deal(lot());
    view! {
        <Card icon=good.key() title subtitle=price>
            <Buttons>
                <DealButton first_seen units=move || most().max(1) />
                <Button label=t!(ui.market.any.title) on_press=any_amount />
            </Buttons>
        </Card>
    }
}

#[component]
fn DealButton(first_seen: Lot, units: impl Fn() -> u32 + Copy + Send + Sync + 'static) -> impl IntoView {
    let command = move || game::Command::from(Command::Deal(first_seen.good(), units()));
    let label = move || match first_seen.is_for_sale() {
        true => t!(ui.market.buy, units = units()),
        false => t!(ui.market.sell, units = units()),
    };
    view! { <CommandButton command label closes_sheet=true /> }
}

#[component]
fn AnyAmountSheet(first_seen: Lot) -> impl IntoView {
    let (ui, good) = (use_ui(), first_seen.good());
    let lot = present(ui.game_untracked().village(), first_seen);
    let amount = TypedAmount::starting_at(ui.game_untracked().village().survey().most_to_deal(lot).max(1));
    view! {
        <Sheet title=t!(ui.market.any.title) subtitle=move || offer(present(ui.game().village(), first_seen))>
            <Panel>
                <AmountField label=good.name() amount />
            </Panel>
            <Footer slot>
                <Show when=move || amount.is_valid()>
                    <DealButton first_seen units=move || amount.units() />
                </Show>
            </Footer>
        </Sheet>
    }
}
