//! Where a building goes. Some bots take any plot, some the most pips, and some lay out the whole valley first.

use emberwire_core::village::Building::{self, *};
use emberwire_core::village::Command::{Build, BuildAt, Wall};
use emberwire_core::village::{Command, Ground, Layout, Omen, Plot, Plots};

use super::Player;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Placing {
    /// The plot that the game suggests.
    Suggested,
    Careless,
    /// The biggest number on the screen.
    Greedy,
    Planned,
}

/// The buildings that it expects to want, each with how much of the village's living a pip there is worth.
const WANTED: [(Building, f64); 16] = [
    (Farm, 5.0),
    (Woodlot, 3.5),
    (Weavery, 2.5),
    (Smithy, 2.0),
    (Lodge, 2.0),
    (Shrine, 1.5),
    (Mill, 1.2),
    (Quarry, 1.2),
    (Mine, 1.0),
    (Infirmary, 1.0),
    (TradingPost, 0.8),
    (Cottages, 1.0),
    (Granary, 0.5),
    (Storehouse, 0.5),
    (Tavern, 0.3),
    (Well, 0.2),
];
/// Pips that it would give up to be out of one omen's reach.
const PIPS_FOR_SAFETY: f64 = 0.3;
/// The same, for each step nearer to the shaft, once there is current to be had.
const PIPS_FOR_A_STEP: f64 = 0.25;
/// Changes that it tries to its plan.
const TRIALS: u32 = 1500;

/// The plots meant for buildings not yet begun.
pub(super) type Plan = Vec<(Building, Plot)>;

impl Player {
    pub(super) fn build_command(&mut self, building: Building) -> Command {
        let (village, legal) = (self.village(), self.village().plan().legal(building));
        let total = |plot: &Plot| village.plan().with(building, *plot).all_pips();
        let plot = match self.style.placing {
            _ if !village.needs_plot(building) => None,
            Placing::Suggested => None,
            Placing::Careless => legal.iter().nth(self.whim_about(building as u32, legal.count()) as usize),
            Placing::Greedy => legal.iter().max_by_key(total),
            Placing::Planned => self.planned_plot(building, legal),
        };
        plot.map_or(Build(building), |plot| BuildAt(building, plot))
    }

    fn planned_plot(&mut self, building: Building, legal: Plots) -> Option<Plot> {
        if self.plan.is_empty() {
            self.plan = self.draw_plan();
        }
        let layout = self.village().plan();
        let meant = self.plan.iter().filter(|each| each.0 == building).map(|each| each.1);
        let best = |plots: &mut dyn Iterator<Item = Plot>| {
            plots.max_by_key(|&plot| layout.with(building, plot).all_pips())
        };
        let unclaimed = legal.iter().filter(|&plot| self.plan.iter().all(|each| each.1 != plot));
        best(&mut meant.filter(|&plot| legal.contains(plot))).or_else(|| best(&mut { unclaimed }))
    }

    /// Lays everything out in order of worth, then keeps each small change that does no harm.
    fn draw_plan(&self) -> Plan {
        let standing = self.village().plan();
        let mut plan = Plan::new();
        let lay_out =
            |plan: &Plan| plan.iter().fold(standing, |layout, &(each, plot)| layout.with(each, plot));
        let judge = self.judge();
        let complete = |plan: &mut Plan| {
            for (building, _) in WANTED.into_iter().filter(|each| !self.style.shuns.contains(&each.0)) {
                let wanted = if building.spreads() { u32::from(building.top_level()) } else { 1 };
                let mut layout = lay_out(plan);
                while layout.plots(building).count() < wanted {
                    let worth = |plot: Plot| (judge(&layout.with(building, plot)), plot);
                    let best = layout.legal(building).iter().map(worth).max_by(|a, b| a.0.total_cmp(&b.0));
                    let Some((_, plot)) = best else { break };
                    plan.push((building, plot));
                    layout = layout.with(building, plot);
                }
            }
        };
        complete(&mut plan);
        let mut worth = judge(&lay_out(&plan));
        let open: Vec<Plot> = standing.legal(Beacon).iter().collect();
        for trial in 0..TRIALS {
            let mut changed = plan.clone();
            let mover = self.whim_about(2 * trial, plan.len() as u32) as usize;
            let to = open[self.whim_about(2 * trial + 1, open.len() as u32) as usize];
            let from = std::mem::replace(&mut changed[mover].1, to);
            plan.iter().position(|each| each.1 == to).inspect(|&other| changed[other].1 = from);
            let layout = lay_out(&changed);
            let then = judge(&layout);
            if then >= worth && layout.is_in_one_piece(Farm) && layout.is_in_one_piece(Cottages) {
                (plan, worth) = (changed, then);
            }
        }
        plan
    }

    /// What a layout is worth, in pips of an ordinary workplace.
    fn judge(&self) -> impl Fn(&Layout) -> f64 + use<> {
        let valley = self.village().valley();
        let reaches: Vec<Plots> =
            Omen::all().map(|omen| valley.reach(omen)).filter(|reach| !reach.is_empty()).collect();
        let shaft = valley.plots_of(Ground::Shaft).iter().next();
        let step = if self.village().amperage() > 0 { PIPS_FOR_A_STEP } else { 0.0 };
        move |layout| {
            let worth = |(building, weight): (Building, f64)| {
                let plots = layout.plots(building);
                let Some(steps) = plots.iter().filter_map(|plot| Some(shaft?.distance(plot))).min() else {
                    return 0.0;
                };
                let perils: u32 = reaches.iter().map(|&reach| (reach & plots).count()).sum();
                let risk = PIPS_FOR_SAFETY * f64::from(perils) / f64::from(plots.count());
                let cramped = 2.0 * f64::from(layout.shortage_of_room(building));
                weight * (f64::from(layout.pips(building)) - risk - cramped - step * f64::from(steps))
            };
            WANTED.into_iter().map(worth).sum()
        }
    }

    /// Walls the workplaces that the next omen will strike, shortly before it does.
    pub(super) fn wall(&mut self, footprint: Plots) {
        for plot in footprint.iter() {
            if self.village().building_on(plot).is_some_and(Building::is_workplace)
                && self.can_spare(&Wall(plot), self.gap)
            {
                self.act(Wall(plot));
            }
        }
    }
}
