//! The market screen.

use emberwire_core::phrases::Named;
use emberwire_core::village::Good;
use leptos::prelude::*;

use super::caravan::Caravan;
use super::orders::StandingOrders;
use super::prices::{PriceChart, price_line};
use super::recruits::Recruits;
use super::trade::TradeSheet;
use crate::ui::kit::{Card, Heading, Screen, use_ui};
use crate::ui::opening::{self, Part};
use crate::words::t;

#[component]
pub fn MarketScreen() -> impl IntoView {
    let ui = use_ui();
    view! {
        <Screen>
            <Show when=move || opening::shows(&ui.game(), Part::Market) fallback=EmptyRoad>
                <Caravan />
                <Heading text=t!(ui.market.goods) />
                {Good::wares().map(|good| view! { <StallCard good /> }).collect_view()}
                <Recruits />
                <StandingOrders />
            </Show>
        </Screen>
    }
}

#[component]
fn EmptyRoad() -> impl IntoView {
    view! { <Card icon="market" title=t!(ui.market.empty.title) subtitle=t!(ui.market.empty.text) /> }
}

#[component]
fn StallCard(good: Good) -> impl IntoView {
    let ui = use_ui();
    view! {
        <Card
            class="stall"
            icon=good.key()
            title=good.name()
            subtitle=move || price_line(ui.game().village(), good)
            on_press=move || ui.sheets.open(move || view! { <TradeSheet good /> })
        >
            <PriceChart good />
        </Card>
    }
}
