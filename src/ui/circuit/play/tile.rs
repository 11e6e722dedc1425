//! One cell of a board in play.

use emberwire_core::circuit::{Cell, LaneView, Part, Side};
use emberwire_core::phrases;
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
    let class = move || {
        let is_pointed_at = play.pointed.get().cell == Some(at);
        cell::classes(&cell.get(), Marks { has_cursor: play.cursor.get() == at, is_pointed_at })
    };
    let wiring = move || {
        let (cell, fed) = (cell.get(), |lane| fed(play, at, lane));
        match play.held.get() {
            Some(node) if cell.valid => tiles::node(node),
            _ if cell.tile.part() == Part::Empty => String::new(),
            _ => tiles::cell(&cell, fed(cell.lane), cell.cross_lane.map(fed)),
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
            aria-label=move || say(phrases::circuit::cell_label(&cell.get(), has_locks))
            data-steps=move || has_locks.then(|| cell::steps(&cell.get())).flatten()
            on:click=move |_| play.touch(at)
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
