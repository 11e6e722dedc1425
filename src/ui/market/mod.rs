//! The market screen: the caravan, goods, recruits and standing orders.

mod trade;

use emberwire_core::game::Step;
use emberwire_core::village::{Command, Good, Lot, Order, Villager};
use emberwire_core::words::{self, Named};

pub use trade::trade;

use super::kit::{Art, Button, Card, Page};
use super::{Intent, Route, Sheet, View, chronicle, people};

pub fn screen(view: &View) -> Page {
    let village = view.village;
    if !village.is_alive() {
        return chronicle::deserted();
    }
    if !view.has_reached(Step::Trade) {
        return Page::new(
            "",
            vec![Card::icon("market", "An empty road").subtitle("No cart has found the village yet.")],
        );
    }
    let mut cards = Vec::new();
    if !village.lots().is_empty() {
        cards.push(Card::heading("Caravan").aside(&format!("leaves {}", view.due(village.caravan_leaves()))));
        cards.extend(village.lots().iter().map(|&each| lot(view, each)));
    }
    cards.push(Card::heading("Goods"));
    cards.extend(Good::wares().map(|good| stall(view, good)));
    cards.push(
        Card::heading("Recruits")
            .aside(&words::count(view.survey.beds().saturating_sub(village.population()), "free bed")),
    );
    cards.extend(village.recruits().iter().map(|each| recruit(view, each)));
    let send_away =
        Card::icon("people", "Send someone away").subtitle("It brings a fee, and the others resent it.");
    cards.push(send_away.tap(Intent::Go(Route::People)));
    cards.extend(orders(view));
    Page::new("", cards)
}

fn stall(view: &View, good: Good) -> Card {
    let card = Card::icon(good.key(), good.name()).look("stall").subtitle(&trade::price_line(view, good));
    card.chart(trade::chart(view, good))
        .opens(Sheet::Trade(good))
        .beckon(view.is_step(Step::Trade) && good == Good::Food)
}

fn lot(view: &View, lot: Lot) -> Card {
    let (good, units) = (lot.good(), view.survey.most_to_deal(lot));
    let deal = |label: &str, units: u32| {
        let button: Button =
            view.button(&format!("{label} {}", words::number(units)), Command::Deal(good, units));
        if lot.is_for_sale() { button } else { button.bringing(Good::Gold, lot.gold(units)) }
    };
    let (state, verb) = if lot.is_for_sale() { ("for sale", "Buy") } else { ("wanted", "Sell") };
    let card =
        Card::new(&["lot ", good.key()].concat(), &format!("{} {state}", words::quantity(good, lot.units())))
            .art(Art::Icon(good.key()));
    let card =
        card.subtitle(&format!("{} gold each, with no margin", words::decimal(lot.each().hundredths())));
    let card = if units > 3 { card.button(deal(verb, units / 3)) } else { card };
    card.button(deal(verb, units.max(1)))
}

fn recruit(view: &View, recruit: &Villager) -> Card {
    let traits = recruit
        .traits()
        .map(|nature| format!("{}: {}", nature.name(), words::trait_effects(nature)))
        .collect();
    people::portrait(recruit, 70)
        .lines(traits)
        .control(view.button("Recruit", Command::Recruit(recruit.id())))
}

fn orders(view: &View) -> Vec<Card> {
    let (orders, slots) = (view.village.orders(), view.survey.order_slots());
    let mut cards = vec![Card::heading("Standing orders").aside(&format!("{} of {slots}", orders.len()))];
    for (place, &order) in orders.iter().enumerate() {
        let terms = match order {
            _ if place as u32 >= slots => "Waiting for a free order.".into(),
            Order::SellAbove(good, _) | Order::BuyBelow(good, _) => {
                format!("Up to {} a tick", view.survey.order_volume(good))
            }
            _ => "One a tick".into(),
        };
        let name = words::order(order);
        cards.push(
            Card::new(&name, &name)
                .subtitle(&terms)
                .control(view.button("Cancel", Command::CancelOrder(order))),
        );
    }
    if slots == 0 {
        cards.push(Card::note(
            "orders",
            "Build a trading post, and the village can trade and fill posts while you are away.",
        ));
    } else {
        let fill =
            (!orders.contains(&Order::FillPosts)).then(|| view.action(Command::SetOrder(Order::FillPosts)));
        cards.push(Card {
            buttons: fill.into_iter().collect(),
            ..Card::note("orders", "Tap a good to have it bought or sold while you are away.")
        });
    }
    cards
}
