//! The cards of an attempt that has stopped short: paused, failed, or about to be retried.

use emberwire_core::circuit::{Command, Failure};
use emberwire_core::phrases::{self, Named, Phrase};
use leptos::prelude::*;

use super::redrawn::Redrawn;
use crate::ui::circuit::common::{Actions, Cover, Options, Rules};
use crate::ui::circuit::play::state::Play;
use crate::ui::kit::{Button, Look, wording};
use crate::words::{say, t};

#[component]
pub fn PausedCard(play: Play) -> impl IntoView {
    let resume = move || play.send(Command::Resume);
    view! {
        <Cover name=t!(ui.circuit.paused.title)>
            <h2>{t!(ui.circuit.paused.title)}</h2>
            <p class="c-small">{say(phrases::circuit::spare_nodes(play.spare))}</p>
            <Redrawn play />
            <Options />
            <Rules />
            <Actions slot>
                <Button label=t!(ui.circuit.paused.resume) icon="play" look=Look::Primary on_press=resume />
                <RetryOrQuit play look=Look::Plain />
            </Actions>
        </Cover>
    }
}

#[component]
pub fn FailedCard(play: Play, failure: Failure) -> impl IntoView {
    view! {
        <Cover name=t!(ui.circuit.failed.name) class="failed">
            <h2>{t!(ui.circuit.failed.title)}</h2>
            <p>{say(phrases::circuit::failure(failure))}</p>
            <Redrawn play />
            <Actions slot>
                <RetryOrQuit play look=Look::Primary />
            </Actions>
        </Cover>
    }
}

#[component]
pub fn RetryCard(play: Play) -> impl IntoView {
    let terms = move || say(phrases::circuit::retry_question(play.attempt.read().retry_price));
    let warning = move || {
        let cut = Phrase::and(play.ui.game().cut_by_retry().into_iter().map(Named::noun));
        if cut.is_empty() { String::new() } else { t!(ui.circuit.retry.cuts, buildings = cut) }
    };
    let (retry, keep) = (move || play.send(Command::Retry), move || play.asks_to_retry.set(false));
    view! {
        <Cover name=t!(ui.circuit.retry.title) class="asking">
            <h2>{t!(ui.circuit.retry.title)}</h2>
            <p prop:textContent=terms />
            <p class="c-warning" prop:textContent=warning />
            // It stands clear of the button that asked, so that even a slow double tap costs nothing.
            <Button label=move || retry_label(play) icon="retry" look=Look::Danger on_press=retry />
            <Actions slot>
                <Button label=t!(ui.circuit.retry.keep) icon="back" look=Look::Primary on_press=keep />
            </Actions>
        </Cover>
    }
}

#[component]
fn RetryOrQuit(play: Play, look: Look) -> impl IntoView {
    let ask = move || play.asks_to_retry.set(true);
    let refusal =
        move || say(play.ui.game().check(&Command::Retry.into()).err().as_ref().map(phrases::refusal));
    view! {
        <Button label=move || retry_label(play) icon="retry" look refusal on_press=ask />
        <Button label=t!(ui.circuit.paused.quit) icon="menu" on_press=move || play.quit() />
    }
}

fn retry_label(play: Play) -> String {
    match play.attempt.read().retry_price {
        0 => t!(ui.circuit.retry.free),
        price => t!(ui.circuit.retry.priced, amperes = wording::amperes(price)),
    }
}
