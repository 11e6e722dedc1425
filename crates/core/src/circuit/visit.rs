//! One attempt as the circuit keeps it: where its board came from, and what it pays.

use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Effort};
use super::award::{Award, Terms};
use super::beyond::Particulars;
use super::campaign::{Area, Map};
use super::flow::Flow;
use super::generator::Grade;
use super::grid::cells;
use super::origin::Origin;
use super::tile::Part;

/// An attempt, and what winning it is worth.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Visit {
    /// The attempt has its own copy of the board, so a revised map or generator cannot break it.
    #[serde(rename = "map")]
    pub(super) origin: Origin,
    /// The bonuses that earlier wins paid for, if this is a replay.
    pub(super) paid_bonuses: Option<u8>,
    pub(super) attempt: Attempt,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) beyond: Option<Particulars>,
}

impl Visit {
    /// A map's name, or a maker's title.
    pub(super) fn title(&self) -> &str {
        let title = self.beyond.as_ref().map(|particulars| particulars.title.as_str());
        title.or(self.origin.map().map(Map::name)).unwrap_or_default()
    }

    /// Beyond the campaign, the area whose look suits the board.
    pub(super) fn area(&self) -> Area {
        match self.origin.grade() {
            Some(Grade::Fierce) => Area::Enlightenment,
            Some(Grade::Tricky) => Area::Sentience,
            _ => self.origin.map().map_or(Area::Awakening, Map::area),
        }
    }

    /// Whether it was begun on an earlier drawing of its map.
    pub(super) fn is_outdated(&self) -> bool {
        self.origin.map().is_some_and(|map| *map.board() != self.attempt.board.cleared())
    }

    pub(super) fn pays(&self) -> bool {
        self.beyond.as_ref().is_none_or(|particulars| particulars.pays)
    }

    /// Notes a hint or a retry. One that was free, since the board paid nothing, must stay free.
    pub(super) fn take_help(&mut self) {
        if let Some(particulars) = &mut self.beyond {
            particulars.helped_for_free |= !particulars.pays;
        }
    }

    pub(super) fn terms(&self) -> Terms {
        match self.origin.grade() {
            Some(grade) => Terms::graded(grade, &self.attempt.board),
            None => Terms::new(self.area(), &self.attempt.board),
        }
    }

    /// What winning with this effort and the bonuses now live would pay.
    pub(super) fn award(&self, effort: Effort) -> Award {
        self.award_for(effort, self.bonuses_reached())
    }

    /// The same with every bonus lit, which is where hints lead.
    pub(super) fn best_award(&self, effort: Effort) -> Award {
        self.award_for(effort, self.all_bonuses())
    }

    /// What the next hint would take off the award.
    pub(super) fn hint_price(&self) -> u32 {
        let effort = self.attempt.effort;
        let hinted = effort.after_hint(self.attempt.next_hint_stage());
        self.best_award(effort).total().saturating_sub(self.best_award(hinted).total())
    }

    fn all_bonuses(&self) -> u8 {
        (0..self.terms().bonuses).fold(0, |all, index| all | 1 << index)
    }

    fn award_for(&self, effort: Effort, reached: u8) -> Award {
        match self.paid_bonuses {
            _ if !self.pays() => Award::default(),
            None => self.terms().first_win(effort, reached.count_ones()),
            Some(paid) => {
                let [new, unpaid] =
                    [reached, self.all_bonuses()].map(|bonuses| (bonuses & !paid).count_ones());
                self.terms().replay(effort, new, unpaid)
            }
        }
    }

    pub(super) fn bonuses_reached(&self) -> u8 {
        let board = &self.attempt.board;
        let live = Flow::of(board).live_bonuses();
        let bonuses = cells(board.cells_of(Part::Bonus)).enumerate();
        bonuses.fold(0, |reached, (index, cell)| reached | u8::from(cell.is_in(live)) << index)
    }
}
