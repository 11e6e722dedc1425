//! Switches: what the buildings above them say, and what comes of it.

use super::Signals;
use super::supply::served_only_in;
use crate::village::content::*;
use crate::village::{CALM, Conditions, Event, Plot, Village};

/// "When a flood comes, the well takes the farm's current."
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SwitchRule {
    /// All of these at once.
    pub signals: Vec<Signal>,
    pub lit: Vec<Building>,
    pub darkened: Vec<Building>,
}

impl Village {
    /// What the building there would say to a switch.
    pub(super) fn signal_over(&self, plot: Plot) -> Option<Signal> {
        self.open_building_on(plot).and_then(Signal::of)
    }

    pub(super) fn switched_signals(&self) -> impl Iterator<Item = Signal> + Clone {
        let works_a_switch = |signal| {
            self.wires
                .laid
                .iter()
                .any(|&(plot, node)| node.is_switch() && self.signal_over(plot) == Some(signal))
        };
        Signal::all().filter(move |&signal| works_a_switch(signal))
    }

    /// One for each signal that works a switch, and one for each pair that does more together than apart.
    pub fn switch_rules(&self) -> Vec<SwitchRule> {
        let at_rest = self.supplies_under(Signals::default());
        let rule = |signals: Vec<Signal>| {
            let then = self.supplies_under(Signals::from_fn(|signal| signals.contains(&signal)));
            SwitchRule {
                signals,
                lit: served_only_in(&then, &at_rest),
                darkened: served_only_in(&at_rest, &then),
            }
        };
        let singles: Vec<_> = self.switched_signals().map(|signal| rule(vec![signal])).collect();
        let seconds =
            |one| self.switched_signals().filter(move |&two| two > one).map(move |two| vec![one, two]);
        let mut pairs: Vec<_> = self.switched_signals().flat_map(seconds).map(rule).collect();
        pairs
            .retain(|pair| pair.lit.iter().any(|lit| singles.iter().all(|single| !single.lit.contains(lit))));
        [singles, pairs].concat()
    }

    /// A copy with the current as it will run once an omen closes the watchtower's switch.
    pub(crate) fn braced(&self) -> Self {
        let mut braced = self.clone();
        braced.wires.signals[Signal::Omen] = true;
        braced.share_current();
        braced
    }

    /// Reads every signal, once a tick and before anything else. Says whether the current has moved.
    pub(in crate::village) fn throw_switches(
        &mut self,
        is_winter: bool,
        now: &Conditions,
        events: &mut Vec<Event>,
    ) -> bool {
        let before = self.wires.signals;
        self.wires.signals = Signals::from_fn(|signal| self.reads(signal, is_winter, now));
        let after = self.wires.signals;
        if !is_winter {
            self.wires.by_day = after;
        }
        let turned: Vec<_> =
            self.switched_signals().filter(|&signal| before[signal] != after[signal]).collect();
        if turned.is_empty() {
            return false;
        }
        let is = self.supplies();
        // Two may close at once, and each is told with what it alone has done.
        for signal in turned.into_iter().filter(|&signal| after[signal]) {
            let otherwise = self.supplies_under(Signals::from_fn(|other| other != signal && after[other]));
            let darkened = served_only_in(&otherwise, &is).first().copied();
            let lit = served_only_in(&is, &otherwise);
            events.extend(lit.into_iter().map(|lit| Event::Switched(signal, lit, darkened)));
        }
        self.share_current();
        true
    }

    fn reads(&self, signal: Signal, is_winter: bool, now: &Conditions) -> bool {
        let level = if self.wires.by_day[signal] { LOW_STORE.1 } else { LOW_STORE.0 };
        let is_low = |good| self.needs(good) && self.stores[good] < now.room(good).percent(level);
        match signal {
            // Nothing is made or struck in winter, so only the cottages speak then.
            _ if is_winter => signal == Signal::Winter,
            Signal::Winter => false,
            Signal::Omen => {
                self.weather().is_some()
                    || self.omens().iter().any(|coming| coming.due <= self.working_ticks + 1)
            }
            Signal::LowFood => is_low(Good::Food),
            Signal::LowWood => is_low(Good::Wood),
            Signal::LowWares => [Good::Tools, Good::Cloth, Good::Stone].into_iter().any(is_low),
            Signal::Unrest => self.discontent() >= CALM,
        }
    }
}
