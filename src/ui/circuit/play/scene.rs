//! The layout of a board in play: title bar, Qat, board, note, tray, and the card that covers them.

use emberwire_core::circuit::{AttemptView, Command, Origin};
use emberwire_core::phrases::{self, Phrase};
use leptos::prelude::*;

use super::board::Board;
use super::cards::Cards;
use super::gauges::Gauges;
use super::sketching::Sketching;
use super::state::{Phase, Play};
use super::tray::{Carried, Tray};
use super::{guidance, keys, timing};
use crate::ui::circuit::common::{Qat, TitleBar, prepare_boards};
use crate::ui::circuit::grid::Gesture;
use crate::ui::kit::{Button, Look, on_back, use_ui};
use crate::words::{say, t};

#[component]
pub fn Scene(
    first: AttemptView,
    /// The game's open board, of which `first` is the present state.
    source: Memo<Option<AttemptView>>,
    /// False if the player has only come back to it.
    just_opened: bool,
) -> impl IntoView {
    let (above, title) = (phrases::circuit::board_place(&first), phrases::circuit::board_name(&first));
    let play = Play::new(use_ui(), first, source, just_opened);
    timing::keep_time(play);
    let step_up = move || {
        if !play.close_card() {
            play.quit();
        }
    };
    on_back(|| true, move || untrack(step_up));

    if let Origin::Endless(grade) = play.attempt.read_untracked().origin {
        prepare_boards(move || vec![play.ui.game().circuit().endless_job(grade)]);
    }

    let (drag, sketching) = (Gesture::default(), Sketching::new(play));
    let style = move || {
        let cursor = play.cursor.get();
        format!("{};--cursor-x:{};--cursor-y:{}", play.size.style(), cursor.x, cursor.y)
    };
    let toggle = move || {
        let is_paused = play.attempt.read().paused;
        play.send(if is_paused { Command::Resume } else { Command::Pause });
    };
    view! {
        <div class=move || classes(play) style=style on:keydown=move |event| keys::key_down(play, &event)>
            <TitleBar above=say(above) title=say(title) gauges=move || view! { <Gauges play /> }>
                <Button label=t!(ui.circuit.play.pause) icon="pause" look=Look::IconOnly on_press=toggle />
            </TitleBar>
            <div class="c-table" inert=move || !play.is_open()>
                <div class="c-stage">
                    <Qat speech=play.speech />
                    <Board play sketching />
                </div>
                <Note play />
                <Tray play drag />
            </div>
            <Cards play />
            <Carried play drag node=move || play.held.get() />
            <Carried play drag=sketching.gesture node=move || sketching.carried.get().map(|mark| mark.node) />
        </div>
    }
}

fn classes(play: Play) -> String {
    let attempt = play.attempt.read();
    let phase = match play.phase.get() {
        Phase::Opening => "opening",
        Phase::Playing => "playing",
        Phase::Surging => "won surging",
        Phase::Collapsing => "won collapsing",
        Phase::Fallen => "won fallen",
    };
    let states = [
        (!play.ui.game().settings().orbit, " no-orbit"),
        (attempt.paused, " paused"),
        (play.has_pencil.get(), " pencil"),
        (attempt.cells.iter().any(|cell| cell.leaks.count() > 0), " leaking"),
    ];
    let always = format!("circuit play {phase} area-{}", attempt.area.id());
    states.iter().filter(|(holds, _)| *holds).fold(always, |all, (_, class)| all + class)
}

/// A screen reader says it whenever it changes.
#[component]
fn Note(play: Play) -> impl IntoView {
    let note = Memo::new(move |_| match play.phase.get() {
        Phase::Playing => {
            let note =
                guidance::note(&play.attempt.read(), play.news.get(), play.pointed.get(), play.held.get());
            let is_idle = play.news.read().is_empty() && play.attempt.read().hint.is_none();
            if is_idle && play.has_pencil.get() { pencil_note(play, note) } else { say(note) }
        }
        Phase::Opening | Phase::Surging | Phase::Collapsing | Phase::Fallen => String::new(),
    });
    view! { <p class="c-note" role="status" prop:textContent=move || note.get() /> }
}

/// How to use it, until it has been used, and what counting needs to know.
fn pencil_note(play: Play, standing: Phrase) -> String {
    let spare = phrases::circuit::spare_nodes(play.spare);
    match play.marks.read().is_empty() {
        true => t!(ui.circuit.pencil.help, spare),
        false => say(Phrase::sentences([spare, standing])),
    }
}
