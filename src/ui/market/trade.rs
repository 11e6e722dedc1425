//! One good's stall: its price over the year, buying, selling and barter.

use emberwire_core::game;
use emberwire_core::phrases::{self, Named};
use emberwire_core::village::{Command, Good, Village};
use leptos::prelude::*;

use super::orders::GoodOrdersCard;
use super::prices::{PriceChart, price_line};
use crate::ui::kit::{
    AmountField, Buttons, Card, CommandButton, Line, List, Live, Look, Sheet, TypedAmount, use_ui,
};
use crate::ui::opening::{self, Cue};
use crate::words::t;

/// What the smallest trade on offer is usually worth, in hundredths of gold.
const LITTLE_WORTH: u32 = 1000;

#[derive(Clone, Copy)]
enum Side {
    Buy,
    Sell,
}

#[derive(Clone, Copy)]
enum Portion {
    Little,
    Third,
    All,
}

/// One button's trade, whose amount follows the stores and the price.
#[derive(Clone, Copy)]
struct Trade {
    good: Good,
    side: Side,
    portion: Portion,
}

impl Trade {
    /// From the smallest, leaving out any that is no larger than the last.
    fn on_offer(village: &Village, good: Good, side: Side) -> Vec<Self> {
        let portions = [Portion::Little, Portion::Third, Portion::All];
        let mut trades = Vec::from(portions.map(|portion| Self { good, side, portion }));
        trades.dedup_by(|later, earlier| later.units(village) <= earlier.units(village));
        trades
    }

    fn units(self, village: &Village) -> u32 {
        let most = match self.side {
            Side::Buy => village.survey().most_to_buy(self.good),
            Side::Sell => village.survey().most_to_sell(self.good),
        };
        match self.portion {
            Portion::Little => (LITTLE_WORTH / self.good.usual_price().hundredths()).min(most).max(1),
            Portion::Third => most / 3,
            Portion::All => most,
        }
    }

    fn command(self, village: &Village) -> game::Command {
        match self.side {
            Side::Buy => Command::Buy(self.good, self.units(village)).into(),
            Side::Sell => Command::Sell(self.good, self.units(village)).into(),
        }
    }

    fn label(self, village: &Village) -> String {
        match self.side {
            Side::Buy => t!(ui.market.buy, units = self.units(village)),
            Side::Sell => t!(ui.market.sell, units = self.units(village)),
        }
    }
}

#[component]
pub fn TradeSheet(good: Good) -> impl IntoView {
    let ui = use_ui();
    let holdings = move || {
        let game = ui.game();
        let village = game.village();
        let (held, gold) = (village.stock(good).units(), village.stock(Good::Gold).units());
        t!(ui.market.trade.holdings, held, room = village.survey().room(good).units(), gold)
    };
    let is_lesson = move || opening::points_at(&ui.game(), Cue::SellFood);
    view! {
        <Sheet title=t!(ui.market.trade.title, good = good.noun()) subtitle=holdings>
            <Card icon=good.key() title=move || price_line(ui.game().village(), good)>
                <PriceChart good />
            </Card>
            <Show when=move || !is_lesson() fallback=move || view! { <FirstSale good /> }>
                <TradeButtons good side=Side::Sell />
                <TradeButtons good side=Side::Buy />
                <AnyAmount good />
                <GoodOrdersCard good />
            </Show>
        </Sheet>
    }
}

/// All that the opening offers.
#[component]
fn FirstSale(good: Good) -> impl IntoView {
    let (ui, trade) = (use_ui(), Trade { good, side: Side::Sell, portion: Portion::Little });
    view! {
        <Buttons>
            <CommandButton
                command=move || trade.command(ui.game().village())
                label=move || trade.label(ui.game().village())
                look=Look::Primary
                beckons=true
                closes_sheet=true
            />
        </Buttons>
    }
}

#[component]
fn TradeButtons(good: Good, side: Side) -> impl IntoView {
    let ui = use_ui();
    let trades = move || Trade::on_offer(ui.game().village(), good, side);
    view! {
        <Buttons>
            <List each=trades key=|trade| trade.portion as u8 let:trade>
                <CommandButton
                    command=move || trade.command(ui.game().village())
                    label=move || trade.label(ui.game().village())
                />
            </List>
        </Buttons>
    }
}

/// Buying, selling and barter, all of one typed amount.
#[component]
fn AnyAmount(good: Good) -> impl IntoView {
    let third = Trade { good, side: Side::Sell, portion: Portion::Third };
    let amount = TypedAmount::starting_at(third.units(use_ui().game_untracked().village()).max(1));
    let button = move |label: Live<String>, command: Box<dyn Fn(u32) -> Command + Send + Sync>| {
        view! { <CommandButton command=move || game::Command::from(command(amount.units())) label /> }
    };
    let barter = move |get: Good| {
        let label = t!(ui.market.barter.swap, good = get.noun());
        button(label.into(), Box::new(move |units| Command::Barter { give: good, units, get }))
    };
    let sell = move || t!(ui.market.sell, units = amount.units());
    let buy = move || t!(ui.market.buy, units = amount.units());
    view! {
        <Card icon="swap" title=t!(ui.market.any.title)>
            <AmountField label=good.name() amount />
            <Show when=move || amount.is_valid()>
                <Buttons>
                    {button(sell.into(), Box::new(move |units| Command::Sell(good, units)))}
                    {button(buy.into(), Box::new(move |units| Command::Buy(good, units)))}
                </Buttons>
                <Line text=move || t!(ui.market.barter.terms, goods = phrases::quantity(good, amount.units())) />
                <Buttons>{Good::wares().filter(|&get| get != good).map(barter).collect_view()}</Buttons>
            </Show>
        </Card>
    }
}
