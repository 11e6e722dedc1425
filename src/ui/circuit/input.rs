//! Keys, and dragging a node from the cache. Taps are the tiles' own clicks.

use emberwire_core::circuit::{Cell, Command, Side};
use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::play::Play;

/// A press that moves less than this is a tap.
const DRAG_SLACK_PIXELS: i32 = 8;

/// A node on its way from the cache.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Drag {
    pointer: i32,
    pub x: i32,
    pub y: i32,
    pub has_moved: bool,
}

impl Drag {
    pub fn from(event: &PointerEvent) -> Self {
        Self { pointer: event.pointer_id(), x: event.client_x(), y: event.client_y(), has_moved: false }
    }
}

pub(super) fn drag_on(play: Play, drag: RwSignal<Option<Drag>>, event: &PointerEvent) {
    let now = Drag::from(event);
    let Some(last) = drag.get().filter(|last| last.pointer == now.pointer) else { return };
    if last.has_moved || (now.x - last.x).abs() + (now.y - last.y).abs() > DRAG_SLACK_PIXELS {
        drag.set(Some(Drag { has_moved: true, ..now }));
        if let Some(cell) = cell_under(now, play.width, play.height).filter(|&cell| cell != play.cursor.get())
        {
            play.cursor.set(cell);
        }
    }
}

/// Letting go off the board puts the node back.
pub(super) fn let_go(play: Play, drag: RwSignal<Option<Drag>>, event: &PointerEvent) {
    let now = Drag::from(event);
    let Some(last) = drag.get().filter(|last| last.pointer == now.pointer) else { return };
    drag.set(None);
    if let Some(cell) = cell_under(now, play.width, play.height).filter(|_| last.has_moved) {
        play.place(cell);
    }
}

pub(super) fn cell_under(drag: Drag, width: u8, height: u8) -> Option<Cell> {
    let board = document().get_element_by_id("board")?.get_bounding_client_rect();
    let along = |at: i32, start: f64, length: f64, cells: u8| {
        let share = (f64::from(at) - start) / length;
        (0.0..1.0).contains(&share).then_some((share * f64::from(cells)) as u8)
    };
    let x = along(drag.x, board.left(), board.width(), width)?;
    Some(Cell::new(x, along(drag.y, board.top(), board.height(), height)?))
}

pub(super) fn key(play: Play, event: &KeyboardEvent) {
    let key = event.key().to_ascii_lowercase();
    if event.alt_key() || ((event.ctrl_key() || event.meta_key()) && key != "z") {
        return;
    }
    let cursor = play.cursor.get();
    match key.as_str() {
        "escape" if play.asks_to_retry.get() => play.asks_to_retry.set(false),
        "escape" | "p" if play.attempt.read().paused => play.send(Command::Resume),
        _ if !play.is_open() => return,
        "escape" | "p" => play.send(Command::Pause),
        "enter" | " " if is_on_board(event) => play.touch(cursor),
        "z" | "u" => play.send(Command::Undo),
        "delete" | "backspace" => play.send(Command::Lift { cell: cursor }),
        "h" if !event.repeat() => play.send(Command::Hint),
        digit @ ("1" | "2" | "3" | "4" | "5" | "6") => {
            let stack = play.attempt.read().cache.get(usize::from(digit.as_bytes()[0] - b'1')).copied();
            stack.into_iter().for_each(|stack| super::tray::take(play, stack.node));
        }
        _ => {
            let Some(side) = arrow(event) else { return };
            play.cursor.set(step(cursor, side, play.width, play.height).unwrap_or(cursor));
            if let Some(board) = document().get_element_by_id("board") {
                let _ = board.unchecked_ref::<web_sys::HtmlElement>().focus();
            }
        }
    }
    event.prevent_default();
}

pub(super) fn arrow(event: &KeyboardEvent) -> Option<Side> {
    let key = event.key();
    let index = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"].iter().position(|&name| name == key)?;
    Some(Side::ALL[index])
}

/// The cell across `side`, if the board has one.
pub(super) fn step(from: Cell, side: Side, width: u8, height: u8) -> Option<Cell> {
    let (x, y) = [(0, -1), (1, 0), (0, 1), (-1, 0)][side as usize];
    Some(Cell::new(from.x.checked_add_signed(x)?, from.y.checked_add_signed(y)?))
        .filter(|cell| cell.x < width && cell.y < height)
}

fn is_on_board(event: &KeyboardEvent) -> bool {
    event_target::<web_sys::Element>(event).id() == "board"
}
