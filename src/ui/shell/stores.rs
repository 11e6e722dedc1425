//! The row of stores: how much, how full, and where each is heading.

use emberwire_core::game::{Pace, Season};
use emberwire_core::phrases::{self, Named};
use emberwire_core::village::{Event, Good};
use leptos::prelude::*;

use crate::ui::kit::{Icon, List, Meter, Pressable, Route, Tone, Ui, deferred, use_ui, wording};
use crate::ui::opening;
use crate::ui::village::StoreSheet;
use crate::words::{say, t};

/// A trouble further off than this is left to the forecast.
const WARNING_TICKS: i64 = 16;

#[component]
pub fn Stores() -> impl IntoView {
    let ui = use_ui();
    let goods = move || {
        let game = ui.game();
        let is_shown = matches!(ui.route(), Route::Village | Route::Temple | Route::Market);
        Good::all()
            .filter(|&good| is_shown && game.village().is_alive() && game.knows(good))
            .collect::<Vec<_>>()
    };
    view! {
        <div class="stores">
            <List each=goods key=|good| good.key() let:good>
                <Store good />
            </List>
        </div>
    }
}

/// A store as of a tick, and what that tick changed.
#[derive(Clone, Copy, PartialEq)]
struct Count {
    units: u32,
    tick: u32,
    change: i64,
}

#[component]
fn Store(good: Good) -> impl IntoView {
    let ui = use_ui();
    let count = Memo::new(move |last: Option<&Count>| {
        let (units, tick) = (ui.game().village().stock(good).units(), ui.game().ticks());
        let change = match last {
            Some(last) if last.tick == tick => last.change,
            Some(last) => i64::from(units) - i64::from(last.units),
            None => 0,
        };
        Count { units, tick, change }
    });
    let percent = move || {
        let room = ui.game().village().survey().room(good).units();
        (u64::from(count.get().units) * 100 / u64::from(room.max(1))) as u32
    };
    let warning = Memo::new(move |_| warning(ui, good));
    let trend = move || warning.get().unwrap_or_else(|| wording::rate(&ui.game(), ui.rates().net(good)));
    let change = move || {
        Some(count.get().change).filter(|&change| change != 0).map(|change| say(phrases::signed(change)))
    };
    view! {
        <Pressable
            class:store=true
            class:uncapped=!good.is_ware()
            class:bad=move || warning.read().is_some()
            on_press=move || ui.sheets.open(move || deferred!(StoreSheet, good: Good))
        >
            <span class="visually-hidden">{say(good.name())}" "</span>
            <Icon name=good.key() />
            <b data-live prop:textContent=move || short(count.get().units) />
            <Meter percent tone=move || if warning.read().is_some() { Tone::Bad } else { Tone::Good } />
            " "
            <small data-live prop:textContent=trend />
            // Two names for one animation, so that each tick starts it again.
            <em
                aria-hidden="true"
                data-live
                class=move || if count.get().tick % 2 == 0 { "even" } else { "odd" }
                prop:textContent=move || change().unwrap_or_default()
            />
        </Pressable>
    }
}

/// "out in 2h", if the store will soon be empty or overflow.
fn warning(ui: Ui, good: Good) -> Option<String> {
    let game = ui.game();
    if !opening::is_over(&game) || game.season() == Season::Winter {
        return None;
    }
    let tick = game.pace().tick_millis();
    let near = |(trouble, state)| {
        let wait = ui.forecast().onset(trouble)?.millis_since(game.at());
        (wait <= WARNING_TICKS * tick).then_some((wait, state))
    };
    let (wait, state) =
        [(Event::RanOut(good), "out"), (Event::Overflowed(good), "full")].into_iter().find_map(near)?;
    let is_any_left = state == "out" && game.village().stock(good).units() > 0 && !game.village().lacks(good);
    Some(match (wait + 59_999) / 60_000 {
        _ if wait <= tick && !is_any_left => {
            t!(ui.shell.store.now, state, rate = wording::rate(&game, ui.rates().net(good)))
        }
        _ if game.pace() == Pace::Quick => t!(ui.shell.store.in_seconds, state, seconds = wait / 1000),
        minutes @ ..100 => t!(ui.shell.store.in_minutes, state, minutes),
        minutes => t!(ui.shell.store.in_hours, state, hours = (minutes + 30) / 60),
    })
}

/// At most five characters.
fn short(units: u32) -> String {
    match units {
        ..10_000 => say(phrases::number(units)),
        10_000..1_000_000 => t!(ui.shell.store.thousands, thousands = units / 1000),
        _ => t!(ui.shell.store.millions, millions = units / 1_000_000),
    }
}
