//! One store's account: what comes in, what goes out, and why.

use emberwire_core::game::{Game, RATE_TICKS};
use emberwire_core::phrases::{self, Named};
use emberwire_core::village::{Event, Good, Grievance, Ledger};
use leptos::prelude::*;

use super::forecast::trouble;
use crate::ui::kit::{Button, Card, Facts, Footer, Line, Meter, Route, Sheet, Tone, use_ui, wording};
use crate::ui::market::TradeSheet;
use crate::ui::opening;
use crate::words::{say, t};

#[component]
pub fn StoreSheet(good: Good) -> impl IntoView {
    let ui = use_ui();
    let flows = move || {
        let (game, outlook) = (ui.game(), ui.rates());
        let own = outlook.flows().filter(|&(flowing, ..)| flowing == good);
        own.map(|(_, flow, amount)| {
            (say(phrases::flow(good, flow)), wording::rate(&game, flow.signed(amount)))
        })
        .collect::<Vec<_>>()
    };
    let net = move || wording::rate(&ui.game(), ui.rates().net(good));
    view! {
        <Sheet title=good.name() subtitle=good.about()>
            <Stock good />
            <Facts
                title=move || t!(ui.village.store.coming, span = phrases::duration(span(&ui.game())))
                aside=net
                rows=flows
            />
            <Facts title=t!(ui.village.influences) rows=move || influences(&ui.game(), good) />
            <Footer slot>
                <Show when=move || opening::is_over(&ui.game())>
                    <WayOn good />
                </Show>
            </Footer>
        </Sheet>
    }
}

#[component]
fn Stock(good: Good) -> impl IntoView {
    let ui = use_ui();
    let units = move || ui.game().village().stock(good).units();
    let room = move || ui.game().village().survey().room(good).units();
    let limit = move || if good.is_ware() { t!(ui.village.store.room, room = room()) } else { String::new() };
    let percent = move || (u64::from(units()) * 100 / u64::from(room().max(1))) as u32;
    let warning = move |event| move || trouble(ui, event).unwrap_or_default();
    let waste = move || waste(ui.forecast().next_ledger(), good);
    let will_waste = move || waste().is_none() && ui.forecast().onset(Event::Overflowed(good)).is_some();
    let first_use = move || {
        let year = good.needed_from_year().filter(|_| !ui.game().village().needs(good));
        year.map(|year| t!(ui.village.store.first_use, year)).unwrap_or_default()
    };
    view! {
        <Card
            icon=good.key()
            title=move || say(phrases::number(units()))
            subtitle=limit
            aside=move || t!(ui.village.store.next_tick, change = ui.forecast().next_change(good))
        >
            {good.is_ware().then(|| view! { <Meter percent tone=Tone::Good /> })}
            <Line text=warning(Event::RanOut(good)) tone=Tone::Bad />
            <Line text=warning(Event::Overflowed(good)) tone=Tone::Bad />
            <Line text=move || waste().unwrap_or_default() tone=Tone::Bad />
            <Show when=will_waste>
                <Line text=phrases::waste_rule() tone=Tone::Quiet />
            </Show>
            <Line text=first_use />
        </Card>
    }
}

/// To where the good is spent.
#[component]
fn WayOn(good: Good) -> impl IntoView {
    let ui = use_ui();
    let (label, screen) = match good {
        Good::Blessings => (t!(ui.village.store.to_temple), Some(Route::Temple)),
        Good::Gold => (t!(ui.village.store.to_market), Some(Route::Market)),
        _ => (t!(ui.village.store.trade), None),
    };
    let press = move || match screen {
        Some(screen) => ui.go(&screen.href()),
        None => ui.sheets.open(move || view! { <TradeSheet good /> }),
    };
    view! { <Button label on_press=press /> }
}

/// Milliseconds that a rate is taken over.
fn span(game: &Game) -> i64 {
    i64::from(RATE_TICKS) * game.pace().tick_millis()
}

fn waste(ledger: &Ledger, good: Good) -> Option<String> {
    let wasted = Some(ledger.wasted(good)).filter(|wasted| !wasted.is_zero())?;
    Some(t!(
        ui.village.store.waste,
        amount = phrases::decimal(wasted.hundredths()),
        good = good.noun(),
        points = phrases::decimal(ledger.grievance(Grievance::Waste).hundredths()),
    ))
}

fn influences(game: &Game, good: Good) -> Vec<(String, String)> {
    let survey = game.village().survey();
    let hardship = game.village().needs(good).then(|| {
        (t!(ui.village.hardship.title), t!(ui.village.hardship.used, percent = survey.hardship() - 100))
    });
    hardship.into_iter().chain(wording::rows(phrases::good_influences(&survey, good))).collect()
}
