//! Building, boarding up, pulling down and wiring.

use super::{Refusal, require};
use crate::village::content::*;
use crate::village::{Amount, Conditions, Price, Project, Site, Survey, Village};

impl Survey<'_> {
    pub(super) fn check_build(&self, building: Building) -> Result<(), Refusal> {
        let (village, site) = (self.village, self.village.sites[building]);
        require(village.is_offered(building), Refusal::Locked(building.row().unlock))?;
        require(site.level < building.top_level(), Refusal::TopLevel)?;
        require(!site.boarded, Refusal::Boarded)?;
        require(!village.is_queued(building), Refusal::Queued)?;
        require((village.queue.len() as u32) < self.queue_slots(), Refusal::QueueFull)
    }

    pub(super) fn check_build_first(&self, building: Building) -> Result<(), Refusal> {
        require(self.village.is_queued(building), Refusal::Gone)?;
        require(self.village.queue[0].building != building, Refusal::Already)
    }

    fn check_open(&self, building: Building) -> Result<(), Refusal> {
        let site = self.village.sites[building];
        require(site.level > 0, Refusal::NotBuilt)?;
        require(!site.boarded, Refusal::Boarded)
    }

    pub(super) fn check_board_up(&self, building: Building) -> Result<(), Refusal> {
        self.check_open(building)?;
        require(!self.village.is_queued(building), Refusal::Queued)
    }

    pub(super) fn check_pull_down(&self, building: Building) -> Result<(), Refusal> {
        require(self.village.sites[building].level > 0, Refusal::NotBuilt)?;
        require(!self.village.is_queued(building), Refusal::Queued)
    }

    pub(super) fn check_wire(&self, building: Building) -> Result<(), Refusal> {
        self.check_open(building)?;
        let more = self.village.sites[building].next_draw().ok_or(Refusal::TopLevel)?;
        let missing = (self.village.draw() + more).saturating_sub(self.village.amperage);
        require(missing == 0, Refusal::LacksAmperage(missing))
    }
}

impl Village {
    pub(super) fn execute_build(&mut self, building: Building, paid: Price) {
        self.queue.push(Project { building, effort: 0, paid: Some(paid) });
        self.find_builder();
    }

    pub(super) fn execute_cancel_build(&mut self, building: Building) {
        let Some(place) = self.queue.iter().position(|project| project.building == building) else { return };
        let paid = self.queue.remove(place).paid;
        for (good, units) in paid.unwrap_or_else(|| self.build_price(building, &Conditions::of(self))).parts()
        {
            self.receive(good, Amount::whole(units));
        }
    }

    pub(super) fn execute_build_first(&mut self, building: Building) {
        if let Some(place) = self.queue.iter().position(|project| project.building == building) {
            self.queue[..=place].rotate_right(1);
        }
    }

    pub(super) fn execute_board_up(&mut self, building: Building) {
        self.sites[building] = Site { boarded: true, wires: 0, ..self.sites[building] };
    }

    pub(super) fn execute_reopen(&mut self, building: Building) {
        self.sites[building].boarded = false;
        if building.is_workplace() {
            self.move_one(Post::Forager, Post::At(building));
        }
    }

    pub(super) fn execute_pull_down(&mut self, building: Building) {
        let Site { level, razed, .. } = self.sites[building];
        self.sites[building] = Site { razed: razed.max(level), ..Site::default() };
        self.stir(PULL_DOWN_DISCONTENT as i32);
    }
}
