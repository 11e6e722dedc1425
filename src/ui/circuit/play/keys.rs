//! Playing by keyboard.

use emberwire_core::circuit::{Command, Pencil};
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::guidance;
use super::state::{Card, Play};
use crate::ui::circuit::grid::{arrow, focus_grid, is_on_grid, shortcut};

pub fn key_down(play: Play, event: &KeyboardEvent) {
    let Some(key) = shortcut(event) else { return };
    let cursor = play.cursor.get();
    match key.as_str() {
        "escape" if play.close_card() => {}
        "p" if play.card() == Some(Card::Paused) => play.send(Command::Resume),
        _ if !play.is_open() => return,
        "escape" | "p" => play.send(Command::Pause),
        "enter" | " " if is_on_grid(event) => play.touch(cursor),
        "m" if !event.repeat() && !guidance::is_lesson(&play.attempt.read()) => play.toggle_pencil(),
        "z" if event.shift_key() && play.has_pencil.get() => play.draw(Pencil::Redo),
        "y" if play.has_pencil.get() => play.draw(Pencil::Redo),
        "z" | "u" => play.undo(),
        "l" if !event.repeat() => play.lay_marks(),
        "delete" | "backspace" if play.has_pencil.get() || play.mark_at(cursor).is_some() => {
            play.draw(Pencil::Erase(cursor))
        }
        "delete" | "backspace" => play.send(Command::Lift { cell: cursor }),
        "h" if !event.repeat() => play.ask_for_hint(),
        _ => match (arrow(&key), key.parse::<usize>()) {
            (Some(side), _) => {
                play.cursor.set(play.size.step(cursor, side).unwrap_or(cursor));
                focus_grid();
            }
            (None, Ok(number @ 1..)) => {
                let Some(stack) = play.attempt.read().cache.get(number - 1).copied() else { return };
                play.pick(stack.node);
            }
            (None, _) => return,
        },
    }
    event.prevent_default();
}
