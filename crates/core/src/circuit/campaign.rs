//! The named maps and their areas.

use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::flow::Flow;
use super::idea::Ideas;
use super::text::{Fault, MAX_MAP_BYTES, MapError, Sheet, looks_like_a_map};

/// The name and text of each file in `assets/maps`.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/maps.rs"));

static CAMPAIGN: LazyLock<Vec<Map>> = LazyLock::new(|| {
    let read = |&(file, text): &(&str, &str)| {
        text.parse().unwrap_or_else(|error: MapError| panic!("{file}:{}: faulty map", error.line))
    };
    FILES.iter().map(read).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Area {
    Awakening,
    Sentience,
    Enlightenment,
}

impl Area {
    pub const ALL: [Self; 3] = [Self::Awakening, Self::Sentience, Self::Enlightenment];

    /// How map files and reports spell it.
    pub fn id(self) -> &'static str {
        ["Awakening", "Sentience", "Enlightenment"][self as usize]
    }
}

/// What the village's dig has opened, and the local calendar day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Access {
    deepest: Area,
    pub(super) day: i32,
    /// The day whose payments a win draws on: later than `day` while the clock is set back.
    pub(super) pay_day: i32,
}

impl Access {
    pub const fn new(deepest: Area) -> Self {
        Self { deepest, day: 0, pay_day: 0 }
    }

    pub(crate) const fn on(self, day: i32) -> Self {
        Self { day, pay_day: day, ..self }
    }

    pub(crate) const fn paying_on(self, pay_day: i32) -> Self {
        Self { pay_day, ..self }
    }

    pub(crate) fn reaches(self, area: Area) -> bool {
        area <= self.deepest
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    id: String,
    name: String,
    area: Area,
    board: Board,
    ideas: Ideas,
}

impl Map {
    /// Every campaign map, in playing order. Commands and events name a map by its index here.
    pub fn campaign() -> &'static [Self] {
        &CAMPAIGN
    }

    pub fn index_of(id: &str) -> Option<usize> {
        Self::campaign().iter().position(|map| map.id == id)
    }

    /// Saves name a map by this, so it never changes.
    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn area(&self) -> Area {
        self.area
    }

    pub fn board(&self) -> &Board {
        &self.board
    }
}

/// The ideas that the first `maps` maps use.
pub(crate) fn ideas_in_first(maps: usize) -> Ideas {
    Map::campaign().iter().take(maps).fold(Ideas::default(), |ideas, map| ideas | map.ideas)
}

impl FromStr for Map {
    type Err = MapError;

    fn from_str(text: &str) -> Result<Self, MapError> {
        let sheet = Sheet::read(text)?;
        let (id, name, area) = (word(&sheet, "id")?, word(&sheet, "name")?, area(&sheet)?);
        let board = undecided_board(&sheet)?.cleared();
        Ok(Self { id, name, area, ideas: board.ideas(), board })
    }
}

impl Board {
    /// The position in a map file. It is checked as a [`Map`] is, but needs no id, name or area.
    pub fn from_map_file(text: &str) -> Result<Self, MapError> {
        if text.len() <= MAX_MAP_BYTES && !looks_like_a_map(text) {
            return Err(Fault::NoMap.at(1));
        }
        let sheet = Sheet::read(text)?;
        let faults = [word(&sheet, "id").err(), word(&sheet, "name").err(), area(&sheet).err()];
        match faults.into_iter().flatten().find(|error| !matches!(error.fault, Fault::MissingKey(_))) {
            Some(error) => Err(error),
            None => undecided_board(&sheet),
        }
    }
}

fn word(sheet: &Sheet, key: &'static str) -> Result<String, MapError> {
    match sheet.field(key)? {
        (line, "") => Err(Fault::BadValue(key).at(line)),
        (_, value) => Ok(value.into()),
    }
}

fn area(sheet: &Sheet) -> Result<Area, MapError> {
    let (line, name) = sheet.field("area")?;
    let area = Area::ALL.into_iter().find(|known| known.id().eq_ignore_ascii_case(name));
    area.ok_or(Fault::BadValue("area").at(line))
}

fn undecided_board(sheet: &Sheet) -> Result<Board, MapError> {
    let board = sheet.board()?;
    if Flow::of(&board.cleared()).is_decisive() {
        return Err(Fault::DecidedAlready.at(sheet.last_line));
    }
    Ok(board)
}
