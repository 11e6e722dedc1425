//! A node as a button.

use emberwire_core::phrases;
use emberwire_core::village::Node;
use leptos::prelude::*;

use crate::ui::kit::{Live, Pressable};
use crate::ui::tiles;
use crate::words::say;

#[component]
pub fn NodeButton(
    node: Node,
    #[prop(into)] on_press: Callback<()>,
    /// In place of the node's name.
    #[prop(optional)]
    label: Option<String>,
    #[prop(optional, into)] pressed: Option<Live<bool>>,
    #[prop(optional, into)] beckons: Live<bool>,
) -> impl IntoView {
    let markup = if node.is_switch() { tiles::switch(None) } else { tiles::node(node.tile()) };
    view! {
        <Pressable
            on_press
            nostrip:pressed=pressed
            attr:class=move || if beckons.get() { "node beckon" } else { "node" }
            attr:aria-label=label.unwrap_or_else(|| say(phrases::node(node)))
        >
            <span class="glyph" aria-hidden="true" inner_html=markup />
        </Pressable>
    }
}

/// Each kind once, in the order that Qat lists them.
pub fn kinds_among(nodes: impl IntoIterator<Item = Node>) -> Vec<Node> {
    let nodes: Vec<Node> = nodes.into_iter().collect();
    Node::kinds().filter(|kind| nodes.contains(kind)).collect()
}

pub fn key(node: &Node) -> String {
    format!("{node:?}")
}
