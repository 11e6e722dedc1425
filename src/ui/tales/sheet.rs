//! A card, and its answers.

use emberwire_core::game::Game;
use emberwire_core::phrases::{self, Named, Reply};
use emberwire_core::village::{Command, Hand};
use leptos::prelude::*;

use super::stage::Stage;
use crate::ui::kit::{
    Buttons, Card, CommandButton, Consequences, Frame, GoneSheet, Line, Panel, Picture, Sheet, Tone, use_ui,
    wording,
};
use crate::ui::people::Likeness;
use crate::words::{say, t};

const DEFAULT: usize = 1;

fn deadline(game: &Game, hand: Hand) -> Option<String> {
    hand.due.map(|due| wording::due(game, due))
}

#[component]
pub fn HandNotice(hand: Hand) -> impl IntoView {
    let ui = use_ui();
    let subtitle = move || match deadline(&ui.game(), hand) {
        Some(when) => t!(ui.tales.deadline, when),
        None => t!(ui.tales.waits),
    };
    view! {
        <Card
            title=hand.card.name()
            subtitle
            frame=Frame::Notice
            tone=Tone::Gold
            on_press=move || ui.sheets.open(move || view! { <HandSheet hand /> })
        >
            <Picture slot>{hand.cast().next().map(|seed| view! { <Likeness seed /> })}</Picture>
        </Card>
    }
}

#[component]
pub fn HandSheet(hand: Hand) -> impl IntoView {
    let ui = use_ui();
    let terms = move || match deadline(&ui.game(), hand) {
        Some(when) => t!(ui.tales.unanswered, answer = phrases::default_reply(hand.card), when),
        None => t!(ui.tales.remembered),
    };
    let replies = move || {
        let mut replies = phrases::replies(ui.game_untracked().village());
        replies.sort_by_key(|reply| hand.card.gods().is_some() && reply.answer == DEFAULT);
        replies.into_iter().map(|reply| view! { <Answer reply /> }).collect_view()
    };
    view! {
        <Show when=move || ui.game().village().hand() == Some(hand) fallback=GoneSheet>
            <Sheet title=hand.card.name() subtitle=phrases::story_so_far(hand.card)>
                <Stage hand />
                <p class="telling" prop:textContent=move || say(phrases::card_text(hand)) />
                {replies()}
                <Line text=terms tone=Tone::Quiet />
            </Sheet>
        </Show>
    }
}

#[component]
fn Answer(reply: Reply) -> impl IntoView {
    let Reply { answer, label, effects, reason } = reply;
    let command = move || Command::Answer(answer);
    view! {
        <Panel class="answer">
            <Buttons>
                <CommandButton command=command() label is_explained=true closes_sheet=true />
            </Buttons>
            <Line text=reason tone=Tone::Good />
            <Consequences command=command() otherwise=phrases::in_sentences(effects) tone=Tone::Quiet />
        </Panel>
    }
}
