//! Below the editor's board: the cache, what can be done to a cell, and the tiles that it can become.

use emberwire_core::circuit::{Cell, Edit, Part, Stack, Tile};
use emberwire_core::phrases;
use leptos::prelude::*;

use super::state::Editing;
use crate::ui::circuit::drawing::Picture;
use crate::ui::circuit::grid::focus_grid;
use crate::ui::kit::{Icon, List, Pressable, passing_memo};
use crate::ui::tiles;
use crate::words::{say, t};

#[component]
pub fn Tools(editing: Editing) -> impl IntoView {
    let on_cursor = |edit: fn(Cell) -> Edit| move || _ = editing.edit(edit(editing.cursor()));
    let cache_all = move || _ = editing.edit(Edit::WireToCache);
    view! {
        <div class="e-tools">
            <Cache editing />
            <div class="e-keys e-actions" data-quick>
                <Key icon="retry" label=t!(ui.circuit.editor.turn) on_press=on_cursor(Edit::Turn) />
                <Key icon="swap" label=t!(ui.circuit.editor.shape) on_press=on_cursor(Edit::Reshape) />
                <Key icon="frost" label=t!(ui.circuit.editor.current) on_press=on_cursor(Edit::Recolour) />
                <Key icon="download" label=t!(ui.circuit.editor.cache) on_press=on_cursor(Edit::ToCache) />
                <Key icon="storehouse" label=t!(ui.circuit.editor.cache_all) on_press=cache_all />
                <Key icon="undo" label=t!(ui.circuit.tool.undo) on_press=move || editing.undo() />
                <Key icon="redo" label=t!(ui.circuit.tool.redo) on_press=move || editing.redo() />
            </div>
            <div class="e-keys" data-quick>
                {Part::ALL.iter().map(|&part| view! { <PartKey editing part /> }).collect_view()}
            </div>
        </div>
    }
}

#[component]
fn Key(icon: &'static str, label: String, #[prop(into)] on_press: Callback<()>) -> impl IntoView {
    view! {
        <Pressable on_press attr:class="e-tool">
            <Icon name=icon />
            <span>{label}</span>
        </Pressable>
    }
}

#[component]
fn PartKey(editing: Editing, part: Part) -> impl IntoView {
    let picture = match part {
        Part::Empty => view! { <Icon name="trash" /> }.into_any(),
        _ => view! { <Picture class="glyph" markup=tiles::node(part.sample()) /> }.into_any(),
    };
    let pressed = move || part != Part::Empty && editing.cell(editing.cursor()).tile.part() == part;
    let make = move || _ = editing.edit(Edit::Make(editing.cursor(), part));
    view! {
        <Pressable on_press=make pressed attr:class="e-tool e-part">
            {picture}
            <span>{say(phrases::circuit::part(part))}</span>
        </Pressable>
    }
}

#[component]
fn Cache(editing: Editing) -> impl IntoView {
    let stacks = move || editing.view.read().cache.clone();
    view! {
        <div class="cache">
            <List each=stacks key=|stack: &Stack| stack.node let:stack>
                <CachedNode editing node=stack.node />
            </List>
            <Show when=move || stacks().is_empty()>
                <p class="c-small">{t!(ui.circuit.editor.empty_cache)}</p>
            </Show>
        </div>
    }
}

#[component]
fn CachedNode(editing: Editing, node: Tile) -> impl IntoView {
    let count = passing_memo(move || {
        editing.view.read().cache.iter().find(|stack| stack.node == node).map_or(0, |stack| stack.count)
    });
    let remove = move || {
        // The button goes with its last node, and the focus must not go with it.
        if editing.edit(Edit::RemoveNode(node)) && count.get() == 0 {
            focus_grid();
        }
    };
    let label = move || {
        t!(ui.circuit.editor.remove_node, node = phrases::circuit::tile_name(node), count = count.get())
    };
    view! {
        <Pressable on_press=remove attr:class="stack" attr:aria-label=label>
            <Picture class="glyph" markup=tiles::node(node) />
            <span class="e-count" prop:textContent=move || say(phrases::number(count.get())) />
        </Pressable>
    }
}
