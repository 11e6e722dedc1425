//! What waits on the player, each as a bubble near where it happens.

use emberwire_core::game::{Command, Tip};
use emberwire_core::phrases::Named;
use emberwire_core::village::{
    Building, God, Ground, Hand, Omen, Plot, Plots, Post, TrialYear, Village, Villager,
};
use leptos::prelude::*;

use crate::ui::kit::{Emblem, Icon, Route, Ui, deferred};
use crate::ui::opening::{self, Cue};
use crate::ui::people::Likeness;
use crate::ui::tales::HandSheet;
use crate::ui::temple::GodSheet;
use crate::ui::village::chores::has_chores;
use crate::ui::village::fate::{BoonSheet, OmenSheet, TrialSheet, near_trial};
use crate::ui::village::steward::StewardSheet;
use crate::ui::village::tips::{TipSheet, tip_title};
use crate::words::{say, t};

#[derive(Clone, Copy, PartialEq)]
pub enum Matter {
    /// The opening's first tap.
    Berries,
    Tip(Tip),
    Omen(Omen),
    Trial(TrialYear),
    Boon,
    Card(Hand),
    Demand(God),
    Caravan,
    Chores,
}

impl Matter {
    fn all(ui: Ui) -> Vec<Self> {
        let game = ui.game();
        let village = game.village();
        if !opening::is_over(&game) {
            return opening::points_at(&game, Cue::Berries).then_some(Self::Berries).into_iter().collect();
        }
        let omens = village.omens().iter().map(|coming| Self::Omen(coming.omen()));
        let demands = village.demands().iter().map(|demand| Self::Demand(demand.god()));
        let others = [
            near_trial(village).map(Self::Trial),
            village.hand().map(Self::Card),
            (!village.boon_offer().is_empty()).then_some(Self::Boon),
            game.tip().map(Self::Tip),
            (!village.lots().is_empty()).then_some(Self::Caravan),
            has_chores(ui).then_some(Self::Chores),
        ];
        omens.chain(demands).chain(others.into_iter().flatten()).collect()
    }

    fn scene_of(self, village: &Village) -> Plots {
        let (valley, plan) = (village.valley(), village.plan());
        let or = |plots: Plots, ground| if plots.is_empty() { valley.plots_of(ground) } else { plots };
        match self {
            Self::Berries => valley.plots_of(Ground::Wood),
            Self::Tip(_) => valley.plots_of(Ground::Shaft),
            Self::Omen(omen) => {
                let coming = village.omens().iter().find(|coming| coming.omen() == omen);
                or(coming.map(|&coming| plan.footprint(coming)).unwrap_or_default(), Ground::Rock)
            }
            Self::Trial(_) => or(village.hindered(), Ground::Shaft),
            Self::Demand(_) => or(plan.plots(Building::Shrine), Ground::Spring),
            Self::Caravan => or(plan.plots(Building::TradingPost) | valley.reach(Omen::Raid), Ground::Shaft),
            Self::Card(hand) => {
                match hand.cast().find_map(|seed| village.villager_with_seed(seed)).map(Villager::post) {
                    Some(Post::At(building)) => plan.plots(building),
                    _ => valley.plots_of(Ground::Shaft),
                }
            }
            Self::Boon | Self::Chores => or(plan.plots(Building::Cottages), Ground::Shaft),
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Berries => t!(ui.village.matter.berries),
            Self::Tip(tip) => tip_title(tip),
            Self::Omen(omen) => t!(ui.village.omen.title, omen = omen.noun()),
            Self::Trial(year) => say(year.trial.name()),
            Self::Boon => t!(ui.village.boon.notice),
            Self::Card(hand) => say(hand.card.name()),
            Self::Demand(god) => t!(ui.village.matter.demand, god = god.name()),
            Self::Caravan => t!(ui.village.matter.caravan),
            Self::Chores => t!(ui.village.steward.title),
        }
    }

    pub fn bubble(self) -> AnyView {
        let (icon, kind) = match self {
            Self::Demand(god) => {
                return view! { <span class="bubble"><Emblem key=god.key() /></span> }.into_any();
            }
            Self::Card(hand) if let Some(seed) = hand.cast().next() => {
                return view! { <span class="bubble"><Likeness seed /></span> }.into_any();
            }
            Self::Berries => ("food", "bubble"),
            Self::Tip(_) => ("hint", "bubble"),
            Self::Omen(omen) => (omen.key(), "bubble ill"),
            Self::Trial(_) => ("trial", "bubble ill"),
            Self::Boon => ("boon", "bubble"),
            Self::Card(_) => ("dilemma", "bubble"),
            Self::Caravan => ("caravan", "bubble idle"),
            Self::Chores => ("goal", "bubble idle"),
        };
        view! { <span class=kind><Icon name=icon /></span> }.into_any()
    }

    pub fn open(self, ui: Ui) {
        match self {
            Self::Berries => _ = ui.send(Command::Step),
            Self::Tip(tip) => ui.sheets.open(move || deferred!(TipSheet, tip: Tip)),
            Self::Omen(omen) => ui.sheets.open(move || deferred!(OmenSheet, omen: Omen)),
            Self::Trial(year) => ui.sheets.open(move || deferred!(TrialSheet, year: TrialYear)),
            Self::Boon => ui.sheets.open(|| deferred!(BoonSheet)),
            Self::Card(hand) => ui.sheets.open(move || deferred!(HandSheet, hand: Hand)),
            Self::Demand(god) => ui.sheets.open(move || deferred!(GodSheet, god: God)),
            Self::Caravan => ui.go(&Route::Market.href()),
            Self::Chores => ui.sheets.open(|| deferred!(StewardSheet)),
        }
    }
}

/// By name, those that the player must answer.
pub fn awaiting_answers(ui: Ui) -> Vec<String> {
    let wants_answer = |matter: &Matter| match matter {
        Matter::Trial(_) => ui.game().village().survey().is_in_dread(),
        _ => matches!(matter, Matter::Card(_) | Matter::Boon | Matter::Demand(_)),
    };
    Matter::all(ui).into_iter().filter(wants_answer).map(Matter::name).collect()
}

/// A bubble takes the taps of its plot, so each has one with no building on it. One that has a plot keeps it.
pub fn place_bubbles(ui: Ui, placed: &[(Plot, Matter)]) -> Vec<(Plot, Matter)> {
    let (game, matters) = (ui.game(), Matter::all(ui));
    let village = game.village();
    let is_clear =
        |plot: Plot| village.building_on(plot).is_none() && village.valley().ground(plot) != Ground::Shaft;
    let mut bubbles: Vec<_> =
        placed.iter().copied().filter(|(plot, matter)| matters.contains(matter) && is_clear(*plot)).collect();
    for matter in matters {
        if bubbles.iter().all(|bubble| bubble.1 != matter) {
            let scene = matter.scene_of(village);
            let vacant =
                Plot::all().filter(|&plot| is_clear(plot) && bubbles.iter().all(|bubble| bubble.0 != plot));
            let nearest = vacant.min_by_key(|&plot| scene.iter().map(|there| there.distance(plot)).min());
            bubbles.extend(nearest.map(|plot| (plot, matter)));
        }
    }
    bubbles
}
