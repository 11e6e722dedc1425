//! What can be built, and at what price.

use emberwire_core::game::Game;
use emberwire_core::phrases::{self, Named, Phrase};
use emberwire_core::village::{Building, Change, Command, Good, Plot};
use leptos::prelude::*;

use super::build_button::BuildButton;
use crate::ui::kit::{Card, Controls, Facts, Heading, Line, List, Look, Note, Picture, Sheet, Tone, use_ui};
use crate::ui::landscape::BuildingPicture;
use crate::ui::opening;
use crate::words::{say, t};

const MATERIALS: [Good; 3] = [Good::Wood, Good::Stone, Good::Tools];

#[derive(Clone, Copy, PartialEq)]
struct NextLevel {
    building: Building,
    level: u8,
}

impl NextLevel {
    fn is_new(&self) -> bool {
        self.level == 1
    }
}

/// With a plot, it offers only what takes one, and says what each would have there.
#[component]
pub fn BuildSheet(#[prop(optional)] plot: Option<Plot>) -> impl IntoView {
    let ui = use_ui();
    view! {
        <Sheet title=t!(ui.village.build.title) subtitle=move || means(&ui.game())>
            <Note text=move || builder(&ui.game()) />
            <Offers heading=t!(ui.village.build.new) is_listed=NextLevel::is_new plot />
            <Offers heading=t!(ui.village.build.upgrades) is_listed=|next| !next.is_new() plot />
            <Show when=move || opening::is_over(&ui.game())>
                <Facts title=t!(ui.village.build.later) rows=move || locked(&ui.game()) />
            </Show>
        </Sheet>
    }
}

#[component]
fn Offers(heading: String, is_listed: fn(&NextLevel) -> bool, plot: Option<Plot>) -> impl IntoView {
    let ui = use_ui();
    let offers = Memo::new(move |_| {
        let game = ui.game();
        let village = game.village();
        let fits = |next: &NextLevel| {
            let takes = |plot| {
                village.needs_plot(next.building) && village.plan().legal(next.building).contains(plot)
            };
            plot.is_none_or(takes)
        };
        on_offer(&game).filter(is_listed).filter(fits).collect::<Vec<_>>()
    });
    view! {
        <Show when=move || !offers.read().is_empty()>
            <Heading text=heading.clone() />
        </Show>
        <List each=move || offers.get() key=|next| format!("{} {}", next.building.key(), next.level) let:next>
            <Offer building=next.building level=next.level nostrip:plot=plot />
        </List>
    }
}

/// One level of a building, with its price.
#[component]
pub fn Offer(building: Building, level: u8, #[prop(optional)] plot: Option<Plot>) -> impl IntoView {
    let (ui, is_new) = (use_ui(), NextLevel { building, level }.is_new());
    let is_lesson = !opening::is_over(&ui.game_untracked());
    let (label, look, subtitle) = if is_new {
        (t!(ui.village.build.begin), Look::Primary, building.about())
    } else {
        (t!(ui.village.build.upgrade), Look::Plain, phrases::level_effects(building))
    };
    let chief_effect = phrases::building_effects(building).into_iter().next().filter(|_| is_new);
    let neighbours = move || match plot {
        Some(plot) => {
            t!(ui.village.build.pips_here, pips = ui.game().village().siting(building, plot, None).total)
        }
        None if is_new => say(phrases::neighbour_rules(building)),
        None if building.spreads() => t!(ui.village.build.takes_plot),
        None => String::new(),
    };
    view! {
        <Card title=phrases::building_at(building, level) subtitle class="offer">
            <Picture slot>
                <BuildingPicture building level />
            </Picture>
            <Controls slot>
                <BuildButton building label look beckons=is_lesson suggested=Callback::new(move |()| plot) />
            </Controls>
            {chief_effect.map(|text| view! { <Line text tone=Tone::Quiet /> })}
            <Line text=neighbours tone=Tone::Quiet />
        </Card>
    }
}

/// In the opening, only what it asks for.
fn on_offer(game: &Game) -> impl Iterator<Item = NextLevel> {
    let (village, asked) = (game.village(), game.opening().and_then(|step| step.script()));
    Building::all()
        .filter(move |&building| asked.as_ref().is_none_or(|asked| *asked == Command::Build(building)))
        .filter(|&building| village.is_offered(building) && !village.is_queued(building))
        .map(|building| NextLevel { building, level: village.site(building).level() + 1 })
        .filter(|next| next.level <= next.building.top_level())
}

/// Each building that is not yet offered, and why.
fn locked(game: &Game) -> Vec<(String, String)> {
    let reason = |building: Building| {
        let refusal = game.check(&Command::Build(building).into()).err()?;
        Some((say(building.name()), say(phrases::refusal(&refusal))))
    };
    Building::all().filter(|&building| !game.village().is_offered(building)).filter_map(reason).collect()
}

/// Who would be taken off their work, which is the same whatever is built.
fn builder(game: &Game) -> String {
    let survey = game.village().survey();
    let previews = on_offer(game).map(|next| survey.preview(&Command::Build(next.building)).changes);
    let moves =
        previews.into_iter().take(1).flatten().filter(|change| matches!(change, Change::Moves { .. }));
    say(phrases::changes_as_sentences(&moves.collect::<Vec<_>>()))
}

/// "You have 40 wood. Queue 1 of 3: quarry."
fn means(game: &Game) -> String {
    let village = game.village();
    let known = MATERIALS.into_iter().filter(|&good| game.knows(good));
    t!(
        ui.village.build.means,
        goods = Phrase::and(known.map(|good| phrases::quantity(good, village.stock(good).units()))),
        queued = village.queue().len(),
        slots = village.survey().queue_slots(),
        buildings = Phrase::and(village.queue().iter().map(|project| project.building().noun())),
    )
}
