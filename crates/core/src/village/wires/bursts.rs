//! The current as the player sees it travel under the valley. No rule waits for it.

use super::Sheet;
use crate::village::{Plot, Village};
use crate::wiring::Wiring;
use crate::wiring::flow::{Flow, Lane};
use crate::wiring::power::{LaneView, Power};
use crate::wiring::tile::Part;

/// A screen keeps one, has it follow the village, and asks for a burst at its own rate.
#[derive(Clone, PartialEq)]
pub struct Bursts {
    sheet: Sheet,
    power: Power,
}

impl Bursts {
    /// With the power where it ends up.
    pub fn settled(village: &Village) -> Self {
        let sheet = village.sheet_under(village.wires.signals);
        Self { power: Power::settled(&sheet), sheet }
    }

    pub fn follow(&mut self, village: &Village) {
        let sheet = village.sheet_under(village.wires.signals);
        let (before, after) = (Flow::of(&self.sheet), Flow::of(&sheet));
        for cell in Plot::all().map(Plot::cell).filter(|&cell| sheet.tile(cell) != self.sheet.tile(cell)) {
            self.power.edit(cell, &sheet, &before, &after);
        }
        self.sheet = sheet;
    }

    pub fn is_settled(&self) -> bool {
        self.power.is_settled()
    }

    pub fn burst(&mut self) {
        self.power.burst(&self.sheet, &Flow::of(&self.sheet));
    }

    /// For each plot in reading order: its conductor, and a bridge's second.
    pub fn lanes(&self) -> Vec<(LaneView, Option<LaneView>)> {
        let flow = Flow::of(&self.sheet);
        let view = |lane| self.power.view(lane, &self.sheet, &flow);
        let lanes = |cell| {
            let is_bridge = self.sheet.tile(cell).part() == Part::Bridge;
            (view(Lane::first(cell)), is_bridge.then(|| view(Lane::second(cell))))
        };
        Plot::all().map(Plot::cell).map(lanes).collect()
    }
}
