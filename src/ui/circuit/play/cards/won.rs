//! The card after a win: Qat's line, the award, and where to go from here.

use emberwire_core::circuit::{AttemptView, CellView, Command, Grade, Map, Origin, Part, Puzzle};
use emberwire_core::game::Game;
use emberwire_core::phrases;
use gloo_timers::callback::Timeout;
use leptos::ev;
use leptos::prelude::*;

use super::award::Award;
use crate::ui::circuit::common::sharing::{self, ShareResultButton};
use crate::ui::circuit::common::{
    Actions, BuildOnButton, Cover, Dealer, DealingNotice, Qat, Section, Speech,
};
use crate::ui::circuit::play::state::Play;
use crate::ui::kit::{Button, CommandButton, Look, Route, use_ui};
use crate::words::{say, t};

/// How long the player must have been still before the ways on are offered. The award has appeared by then.
const STILL_MILLIS: u32 = 800;

#[component]
pub fn WonCard(play: Play) -> impl IntoView {
    let attempt = play.attempt.get_untracked();
    let (origin, missed, pays) = (attempt.origin, missed_bonuses(&attempt), attempt.replay_pays);
    let name = match origin {
        Origin::Campaign(_) => t!(ui.circuit.won.map),
        _ => t!(ui.circuit.won.board),
    };
    let prize = play.prize.filter(|_| play.ui.game_untracked().wish().is_none());
    let leads_up =
        (play.ui.game_untracked().opening().is_some() && origin != Origin::Draft) || prize.is_some();
    let is_on_the_trail = matches!(origin, Origin::Campaign(_)) && !leads_up;
    let next_map = play.ui.game_untracked().circuit().next_map().filter(|_| is_on_the_trail);
    let whole = phrases::circuit::qat_whole(&attempt, play.is_qat_awake());
    let replay = move || play.send(Command::Retry);
    view! {
        <Cover name=name.clone() class="won" holds_back=until_still(play.speech)>
            <p class="c-eyebrow">{name}</p>
            <h2>{say(phrases::circuit::board_name(&attempt))}</h2>
            <Qat speech=play.speech />
            {whole.map(|line| view! { <p class="c-whole">{say(line)}</p> })}
            <Award play />
            {prize.map(|node| view! { <p class="c-tally">{t!(ui.circuit.prize.won, node = phrases::node(node))}</p> })}
            {next_map.map(|map| view! { <DigNeeded map /> })}
            {(missed > 0).then(|| view! { <p class="c-small">{t!(ui.circuit.won.missed, missed, pays)}</p> })}
            <Actions slot>
                {leads_up.then(|| view! { <WayUp /> })}
                {next_map.map(|map| view! { <NextMap map /> })}
                <BeyondTheMaps origin />
                <Show when=move || { missed > 0 }>
                    <Button label=t!(ui.circuit.won.replay) icon="retry" on_press=replay />
                </Show>
                <Button label=way_back(origin) icon="menu" on_press=move || play.quit() />
            </Actions>
        </Cover>
    }
}

/// True until the player has been still for a moment. One who taps on across the win only hurries Qat.
fn until_still(speech: Speech) -> RwSignal<bool> {
    let (is_waiting, pressed) = (RwSignal::new(true), Trigger::new());
    let press = move || {
        if is_waiting.get_untracked() {
            speech.finish();
            pressed.notify();
        }
    };
    let listeners = [
        window_event_listener(ev::pointerdown, move |_| press()),
        window_event_listener(ev::keydown, move |_| press()),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
    // The effect keeps what it returns until it runs again, and dropping a timeout cancels it.
    Effect::new(move |_: Option<Timeout>| {
        pressed.track();
        Timeout::new(STILL_MILLIS, move || _ = is_waiting.try_set(false))
    });
    is_waiting
}

fn missed_bonuses(attempt: &AttemptView) -> usize {
    let is_missed =
        |cell: &&CellView| cell.tile.part() == Part::Bonus && cell.lane.lit.is_none() && !cell.paid;
    attempt.cells.iter().filter(is_missed).count()
}

fn way_back(origin: Origin) -> String {
    match Section::listing(origin) {
        Section::Maps => t!(ui.circuit.won.all_maps),
        Section::Daily => t!(ui.circuit.won.all_days),
        Section::Endless => t!(ui.circuit.won.all_grades),
        Section::Workshop => t!(ui.circuit.tab.workshop),
        Section::Editor => t!(ui.circuit.won.to_editor),
    }
}

/// The opening goes on in the village.
#[component]
fn WayUp() -> impl IntoView {
    let ui = use_ui();
    let label = match ui.game_untracked().circuit().maps_won() {
        0 => t!(ui.circuit.won.meet_village),
        _ => t!(ui.circuit.won.to_village),
    };
    let go_up = move || ui.go(&Route::Village.href());
    view! { <CommandButton command=Command::Quit label icon="village" look=Look::Primary on_done=go_up /> }
}

fn can_open(game: &Game, map: usize) -> bool {
    game.check(&Command::Open { map }.into()).is_ok()
}

#[component]
fn NextMap(map: usize) -> impl IntoView {
    let ui = use_ui();
    let label =
        move || t!(ui.circuit.won.next_map, name = phrases::circuit::map_name(Map::campaign()[map].id()));
    view! {
        <Show when=move || can_open(&ui.game(), map)>
            <CommandButton command=Command::Open { map } label=label() icon="next" look=Look::Primary />
        </Show>
    }
}

/// What stands in the way of the next map, if anything does.
#[component]
fn DigNeeded(map: usize) -> impl IntoView {
    let (ui, area) = (use_ui(), Map::campaign()[map].area());
    let needed = move || {
        say(phrases::circuit::dig_needed(area, Game::depth_of(area), ui.game().village().depth_metres()))
    };
    view! {
        <Show when=move || !can_open(&ui.game(), map)>
            <p class="c-small" prop:textContent=needed />
        </Show>
    }
}

/// The ways on from a board that is no map of the campaign.
#[component]
fn BeyondTheMaps(origin: Origin) -> impl IntoView {
    let ui = use_ui();
    let puzzle = ui.game_untracked().circuit().open_puzzle();
    match (origin, puzzle) {
        (Origin::Daily(day), _) => {
            let result = ui.game_untracked().circuit().daily_result(day);
            result.map(|result| view! { <ShareResultButton result /> }).into_any()
        }
        (Origin::Endless(grade), Some(puzzle)) => view! {
            <NextBoard grade />
            <ShareBoard puzzle look=Look::Plain />
        }
        .into_any(),
        (Origin::Shared(_), Some(puzzle)) => view! { <BuildOnButton puzzle /> }.into_any(),
        (Origin::Draft, Some(puzzle)) => view! { <ShareBoard puzzle look=Look::Primary /> }.into_any(),
        _ => ().into_any(),
    }
}

#[component]
fn NextBoard(grade: Grade) -> impl IntoView {
    let dealer = Dealer::new(use_ui());
    let deal = move || dealer.deal_endless(grade);
    view! {
        <Button label=t!(ui.circuit.won.next_board) icon="next" look=Look::Primary on_press=deal />
        <DealingNotice dealer />
    }
}

#[component]
fn ShareBoard(puzzle: Puzzle, look: Look) -> impl IntoView {
    let ui = use_ui();
    let share = move || sharing::send(ui, &sharing::link(&puzzle));
    view! { <Button label=t!(ui.circuit.share.board) icon="share" look on_press=share /> }
}
