//! One good's stall: its price over the year, buying, selling, barter and standing orders.

use emberwire_core::game::Step;
use emberwire_core::village::{Command, Good, Order};
use emberwire_core::words::{self, Named};

use crate::ui::kit::{Button, Card, Chart, Field, Page, Tone};
use crate::ui::{Intent, View};

pub fn price_line(view: &View, good: Good) -> String {
    let (price, usual) = (view.survey.middle_price(good).hundredths(), good.usual_price().hundredths());
    let against_usual = match i64::from(price) * 100 / i64::from(usual) - 100 {
        -4..=4 => "as usual".into(),
        percent => format!("{}% {}", percent.abs(), if percent > 0 { "dearer" } else { "cheaper" }),
    };
    format!("{} gold · {against_usual}", words::decimal(price))
}

pub fn chart(view: &View, good: Good) -> Chart {
    let now = view.survey.middle_price(good).hundredths();
    let points: Vec<u32> = view.village.price_history(good).iter().copied().chain([now]).collect();
    let (low, high) = points.iter().fold((now, now), |(low, high), &point| (low.min(point), high.max(point)));
    let summary = format!("Between {} and {} gold this year", words::decimal(low), words::decimal(high));
    Chart {
        labels: vec![summary.clone()],
        summary,
        points,
        range: (low * 85 / 100, high * 105 / 100),
        tone: Tone::Gold,
        ..Chart::default()
    }
}

/// A little, some and all of `most`, without repeats.
fn amounts(good: Good, most: u32) -> Vec<u32> {
    let little = (1000 / good.usual_price().hundredths()).max(1);
    let mut amounts = vec![little.min(most.max(1)), most / 3, most];
    amounts.dedup_by(|later, earlier| later <= earlier);
    amounts
}

pub fn trade(view: &View, good: Good) -> Page {
    let (survey, is_lesson) = (&view.survey, view.is_step(Step::Trade));
    let buy = |units| view.button(&format!("Buy {}", words::number(units)), Command::Buy(good, units));
    let sell = |units| view.button(&format!("Sell {}", words::number(units)), Command::Sell(good, units));
    let mut sales: Vec<Button> = amounts(good, survey.most_to_sell(good)).into_iter().map(sell).collect();
    if is_lesson {
        sales = vec![sales.remove(0).closing().primary().beckon(true)];
    }
    let mut cards = vec![
        Card::icon(good.key(), &price_line(view, good)).chart(chart(view, good)),
        Card { buttons: sales, ..Card::new("sell", "").look("note") },
    ];
    if !is_lesson {
        cards.push(Card {
            buttons: amounts(good, survey.most_to_buy(good)).into_iter().map(buy).collect(),
            ..Card::new("buy", "").look("note")
        });
        cards.push(orders(view, good));
        cards.extend(barter(view, good));
    }
    let held = |good| words::number(view.village.stock(good).units());
    let subtitle = format!(
        "You have {} of {}, and {} gold",
        held(good),
        words::number(survey.room(good).units()),
        held(Good::Gold)
    );
    Page::new(&format!("Trade {}", good.noun()), cards).subtitle(&subtitle)
}

fn barter(view: &View, give: Good) -> Option<Card> {
    let units = view.survey.most_to_sell(give) / 3;
    let swap = |get: Good| {
        let mut button = view.button(&format!("For {}", get.noun()), Command::Barter { give, units, get });
        button.price.clear();
        button.bringing(get, view.survey.barter_yield(give, units, get))
    };
    let card = Card::icon("swap", &format!("Barter {}", words::quantity(give, units)))
        .subtitle("At half the market's margin");
    (units > 0)
        .then(|| Card { buttons: Good::wares().filter(|&get| get != give).map(swap).collect(), ..card })
}

fn orders(view: &View, good: Good) -> Card {
    let (slots, set) = (view.survey.order_slots(), view.village.orders());
    let card = Card::icon("trading_post", "Standing orders").aside(&format!("{} of {slots}", set.len()));
    if slots == 0 {
        return card.subtitle("They need a trading post.");
    }
    let field = |label, order: fn(Good, u8) -> Order, levels: [u8; 3]| {
        let present = set.iter().copied().find(|other| other.is_like(order(good, 0)));
        let off = (
            "Never".into(),
            present.is_none(),
            Intent::Do(Command::CancelOrder(present.unwrap_or(order(good, 0))).into()),
        );
        let level = |level| {
            (
                format!("{level}% full"),
                present == Some(order(good, level)),
                Intent::Do(Command::SetOrder(order(good, level)).into()),
            )
        };
        Field::Choice { label, options: [off].into_iter().chain(levels.map(level)).collect() }
    };
    card.subtitle(&format!("Each trades up to {} a tick", view.survey.order_volume(good)))
        .field(field("Sell above", Order::SellAbove, [50, 70, 90]))
        .field(field("Buy below", Order::BuyBelow, [10, 25, 45]))
}
