//! One cell of a board in play.

use std::fmt::Write;

use emberwire_core::circuit::{Cell, CellView, Current, LaneView, Part, Side};
use emberwire_core::words::circuit as say;
use leptos::prelude::*;

use super::drawing::{self, Fed};
use super::play::{Phase, Play};
use super::widgets::picture;

#[component]
pub(super) fn BoardTile(play: Play, at: Cell) -> impl IntoView {
    let has_locks = play.attempt.read_untracked().has_locks;
    let class = move || class(&play.cell(at), play.cursor.get() == at, play.pointer.get().0 == Some(at));
    let wiring = move || {
        let cell = play.cell(at);
        let fed = |lane| fed(play, at, lane);
        match play.held.get() {
            Some(node) if cell.valid => drawing::node(node),
            _ if cell.tile.part() == Part::Empty => String::new(),
            _ => drawing::cell(&cell, fed(cell.lane), cell.cross_lane.map(fed)),
        }
    };
    let shards = move || {
        let is_breaking = matches!(play.phase.get(), Phase::Surging | Phase::Collapsing);
        if is_breaking && has_base(&play.cell(at)) { shards(play, at) } else { String::new() }
    };
    let tooltip = move || play.has_tooltips().then(|| say::tooltip(play.cell(at).tile));
    view! {
        <div
            role="gridcell"
            id=id(at)
            class=class
            style=format!("--fall:{}", scatter(at, 6) % 100)
            title=tooltip
            aria-label=move || say::cell_label(&play.cell(at), has_locks)
            data-steps=move || has_locks.then(|| steps(&play.cell(at))).flatten()
            on:click=move |_| play.touch(at)
        >
            {picture("shards", Box::new(shards))}
            {picture("glyph", Box::new(wiring))}
            {picture("glyph leaks", Box::new(move || drawing::leaks(play.cell(at).leaks)))}
        </div>
    }
}

pub(super) fn class(cell: &CellView, has_cursor: bool, is_pointed: bool) -> String {
    let states = [
        (has_base(cell), " based"),
        (cell.placed, " placed"),
        (cell.valid, " valid"),
        (cell.paid, " paid"),
        (cell.tile.part() == Part::Hazard || cell.shorted, " danger"),
        (cell.lane.lit == Some(Current::Ember), " ember"),
        (cell.lane.lit == Some(Current::Frost), " frost"),
        (has_cursor, " cursor"),
        (is_pointed, " pointed"),
    ];
    states.iter().filter(|state| state.0).fold(String::from("cell"), |all, state| all + state.1)
}

pub(super) fn id(at: Cell) -> String {
    format!("cell-{}-{}", at.x, at.y)
}

fn has_base(cell: &CellView) -> bool {
    !matches!(cell.tile.part(), Part::Empty | Part::Wall)
}

/// A lane with the side on which a lit neighbour ranks below it.
fn fed(play: Play, at: Cell, lane: LaneView) -> Fed {
    let feeds = |&side: &Side| {
        let Some(neighbour) = super::input::step(at, side, play.width, play.height) else { return false };
        let neighbour = play.cell(neighbour);
        let mut lanes = neighbour.cross_lane.into_iter().chain([neighbour.lane]);
        lanes.any(|other| other.arms.has(side.opposite()) && other.rank.is_some() && other.rank < lane.rank)
    };
    (lane, lane.arms.sides().find(feeds))
}

/// The ranks that a lock compares.
pub(super) fn steps(cell: &CellView) -> Option<String> {
    match (cell.lane.rank, cell.cross_lane.and_then(|lane| lane.rank)) {
        (Some(upright), Some(level)) => Some(format!("{upright}·{level}")),
        (upright, level) => upright.or(level).map(|rank| rank.to_string()),
    }
}

/// The base in 2 by 3 pieces, each bound away from the board's middle and off the screen.
fn shards(play: Play, at: Cell) -> String {
    let mut markup = String::new();
    for piece in 0..6 {
        let luck = scatter(at, piece as u32) as i32;
        let x = (2 * i32::from(at.x) + piece % 2 - i32::from(play.width)) * 12 + luck % 41 - 14;
        let y = (3 * i32::from(at.y) + piece / 2 - i32::from(play.height) * 3 / 2) * 8 + luck / 41 % 41 - 24;
        let reach = x.abs().max(y.abs());
        let (x, y) = if reach == 0 { (0, -110) } else { (x * 110 / reach, y * 110 / reach) };
        let (spin, delay) = (luck % 1080 - 540, luck % 160);
        let _ = write!(
            markup,
            r#"<i style="--to:translate({x}vmax,{y}vmax) rotate({spin}deg);animation-delay:{delay}ms"></i>"#
        );
    }
    markup
}

/// A number below 65,536 that looks random, and is the same every time.
fn scatter(at: Cell, salt: u32) -> u32 {
    let mixed = (u32::from(at.x) * 61 + u32::from(at.y) * 499 + salt * 7 + 1).wrapping_mul(0x9E37_79B1);
    (mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 16
}
