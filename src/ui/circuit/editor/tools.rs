//! Below the editor's board: the cache, what can be done to a cell, and the tiles that it can become.

use emberwire_core::circuit::{Cell, Edit, Part, Stack};
use emberwire_core::words::circuit as say;
use leptos::prelude::*;

use super::bench::Bench;
use crate::ui::circuit::drawing;
use crate::ui::circuit::widgets::{
    button, changing, focus_soon, group, icon, plate, span, still_picture, text,
};

pub(super) fn tools(bench: Bench) -> AnyView {
    let tool = |class, symbol, name, edit: fn(Cell) -> Edit| {
        button(class, symbol, name, Box::new(move || _ = bench.edit(edit(bench.cursor()))))
    };
    let actions = vec![
        tool("e-tool e-clockwise", "retry", "Turn", Edit::Turn),
        tool("e-tool", "swap", "Shape", Edit::Reshape),
        tool("e-tool", "frost", "Current", Edit::Recolour),
        tool("e-tool", "download", "Cache", Edit::ToCache),
        tool("e-tool", "storehouse", "Cache all", |_| Edit::WireToCache),
        button("e-tool", "undo", "Undo", Box::new(move || bench.undo())),
    ];
    let palette = Part::ALL.iter().map(|&each| part(bench, each)).collect();
    group("e-tools", vec![cache(bench), group("e-keys", actions), group("e-keys", palette)])
}

fn part(bench: Bench, part: Part) -> AnyView {
    let picture = match part {
        Part::Empty => icon("trash"),
        _ => still_picture("glyph", drawing::node(part.sample())),
    };
    let is_chosen = move || part != Part::Empty && bench.cell(bench.cursor()).tile.part() == part;
    let make = move || _ = bench.edit(Edit::Make(bench.cursor(), part));
    plate(
        "e-tool e-part",
        vec![picture, span("", say::part(part))],
        Some(Box::new(is_chosen)),
        Box::new(make),
    )
}

fn cache(bench: Bench) -> AnyView {
    let stacks = Memo::new(move |_| bench.view.read().cache.clone());
    let has_lost_focus = StoredValue::new(false);
    changing(Box::new(move || {
        // The button that was pressed goes as the stacks are drawn again.
        if has_lost_focus.try_update_value(std::mem::take) == Some(true) {
            focus_soon("#board");
        }
        let stack = |&Stack { node, count, .. }: &Stack| {
            let face = vec![
                still_picture("glyph", drawing::node(node)),
                span("visually-hidden", &["Remove one ", &say::tile_name(node), " of "].concat()),
                span("e-count", &count.to_string()),
            ];
            let remove = move || has_lost_focus.set_value(bench.edit(Edit::RemoveNode(node)));
            plate("stack", face, None, Box::new(remove))
        };
        let mut parts: Vec<_> = stacks.read().iter().map(stack).collect();
        if parts.is_empty() {
            parts.push(text("c-small", "The cache: the nodes that a player gets."));
        }
        group("cache", parts)
    }))
}
