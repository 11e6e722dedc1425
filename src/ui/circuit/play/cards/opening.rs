//! A board opens with its name, the score, Qat's line, and any rule that is new.

use emberwire_core::phrases::{self, Phrase};
use leptos::prelude::*;

use super::redrawn::Redrawn;
use crate::ui::circuit::common::{Actions, Cover, IdeaEntry, Qat};
use crate::ui::circuit::play::state::{Phase, Play};
use crate::ui::kit::{Button, Look, wording};
use crate::words::{say, t};

/// The first map with no new rule to learn.
const PENCIL_MAP: usize = 2;

#[component]
pub fn OpeningCard(play: Play) -> impl IntoView {
    let attempt = play.attempt.get_untracked();
    let name = say(phrases::circuit::board_name(&attempt));
    let amperes = wording::amperes(play.ui.game_untracked().circuit().amperage());
    let label = match attempt.cells.iter().any(|cell| cell.placed) || !attempt.marks.is_empty() {
        true => t!(ui.circuit.carry_on),
        false => t!(ui.circuit.opening.begin),
    };
    // Midnight can make a board pay.
    let stakes = move || {
        let spare = phrases::circuit::spare_nodes(play.spare);
        say(Phrase::sentences([spare, phrases::circuit::stakes(&play.attempt.read())]))
    };
    let teaches_pencil = attempt.index == PENCIL_MAP && !attempt.replay;
    let prize =
        play.ui.game_untracked().prize().map(|node| t!(ui.circuit.prize.offered, node = phrases::node(node)));
    let begin = move || play.phase.set(Phase::Playing);
    view! {
        <Cover name=name.clone() class="opening">
            <p class="c-eyebrow">{say(phrases::circuit::board_place(&attempt))}</p>
            <h2>{name}</h2>
            <p class="c-tally">{t!(ui.circuit.opening.score, amperes)}</p>
            <Qat speech=play.speech />
            {attempt.new_ideas.iter().map(|&idea| view! { <IdeaEntry idea is_new=true /> }).collect_view()}
            {teaches_pencil.then(|| view! { <p class="c-small">{t!(ui.circuit.pencil.about)}</p> })}
            <p class="c-small" prop:textContent=stakes />
            <Redrawn play />
            {prize.map(|prize| view! { <p class="c-small">{prize}</p> })}
            <Actions slot>
                <Button label icon="play" look=Look::Primary on_press=begin />
            </Actions>
        </Cover>
    }
}
