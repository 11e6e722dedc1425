//! Where boards beyond the campaign meet the village and the calendar.

use super::*;
use crate::circuit::{
    BoardCommand, Command as Move, Generator, Grade, Limits, MAPS_BEFORE_BOARDS, Map, PAID_A_DAY, Puzzle,
};

fn zone(hours_east: i32) -> Offsets {
    Offsets::sample(utc(0, 0, 0), |_| hours_east * 60)
}

impl Game {
    pub(super) fn with_boards(now: Moment, hours_east: i32) -> Self {
        let mut game = Self::of(enduring(), now);
        game.advance(now, &zone(hours_east));
        (0..MAPS_BEFORE_BOARDS as usize).for_each(|map| game.win_map(map));
        game
    }

    fn boards(&self) -> circuit::BoardsView {
        self.circuit.boards(self.access())
    }

    fn win_daily(&mut self) {
        self.win_board(Generator::daily(self.day()).finish().into());
    }

    /// Gives what it paid.
    fn win_endless(&mut self) -> u32 {
        let before = self.circuit.amperage();
        self.win_board(self.circuit.endless(Grade::Gentle).finish().into());
        self.circuit.amperage() - before
    }

    pub(super) fn win_board(&mut self, open: BoardCommand) {
        self.execute(&open.into()).unwrap();
        let report = self.circuit.open_puzzle().unwrap().board().solve(Limits::THOROUGH);
        for &placement in report.moves().unwrap() {
            self.execute(&Move::from(placement).into()).unwrap();
        }
        while self.circuit.bursts_pending() {
            self.execute(&Move::Burst.into()).unwrap();
        }
        assert_eq!(self.circuit.attempt().unwrap().status, circuit::Status::Won);
    }
}

#[test]
fn winning_a_link_changes_nothing_above_ground() {
    let link = Puzzle::new(Map::campaign()[20].board(), "From a friend").unwrap();
    for mut game in [Game::by_day(enduring()), Game::new(1, utc(0, 8, 0), Offsets::utc())] {
        // What was earned already is awarded by the first command of any kind.
        game.execute(&Move::Burst.into()).unwrap();
        let before = game.clone();
        game.win_board(link.clone().into());
        assert_eq!(game.circuit.amperage(), 0);
        assert_eq!(Game { circuit: before.circuit.clone(), ..game }, before);
    }
}

#[test]
fn the_daily_board_follows_the_local_date_and_powers_the_village() {
    let now = utc(10, 20, 0);
    let [west, east] = [-300, 540].map(|offset| Game::new(1, now, Offsets::sample(now, |_| offset)).day());
    assert_eq!([west, east].map(crate::words::circuit::date), ["11 Jan 2027", "12 Jan 2027"]);

    let mut game = Game::with_boards(now, 0);
    let before = game.village.amperage();
    game.win_board(Generator::daily(west).finish().into());
    assert!(game.village.amperage() > before);
}

#[test]
fn a_streak_stands_after_a_flight_between_any_zones_at_any_hour() {
    let zones = [-11, -8, 0, 9, 13, 14];
    for (from, hour) in zones.into_iter().flat_map(|from| [0, 12, 23].map(|hour| (from, hour))) {
        let mut start = Game::with_boards(utc(10, hour - i64::from(from), 30), from);
        start.win_daily();
        for (to, hours) in zones.into_iter().flat_map(|to| [1, 18].map(|hours| (to, hours))) {
            let (mut game, case) = (start.clone(), format!("{from} at {hour}, then {to} after {hours}"));
            game.advance(game.at().plus(hours * HOUR), &zone(to));
            assert_eq!(game.reloaded().boards().streak, 1, "{case}");
            assert_eq!(game.clone().after(4 * DAY).boards().streak, 0, "{case}");
            if game.day() > start.day() {
                game.win_daily();
                assert_eq!(game.boards().streak, 2, "{case}");
            }
        }
    }
}

#[test]
fn a_clock_set_back_by_any_amount_earns_nothing() {
    let mut game = Game::with_boards(utc(10, 9, 0), 0);
    (0..PAID_A_DAY).for_each(|_| assert!(game.win_endless() > 0));
    for days in [-1, -15, 1, -400, 415] {
        game.wait(days * DAY);
        assert_eq!((game.boards().payments_left, game.win_endless()), (0, 0), "{days}");
    }
    game.wait(DAY);
    assert!(game.win_endless() > 0);
}

#[test]
fn a_clock_that_was_far_ahead_pays_again_once_it_is_trusted() {
    let mut game = Game::with_boards(utc(375, 9, 0), 0);
    (0..PAID_A_DAY).for_each(|_| _ = game.win_endless());
    game.wait(-365 * DAY);
    game.obey(Command::TrustClock);
    assert!(game.win_endless() > 0);
}

#[test]
fn an_open_board_says_that_it_pays_as_soon_as_the_day_turns() {
    let mut game = Game::with_boards(utc(10, 23, 59), 0);
    (0..PAID_A_DAY).for_each(|_| _ = game.win_endless());
    game.obey(BoardCommand::from(game.circuit.endless(Grade::Gentle).finish()));
    let pays = |game: &Game| game.circuit.attempt().unwrap().pays;
    assert!(!pays(&game) && pays(&game.after(MINUTE)));
}
