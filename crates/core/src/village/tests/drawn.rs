//! Villages from drawings, so that a test shows its valley.

use super::*;

pub(crate) fn at(column: u8, row: u8) -> Plot {
    Plot::at(column, row).unwrap()
}

fn building(letter: char) -> Option<Building> {
    use Building::*;
    let letters = [
        ('F', Farm),
        ('W', Woodlot),
        ('Q', Quarry),
        ('S', Smithy),
        ('C', Cottages),
        ('G', Granary),
        ('L', Well),
        ('M', Mill),
        ('H', Watchtower),
        ('P', TradingPost),
        ('B', Beacon),
    ];
    letters.into_iter().find(|each| each.0 == letter).map(|each| each.1)
}

fn ground(sign: char) -> Ground {
    match sign {
        '~' => Ground::Water,
        '*' => Ground::Wood,
        '^' => Ground::Rock,
        'o' => Ground::Shaft,
        's' => Ground::Spring,
        _ => Ground::Open,
    }
}

/// Each sign with its plot, from the top left. White space parts the rows.
fn signs(drawing: &str) -> impl Iterator<Item = (Plot, char)> {
    let rows = drawing.split_whitespace().zip(0..);
    rows.flat_map(|(signs, row)| signs.chars().zip(0..).map(move |(sign, column)| (at(column, row), sign)))
}

impl Village {
    /// A quiet village in which each workplace has one worker. What is not drawn is open ground, with the
    /// spring and then the shaft in the last plots.
    pub(crate) fn drawn(drawing: &str) -> Self {
        let mut village = Self::quiet(4);
        village.sites[Building::Cottages] = Site::default();
        village.valley.set(Plots::ALL, Ground::Open);
        for (plot, sign) in [(at(4, 6), 's'), (at(5, 6), 'o')] {
            if !drawing.contains(sign) {
                village.valley.set(plot.into(), ground(sign));
            }
        }
        for (plot, sign) in signs(drawing).filter(|&(_, sign)| sign != '.') {
            village.valley.set(plot.into(), ground(sign));
            if let Some(building) = building(sign) {
                let site = &mut village.sites[building];
                (site.level, site.plots) = (site.level + 1, site.plots | plot.into());
                let is_first = site.level == 1;
                village.add(u32::from(is_first && building.is_workplace()), Post::At(building));
            }
        }
        village.stocked(50)
    }

    /// Lays the nodes of a second drawing, in which `?` is a switch and a gate is the arrow of its output.
    pub(crate) fn over(mut self, drawing: &str, amperage: u32) -> Self {
        let gate = |side| Node::kinds().find(|kind| kind.tile().output() == Some(side)).unwrap();
        for (plot, sign) in signs(drawing).filter(|&(_, sign)| sign != '.') {
            let node = match sign {
                '?' => Node::SWITCH,
                'v' => gate(crate::wiring::grid::Side::ALL[2]),
                _ => Node::of(&sign.to_string()),
            };
            self.wires.laid.push((plot, node));
        }
        self.set_amperage(amperage);
        self
    }

    pub(super) fn with_spare(mut self, tokens: &str) -> Self {
        self.wires.spare = tokens.split_whitespace().map(Node::of).collect();
        self
    }

    /// In the order that they are served.
    pub(super) fn lit(&self) -> Vec<Building> {
        self.supplies().iter().filter(|supply| supply.is_met).map(|supply| supply.gift.building()).collect()
    }

    /// With an omen that will strike these plots in its second tick from now.
    pub(crate) fn threatened(self, omen: Omen, plots: &[Plot]) -> Self {
        let mut village = self.expecting(omen, 2);
        village.fate.omens.last_mut().unwrap().plots = plots.iter().copied().collect();
        village
    }

    pub(super) fn makes(&self, good: Good) -> Amount {
        self.clone().reckon().made[good]
    }
}

/// Amperes that light so many buildings, and no more.
pub(crate) fn enough_for(buildings: usize) -> u32 {
    DRAWS[..buildings].iter().sum()
}
