//! A quick village lives only while it can be seen.

use emberwire_core::game::Command;
use leptos::prelude::*;

use crate::ui::kit::Ui;

/// Pauses it under a sheet or behind another screen, and lets it go on afterwards. The player's own pause stays.
pub fn wait_while_unseen(ui: Ui) {
    let is_seen = Memo::new(move |_| ui.route().shows_village() && !ui.sheets.are_open());
    let is_running = Memo::new(move |_| ui.game().check(&Command::Pause(true)).is_ok());
    let is_held = StoredValue::new(false);
    Effect::new(move || {
        let must_turn = match (is_seen.get(), is_running.get()) {
            (true, _) => is_held.get_value(),
            (false, is_running) => is_running,
        };
        if must_turn {
            let holds = !is_seen.get();
            is_held.set_value(holds);
            _ = ui.session.send(Command::Pause(holds));
        }
    });
}
