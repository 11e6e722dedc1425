//! One cell of a board in play.

use emberwire_core::circuit::{Cell, LaneView, Part, Side};
use emberwire_core::phrases::{self, Phrase};
use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::shards;
use super::state::{Phase, Play};
use crate::ui::circuit::drawing::Picture;
use crate::ui::circuit::drawing::cell::{self, Marks};
use crate::ui::circuit::grid::cell_id;
use crate::ui::tiles::{self, FedLane};
use crate::words::say;

#[component]
pub fn BoardTile(play: Play, at: Cell) -> impl IntoView {
    // A burst changes few cells, and only those are worded again.
    let cell = Memo::new(move |_| play.cell(at));
    let has_locks = play.attempt.read_untracked().has_locks;
    let mark = Memo::new(move |_| play.mark_at(at));
    let is_cited = Memo::new(move |_| play.cited.read().contains(&at));
    let class = move || {
        let marks = Marks {
            has_cursor: play.cursor.get() == at,
            is_pointed_at: play.pointed.get().cell == Some(at),
            is_pencilled: mark.get().is_some(),
            is_cited: is_cited.get(),
            is_snag: play.snag.read().cells.contains(&at),
        };
        cell::classes(&cell.get(), marks)
    };
    let wiring = move || {
        let (cell, fed) = (cell.get(), |lane| fed(play, at, lane));
        if cell.tile.part() != Part::Empty {
            return tiles::cell(&cell, fed(cell.lane), cell.cross_lane.map(fed));
        }
        let ghost = || (cell.valid && !play.has_pencil.get()).then(|| play.held.get()).flatten();
        mark.get().or_else(ghost).map(tiles::node).unwrap_or_default()
    };
    let label = move || {
        say(Phrase::semicolons([
            Some(phrases::circuit::cell_label(&cell.get(), has_locks)),
            mark.get().map(phrases::circuit::pencilled),
            is_cited.get().then(phrases::circuit::cited),
        ]))
    };
    // The pencil reads fingers for itself, but a screen reader clicks without pressing.
    let click = move |event: MouseEvent| {
        if !play.has_pencil.get() || event.detail() == 0 {
            play.touch(at);
        }
    };
    let shards = move || {
        let is_breaking = matches!(play.phase.get(), Phase::Surging | Phase::Collapsing);
        if is_breaking && cell::has_base(&cell.get()) { shards::markup(at, play.size) } else { String::new() }
    };
    view! {
        <div
            role="gridcell"
            id=cell_id(at)
            class=class
            style=format!("--fall:{}", shards::fall(at))
            title=move || play.has_tooltips.get().then(|| say(phrases::circuit::tooltip(cell.get().tile)))
            aria-label=label
            data-steps=move || has_locks.then(|| cell::steps(&cell.get())).flatten()
            on:click=click
        >
            <Picture class="shards" markup=shards />
            <Picture class="glyph" markup=wiring />
            <Picture class="glyph leaks" markup=move || tiles::leaks(cell.get().leaks) />
        </div>
    }
}

/// A lane with the side on which a lit neighbour ranks below it.
fn fed(play: Play, at: Cell, lane: LaneView) -> FedLane {
    let feeds = |&side: &Side| {
        let Some(neighbour) = play.size.step(at, side).map(|at| play.cell(at)) else { return false };
        let mut lanes = neighbour.cross_lane.into_iter().chain([neighbour.lane]);
        lanes.any(|other| other.arms.has(side.opposite()) && other.rank.is_some() && other.rank < lane.rank)
    };
    FedLane { lane, from: lane.arms.sides().find(feeds) }
}
