//! Timers that stop with their screen, and while the page is out of sight.

use std::rc::Rc;

use gloo_timers::callback::Interval;
use leptos::prelude::*;

use crate::ui::kit::Ui;

/// Whether the page is visible with no sheet over it.
pub fn in_sight(ui: Ui) -> Memo<bool> {
    let is_visible = RwSignal::new(!document().hidden());
    let listener =
        window_event_listener_untyped("visibilitychange", move |_| is_visible.set(!document().hidden()));
    on_cleanup(move || listener.remove());
    Memo::new(move |_| is_visible.get() && !ui.sheets.are_open())
}

/// Runs `action` every `millis` for as long as `is_wanted` holds.
pub fn repeat(
    millis: u32,
    is_wanted: impl Fn() -> bool + Send + Sync + 'static,
    action: impl Fn() + 'static,
) {
    repeat_while(millis, Memo::new(move |_| is_wanted()), Rc::new(action));
}

/// Not generic, so that every timer shares one copy.
fn repeat_while(millis: u32, is_wanted: Memo<bool>, action: Rc<dyn Fn()>) {
    // The effect keeps what it returns until it runs again, and dropping an interval cancels it.
    Effect::new(move |_: Option<Option<Interval>>| {
        let action = Rc::clone(&action);
        let act = move || {
            if is_wanted.try_get_untracked() == Some(true) {
                untrack(&*action);
            }
        };
        is_wanted.get().then(|| Interval::new(millis, act))
    });
}

pub fn prefers_stillness() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

/// Milliseconds on a clock that cannot be set.
pub fn steady_millis() -> u32 {
    window().performance().map_or(0, |performance| performance.now() as u64 as u32)
}
