//! Below the board: the tools on the left, and the node cache from the right edge.

use emberwire_core::circuit::{Command, Refusal, Tile};
use emberwire_core::words::circuit as say;
use leptos::ev::{MouseEvent, PointerEvent};
use leptos::prelude::*;

use super::drawing;
use super::input::Drag;
use super::play::Play;
use super::widgets::{Live, amperes, group, icon, live_text, still_picture};
use crate::browser::audio::Sound;

pub(super) fn tray(play: Play, drag: RwSignal<Option<Drag>>) -> AnyView {
    let hint_price = move || {
        let attempt = play.attempt.read();
        match attempt.hint_price {
            _ if attempt.hint_stage > 2 => "all told".into(),
            0 => "free".into(),
            price => format!("−{}", amperes(price)),
        }
    };
    let lift_price = move || {
        let is_free = play.attempt.read().undo == Some(play.cursor.get());
        if is_free { "free" } else { "1 fuse" }.into()
    };
    let tools = vec![
        tool(play, "hint", "Hint", Box::new(hint_price), |_| Command::Hint),
        tool(play, "undo", "Undo", Box::new(|| "free".into()), |_| Command::Undo),
        tool(play, "upload", "Lift", Box::new(lift_price), |play| Command::Lift { cell: play.cursor.get() }),
    ];
    let nodes: Vec<_> = play.attempt.read().cache.iter().map(|stack| stack.node).collect();
    let stacks: Vec<_> = nodes.into_iter().map(|node| stack(play, drag, node)).collect();
    let cache = view! { <div class="cache" role="group" aria-label="Node cache">{stacks}</div> };
    group("tray", vec![group("tools", tools), cache.into_any()])
}

/// Takes a node in hand, or says that its stack has run out.
pub(super) fn take(play: Play, node: Tile) {
    if count(play, node) > 0 {
        play.pick(node);
    } else {
        play.ui.sound(Sound::Refuse);
        play.note.set(say::refusal(&Refusal::NotInCache));
    }
}

fn count(play: Play, node: Tile) -> u8 {
    play.attempt.read().cache.iter().find(|stack| stack.node == node).map_or(0, |stack| stack.count)
}

/// It can be pressed even when it would be refused, so that it can say why.
fn tool(
    play: Play,
    symbol: &'static str,
    name: &'static str,
    price: Live,
    command: fn(Play) -> Command,
) -> AnyView {
    view! {
        <button
            type="button"
            class="c-tool"
            aria-disabled=move || (!play.allows(command(play))).to_string()
            on:click=move |_| play.send(command(play))
        >
            {icon(symbol)}
            <span><b>{name}</b>" "{live_text("c-price", price)}</span>
        </button>
    }
    .into_any()
}

fn stack(play: Play, drag: RwSignal<Option<Drag>>, node: Tile) -> AnyView {
    let press = move |event: PointerEvent| {
        take(play, node);
        drag.set((count(play, node) > 0 && event.button() == 0).then(|| Drag::from(&event)));
        let _ = event_target::<web_sys::Element>(&event).set_pointer_capture(event.pointer_id());
    };
    // A key or a screen reader clicks without pressing first.
    let click = move |event: MouseEvent| {
        if event.detail() == 0 || play.held.get() != Some(node) && count(play, node) > 0 {
            take(play, node);
        }
    };
    view! {
        <button
            type="button"
            class="stack"
            class:pointed=move || play.pointer.get().1 == Some(node)
            data-node=node.to_string()
            data-count=move || count(play, node).to_string()
            aria-label=move || format!("{}; {} left", say::tile_name(node), count(play, node))
            aria-pressed=move || (play.held.get() == Some(node)).to_string()
            on:pointerdown=press
            on:click=click
        >
            {still_picture("glyph", drawing::node(node))}
        </button>
    }
    .into_any()
}
