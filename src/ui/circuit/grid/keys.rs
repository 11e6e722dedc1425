//! Keys, as a board reads them.

use emberwire_core::circuit::Side;
use leptos::ev::KeyboardEvent;

/// The key's name in lower case, unless it is part of one of the browser's shortcuts. Ctrl+Z and Y are ours.
pub fn shortcut(event: &KeyboardEvent) -> Option<String> {
    let key = event.key().to_ascii_lowercase();
    let is_browsers = event.alt_key() || ((event.ctrl_key() || event.meta_key()) && key != "z" && key != "y");
    (!is_browsers).then_some(key)
}

pub fn arrow(key: &str) -> Option<Side> {
    match key {
        "arrowup" => Some(Side::North),
        "arrowright" => Some(Side::East),
        "arrowdown" => Some(Side::South),
        "arrowleft" => Some(Side::West),
        _ => None,
    }
}
