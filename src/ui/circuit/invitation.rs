//! What a link opens: the board and the solver's word on it. Nothing changes until the player accepts.

use emberwire_core::circuit::{BoardCommand, CodeError, Draft, Puzzle};
use emberwire_core::phrases;
use leptos::prelude::*;

use super::common::{BuildOnButton, Review, Section, TitleBar, sharing};
use super::drawing::Miniature;
use crate::browser::device;
use crate::ui::kit::{Button, CommandButton, Icon, Look, use_ui};
use crate::words::{say, t};

#[component]
pub fn Invitation(link: String) -> impl IntoView {
    let content = match Puzzle::read(&link) {
        Ok(puzzle) => view! { <Offer puzzle /> }.into_any(),
        Err(error) => view! { <BrokenLink error /> }.into_any(),
    };
    view! {
        <div class="circuit invitation">
            <div class="c-page">
                <TitleBar above=t!(ui.circuit.below_ground) title=t!(ui.circuit.link.title) />
                <div class="c-panel hero">{content}</div>
            </div>
        </div>
    }
}

#[component]
fn Offer(puzzle: Puzzle) -> impl IntoView {
    let ui = use_ui();
    let draft = Draft::from(puzzle.clone());
    let (play, link) = (BoardCommand::from(puzzle.clone()), sharing::link(&puzzle));
    let decline = move || {
        let open = ui.game_untracked().circuit().attempt();
        open.map_or(Section::Maps, |attempt| Section::listing(attempt.origin)).open(ui);
    };
    let reviewed = draft.clone();
    let review = Review::of(move || reviewed.clone());
    let is_beside_the_app = device::is_ios() && !device::is_ios_app();
    view! {
        <h2>{say(phrases::circuit::board_title(draft.title()))}</h2>
        <Miniature board=draft.view() />
        <p class="c-tally c-review" role="status" prop:textContent=move || review.words() />
        <p class="c-small">{t!(ui.circuit.link.harmless)}</p>
        <CommandButton
            command=play
            label=t!(ui.circuit.link.play)
            icon="play"
            look=Look::Primary
            on_done=move || Section::Workshop.open(ui)
        />
        <div class="c-row">
            <BuildOnButton puzzle />
            <Button label=t!(ui.circuit.link.not_now) icon="close" on_press=decline />
        </div>
        {is_beside_the_app.then(|| view! { <WayToTheApp link /> })}
    }
}

/// On iOS a link opens in the browser, whose storage is not the installed app's.
#[component]
fn WayToTheApp(link: String) -> impl IntoView {
    let ui = use_ui();
    let copy = move || sharing::copy_saying(ui, &link, t!(ui.circuit.link.app.copied));
    view! {
        <p class="c-small">{t!(ui.circuit.link.app.about)}</p>
        <Button label=t!(ui.circuit.link.app.copy) icon="copy" on_press=copy />
    }
}

#[component]
fn BrokenLink(error: CodeError) -> impl IntoView {
    let ui = use_ui();
    view! {
        <Icon name="warning" />
        <h2>{t!(ui.circuit.link.broken.title)}</h2>
        <p>{say(phrases::circuit::code_error(error))}</p>
        <p class="c-small">{t!(ui.circuit.link.broken.advice)}</p>
        <Button
            label=t!(ui.circuit.link.broken.to_workshop)
            icon="edit"
            look=Look::Primary
            on_press=move || Section::Workshop.open(ui)
        />
    }
}
