//! The first dozen ticks, each of which follows a step that the player takes.

use super::{Command, Event, Game};
use crate::table::keyed;
use crate::village::Command::{Build, Cast, Move, Sell, TrainForPosts, Wire};
use crate::village::{self, Amount, Building, Deed, Good, Post, Spell};

keyed! {
    pub enum Step { Gather, Farm, Assign, Woodlot, Train, Dig, Map, Wire, Spell, Trade, Hours, Forecast }
}

const GATHERED_FOOD: u32 = 30;
const FARM: Post = Post::At(Building::Farm);

impl Step {
    /// What taking the step for the player does.
    pub fn script(self) -> Option<village::Command> {
        match self {
            Self::Farm => Some(Build(Building::Farm)),
            Self::Assign => Some(Move { from: Post::Forager, to: FARM, count: 1 }),
            Self::Woodlot => Some(Build(Building::Woodlot)),
            Self::Train => Some(TrainForPosts),
            Self::Dig => Some(Move { from: Post::Forager, to: Post::Digger, count: 1 }),
            Self::Wire => Some(Wire(Building::Cottages)),
            Self::Spell => Some(Cast(Spell::Bounty)),
            Self::Trade => Some(Sell(Good::Food, 10)),
            Self::Gather | Self::Map | Self::Hours | Self::Forecast => None,
        }
    }

    /// Whether the player has done what it asks, in whatever way.
    pub fn is_met(self, game: &Game) -> bool {
        let village = &game.village;
        let begun = |building| village.site(building).level() > 0 || village.is_queued(building);
        let crew = |post| village.villagers().iter().filter(|each| each.post() == post).count();
        match self {
            Self::Farm => begun(Building::Farm),
            Self::Assign => crew(FARM) >= 2,
            Self::Woodlot => begun(Building::Woodlot),
            Self::Train => village.villagers().iter().any(|each| each.training_ticks() > 0),
            Self::Dig => crew(Post::Digger) >= 1,
            Self::Map => game.circuit.maps_won() > 0,
            Self::Wire => village.draw() > 0,
            Self::Spell => village.deeds(Deed::Spells) > 0,
            Self::Trade => village.deeds(Deed::Trades) > 0,
            Self::Gather | Self::Hours | Self::Forecast => false,
        }
    }
}

impl Game {
    /// The step that the village waits on. While there is one, the clock does not run.
    pub fn opening(&self) -> Option<Step> {
        self.opening
    }

    /// Whether a good has entered this village's life, and so has a place on the screens.
    pub fn knows(&self, good: Good) -> bool {
        /// For a good that is only ever made into others.
        const ORDINARY_YEAR: u32 = 3;
        let has_reached = |step| self.opening.is_none_or(|present| present >= step);
        match good {
            Good::Food => true,
            Good::Wood => has_reached(Step::Farm),
            Good::Stone => has_reached(Step::Dig),
            Good::Blessings => has_reached(Step::Spell),
            Good::Gold => has_reached(Step::Trade),
            _ => {
                let is_nearly_needed =
                    self.village.year() + 1 >= good.needed_from_year().unwrap_or(ORDINARY_YEAR);
                is_nearly_needed || !self.village.stock(good).is_zero()
            }
        }
    }

    pub(super) fn notice_step(&mut self, command: &Command, events: &mut Vec<Event>) {
        let can_meet = matches!(command, Command::Village(_) | Command::Circuit(_));
        if can_meet && self.opening.is_some_and(|step| step.is_met(self)) {
            self.finish_step(events);
        }
    }

    pub(super) fn take_step(&mut self, events: &mut Vec<Event>) {
        let Some(step) = self.opening else { return };
        if step == Step::Gather {
            self.village.receive(Good::Food, Amount::whole(GATHERED_FOOD));
        }
        if let Some(script) = step.script().filter(|_| !step.is_met(self)) {
            // A player who has spent the means on something else still moves on.
            _ = self.command_village(&script, events);
        }
        self.finish_step(events);
    }

    pub(super) fn finish_step(&mut self, events: &mut Vec<Event>) {
        self.last_night = None;
        self.opening = Step::all().find(|&next| Some(next) > self.opening);
        self.run_tick(self.calendar.at, false, events);
        events.push(Event::Ticked(1));
        if self.opening.is_none() {
            events.push(Event::OpeningEnded);
        }
    }
}
