//! Where boards beyond the campaign meet the village and the calendar.

use super::*;
use crate::circuit::{BoardCommand, Command as Move, Generator, Limits, MAPS_BEFORE_BOARDS, Map, Puzzle};

impl Game {
    fn win_board(&mut self, open: BoardCommand) {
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

    let mut game = Game::of(enduring(), now);
    for map in 0..MAPS_BEFORE_BOARDS as usize {
        for command in game.circuit.winning_commands(map) {
            game.execute(&command.into()).unwrap();
        }
    }
    let before = game.village.amperage();
    game.win_board(Generator::daily(west).finish().into());
    assert!(game.village.amperage() > before);
}
