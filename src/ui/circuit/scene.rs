//! The layout of a board in play: header, Qat, board, note, tray, and the card that covers them.

use emberwire_core::circuit::{Command, FUSES, Status};
use emberwire_core::words::circuit as say;
use leptos::prelude::*;

use super::input::{self, Drag};
use super::play::{Phase, Play, is_lesson};
use super::widgets::{amperes, button, changing, group, live_text, nothing, picture, status, text};
use super::{board, cards, drawing, qat, tray};

pub(super) fn scene(play: Play) -> AnyView {
    let drag = RwSignal::new(None::<Drag>);
    let class = move || {
        let phase =
            ["opening", "playing", "won surging", "won collapsing", "won fallen"][play.phase.get() as usize];
        let orbit = if play.ui.session.game().read().settings().orbit { "" } else { " no-orbit" };
        let attempt = play.attempt.read();
        let paused = if attempt.paused { " paused" } else { "" };
        let leaking = attempt.cells.iter().any(|cell| cell.leaks.count() > 0);
        let sealed = if leaking { " leaking" } else { "" };
        ["circuit play ", phase, " area-", attempt.area.id(), orbit, paused, sealed].concat()
    };
    let style = move || {
        let (cursor, width, height) = (play.cursor.get(), play.width, play.height);
        format!("--columns:{width};--rows:{height};--cursor-x:{};--cursor-y:{}", cursor.x, cursor.y)
    };
    view! {
        <div
            class=class
            style=style
            on:keydown=move |event| input::key(play, &event)
            on:pointermove=move |event| input::drag_on(play, drag, &event)
            on:pointerup=move |event| input::let_go(play, drag, &event)
            on:pointercancel=move |_| drag.set(None)
        >
            {header(play)}
            <div class="c-table" inert=move || !play.is_open()>
                {group("c-stage", vec![qat::qat(play.speech), board::board(play)])}
                {status("c-note", Box::new(move || note(play)))}
                {tray::tray(play, drag)}
            </div>
            {cards::cards(play)}
            {carried(play, drag)}
        </div>
    }
    .into_any()
}

/// The title of a screen, with the amperage and whatever else stands top right.
pub(super) fn title_bar(above: &str, title: &str, gauges: Vec<AnyView>, corner: AnyView) -> AnyView {
    let game = crate::ui::Ui::get().session.game();
    let mut score =
        vec![live_text("c-amperage", Box::new(move || amperes(game.read().circuit().amperage())))];
    score.push(group("c-gauges", gauges));
    let names = vec![text("c-eyebrow", above), self::title(title)];
    group("c-header", vec![group("c-names", names), group("c-score", score), corner])
}

pub(super) fn title(title: &str) -> AnyView {
    view! { <h1>{title.to_owned()}</h1> }.into_any()
}

fn header(play: Play) -> AnyView {
    let clock = move || play.attempt.read().clock_millis.map_or("untimed".into(), say::clock);
    let fuses = move || play.attempt.read().fuses;
    let fuse_marks =
        move || (0..FUSES).map(|fuse| if fuse < fuses() { "<i></i>" } else { "<s></s>" }).collect();
    let gauges = vec![
        live_text("c-clock", Box::new(clock)),
        picture("c-fuses", Box::new(fuse_marks)),
        live_text("visually-hidden", Box::new(move || format!("{} of {FUSES} fuses", fuses()))),
    ];
    let toggle_pause = move || {
        let is_paused = play.attempt.read().paused;
        play.send(if is_paused { Command::Resume } else { Command::Pause });
    };
    let pause = button("c-button c-square c-pause", "pause", "Pause", Box::new(toggle_pause));
    let attempt = play.attempt.get();
    title_bar(&say::board_place(&attempt), &say::board_name(&attempt), gauges, pause)
}

/// The latest news, or else what still holds: a hint, a dead end, the lesson, a leak.
fn note(play: Play) -> String {
    let (news, attempt) = (play.note.get(), play.attempt.read());
    match attempt.hint {
        _ if play.phase.get() != Phase::Playing => String::new(),
        _ if attempt.status == Status::Stuck => say::STUCK.into(),
        _ if !news.is_empty() => news,
        Some(hint) => say::hint_so_far(hint, attempt.hint_stage),
        None if attempt.status != Status::Playing => String::new(),
        None if is_lesson(&attempt) => match play.pointer.get().1 {
            None => say::LESSON_ASTRAY,
            taught if taught == play.held.get() => say::LESSON_PLACE,
            Some(_) => say::LESSON_PICK,
        }
        .into(),
        None => say::standing(&attempt).into(),
    }
}

/// The node under a dragging finger.
fn carried(play: Play, drag: RwSignal<Option<Drag>>) -> AnyView {
    let node = Memo::new(move |_| play.held.get().filter(|_| drag.get().is_some_and(|drag| drag.has_moved)));
    let place = move || drag.get().map(|drag| format!("translate:{}px {}px", drag.x, drag.y));
    changing(Box::new(move || match node.get() {
        Some(node) => {
            view! { <span class="carried glyph" style=place inner_html=drawing::node(node) /> }.into_any()
        }
        None => nothing(),
    }))
}
