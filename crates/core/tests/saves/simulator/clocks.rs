//! Clocks that are wrong. No stretch of time is replayed twice, unless the player undoes a clock that
//! ran ahead, which also undoes its fall.

use emberwire_core::game::{Command, Event, Game, Moment, Offsets, Pace};
use emberwire_core::save::{Keeper, Replacement, Status};

use super::World;
use crate::disk::Fault;
use crate::{DAY, HOUR, MINUTE, SECOND};

/// The longest step of the clock that can have been watched.
const WATCHED: i64 = 20 * MINUTE;

impl World<'_> {
    /// Tells a tab the time, and checks that it runs no more ticks than there is new time for.
    pub(super) fn show_clock(&mut self, tab: usize, show: fn(&mut Keeper, Moment, &Offsets) -> Vec<Event>) {
        self.act(tab, &mut |_, _, _| {});
        let lived_to = self.tabs[tab].as_ref().expect("it is open").lived_to;
        let mut ran = None;
        self.act_in_open_tab(tab, &mut |keeper, now, offsets| {
            let (ticks, gap) = (keeper.game().ticks(), now.millis_since(keeper.game().at()));
            show(keeper, now, offsets);
            let watched = if gap <= WATCHED { gap.max(0) } else { 0 };
            let new_millis = now.millis_since(lived_to).max(watched);
            let most = (new_millis as u64).div_ceil(keeper.game().pace().tick_millis() as u64);
            assert!(u64::from(keeper.game().ticks() - ticks) <= most, "time was replayed twice");
            ran = Some(keeper.game().at());
        });
        self.set_lived_to(tab, lived_to.max(ran.expect("it ran")));
    }

    pub(super) fn set_lived_to(&mut self, tab: usize, moment: Moment) {
        let tab = self.tabs[tab].as_mut().expect("it is open");
        tab.lived_to = moment;
        if self.durable.as_ref() == Some(tab.keeper.game()) {
            self.durable_lived_to = moment;
        }
    }

    pub(super) fn change_clock(&mut self) {
        let (back, minutes) =
            (self.dice.pick(&[0, SECOND, HOUR, 3 * DAY]), self.dice.pick(&[-720, 0, 60, 345, 840]));
        self.pass(-back);
        self.offsets = Offsets::sample(self.now, |_| minutes);
    }

    pub(super) fn set_clock_back_and_right(&mut self, tab: usize) {
        let error = -self.dice.pick(&[HOUR, 2 * DAY, self.now.millis()]);
        let Some(expected) = self.visit_with_wrong_clock(tab, error) else { return };
        let game = self.keeper(tab).game();
        assert_eq!(game.digest(), expected.digest(), "a clock that was set back and put right cost time");
        assert_eq!(game.clock_behind_millis(), None);
        self.count("clock put right");
    }

    pub(super) fn set_clock_ahead_and_right(&mut self, tab: usize) {
        let error = self.dice.pick(&[DAY, 9 * DAY, 400 * DAY]);
        let Some(expected) = self.visit_with_wrong_clock(tab, error) else { return };
        let keeper = self.keeper(tab);
        assert!(keeper.game().clock_behind_millis().is_some(), "the player is not told of the clock");
        let undo = Replacement::UndoClock(keeper.before_clock_ran_ahead().expect("the village is offered"));
        let has_fallen = !keeper.game().village().is_alive() && expected.village().is_alive();

        self.act(tab, &mut |keeper, now, offsets| {
            keeper.try_replace(&undo, now, offsets).expect("there is room");
        });
        self.set_lived_to(tab, self.now);
        let game = self.keeper(tab).game();
        assert_eq!(game.digest(), expected.digest(), "the village is not as it was");
        assert_eq!(game.clock_behind_millis(), None);
        self.count(if has_fallen { "fall undone" } else { "clock undone" });
    }

    /// Opens the game once with the clock wrong by `error`, and again once it is right. Gives the game as
    /// it would be had the clock been right all along, or `None` if it is in no state to be compared.
    fn visit_with_wrong_clock(&mut self, tab: usize, error: i64) -> Option<Game> {
        self.disk.set_fault(Fault::None);
        self.open(tab);
        if self.dice.below(2) == 0 {
            let young = self.young_game();
            _ = self.put_in_place(tab, &Replacement::Import(young));
        }
        self.act(tab, &mut |keeper, _, _| drop(keeper.execute(&Command::TrustClock)));
        self.set_lived_to(tab, self.now);
        self.show_clock(tab, Keeper::leave);
        let keeper = self.keeper(tab);
        if keeper.status() != Status::Saved || keeper.game().pace() != Pace::Real {
            return None;
        }
        let mut expected = keeper.game().clone();

        self.pass(error);
        self.open(tab);
        let away = self.dice.pick(&[SECOND, MINUTE, 3 * HOUR]);
        self.pass(away - error);
        if self.dice.below(2) == 0 {
            self.open(tab)
        } else {
            self.show_clock(tab, Keeper::wake)
        }
        expected.wake(self.now, &self.offsets);
        Some(expected)
    }
}
