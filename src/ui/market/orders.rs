//! Standing orders: the list of them all, and those for one good.

use emberwire_core::phrases;
use emberwire_core::village::{Building, Command, Good, Order, Village};
use leptos::prelude::*;

use crate::ui::kit::{
    Buttons, Card, Choice, CommandButton, Controls, Fields, Heading, List, Note, Select, use_ui,
};
use crate::words::{say, t};

/// The levels on offer, in percent of the store.
const SELL_ABOVE: [u8; 3] = [50, 70, 90];
const BUY_BELOW: [u8; 3] = [10, 25, 45];

/// Whether orders can be set, and if not, what the trading post lacks.
#[derive(PartialEq)]
enum Desk {
    Open,
    Unbuilt,
    Boarded,
}

impl Desk {
    fn of(village: &Village) -> Self {
        if village.survey().order_slots() > 0 {
            Self::Open
        } else if village.site(Building::TradingPost).is_boarded() {
            Self::Boarded
        } else {
            Self::Unbuilt
        }
    }
}

/// "1 of 2".
fn tally(village: &Village) -> String {
    let (orders, slots) = (village.orders().len() as u32, village.survey().order_slots());
    match orders.saturating_sub(slots) {
        0 => t!(ui.market.orders.tally, orders, slots),
        waiting => t!(ui.market.orders.tally_waiting, waiting),
    }
}

#[component]
pub fn StandingOrders() -> impl IntoView {
    let ui = use_ui();
    let advice = move || match Desk::of(ui.game().village()) {
        Desk::Open => t!(ui.market.orders.advice.open),
        Desk::Unbuilt => t!(ui.market.orders.advice.unbuilt),
        Desk::Boarded => t!(ui.market.orders.advice.boarded),
    };
    let can_fill_posts = move || {
        let game = ui.game();
        Desk::of(game.village()) == Desk::Open && !game.village().orders().contains(&Order::FillPosts)
    };
    view! {
        <Heading text=t!(ui.market.orders.title) aside=move || tally(ui.game().village()) />
        <List each=move || ui.game().village().orders().to_vec() key=|order| format!("{order:?}") let:order>
            <OrderCard order />
        </List>
        <Note text=advice />
        <Show when=can_fill_posts>
            <Buttons>
                <CommandButton
                    command=Command::SetOrder(Order::FillPosts)
                    label=say(phrases::order(Order::FillPosts))
                />
            </Buttons>
        </Show>
    }
}

#[component]
fn OrderCard(order: Order) -> impl IntoView {
    let ui = use_ui();
    let terms = move || {
        let game = ui.game();
        let survey = game.village().survey();
        match order {
            _ if !survey.working_orders().contains(&order) => t!(ui.market.orders.waiting),
            Order::SellAbove(good, _) => t!(ui.market.orders.volume, units = survey.order_volume(good)),
            Order::BuyBelow(good, _) => {
                t!(ui.market.orders.purse, units = survey.order_volume(good), gold = survey.order_reserve())
            }
            _ => t!(ui.market.orders.one_a_tick),
        }
    };
    view! {
        <Card title=phrases::order(order) subtitle=terms>
            <Controls slot>
                <CommandButton command=Command::CancelOrder(order) label=t!(ui.market.orders.cancel) />
            </Controls>
        </Card>
    }
}

#[component]
pub fn GoodOrdersCard(good: Good) -> impl IntoView {
    let ui = use_ui();
    let subtitle = move || {
        let game = ui.game();
        match Desk::of(game.village()) {
            Desk::Open => t!(ui.market.orders.good.open, units = game.village().survey().order_volume(good)),
            Desk::Unbuilt => t!(ui.market.orders.good.unbuilt),
            Desk::Boarded => t!(ui.market.orders.good.boarded),
        }
    };
    let tally = move || tally(ui.game().village());
    let (sell, buy) = (|| t!(ui.market.orders.sell_above), || t!(ui.market.orders.buy_below));
    view! {
        <Card icon="trading_post" title=t!(ui.market.orders.title) subtitle aside=tally>
            <Show when=move || Desk::of(ui.game().village()) == Desk::Open>
                <Fields>
                    <Level label=sell() good order=Order::SellAbove levels=SELL_ABOVE />
                    <Level label=buy() good order=Order::BuyBelow levels=BUY_BELOW />
                </Fields>
            </Show>
        </Card>
    }
}

/// Sets or cancels one kind of order for a good.
#[component]
fn Level(label: String, good: Good, order: fn(Good, u8) -> Order, levels: [u8; 3]) -> impl IntoView {
    let ui = use_ui();
    let present = move || {
        let set = ui.game().village().orders().iter().copied().find(|set| set.is_like(order(good, 0)));
        match set? {
            Order::SellAbove(_, level) | Order::BuyBelow(_, level) => Some(level),
            _ => None,
        }
    };
    let choices = move || {
        // An imported game may hold a level that is not on offer.
        let levels = levels.into_iter().chain(present().filter(|level| !levels.contains(level)));
        let levels =
            levels.map(|level| Choice { value: Some(level), label: t!(ui.market.orders.level, level) });
        let never = Choice { value: None, label: t!(ui.market.orders.never) };
        [never].into_iter().chain(levels).collect::<Vec<_>>()
    };
    let change = move |chosen: Option<u8>| match (chosen, untrack(present)) {
        (Some(level), _) => _ = ui.send(Command::SetOrder(order(good, level))),
        (None, Some(level)) => _ = ui.send(Command::CancelOrder(order(good, level))),
        (None, None) => {}
    };
    view! { <Select label choices value=present on_change=change /> }
}
