//! The editor's board, and drawing on it by finger or key.

use emberwire_core::circuit::{Cell, Edit, Part, Side};
use emberwire_core::words::circuit as say;
use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::prelude::*;

use super::bench::Bench;
use crate::browser::audio::Sound;
use crate::ui::circuit::input::{self, Drag};
use crate::ui::circuit::widgets::picture;
use crate::ui::circuit::{board, drawing, tile};

#[derive(Clone, Copy, PartialEq)]
enum Stroke {
    None,
    Begun,
    /// It has changed the board, and so has its step in the history.
    Drawn,
}

pub(super) fn grid(bench: Bench, width: u8, height: u8) -> AnyView {
    let stroke = StoredValue::new(Stroke::None);
    let under = move |event: &PointerEvent| input::cell_under(Drag::from(event), width, height);
    let press = move |event: PointerEvent| {
        if let Some(cell) = under(&event).filter(|_| event.is_primary()) {
            bench.choose(cell);
            stroke.set_value(Stroke::Begun);
        }
    };
    let draw = move |event: PointerEvent| {
        if let Some(goal) = under(&event).filter(|_| event.is_primary() && event.buttons() == 1) {
            stroke.set_value(untrack(|| draw_to(bench, goal, stroke.get_value())));
        }
    };
    view! {
        <div class="c-stage" style=format!("--columns:{width};--rows:{height}")>
            <div
                class="board"
                role="grid"
                id="board"
                tabindex="0"
                aria-label="Board"
                aria-activedescendant=move || tile::id(bench.cursor())
                on:pointerdown=press
                on:pointermove=draw
                on:pointerup=move |_| stroke.set_value(Stroke::None)
                on:keydown=move |event| key(bench, &event)
            >
                {board::rows(width, height, &|at| cell(bench, at))}
            </div>
        </div>
    }
    .into_any()
}

fn cell(bench: Bench, at: Cell) -> AnyView {
    let has_locks = move || {
        let view = bench.view.read();
        let mut tiles =
            view.cells.iter().map(|cell| cell.tile).chain(view.cache.iter().map(|stack| stack.node));
        tiles.any(|tile| tile.part() == Part::Lock)
    };
    view! {
        <div
            role="gridcell"
            id=tile::id(at)
            class=move || tile::class(&bench.cell(at), bench.cursor() == at, false)
            aria-label=move || say::cell_label(&bench.cell(at), has_locks())
            data-steps=move || tile::steps(&bench.cell(at)).filter(|_| has_locks())
            on:click=move |_| bench.choose(at)
        >
            {picture("glyph", Box::new(move || drawing::settled(&bench.cell(at))))}
        </div>
    }
    .into_any()
}

/// Draws cell by cell from the cursor, since a quick finger skips some. A refusal ends the stroke.
fn draw_to(bench: Bench, goal: Cell, mut stroke: Stroke) -> Stroke {
    while stroke != Stroke::None && bench.cursor() != goal {
        let (from, (width, height)) = (bench.cursor(), bench.size());
        let side = match from.x.abs_diff(goal.x) >= from.y.abs_diff(goal.y) {
            true => {
                if goal.x > from.x {
                    Side::East
                } else {
                    Side::West
                }
            }
            false => {
                if goal.y > from.y {
                    Side::South
                } else {
                    Side::North
                }
            }
        };
        let before = bench.draft.get();
        let is_made = match stroke {
            Stroke::Drawn => bench.extend_stroke(from, side),
            Stroke::None | Stroke::Begun => bench.edit(Edit::Join(from, side)),
        };
        let Some(next) = input::step(from, side, width, height).filter(|_| is_made) else {
            return Stroke::None;
        };
        bench.choose(next);
        if bench.draft.get() != before {
            bench.ui.sound(Sound::Place);
            stroke = Stroke::Drawn;
        }
    }
    stroke
}

fn key(bench: Bench, event: &KeyboardEvent) {
    let (key, at, (width, height)) = (event.key().to_ascii_lowercase(), bench.cursor(), bench.size());
    if event.alt_key() || ((event.ctrl_key() || event.meta_key()) && key != "z") {
        return;
    }
    match key.as_str() {
        "enter" | " " => _ = bench.edit(Edit::Turn(at)),
        "s" => _ = bench.edit(Edit::Reshape(at)),
        "c" => _ = bench.edit(Edit::ToCache(at)),
        "delete" | "backspace" => _ = bench.edit(Edit::Make(at, Part::Empty)),
        "z" | "u" => bench.undo(),
        _ => {
            let Some(side) = input::arrow(event) else { return };
            let next = input::step(at, side, width, height).unwrap_or(at);
            if event.shift_key() {
                draw_to(bench, next, Stroke::Begun);
            } else {
                bench.choose(next);
            }
        }
    }
    event.prevent_default();
}
