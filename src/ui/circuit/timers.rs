//! Timers that stop with their screen, and while the page is out of sight.

use std::rc::Rc;

use gloo_timers::callback::Interval;
use leptos::prelude::*;

use crate::ui::Ui;
use crate::ui::list::passing_memo;

/// Whether the page is visible with no sheet over it.
pub(super) fn in_sight(ui: Ui) -> Memo<bool> {
    let visible = RwSignal::new(!document().hidden());
    let listener =
        window_event_listener_untyped("visibilitychange", move |_| visible.set(!document().hidden()));
    on_cleanup(move || listener.remove());
    passing_memo(move || visible.get() && !ui.is_covered())
}

/// Runs `action` every `millis` for as long as `wanted` holds.
pub(super) fn repeat(millis: u32, wanted: Box<dyn Fn() -> bool + Send + Sync>, action: Rc<dyn Fn()>) {
    let wanted = Memo::new(move |_| wanted());
    // The effect keeps what it returns until it runs again, and dropping an interval cancels it.
    Effect::new(move |_: Option<Option<Interval>>| {
        let action = Rc::clone(&action);
        let act = move || {
            if wanted.try_get_untracked() == Some(true) {
                untrack(&*action);
            }
        };
        wanted.get().then(|| Interval::new(millis, act))
    });
}

pub(super) fn prefers_stillness() -> bool {
    window()
        .match_media("(prefers-reduced-motion: reduce)")
        .ok()
        .flatten()
        .is_some_and(|query| query.matches())
}

/// Milliseconds on a clock that cannot be set.
pub(super) fn steady_millis() -> u32 {
    window().performance().map_or(0, |performance| performance.now() as u64 as u32)
}
