//! Version 2 dates a called winter. Its other new fields begin at their defaults.

use serde_json::{Value, json};

pub(super) fn step(game: &mut Value) -> Option<()> {
    let calendar = game.get_mut("calendar")?.as_object_mut()?;
    if calendar.get("winter_called")?.as_bool()? {
        // It began no later than this.
        let holiday = json!({"from": calendar.get("at")?, "to": null});
        calendar.entry("last_holiday").or_insert(holiday);
    }
    Some(())
}
