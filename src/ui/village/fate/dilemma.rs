//! A question that the villagers put, and its answers.

use emberwire_core::game::Game;
use emberwire_core::phrases::{self, Named, Phrase};
use emberwire_core::village::{Command, Dilemma};
use leptos::prelude::*;

use crate::ui::kit::{
    Buttons, Card, CommandButton, Consequences, Frame, GoneSheet, Look, Note, Panel, Sheet, Tone, use_ui,
    wording,
};
use crate::words::t;

/// When they decide for themselves. `None` once it is settled.
fn deadline(game: &Game, dilemma: Dilemma) -> Option<String> {
    let (_, due) = game.village().dilemma().filter(|&(asked, _)| asked == dilemma)?;
    Some(wording::due(game, due))
}

#[component]
pub fn DilemmaNotice(dilemma: Dilemma) -> impl IntoView {
    let ui = use_ui();
    let subtitle = move || deadline(&ui.game(), dilemma).map(|when| t!(ui.village.dilemma.deadline, when));
    view! {
        <Card
            icon="dilemma"
            title=dilemma.name()
            subtitle=move || subtitle().unwrap_or_default()
            frame=Frame::Notice
            tone=Tone::Gold
            on_press=move || ui.sheets.open(move || view! { <DilemmaSheet dilemma /> })
        />
    }
}

#[component]
fn DilemmaSheet(dilemma: Dilemma) -> impl IntoView {
    let ui = use_ui();
    let subtitle = move || {
        let when = deadline(&ui.game(), dilemma)?;
        Some(t!(ui.village.dilemma.unanswered, answer = phrases::default_answer(dilemma), when))
    };
    let answers = move || {
        let answers = phrases::answers(ui.game_untracked().village()).into_iter().enumerate();
        answers.map(|(index, (label, outcomes))| view! { <Answer index label outcomes /> }).collect_view()
    };
    view! {
        <Show when=move || subtitle().is_some() fallback=GoneSheet>
            <Sheet title=dilemma.name() subtitle=move || subtitle().unwrap_or_default()>
                <Note text=dilemma.about() spoken=true />
                {answers()}
            </Sheet>
        </Show>
    }
}

#[component]
fn Answer(index: usize, label: Phrase, outcomes: Vec<Phrase>) -> impl IntoView {
    let command = move || Command::Answer(index);
    view! {
        <Panel>
            <Consequences command=command() otherwise=phrases::in_sentences(outcomes) />
            <Buttons>
                <CommandButton command=command() label look=Look::Primary is_explained=true closes_sheet=true />
            </Buttons>
        </Panel>
    }
}
