//! The countdown to the next tick.

use emberwire_core::game::{Command, Game, Pace, Step};
use emberwire_core::words;
use leptos::prelude::*;

use crate::ui::{Intent, Sheet, Ui};

#[derive(Clone, PartialEq)]
struct Dial {
    /// For screen readers, which repeat a focused button's name when it changes: so it holds no seconds.
    label: String,
    text: String,
    percent: i64,
    beckons: bool,
}

#[component]
pub fn Timer() -> impl IntoView {
    let ui = Ui::get();
    let game = ui.session.game();
    let dial = Memo::new(move |_| {
        ui.session.now().track();
        game.with(dial)
    });
    // At the quick pace every second counts, so the timer is itself the pause button.
    let tap = move |_| {
        let pause = game.with_untracked(|game| {
            Some(Command::Pause(!game.is_paused())).filter(|pause| game.check(pause).is_ok())
        });
        ui.act(pause.map_or(Intent::Open(Sheet::Clock), Intent::Do));
    };
    move || {
        dial.get().map(|Dial { label, text, percent, beckons }| {
            view! {
                <button class=if beckons { "timer beckon" } else { "timer" } style:--left=format!("{percent}%") aria-label=label on:click=tap>
                    <b role="timer">{text}</b>
                </button>
            }
        })
    }
}

fn dial(game: &Game) -> Option<Dial> {
    let (whole, left) = (game.pace().tick_millis(), game.next_tick_at().millis_since(game.at()));
    let seconds = (left + 999) / 1000;
    let running = Dial {
        label: format!("Next tick in {}", words::duration((left + 59_999) / 60_000 * 60_000)),
        text: format!("{}:{:02}", seconds / 60, seconds % 60),
        percent: left * 100 / whole,
        beckons: false,
    };
    game.village().is_alive().then(|| match game.opening() {
        Some(step) => {
            let (done, steps) = (step as i64, Step::all().count() as i64);
            Dial {
                label: format!("Winter hours. Step {} of {steps}", done + 1),
                text: format!("{}/{steps}", done + 1),
                percent: done * 100 / steps,
                beckons: step == Step::Hours,
            }
        }
        None if game.is_paused() => {
            Dial { label: "Play".into(), text: "Play".into(), beckons: true, ..running }
        }
        None if game.pace() == Pace::Quick => Dial { label: "Pause".into(), ..running },
        None => running,
    })
}
