//! A picture of a board before any move, with its cache below it.

use emberwire_core::circuit::{CellView, DraftView, Stack};
use leptos::prelude::*;

use super::cell::{self, Marks};
use crate::ui::tiles;

#[component]
pub fn Miniature(board: DraftView) -> impl IntoView {
    let cell = |cell: &CellView| {
        view! {
            <span class=cell::classes(cell, Marks::default())>
                <span class="glyph" inner_html=tiles::settled(cell) />
            </span>
        }
    };
    let stack = |stack: &Stack| {
        view! {
            <span class="stack" data-count=stack.count.to_string()>
                <span class="glyph" inner_html=tiles::node(stack.node) />
            </span>
        }
    };
    view! {
        <span class="miniature" aria-hidden="true">
            <span class="board" style=format!("--columns:{};--rows:{}", board.width, board.height)>
                {board.cells.iter().map(cell).collect_view()}
            </span>
            <span class="cache">{board.cache.iter().map(stack).collect_view()}</span>
        </span>
    }
}
