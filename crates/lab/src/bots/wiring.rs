//! Where the current goes.

use emberwire_core::village::Command::{Lay, Lift, Route};
use emberwire_core::village::{Building, Command, Gift, Plot, Signal};

use super::Player;
use super::appraisal::Books;

/// Working ticks for which a gift's gain is counted.
const TICKS_AHEAD: f64 = 64.0;
/// Ticks of upkeep that it takes a node to be worth, so that a near building beats a slightly better far one.
const NODE_WORTH: f64 = 0.3;

impl Player {
    /// Nodes are free to move, so each morning starts afresh.
    pub(super) fn wire(&mut self) {
        if self.village().amperage() == 0 || !self.visits.is_multiple_of(self.style.visits.len() as u32) {
            return;
        }
        for plot in Plot::all() {
            self.act(Lift(plot));
        }
        while let Some(command) = self.best_wiring() {
            self.act(command);
        }
        if self.style.uses_switches {
            self.set_switches();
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
            let nodes = village.spare_nodes().len() - self.preview(&command)?.village().spare_nodes().len();
            let gain = self.gain(&command, TICKS_AHEAD, &books)? - NODE_WORTH * nodes as f64;
            (gain > 0.0).then_some((command, gain))
        };
        let choices = Building::all().map(Route).chain(hearths).filter_map(worth);
        choices.max_by(|a, b| a.1.total_cmp(&b.1)).map(|best| best.0)
    }

    fn set_switches(&mut self) {
        _ = Signal::all();
    }
}
