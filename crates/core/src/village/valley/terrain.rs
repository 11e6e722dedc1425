//! Makes a valley from a seed and a land. It draws until it has one that can be played.

use super::{Ground, Plot, Plots, Valley};
use crate::village::Land;
use crate::village::random::Stream;

/// The valley's own stream, apart from the village's.
const PURPOSE: u32 = 7;
const RUINS: u32 = 2;

impl Valley {
    pub(crate) fn of(seed: u32, land: Land, ruins_of: Option<u32>) -> Self {
        let mut dice = Stream::new(seed, PURPOSE);
        loop {
            let mut valley = Self { seed, ruins_of, ..Self::default() };
            if valley.draw(land, &mut dice).is_some() && valley.is_playable() {
                // Afterwards, so that the same seed gives the same land with ruins or without.
                (0..RUINS).filter(|_| ruins_of.is_some()).for_each(|_| valley.add_ruin(&mut dice));
                return valley;
            }
        }
    }

    fn draw(&mut self, land: Land, dice: &mut Stream) -> Option<()> {
        let terrain = land.terrain();
        self.set(Plots::ALL, Ground::Open);
        let shaft = Plot::at(dice.between(2, 3) as u8, dice.between(2, 4) as u8)?;
        self.set(shaft.into(), Ground::Shaft);
        // The plots round the shaft stay open, so that the first nodes reach something.
        let outskirts = Plots::ALL - Plots::from(shaft).neighbours();
        let rows =
            |rows: std::ops::Range<u8>| Plot::all().filter(|plot| rows.contains(&plot.row())).collect();
        let (hills, lowland): (Plots, Plots) = (rows(0..3), rows(4..Plot::ROWS));

        self.grow(Ground::Water, terrain.water, lowland & Plots::EDGE, outskirts, dice)?;
        self.grow(Ground::Rock, terrain.rock, hills, outskirts, dice)?;
        let larger_wood = terrain.wood * 2 / 3;
        self.grow(Ground::Wood, larger_wood, Plots::EDGE, outskirts, dice)?;
        self.grow(
            Ground::Wood,
            terrain.wood - larger_wood,
            Plots::ALL - self.woods().neighbours(),
            outskirts,
            dice,
        )?;
        let far_enough =
            Plot::all().filter(|plot| (3..=4).contains(&plot.distance(shaft))).collect::<Plots>();
        let dry = far_enough - self.plots_of(Ground::Water).neighbours();
        self.grow(Ground::Spring, 1, dry, outskirts, dice)?;

        let crag = dice.pick(self.plots_of(Ground::Rock).iter())?;
        let line = |is_on: &dyn Fn(Plot) -> bool| Plot::all().filter(|&plot| is_on(plot)).collect::<Plots>();
        self.faults = [line(&|plot| plot.row() == crag.row()), line(&|plot| plot.column() == crag.column())];
        let side = dice.pick([0, Plot::COLUMNS - 1].into_iter())?;
        self.road = line(&|plot| plot.column() == side);
        Some(())
    }

    /// Lays one clump, which begins among `starts`.
    fn grow(
        &mut self,
        ground: Ground,
        size: u32,
        starts: Plots,
        within: Plots,
        dice: &mut Stream,
    ) -> Option<()> {
        let free = self.plots_of(Ground::Open) & within;
        let mut clump = Plots::from(dice.pick((free & starts).iter())?);
        while clump.count() < size {
            clump = clump | dice.pick((clump.neighbours() & free).iter())?.into();
        }
        self.set(clump, ground);
        Some(())
    }

    fn add_ruin(&mut self, dice: &mut Stream) {
        let outskirts = self.plots_of(Ground::Open) - self.plots_of(Ground::Shaft).neighbours();
        let can_be_spared = |&plot: &Plot| {
            let mut ruined = self.clone();
            ruined.set(plot.into(), Ground::Ruin);
            ruined.is_playable()
        };
        let spare: Plots = outskirts.iter().filter(can_be_spared).collect();
        self.set(dice.pick(spare.iter()).into_iter().collect(), Ground::Ruin);
    }

    /// The open ground is all of a piece, and every workplace that lives off the land has a good plot.
    fn is_playable(&self) -> bool {
        let open = self.plots_of(Ground::Open);
        let beside = |ground| self.plots_of(ground).neighbours() & open;
        let in_a_bend =
            |ground, plot: Plot| (Plots::from(plot).neighbours() & self.plots_of(ground)).count() > 1;
        self.plots_of(Ground::Shaft).spread(open) - self.plots_of(Ground::Shaft) == open
            && beside(Ground::Water).count() >= 3
            && beside(Ground::Rock).count() >= 2
            && beside(Ground::Spring).count() >= 2
            && open.iter().any(|plot| in_a_bend(Ground::Wood, plot))
    }
}
