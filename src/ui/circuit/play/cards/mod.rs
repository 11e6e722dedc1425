//! The cards that cover a board.

mod award;
mod opening;
mod redrawn;
mod stopped;
mod won;

use leptos::prelude::*;

use super::state::{Card, Play};
use crate::ui::circuit::grid::focus_grid;
use crate::ui::kit::List;
use opening::OpeningCard;
use stopped::{FailedCard, PausedCard, RetryCard};
use won::WonCard;

#[component]
pub fn Cards(play: Play) -> impl IntoView {
    let card = Memo::new(move |_| play.card());
    let draw = move |card| match card {
        Some(Card::Opening) => view! { <OpeningCard play /> }.into_any(),
        Some(Card::Paused) => view! { <PausedCard play /> }.into_any(),
        Some(Card::Retry) => view! { <RetryCard play /> }.into_any(),
        Some(Card::Failed(failure)) => view! { <FailedCard play failure /> }.into_any(),
        Some(Card::Won) => view! { <WonCard play /> }.into_any(),
        None => {
            // A new effect waits its turn, by when the board is no longer inert.
            Effect::new(focus_grid);
            ().into_any()
        }
    };
    view! { <List each=move || [card.get()] key=|card| format!("{card:?}") children=draw /> }
}
