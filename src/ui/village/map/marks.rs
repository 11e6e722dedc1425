//! What is drawn over a plot: its pips while placing, and otherwise whatever is amiss there.

use emberwire_core::game::Game;
use emberwire_core::phrases::{self, Named, Phrase};
use emberwire_core::village::{Building, Ground, Keepsake, Plot, Plots, Village};
use leptos::prelude::*;

use super::matters::Matter;
use crate::ui::kit::Icon;
use crate::ui::opening::{self, Cue};
use crate::ui::village::grid::Face;
use crate::ui::village::viewpoint::Placing;
use crate::words::{say, t};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Mark {
    what: Option<Occupant>,
    /// While placing, on a plot that will do.
    total: Option<i32>,
    /// While placing, when no plot will do until one like this is cleared.
    is_in_the_way: bool,
    peril: Peril,
    is_walled: bool,
    is_empty: bool,
    is_hindered: bool,
    /// It lies over a lit node, and the current does not stretch to it.
    goes_short: bool,
    keepsake: Option<Keepsake>,
    beckons: bool,
    pub matter: Option<Matter>,
}

#[derive(Clone, Copy, PartialEq)]
enum Occupant {
    Ground(Ground),
    Building(Building, u8),
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Peril {
    #[default]
    None,
    /// Shown only while placing.
    Possible,
    Foretold,
}

fn occupant(village: &Village, plot: Plot) -> Occupant {
    match village.building_on(plot) {
        Some(building) => Occupant::Building(building, village.site(building).level()),
        None => Occupant::Ground(village.valley().ground(plot)),
    }
}

/// In reading order.
pub fn marks(game: &Game, bubbles: &[(Plot, Matter)]) -> Vec<Mark> {
    let (village, survey, plan) = (game.village(), game.village().survey(), game.village().plan());
    let foretold = village.omens().iter().fold(Plots::default(), |all, &coming| all | plan.footprint(coming));
    let short: Vec<Building> =
        village.supplies().iter().filter(|each| !each.is_met).map(|each| each.gift.building()).collect();
    let hindered = village.hindered();
    let cued = match () {
        () if opening::points_at(game, Cue::AddFarmer) => plan.plots(Building::Farm),
        () if opening::points_at(game, Cue::AddDigger) && village.can_dig() => {
            village.valley().plots_of(Ground::Shaft)
        }
        () => Plots::default(),
    };
    let mark = |plot: Plot| {
        let is_first = |&building: &Building| plan.plots(building).iter().next() == Some(plot);
        let building = village.building_on(plot).filter(is_first);
        Mark {
            what: Some(occupant(village, plot)),
            total: None,
            is_in_the_way: false,
            peril: if foretold.contains(plot) { Peril::Foretold } else { Peril::None },
            is_walled: village.valley().walls().contains(plot),
            is_hindered: hindered.contains(plot),
            is_empty: building.is_some_and(|building| survey.is_empty(building)),
            goes_short: building.is_some_and(|building| short.contains(&building)),
            keepsake: village.marks().iter().find(|mark| mark.plot == plot).map(|mark| mark.keepsake),
            beckons: cued.contains(plot),
            matter: bubbles.iter().find(|bubble| bubble.0 == plot).map(|bubble| bubble.1),
        }
    };
    Plot::all().map(mark).collect()
}

/// In reading order.
pub fn placing_marks(village: &Village, placing: Placing) -> Vec<Mark> {
    let plan = placing.leaving.map_or(village.plan(), |left| village.plan().without(left));
    let legal = plan.legal(placing.building);
    let in_the_way = if legal.is_empty() { plan.in_the_way(placing.building) } else { Plots::default() };
    let mark = |plot: Plot| {
        let is_offered = legal.contains(plot) && Some(plot) != placing.leaving;
        let siting = is_offered.then(|| village.siting(placing.building, plot, placing.leaving));
        let peril = match &siting {
            Some(siting) if !siting.foretold.is_empty() => Peril::Foretold,
            Some(siting) if !siting.perils.is_empty() => Peril::Possible,
            _ => Peril::None,
        };
        Mark {
            what: Some(occupant(village, plot)),
            total: siting.map(|siting| siting.total),
            is_in_the_way: in_the_way.contains(plot),
            peril,
            ..Mark::default()
        }
    };
    Plot::all().map(mark).collect()
}

impl Mark {
    pub fn face(self) -> Face {
        let what = match (self.matter, self.what) {
            (Some(matter), _) => matter.name().into(),
            (_, Some(Occupant::Building(building, level))) => phrases::building_at(building, level),
            (_, Some(Occupant::Ground(ground))) => ground.name(),
            (_, None) => Phrase::default(),
        };
        let notes = [
            self.keepsake.map(|keepsake| say(keepsake.name())),
            self.total.map(|pips| t!(ui.village.plot.pips, pips)),
            self.is_in_the_way.then(|| t!(ui.village.plot.in_the_way)),
            (self.peril == Peril::Possible).then(|| t!(ui.village.plot.in_reach)),
            (self.peril == Peril::Foretold).then(|| t!(ui.village.plot.in_path)),
            self.is_walled.then(|| t!(ui.village.plot.walled)),
            self.is_empty.then(|| t!(ui.village.plot.empty)),
            self.is_hindered.then(|| t!(ui.village.plot.hindered)),
            self.goes_short.then(|| t!(ui.village.plot.short)),
        ];
        let classes = [
            (self.total.is_some() || self.is_in_the_way, "offered"),
            (self.peril == Peril::Possible, "in-reach"),
            (self.peril == Peril::Foretold, "in-path"),
            (self.beckons, "beckon"),
        ];
        Face {
            label: say(Phrase::commas(
                [what].into_iter().chain(notes.into_iter().flatten().map(Phrase::from)),
            )),
            class: Face::classes(&classes),
        }
    }

    pub fn draw(self) -> impl IntoView {
        let total = self.total.filter(|&pips| pips != 0).map(|pips| {
            let class = if pips < 0 { "pips loss" } else { "pips gain" };
            view! { <b class=class prop:textContent=say(phrases::signed(pips)) /> }
        });
        let tags = [
            (self.is_in_the_way, "builder", "tag"),
            (self.is_walled, "wall", "tag"),
            (self.is_empty, "people", "tag ill"),
            (self.is_hindered, "trial", "tag ill"),
            (self.goes_short, "circuit", "tag ill"),
        ];
        let tag = |(_, name, class)| view! { <span class=class><Icon name /></span> };
        view! {
            {total}
            {tags.into_iter().filter(|tag| tag.0).map(tag).collect_view()}
            {self.matter.map(Matter::bubble)}
        }
    }
}
