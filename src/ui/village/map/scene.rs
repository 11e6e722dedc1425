//! The village as the landscape draws it.

use emberwire_core::circuit::{Current, Part, Side};
use emberwire_core::game::{Game, Season};
use emberwire_core::village::{Building, Bursts, Ground, Omen, Plot, Plots, Post, Trial, Village, Villager};

use crate::ui::landscape::{self, Figure, PlotScene, Scene, Standing, Structure, Wire};

const MOST_FIGURES: usize = 24;

pub fn scene(game: &Game) -> Scene {
    let village = game.village();
    let struck = if village.weather().is_some() { village.valley().struck() } else { village.hindered() };
    let wires = lit_wires(village);
    let plot = |plot: Plot| PlotScene {
        ground: ground(village, plot),
        structure: village.building_on(plot).map(|building| structure(game, building, plot)),
        wire: wires[plot.index()],
        keepsake: village.marks().iter().find(|mark| mark.plot == plot).map(|mark| mark.keepsake),
        is_struck: struck.contains(plot),
    };
    let stride = village.villagers().len().div_ceil(MOST_FIGURES).max(1);
    let is_night = game.season() == Season::Winter;
    Scene {
        seed: village.valley().seed(),
        land: village.land(),
        season: game.season(),
        weather: village.weather().or_else(|| looks_like(village.trial()?.trial)),
        is_fallen: !village.is_alive(),
        plots: Plot::all().map(plot).collect(),
        figures: village
            .villagers()
            .iter()
            .step_by(stride)
            .map(|each| figure(village, each, is_night))
            .collect(),
    }
}

fn looks_like(trial: Trial) -> Option<Omen> {
    match trial {
        Trial::LongFrost => Some(Omen::Frost),
        Trial::DryYear => Some(Omen::Drought),
        Trial::HighWater => Some(Omen::Flood),
        Trial::Fever => Some(Omen::Plague),
        Trial::Levy => Some(Omen::Raid),
        _ => None,
    }
}

fn ground(village: &Village, plot: Plot) -> landscape::Ground {
    match village.valley().ground(plot) {
        Ground::Water => landscape::Ground::Water,
        Ground::Wood | Ground::Grove => landscape::Ground::Wood,
        Ground::Rock => landscape::Ground::Rock,
        Ground::Spring => landscape::Ground::Spring,
        Ground::Shaft => landscape::Ground::Shaft { depth_metres: village.depth_metres() },
        Ground::Ruin => landscape::Ground::Ruin,
        Ground::Stumps => landscape::Ground::Stumps,
        _ => landscape::Ground::Open,
    }
}

fn current(current: Current) -> landscape::Current {
    if current == Current::Frost { landscape::Current::Frost } else { landscape::Current::Ember }
}

fn structure(game: &Game, building: Building, plot: Plot) -> Structure {
    let village = game.village();
    let site = village.site(building);
    let is_idle =
        building.is_workplace() && village.villagers().iter().all(|each| each.post() != Post::At(building));
    let is_shining = game.life().is_beacon_lit() || (village.vigil().is_some() && village.is_lock_in_step());
    let state = match () {
        () if !site.plots().contains(plot) => Standing::Rising { percent: village.percent_built(building) },
        () if village.valley().damaged().contains(plot) => Standing::Damaged,
        () if site.is_boarded() => Standing::Boarded,
        () if village.is_queued(building) && !building.spreads() => Standing::Growing,
        () if building == Building::Beacon && is_shining => Standing::Shining,
        () if is_idle => Standing::Idle,
        () => Standing::Open,
    };
    let is_over_wire = village.node_on(plot).is_some() || site.copper() > 0;
    Structure {
        building,
        level: site.level().max(1),
        is_annex: site.plots().iter().next().is_some_and(|first| first != plot),
        state,
        current: village.gift_of(building).filter(|_| is_over_wire).map(|gift| current(gift.current())),
    }
}

/// A source shows only the arms that lead somewhere.
fn lit_wires(village: &Village) -> Vec<Option<Wire>> {
    let lanes = Bursts::settled(village).lanes();
    let is_lit_towards = |plot: Plot, side| {
        let (lane, cross_lane) = lanes[plot.index()];
        [Some(lane), cross_lane].into_iter().flatten().any(|lane| lane.lit.is_some() && lane.arms.has(side))
    };
    let wire = |plot: Plot| {
        let (lane, cross_lane) = lanes[plot.index()];
        let lit = lane.lit.or(cross_lane.and_then(|lane| lane.lit))?;
        let is_source = village.tile_under(plot).part() == Part::Entrance;
        let leads_on =
            |side: Side| plot.beside(side).is_some_and(|next| is_lit_towards(next, side.opposite()));
        let sides = Side::ALL.map(|side| is_lit_towards(plot, side) && (!is_source || leads_on(side)));
        sides.contains(&true).then_some(Wire { sides, current: current(lit) })
    };
    Plot::all().map(wire).collect()
}

fn figure(village: &Village, villager: &Villager, is_night: bool) -> Figure {
    let valley = village.valley();
    let shaft = valley.plots_of(Ground::Shaft);
    let one_of = |plots: Plots| {
        let plots = if plots.is_empty() { shaft } else { plots };
        plots.iter().nth((villager.seed() % plots.count().max(1)) as usize).map_or(0, Plot::index)
    };
    let under_way = village.queue().first().map(|project| match project.plot() {
        Some(plot) => plot.into(),
        None => village.site(project.building()).plots(),
    });
    let workplace = match (villager.post(), under_way) {
        (Post::At(building), _) => village.site(building).plots(),
        (Post::Digger, _) => shaft,
        (Post::Builder, _) if !valley.damaged().is_empty() => valley.damaged(),
        (Post::Builder, Some(plots)) => plots,
        _ => valley.plots_of(Ground::Wood),
    };
    Figure {
        seed: villager.seed(),
        home: one_of(village.site(Building::Cottages).plots()),
        post: one_of(workplace),
        is_resting: is_night || villager.is_resting(),
    }
}
