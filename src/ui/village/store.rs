//! One store's account: what comes in, what goes out, and why.

use emberwire_core::village::{Event, Good, Grievance};
use emberwire_core::words::{self, Named};

use crate::ui::kit::{Button, Card, Page, Tone};
use crate::ui::{Intent, Route, Sheet, View};

pub fn store(view: &View, good: Good) -> Page {
    let (units, room) = (view.village.stock(good).units(), view.survey.room(good).units());
    let mut stock = Card::icon(good.key(), &words::number(units))
        .aside(&format!("Next tick {}", words::signed(view.forecast.next_change(good))));
    if good.is_ware() {
        stock = stock
            .subtitle(&format!("of {}", words::number(room)))
            .meter((u64::from(units) * 100 / u64::from(room.max(1))) as u32, Tone::Good);
    }
    for trouble in [Event::RanOut(good), Event::Overflowed(good)] {
        stock = stock.toned_line(&super::forecast::trouble(view, trouble).unwrap_or_default(), Tone::Bad);
    }
    let ledger = view.forecast.next_ledger();
    if !ledger.wasted(good).is_zero() {
        let (wasted, cost) =
            (ledger.wasted(good).hundredths(), ledger.grievance(Grievance::Waste).hundredths());
        let waste = format!(
            "The next working tick wastes {} {}, and waste adds {} discontent.",
            words::decimal(wasted),
            good.noun(),
            words::decimal(cost)
        );
        stock = stock.toned_line(&waste, Tone::Bad);
    } else if view.forecast.onset(Event::Overflowed(good)).is_some() {
        stock = stock.toned_line(&words::waste_rule(), Tone::Quiet);
    }
    if let Some(year) = good.needed_from_year().filter(|_| !view.village.needs(good)) {
        stock = stock.line(&format!("The village starts to use it up in year {year}."));
    }

    let flows = view.outlook.flows().filter(|flow| flow.0 == good);
    let row = |(_, flow, amount): (_, emberwire_core::village::Flow, emberwire_core::village::Amount)| {
        (
            words::flow(good, flow),
            view.rate(i64::from(amount.hundredths()) * if flow.is_income() { 1 } else { -1 }),
        )
    };
    let mut influences = words::good_influences(&view.survey, good);
    if view.village.needs(good) {
        influences.insert(
            0,
            ("Hardship".into(), format!("+{}% used", words::number(view.survey.hardship() - 100))),
        );
    }
    let account = Card::table("On average", flows.map(row).collect())
        .map(|card| card.aside(&view.rate(view.outlook.net(good))));
    let cards =
        [Some(stock), account, Card::table("What changes it", influences)].into_iter().flatten().collect();
    let onward = match good {
        Good::Blessings => Button::new("To the temple", Intent::Go(Route::Temple)),
        Good::Gold => Button::new("To the market", Intent::Go(Route::Market)),
        _ => Button::opening("Buy or sell", Sheet::Trade(good)),
    };
    Page::new(good.name(), cards)
        .subtitle(good.about())
        .footer(view.game.opening().is_none().then_some(onward).into_iter().collect())
}
