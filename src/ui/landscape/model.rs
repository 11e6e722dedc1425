//! What the picture shows, as plain data.

use emberwire_core::game::Season;
use emberwire_core::village::{Building, Keepsake, Land, Omen};

pub const COLUMNS: usize = 6;
pub const ROWS: usize = 7;

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub seed: u32,
    pub land: Land,
    /// Winter is night, and snow.
    pub season: Season,
    pub weather: Option<Omen>,
    /// Everything stands as ruins, and nobody is about.
    pub is_fallen: bool,
    /// In reading order. The first row is the furthest away.
    pub plots: Vec<PlotScene>,
    pub figures: Vec<Figure>,
}

/// A bare meadow.
impl Default for Scene {
    fn default() -> Self {
        Self {
            seed: 0,
            land: Land::Meadow,
            season: Season::Spring,
            weather: None,
            is_fallen: false,
            plots: vec![PlotScene::default(); COLUMNS * ROWS],
            figures: Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PlotScene {
    pub ground: Ground,
    pub structure: Option<Structure>,
    pub wire: Option<Wire>,
    pub keepsake: Option<Keepsake>,
    /// The present weather's omen is on this very plot.
    pub is_struck: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Ground {
    #[default]
    Open,
    Water,
    Wood,
    Rock,
    Spring,
    Shaft {
        depth_metres: u32,
    },
    Ruin,
    /// A cleared wood, which can be built on.
    Stumps,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Structure {
    pub building: Building,
    /// From 1 to the building's top level.
    pub level: u8,
    /// A further field of the farm, or another cottage.
    pub is_annex: bool,
    pub state: Standing,
    /// It has its gift, and glows in this colour.
    pub current: Option<Current>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// Not yet there.
    Rising {
        percent: u32,
    },
    /// Open, with its next level being built.
    Growing,
    Open,
    /// The Beacon, once it is lit.
    Shining,
    /// Nobody works there.
    Idle,
    Boarded,
    Damaged,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Current {
    Ember,
    Frost,
}

impl Current {
    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Ember => "ember",
            Self::Frost => "frost",
        }
    }
}

/// Lit wire.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wire {
    /// North, east, south and west: it runs from the plot's middle to these edges.
    pub sides: [bool; 4],
    pub current: Current,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub seed: u32,
    /// An index into the plots, as is `post`.
    pub home: usize,
    pub post: usize,
    pub is_resting: bool,
}
