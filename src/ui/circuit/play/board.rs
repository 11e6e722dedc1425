//! The grid of tiles, with the outline and a blown fuse's flash over it.

use emberwire_core::circuit::{Cell, CellView};
use leptos::prelude::*;

use super::sketching::Sketching;
use super::state::{Blow, Play};
use super::tile::BoardTile;
use crate::ui::circuit::drawing::{Picture, outline};
use crate::ui::circuit::grid::{Grid, prevent_fling};
use crate::ui::kit::List;
use crate::ui::tiles;

#[component]
pub fn Board(play: Play, sketching: Sketching) -> impl IntoView {
    view! {
        <div
            class="board"
            on:pointerdown=move |event| sketching.press(&event)
            on:pointermove=move |event| sketching.follow(&event)
            on:pointerup=move |event| sketching.let_go(&event)
            on:pointercancel=move |_| sketching.cancel()
            on:touchmove=move |event| {
                if play.has_pencil.get() {
                    prevent_fling(event);
                }
            }
        >
            <Grid
                size=move || play.size
                cursor=move || play.cursor.get()
                cell=move |at: Cell| view! { <BoardTile play at /> }.into_any()
            />
            <Picture class="outline" markup=move || valid_area(play) />
            <List each=move || play.blow.get() key=|blow: &Blow| blow.serial let:blow>
                <BlownFuse blow />
            </List>
        </div>
    }
}

/// The free cells and the tiles that they grow from, so that the area is one shape.
fn valid_area(play: Play) -> String {
    let cells = play.cells.read();
    if play.has_pencil.get() || !cells.iter().any(|cell| cell.valid) {
        return String::new();
    }
    let is_inside = |cell: &&CellView| cell.valid || cell.placed || cell.lane.lit.is_some();
    let inside: Vec<_> =
        cells.iter().filter(is_inside).map(|cell| (cell.cell.x.into(), cell.cell.y.into())).collect();
    outline::markup(&inside, play.size.width, play.size.height)
}

#[component]
fn BlownFuse(blow: Blow) -> impl IntoView {
    let on = |Cell { x, y }| format!("left:calc({x}*var(--cell));top:calc({y}*var(--cell))");
    let thrown = blow.thrown_back;
    view! {
        <span class="blow" aria-hidden="true">
            <i class="flash" style=on(blow.at) />
            <i class="thrown glyph" style=on(thrown.cell) inner_html=tiles::node(thrown.node) />
        </span>
    }
}
