//! Below the board: the tools on the left, and the node cache from the right edge.

use emberwire_core::circuit::{Command, Pencil, Refusal, Tile};
use emberwire_core::{game, phrases};
use leptos::ev::{MouseEvent, PointerEvent};
use leptos::prelude::*;

use super::guidance;
use super::sketching::BOUNCE_MILLIS;
use super::state::Play;
use crate::ui::circuit::common::timers::steady_millis;
use crate::ui::circuit::drawing::Picture;
use crate::ui::circuit::grid::{Gesture, Point, cell_under, prevent_fling};
use crate::ui::kit::{Icon, Live, Pressable, wording};
use crate::ui::tiles;
use crate::words::{say, t};

#[component]
pub fn Tray(play: Play, drag: Gesture) -> impl IntoView {
    view! {
        <div class="tray">
            <Tools play />
            <Cache play drag />
        </div>
    }
}

#[component]
fn Tools(play: Play) -> impl IntoView {
    let hint_price = Memo::new(move |_| {
        let refusal = play.ui.game().check(&Command::Hint.into()).err();
        match play.attempt.read().hint_price {
            _ if refusal == Some(game::Refusal::Circuit(Refusal::HintExhausted)) => {
                t!(ui.circuit.tool.all_told)
            }
            0 => t!(ui.circuit.tool.free),
            price => t!(ui.circuit.tool.costs, amperes = wording::amperes(price)),
        }
    });
    let lift_price = Memo::new(move |_| match play.attempt.read().undo == Some(play.cursor.get()) {
        true => t!(ui.circuit.tool.free),
        false => t!(ui.circuit.tool.one_fuse),
    });
    let free = t!(ui.circuit.tool.free);
    let is_refused = move |command: Command| play.ui.game().check(&command.into()).is_err();
    let lift = move || Command::Lift { cell: play.cursor.get() };
    let is_lesson = guidance::is_lesson(&play.attempt.read_untracked());
    let is_thinking = move || play.hints_owed.get() > 0;
    let hint = move || {
        if !is_thinking() {
            play.ask_for_hint();
        }
    };
    let pencil = move |icon, name, pencil: Pencil| {
        let (refused, quick) = (move || is_refused(Command::Pencil(pencil)), pencil != Pencil::Clear);
        view! { <Tool icon name refused quick on_press=move || play.draw(pencil) /> }
    };
    let for_wire = move || {
        view! {
            <Tool
                icon="undo"
                name=t!(ui.circuit.tool.undo)
                price=free.clone()
                refused=move || is_refused(Command::Undo)
                quick=true
                on_press=move || play.undo()
            />
            <Tool
                icon="upload"
                name=t!(ui.circuit.tool.lift)
                price=lift_price
                refused=move || is_refused(lift())
                on_press=move || play.send(lift())
            />
        }
    };
    view! {
        <div class="tools">
            <div>
                <Tool
                    icon="hint"
                    name=t!(ui.circuit.tool.hint)
                    price=hint_price
                    refused=move || is_thinking() || is_refused(Command::Hint)
                    on_press=hint
                />
                <Show when=move || play.has_pencil.get()>
                    <Tool
                        icon="check"
                        name=t!(ui.circuit.tool.lay)
                        refused=move || play.marks.read().is_empty()
                        on_press=move || play.lay_marks()
                        attr:data-main=""
                    />
                </Show>
                {(!is_lesson).then(|| view! { <PencilSwitch play /> })}
            </div>
            <div>
                <Show when=move || play.has_pencil.get() fallback=for_wire>
                    {pencil("undo", t!(ui.circuit.tool.undo), Pencil::Undo)}
                    {pencil("redo", t!(ui.circuit.tool.redo), Pencil::Redo)}
                    {pencil("trash", t!(ui.circuit.tool.clear), Pencil::Clear)}
                </Show>
            </div>
        </div>
    }
}

#[component]
fn PencilSwitch(play: Play) -> impl IntoView {
    // Its words do not change, so nothing else would keep a double tap from switching it back.
    let last_press = StoredValue::new(None);
    let press = move || {
        let now = steady_millis();
        if last_press.get_value().is_none_or(|then| now.wrapping_sub(then) >= BOUNCE_MILLIS) {
            last_press.set_value(Some(now));
            play.toggle_pencil();
        }
    };
    view! {
        <Pressable on_press=press pressed=move || play.has_pencil.get() silent=true attr:class="c-tool c-pencil">
            <Icon name="edit" />
            <b>{t!(ui.circuit.tool.pencil)}</b>
        </Pressable>
    }
}

/// It can be pressed even when it would be refused, so that the note can say why.
#[component]
fn Tool(
    icon: &'static str,
    name: String,
    #[prop(optional, into)] price: Live<String>,
    #[prop(into)] refused: Live<bool>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] quick: bool,
) -> impl IntoView {
    view! {
        <Pressable on_press quick silent=true attr:class="c-tool" attr:aria-disabled=move || refused.get().to_string()>
            <Icon name=icon />
            <span>
                <b>{name}</b>
                " "
                <span class="c-price" prop:textContent=move || price.get() />
            </span>
        </Pressable>
    }
}

/// A node is tapped to take it in hand, or dragged to its cell. Letting go off the board puts it back.
#[component]
fn Cache(play: Play, drag: Gesture) -> impl IntoView {
    let cell_at = move |point: Option<Point>| cell_under(point?, play.size);
    let carry = move |event: PointerEvent| {
        if let Some(cell) = cell_at(drag.follow(&event)).filter(|&cell| cell != play.cursor.get()) {
            play.cursor.set(cell);
        }
    };
    let let_go = move |event: PointerEvent| {
        if let Some(cell) = cell_at(drag.end(&event)).filter(|_| play.is_open()) {
            play.place(cell);
        }
    };
    let stacks = play.attempt.read_untracked().cache.clone();
    view! {
        <div
            class="cache"
            role="group"
            aria-label=t!(ui.circuit.cache.name)
            data-quick
            on:pointermove=carry
            on:pointerup=let_go
            on:pointercancel=move |event| _ = drag.end(&event)
            on:touchmove=prevent_fling
        >
            {stacks.iter().map(|stack| view! { <Stack play drag node=stack.node /> }).collect_view()}
        </div>
    }
}

#[component]
fn Stack(play: Play, drag: Gesture, node: Tile) -> impl IntoView {
    let left = Memo::new(move |_| play.left(node));
    let is_held = move || play.held.get() == Some(node);
    let press = move |event: PointerEvent| {
        if drag.is_intruder(&event) {
            return;
        }
        play.pick(node);
        if is_held() && event.button() == 0 {
            drag.begin(&event);
        }
    };
    // A key or a screen reader clicks without pressing first.
    let click = move |event: MouseEvent| {
        let was_missed = !is_held() && left.get() > 0 && drag.dragged_to().is_none();
        if event.detail() == 0 || was_missed {
            play.pick(node);
        }
    };
    let label =
        move || t!(ui.circuit.cache.stack, node = phrases::circuit::tile_name(node), left = left.get());
    view! {
        <button
            type="button"
            class="stack"
            class:pointed=move || play.pointed.get().node == Some(node)
            data-node=node.to_string()
            data-count=move || left.get().to_string()
            data-numeral=move || say(phrases::number(left.get()))
            aria-label=label
            aria-pressed=move || is_held().to_string()
            on:pointerdown=press
            on:click=click
        >
            <Picture class="glyph" markup=tiles::node(node) />
        </button>
    }
}

/// The node under a dragging finger.
#[component]
pub fn Carried(play: Play, drag: Gesture, #[prop(into)] node: Live<Option<Tile>>) -> impl IntoView {
    let place = move || drag.dragged_to().map(|Point { x, y }| format!("translate:{x}px {y}px"));
    let node = Memo::new(move |_| node.get());
    let picture = move || node.get().map(tiles::node).unwrap_or_default();
    view! {
        <Show when=move || drag.dragged_to().is_some() && node.get().is_some() && play.is_open()>
            <span class="carried glyph" aria-hidden="true" style=place inner_html=picture />
        </Show>
    }
}
