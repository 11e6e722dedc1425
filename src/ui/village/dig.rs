//! The shaft in cutaway, with all that lies in its way.

use emberwire_core::game::Game;
use emberwire_core::phrases;
use emberwire_core::village::{Post, Stratum, TICKS_A_YEAR, Treasure, Villager};
use leptos::prelude::*;

use crate::ui::kit::{Icon, use_ui, wording};
use crate::ui::people::Likeness;
use crate::words::{say, t};

/// Years are told in tenths, and none would mean that the digging was done.
const SHORTEST_TOLD_TICKS: u32 = TICKS_A_YEAR.div_ceil(10);

#[component]
pub fn Cutaway() -> impl IntoView {
    let tops = [0].into_iter().chain(Stratum::all().map(Stratum::metres));
    let layer = |(stratum, top)| view! { <Layer stratum top /> };
    let layers = Stratum::all().zip(tops).map(layer).collect_view();
    view! { <ol class="cutaway wide" aria-label=t!(ui.village.dig.title)>{layers}</ol> }
}

/// The ground from `top` down to a find.
#[component]
fn Layer(stratum: Stratum, top: u32) -> impl IntoView {
    let (ui, bottom) = (use_ui(), stratum.metres());
    let depth = Memo::new(move |_| ui.game().village().depth_metres());
    let (is_found, is_next) = (move || depth.get() >= bottom, move || (top..bottom).contains(&depth.get()));
    // The doors are heard from afar. The rest is a surprise.
    let is_known = move || is_found() || stratum.treasure() == Treasure::Area;
    let title =
        move || if is_known() { say(phrases::stratum_name(stratum)) } else { t!(ui.village.dig.unknown) };
    let [words, does] = phrases::stratum_tale(stratum).map(say);
    let icon = match stratum.treasure() {
        Treasure::Area => "circuit",
        Treasure::Relic(_) => "boon",
        _ => "chronicle",
    };
    let digger = Memo::new(move |_| {
        let game = ui.game();
        game.village()
            .villagers()
            .iter()
            .find(|each| is_next() && each.post() == Post::Digger)
            .map(Villager::seed)
    });
    let dug = move || format!("{}%", (depth.get().clamp(top, bottom) - top) * 100 / (bottom - top));
    view! {
        <li class:found=is_found style:--dug=dug style:--metres=bottom.to_string()>
            <span class="shaft">{move || digger.get().map(|seed| view! { <Likeness seed /> })}</span>
            <div>
                <Show when=is_next>
                    <p prop:textContent=move || distance(&ui.game(), bottom) />
                </Show>
                <b>
                    <Show when=is_known><Icon name=icon /></Show>
                    <span prop:textContent=title />
                    " "
                    <small>{t!(ui.village.dig.depth, metres = bottom)}</small>
                </b>
                <q hidden=move || !is_found()>{words}</q>
                <p hidden=move || !is_found()>{does}</p>
            </div>
        </li>
    }
}

/// The forecast's own time, or an estimate if the village would fall first.
fn distance(game: &Game, goal: u32) -> String {
    let (village, metres) = (game.village(), goal.saturating_sub(game.village().depth_metres()));
    match (village.ticks_to_dig(goal, &village.survey().outlook()), game.dig_reaches(goal)) {
        (_, Some(moment)) => t!(ui.village.dig.reached, metres, when = wording::when(game, moment)),
        (Some(ticks), None) => {
            t!(ui.village.dig.left, metres, years = phrases::years(ticks.max(SHORTEST_TOLD_TICKS)))
        }
        (None, None) => t!(ui.village.dig.idle, metres),
    }
}
