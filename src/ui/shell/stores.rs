//! The row of stores: how much, how full, and where each is heading.

use emberwire_core::village::{Event, Good};
use emberwire_core::words::{self, Named};
use leptos::prelude::*;

use crate::ui::art::Icon;
use crate::ui::{Intent, Route, Sheet, Ui, View};

/// A trouble further off than this is left to the forecast.
const WARNING_TICKS: i64 = 16;

#[derive(Clone, PartialEq)]
struct Tile {
    good: Good,
    units: u32,
    percent: u32,
    trend: String,
    is_trouble: bool,
    /// What the last tick changed, and which tick that was.
    change: (i64, u32),
}

#[component]
pub fn Stores() -> impl IntoView {
    let ui = Ui::get();
    let tiles = Memo::new(move |old: Option<&Vec<Tile>>| {
        if !matches!(ui.route(), Route::Village | Route::Temple | Route::Market) {
            return Vec::new();
        }
        ui.with_view(&|view| {
            let goods = Good::all().filter(|&good| view.village.is_alive() && view.knows(good));
            goods
                .map(|good| tile(view, good, old.and_then(|old| old.iter().find(|tile| tile.good == good))))
                .collect()
        })
    });
    let draw = move |Tile { good, units, percent, trend, is_trouble, change: (change, tick) }| {
        view! {
            <button class=if is_trouble { "store bad" } else if good.is_ware() { "store" } else { "store uncapped" } on:click=move |_| ui.act(Intent::Open(Sheet::Store(good)))>
                <span class="visually-hidden">{format!("{} ", good.name())}</span>
                <Icon name=good.key() />
                <b>{short(units)}</b>
                <span class="meter"><i style:width=format!("{percent}%") /></span>
                <small>{format!(" {trend}")}</small>
                // Two names for one animation, so that each tick starts it again.
                <em aria-hidden="true" class=["even", "odd"][tick as usize % 2]>{(change != 0).then(|| words::signed(change))}</em>
            </button>
        }
    };
    view! { <div class="stores">{move || tiles.get().into_iter().map(draw).collect::<Vec<_>>()}</div> }
}

fn tile(view: &View, good: Good, old: Option<&Tile>) -> Tile {
    let (units, ticks) = (view.village.stock(good).units(), view.game.ticks());
    let warning = [(Event::RanOut(good), "out"), (Event::Overflowed(good), "full")].into_iter().find_map(
        |(trouble, state)| {
            let onset = view
                .forecast
                .onset(trouble)
                .filter(|_| view.game.opening().is_none() && !view.is_winter())?;
            let wait = onset.millis_since(view.game.at());
            let (tick, minutes) = (view.game.pace().tick_millis(), wait / 60_000);
            (wait <= WARNING_TICKS * tick).then(|| match minutes {
                _ if wait <= tick => format!("{state} {}", view.rate(view.outlook.net(good))),
                _ if view.is_quick() => format!("{state} in {}s", wait / 1000),
                // The screen is redrawn only on a tick, so this is to the nearest one.
                ..60 => format!("{state} in {}m", (minutes + 14) / 15 * 15),
                _ => format!("{state} in {}h", (minutes + 30) / 60),
            })
        },
    );
    Tile {
        good,
        units,
        percent: if good.is_ware() {
            (u64::from(units) * 100 / u64::from(view.survey.room(good).units().max(1))) as u32
        } else {
            0
        },
        is_trouble: warning.is_some(),
        trend: warning.unwrap_or_else(|| view.rate(view.outlook.net(good))),
        change: match old {
            Some(old) if old.change.1 == ticks => old.change,
            Some(old) => (i64::from(units) - i64::from(old.units), ticks),
            None => (0, ticks),
        },
    }
}

/// At most five characters.
fn short(units: u32) -> String {
    match units {
        ..10_000 => words::number(units),
        10_000..1_000_000 => format!("{}k", units / 1000),
        _ => format!("{}M", units / 1_000_000),
    }
}
