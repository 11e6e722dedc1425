//! The editor's board, and drawing on it by finger or key.

use emberwire_core::circuit::{Cell, DraftView, Edit, Part};
use emberwire_core::phrases;
use leptos::ev::{self, KeyboardEvent, MouseEvent, PointerEvent};
use leptos::prelude::*;

use super::state::Editing;
use super::stroke::Stroke;
use crate::ui::circuit::drawing::Picture;
use crate::ui::circuit::drawing::cell::{self, Marks};
use crate::ui::circuit::grid::{Gesture, Grid, Point, arrow, cell_id, cell_under, prevent_fling, shortcut};
use crate::ui::kit::passing_memo;
use crate::ui::tiles;
use crate::words::say;

#[component]
pub fn Board(editing: Editing) -> impl IntoView {
    let (gesture, stroke) = (Gesture::default(), StoredValue::new(Stroke::Begun));
    let cell_at = move |point| cell_under(point, editing.size.get());
    let press = move |event: PointerEvent| {
        if let Some(cell) = cell_at(Point::of(&event)).filter(|_| event.is_primary() && event.button() == 0) {
            editing.choose(cell);
            stroke.set_value(Stroke::Begun);
            gesture.begin(&event);
        }
    };
    let draw = move |event: PointerEvent| {
        if let Some(goal) = gesture.follow(&event).and_then(cell_at) {
            stroke.set_value(stroke.get_value().draw_to(editing, goal));
        }
    };
    // A second finger, wherever it lands, makes it a pinch.
    let pinch = window_event_listener(ev::pointerdown, move |event| {
        if gesture.is_intruder(&event) {
            gesture.cancel();
        }
    });
    on_cleanup(move || pinch.remove());

    let has_locks = passing_memo(move || has_locks(&editing.view.read()));
    view! {
        <div class="c-stage">
            <div
                class="board"
                on:pointerdown=press
                on:pointermove=draw
                on:pointerup=move |event| _ = gesture.end(&event)
                on:pointercancel=move |event| _ = gesture.end(&event)
                on:touchmove=prevent_fling
                on:keydown=move |event| key_down(editing, &event)
            >
                <Grid
                    size=move || editing.size.get()
                    cursor=move || editing.cursor()
                    cell=move |at: Cell| view! { <DraftTile editing at has_locks /> }.into_any()
                />
            </div>
        </div>
    }
}

#[component]
fn DraftTile(editing: Editing, at: Cell, has_locks: Memo<bool>) -> impl IntoView {
    let cell = passing_memo(move || editing.cell(at));
    let marks = move || Marks { has_cursor: editing.cursor() == at, ..Marks::default() };
    // A screen reader clicks without pressing first. A finger's click may have slipped to the next cell.
    let click = move |event: MouseEvent| {
        if event.detail() == 0 {
            editing.choose(at);
        }
    };
    view! {
        <div
            role="gridcell"
            id=cell_id(at)
            class=move || cell::classes(&cell.get(), marks())
            aria-label=move || say(phrases::circuit::cell_label(&cell.get(), has_locks.get()))
            data-steps=move || has_locks.get().then(|| cell::steps(&cell.get())).flatten()
            on:click=click
        >
            <Picture class="glyph" markup=move || tiles::settled(&cell.get()) />
        </div>
    }
}

fn has_locks(view: &DraftView) -> bool {
    let mut tiles = view.cells.iter().map(|cell| cell.tile).chain(view.cache.iter().map(|stack| stack.node));
    tiles.any(|tile| tile.part() == Part::Lock)
}

fn key_down(editing: Editing, event: &KeyboardEvent) {
    let Some(key) = shortcut(event) else { return };
    let at = editing.cursor();
    match key.as_str() {
        "enter" | " " => _ = editing.edit(Edit::Turn(at)),
        "s" => _ = editing.edit(Edit::Reshape(at)),
        "c" => _ = editing.edit(Edit::ToCache(at)),
        "delete" | "backspace" => _ = editing.edit(Edit::Make(at, Part::Empty)),
        "z" if event.shift_key() => editing.redo(),
        "y" => editing.redo(),
        "z" | "u" => editing.undo(),
        _ => {
            let Some(side) = arrow(&key) else { return };
            let next = editing.size.get().step(at, side).unwrap_or(at);
            if event.shift_key() {
                Stroke::Begun.draw_to(editing, next);
            } else {
                editing.choose(next);
            }
        }
    }
    event.prevent_default();
}
