//! Back goes up one level: it closes the top sheet, or else leaves the innermost part of the screen that
//! has asked for it, or else goes to the screen before.

use leptos::prelude::*;

use super::{Ui, use_ui};
use crate::browser::history;

/// What Back does at each level that is open, innermost last.
#[derive(Clone, Copy, Default)]
pub(super) struct Levels {
    open: RwSignal<Vec<Level>>,
    last_id: StoredValue<u32>,
}

#[derive(Clone, Copy)]
struct Level {
    id: u32,
    step_up: Callback<()>,
}

/// While `is_open` holds, and until the calling component is gone, Back runs `step_up`.
pub fn on_back(is_open: impl Fn() -> bool + 'static, step_up: impl Fn() + Send + Sync + 'static) {
    let Levels { open, last_id } = use_ui().levels;
    *last_id.write_value() += 1;
    let level = Level { id: last_id.get_value(), step_up: step_up.into() };
    let leave = move || _ = open.try_update(|levels| levels.retain(|other| other.id != level.id));
    Effect::new(move |was_open: Option<bool>| {
        let is_open = is_open();
        match (was_open.unwrap_or(false), is_open) {
            (false, true) => open.write().push(level),
            (true, false) => leave(),
            _ => {}
        }
        is_open
    });
    on_cleanup(leave);
}

pub(super) fn follow_history(ui: Ui) {
    // Each Back uses up whatever caught it, even if the level stays open.
    let went_back = Trigger::new();
    history::watch(
        move |hash| ui.show(hash),
        move || {
            went_back.notify();
            step_up(ui)
        },
    );
    Effect::new(move || {
        went_back.track();
        ui.hash.track();
        let has_level = !ui.levels.open.read().is_empty();
        history::catch_back(ui.sheets.are_open() || has_level);
    });
}

/// False if there is no level to leave.
fn step_up(ui: Ui) -> bool {
    let innermost = ui.levels.open.read_untracked().last().copied();
    ui.sheets.dismiss_top() || innermost.and_then(|level| level.step_up.try_run(())).is_some()
}
