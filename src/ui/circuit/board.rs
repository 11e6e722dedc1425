//! The grid of tiles, with the outline and a blown fuse's flash over it.

use emberwire_core::circuit::{Cell, CellView, DraftView};
use leptos::prelude::*;

use super::play::Play;
use super::tile::{self, BoardTile};
use super::widgets::{changing, nothing, picture, still_picture};
use super::{drawing, outline};

/// Rows of cells, as a screen reader needs them.
pub(super) fn rows(width: u8, height: u8, cell: &dyn Fn(Cell) -> AnyView) -> Vec<AnyView> {
    let row = |y| {
        let cells: Vec<_> = (0..width).map(|x| cell(Cell::new(x, y))).collect();
        view! { <div role="row">{cells}</div> }.into_any()
    };
    (0..height).map(row).collect()
}

pub(super) fn board(play: Play) -> AnyView {
    view! {
        <div class="board">
            <div
                role="grid"
                id="board"
                tabindex="0"
                aria-label="Board"
                aria-activedescendant=move || tile::id(play.cursor.get())
            >
                {rows(play.width, play.height, &|at| view! { <BoardTile play at /> }.into_any())}
            </div>
            {picture("outline", Box::new(move || valid_area(play)))}
            {changing(Box::new(move || blown_fuse(play)))}
        </div>
    }
    .into_any()
}

/// A picture of a board before any move, with its cache below it.
pub(super) fn miniature(view: &DraftView) -> AnyView {
    let mut markup =
        format!(r#"<span class="board" style="--columns:{};--rows:{}">"#, view.width, view.height);
    for cell in &view.cells {
        let (class, glyph) = (tile::class(cell, false, false), drawing::settled(cell));
        markup +=
            &[r#"<span class=""#, &class, r#""><span class="glyph">"#, &glyph, "</span></span>"].concat();
    }
    markup += r#"</span><span class="cache">"#;
    for stack in &view.cache {
        let (count, glyph) = (stack.count, drawing::node(stack.node));
        markup +=
            &format!(r#"<span class="stack" data-count="{count}"><span class="glyph">{glyph}</span></span>"#);
    }
    still_picture("miniature", markup + "</span>")
}

/// The free cells and the tiles that they grow from, so that the area is one shape.
fn valid_area(play: Play) -> String {
    let cells = play.cells.read();
    if !cells.iter().any(|cell| cell.valid) {
        return String::new();
    }
    let is_inside = |cell: &&CellView| cell.valid || cell.placed || cell.lane.lit.is_some();
    let inside: Vec<_> =
        cells.iter().filter(is_inside).map(|cell| (cell.cell.x.into(), cell.cell.y.into())).collect();
    outline::markup(&inside, play.width, play.height)
}

fn blown_fuse(play: Play) -> AnyView {
    let Some((at, thrown)) = play.blow.get() else { return nothing() };
    let on = |class, cell: Cell, inside: &str| {
        format!(
            r#"<i class="{class}" style="left:calc({}*var(--cell));top:calc({}*var(--cell))">{inside}</i>"#,
            cell.x, cell.y
        )
    };
    still_picture("blow", on("flash", at, "") + &on("thrown glyph", thrown.cell, &drawing::node(thrown.node)))
}
