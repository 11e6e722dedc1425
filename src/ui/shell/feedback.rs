//! Sounds and toasts for what happens while the player watches.

use emberwire_core::game::{Command, Event};
use emberwire_core::village::{self, Command as Order, Event as Village};
use emberwire_core::words::{self, Named};
use leptos::prelude::*;

use crate::browser::audio::Sound;
use crate::ui::{Intent, Route, Sheet, Ui};

pub fn sound_of(command: &Command) -> Sound {
    match command {
        Command::Village(Order::Build(_) | Order::BoardUp(_) | Order::PullDown(_) | Order::Prepare(_)) => {
            Sound::Build
        }
        Command::Village(
            Order::Buy(..) | Order::Sell(..) | Order::Barter { .. } | Order::Deal(..) | Order::SendAway(_),
        ) => Sound::Coin,
        Command::Village(Order::Cast(_)) => Sound::Spell,
        Command::Village(Order::Offer(_) | Order::Enact(_) | Order::Choose(_)) | Command::BuyPerk(_) => {
            Sound::Blessing
        }
        Command::Village(Order::Wire(_)) => Sound::Spark,
        _ => Sound::Tap,
    }
}

pub fn answer_events(ui: Ui) {
    ui.session.on_events(move |events| {
        // The report tells of what was not watched.
        let is_reported = ui.session.game().with_untracked(|game| game.report().is_some());
        let is_below = untrack(|| ui.route()) == Route::Circuit;
        for event in events {
            match event {
                Event::OpeningEnded => ui.open(Sheet::Begun),
                Event::BeaconLit => ui.open(Sheet::Ending),
                Event::Founded => {
                    ui.draft.set(Default::default());
                    ui.act(Intent::Go(Route::Village));
                }
                Event::Ended if !is_below => ui.act(Intent::Go(Route::Village)),
                _ => {}
            }
        }
        let news = events.iter().filter_map(|&event| news(event)).max_by_key(|news| news.0);
        match news.filter(|news| !is_reported && (!is_below || news.0 >= GRAVE)) {
            Some((_, sound, text)) => {
                ui.sound(sound);
                ui.toast(text);
            }
            None if !is_reported && !is_below && events.contains(&Event::Ticked(1)) => ui.sound(Sound::Tick),
            None => {}
        }
    });
}

/// The weight of news that interrupts a puzzle.
const GRAVE: u8 = 3;

/// Its weight, sound and words. Of several at once, the weightiest is told.
fn news(event: Event) -> Option<(u8, Sound, String)> {
    let event: village::Event = match event {
        Event::Achieved(feat) => {
            return Some((2, Sound::Achievement, format!("Achievement: {}. {}", feat.name(), feat.about())));
        }
        Event::Village(event) => event,
        _ => return None,
    };
    let (weight, sound) = match event {
        Village::Died => (GRAVE + 1, Sound::Death),
        Village::Left(..) => (GRAVE, Sound::Leave),
        Village::Struck(..) | Village::Foretold(_) | Village::Wrath(_) | Village::DemandMissed(_) => {
            (2, Sound::Omen)
        }
        Village::Built(..) | Village::BrokeThrough(_) => (1, Sound::Finished),
        Village::Arrived(_) | Village::CaravanCame => (1, Sound::Arrive),
        // These come and go from tick to tick, and the stores show them.
        Village::RanOut(_) | Village::Overflowed(_) | Village::StoodEmpty(_) | Village::Pleased(_) => {
            return None;
        }
        _ => (0, Sound::Select),
    };
    Some((weight, sound, words::event(event)))
}

/// There are two, since nothing outside an open sheet can be seen or heard.
#[component]
pub fn Toast(is_in_sheet: bool) -> impl IntoView {
    let ui = Ui::get();
    let end = move |_| ui.last_toast.update(|toast| toast.1.clear());
    let toast = move || {
        let (serial, text) = ui.last_toast.get();
        let is_shown = !text.is_empty() && ui.is_covered() == is_in_sheet;
        is_shown
            .then(|| view! { <p class=["even", "odd"][serial as usize % 2] on:animationend=end>{text}</p> })
    };
    view! { <div class="toast" role="status">{toast}</div> }
}
