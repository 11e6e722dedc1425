//! Every tile that there is: as a number for codes, and as choices for the editor.

use super::grid::{Arms, Side};
use super::tile::{Current, Part, Tile};

// Board codes hold positions in these three tables, so they only ever grow at the end.
const PARTS: [Part; 12] = {
    use Part::*;
    [Empty, Wall, Wire, Entrance, Exit, Bonus, Hazard, Bridge, Diode, Gate, Lock, Delay]
};
const OUTPUTS: [Option<Side>; 5] =
    [None, Some(Side::North), Some(Side::East), Some(Side::South), Some(Side::West)];
const CURRENTS: [Option<Current>; 3] = [None, Some(Current::Ember), Some(Current::Frost)];

/// From the lowest: 4 for the part, 4 for the arms, 3 for the output and 2 for the current.
pub(super) const TILE_BITS: u32 = 13;

impl Part {
    pub const ALL: &[Self] = &PARTS;

    /// Every form that the part can take. Ember and unmarked forms come first.
    pub(super) fn tiles(self) -> Vec<Tile> {
        (0..1 << (TILE_BITS - 4)).filter_map(|form| Tile::from_bits(form << 4 | self as u32)).collect()
    }

    /// Its everyday form, for a palette.
    pub fn sample(self) -> Tile {
        let arms = match self {
            Self::Empty | Self::Wall => Arms::NONE,
            Self::Entrance => Side::East.into(),
            Self::Exit | Self::Hazard => Side::West.into(),
            Self::Bridge => Arms::ALL,
            Self::Gate | Self::Lock => Arms::UPRIGHT | Side::East.into(),
            Self::Wire | Self::Bonus | Self::Diode | Self::Delay => Arms::LEVEL,
        };
        let output = matches!(self, Self::Diode | Self::Gate | Self::Lock).then_some(Side::East);
        Tile { part: self, arms, output, current: (self == Self::Entrance).then_some(Current::Ember) }
    }
}

impl Tile {
    /// As another part, with the same arms if it can have them. As its own, with its next output.
    pub(super) fn made_into(self, part: Part) -> Self {
        let current = if part == self.part { self.current } else { part.sample().current };
        let mut forms = part.tiles();
        forms.retain(|form| form.arms == self.arms && form.current == current);
        let next = forms.iter().skip_while(|&&form| form != self).nth(1);
        next.or(forms.first()).copied().unwrap_or(part.sample())
    }

    pub(super) fn turned(self) -> Self {
        self.with_sides(&|side| Side::ALL[(side as usize + 1) % 4])
    }

    pub(super) fn reshaped(self) -> Self {
        let mut shapes = self.part.tiles();
        shapes.retain(|&tile| tile.current == self.current && tile.shape() == tile.bits());
        let next = shapes.iter().find(|tile| tile.bits() > self.shape());
        next.or(shapes.first()).copied().unwrap_or(self)
    }

    /// Unmarked, ember, frost, and round again.
    pub(super) fn recoloured(self) -> Self {
        let current = match self.current {
            None => Some(Current::Ember),
            Some(Current::Ember) => Some(Current::Frost),
            Some(Current::Frost) => (self.part == Part::Entrance).then_some(Current::Ember),
        };
        Some(Self { current, ..self }).filter(|tile| tile.is_well_formed()).unwrap_or(self)
    }

    /// The least of the numbers of its four turns.
    fn shape(self) -> u32 {
        (0..4).fold((self, u32::MAX), |(tile, least), _| (tile.turned(), least.min(tile.bits()))).1
    }

    pub(super) fn with_sides(self, moved: &dyn Fn(Side) -> Side) -> Self {
        let arms = self.arms.sides().fold(Arms::NONE, |arms, side| arms | moved(side).into());
        Self { arms, output: self.output.map(moved), ..self }
    }

    pub(super) fn bits(self) -> u32 {
        let output = self.output.map_or(0, |side| side as u32 + 1);
        let current = self.current.map_or(0, |current| current as u32 + 1);
        self.part as u32 | u32::from(self.arms.bits()) << 4 | output << 8 | current << 11
    }

    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        let bits = bits as usize;
        let tile = Self {
            part: *PARTS.get(bits & 15)?,
            arms: Arms::from_bits((bits >> 4) as u8),
            output: *OUTPUTS.get(bits >> 8 & 7)?,
            current: *CURRENTS.get(bits >> 11)?,
        };
        tile.is_well_formed().then_some(tile)
    }
}
