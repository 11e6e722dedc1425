//! Where the current goes.

use emberwire_core::game::Game;
use emberwire_core::village::Building::{self, *};
use emberwire_core::village::Command::{Lay, Lift, Route};
use emberwire_core::village::{Command, Gift, Good, Node, Plot};

use super::Player;
use super::appraisal::Books;

/// Working ticks for which a gift's gain is counted.
const TICKS_AHEAD: f64 = 64.0;
/// Ticks of upkeep that it takes a node to be worth, so that a near building beats a slightly better far one.
const NODE_WORTH: f64 = 0.3;
/// The year.
const SHORT_OF_HANDS_FROM: u32 = 4;
/// The workplaces that can work a switch of their own, and what each speaks of.
const SWITCHED: [(Building, Good); 2] = [(Farm, Good::Food), (Woodlot, Good::Wood)];

impl Player {
    /// Nodes are free to move, so each morning starts afresh.
    pub(super) fn wire(&mut self) {
        if self.village().amperage() == 0 || !self.visits.is_multiple_of(self.style.visits.len() as u32) {
            return;
        }
        for plot in Plot::all() {
            self.act(Lift(plot));
        }
        let books = Books::of(self.village());
        for (building, good) in SWITCHED.into_iter().filter(|_| self.style.uses_switches) {
            if (books[good].net < 0.0 || self.village().year() >= SHORT_OF_HANDS_FROM)
                && let Some(game) = self.with_switch(building)
            {
                self.game = game;
            }
        }
        while let Some(command) = self.best_wiring() {
            self.act(command);
        }
    }

    /// A route to one more building, or a node that warms one more cottage.
    fn best_wiring(&self) -> Option<Command> {
        let (village, books) = (self.village(), Books::of(self.village()));
        let cottages =
            village.site(Building::Cottages).plots().iter().filter(|&plot| village.node_on(plot).is_none());
        let hearths =
            cottages.flat_map(|plot| village.spare_nodes().iter().map(move |&node| Lay(plot, node)));
        let hearths = hearths.filter(|_| village.has_gift(Gift::Hearths));
        let worth = |command: Command| {
            let after = self.preview(&command).filter(|after| switched(after) == switched(&self.game))?;
            let nodes = village.spare_nodes().len() - after.village().spare_nodes().len();
            let gain = self.gain(&command, TICKS_AHEAD, &books)? - NODE_WORTH * nodes as f64;
            (gain > 0.0).then_some((command, gain))
        };
        let choices = Building::all().map(Route).chain(hearths).filter_map(worth);
        choices.max_by(|a, b| a.1.total_cmp(&b.1)).map(|best| best.0)
    }

    /// Wires it, and swaps the node under it for a switch.
    fn with_switch(&self, building: Building) -> Option<Game> {
        let mut game = self.preview(&Route(building))?;
        let village = game.village();
        let plot = village.site(building).plots().iter().find(|&plot| village.node_on(plot).is_some())?;
        game.execute(&Lay(plot, Node::SWITCH).into()).ok()?;
        Some(game)
    }
}

/// The buildings that only a switch lights.
fn switched(game: &Game) -> Vec<Building> {
    game.village().switch_rules().into_iter().flat_map(|rule| rule.lit).collect()
}
