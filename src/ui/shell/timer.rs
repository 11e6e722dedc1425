//! The countdown to the next tick.

use emberwire_core::game::{Command, Game, Pace, Step};
use emberwire_core::phrases;
use leptos::prelude::*;

use crate::ui::kit::{Pressable, deferred, use_ui};
use crate::ui::opening::{self, Cue};
use crate::ui::settings::ClockSheet;
use crate::words::t;

const MINUTE_MILLIS: i64 = 60_000;

#[derive(Clone, PartialEq)]
struct Dial {
    /// Comes before the text in the button's name. Voice control needs both.
    meaning: String,
    text: String,
    percent: i64,
    beckons: bool,
}

#[component]
pub fn Timer() -> impl IntoView {
    let ui = use_ui();
    let dial = Memo::new(move |_| {
        ui.session.now().track();
        Dial::of(&ui.game())
    });
    // At the quick pace every second counts, so the timer is itself the pause button.
    let press = move || {
        let pause = Command::Pause(!ui.game_untracked().is_paused());
        let can_pause = ui.game_untracked().check(&pause).is_ok();
        if can_pause { _ = ui.send_silently(pause) } else { ui.sheets.open(|| deferred!(ClockSheet)) }
    };
    view! {
        <div class="dial" hidden=move || !ui.game().village().is_alive()>
            <Pressable
                class:timer=true
                class:beckon=move || dial.read().beckons
                style:--left=move || format!("{}%", dial.read().percent)
                attr:aria-labelledby="timer-meaning timer-text"
                on_press=press
            >
                <span
                    id="timer-meaning"
                    class="visually-hidden"
                    data-live
                    prop:textContent=move || dial.read().meaning.clone()
                />
                <b id="timer-text" role="timer" data-live prop:textContent=move || dial.read().text.clone() />
            </Pressable>
        </div>
    }
}

impl Dial {
    fn of(game: &Game) -> Self {
        match game.opening() {
            Some(step) => Self::in_opening(game, step),
            None if game.is_paused() => Self {
                meaning: String::new(),
                text: t!(ui.shell.timer.play),
                beckons: true,
                ..Self::running(game)
            },
            None if game.pace() == Pace::Quick => {
                Self { meaning: t!(ui.shell.timer.pause), ..Self::running(game) }
            }
            None => Self::running(game),
        }
    }

    fn in_opening(game: &Game, step: Step) -> Self {
        let taught = opening::taught_steps(game);
        let (done, steps) = (taught.clone().take_while(|&each| each < step).count(), taught.count());
        Self {
            meaning: t!(ui.shell.timer.step_meaning, step = done + 1, steps),
            text: t!(ui.shell.timer.step, step = done + 1, steps),
            percent: (done * 100 / steps) as i64,
            beckons: opening::points_at(game, Cue::Hours),
        }
    }

    fn running(game: &Game) -> Self {
        let left = game.next_tick_at().millis_since(game.at());
        let (seconds, minutes) = ((left + 999) / 1000, (left + MINUTE_MILLIS - 1) / MINUTE_MILLIS);
        Self {
            meaning: t!(ui.shell.timer.next_tick, wait = phrases::duration(minutes * MINUTE_MILLIS)),
            text: format!("{}:{:02}", seconds / 60, seconds % 60),
            percent: left * 100 / game.pace().tick_millis(),
            beckons: false,
        }
    }
}
