//! What wins pay and retries cost.

use super::{EVERYWHERE, Player, place};
use crate::circuit::{Area, Award, Command, Event};

const FORK: &str = "cache: ─ ┬ ┴ ┼; . *╷ .; S╶ . X╴; . *╵ .";

fn award_after(commands: &[Command]) -> Award {
    let mut player = Player::on(FORK);
    player.play(commands);
    player.play(&[place("┼", 1, 1)]);
    assert_eq!(player.circuit.amperage(), player.view().award.total());
    player.view().award
}

#[test]
fn speed_is_whole_up_to_par_and_then_falls_to_nothing() {
    let par = Player::on(FORK).view().par_millis;
    let speeds = [0, par, 2 * par, 3 * par, 5 * par, u32::MAX]
        .map(|millis| award_after(&[Command::Elapse { millis }]).speed);
    assert_eq!(speeds, [40, 40, 30, 20, 0, 0]);
}

#[test]
fn speed_pays_in_proportion_to_the_bonuses_reached() {
    let speeds = ["─", "┬", "┼"].map(|node| {
        let mut player = Player::on(FORK);
        player.play(&[place(node, 1, 1)]);
        player.view().award.speed
    });
    assert_eq!(speeds, [0, 20, 40]);
}

#[test]
fn untimed_pays_half_speed_and_wins_nothing_back() {
    let (untimed, hour) = (Command::SetUntimed(true), Command::Elapse { millis: 3_600_000 });
    assert_eq!(award_after(&[untimed, hour]).speed, 20);
    assert_eq!(award_after(&[untimed, hour, Command::SetUntimed(false)]).speed, 20);
    assert_eq!(award_after(&[hour, untimed]).speed, 0);
}

#[test]
fn each_hint_takes_the_price_shown_and_the_last_takes_the_speed() {
    let mut player = Player::on("cache: ─; S╶ . X╴");
    for _ in 0..3 {
        let before = player.view();
        player.play(&[Command::Hint]);
        assert!(before.hint_price > 0 && before.award.speed > 0);
        assert_eq!(player.view().award.total(), before.award.total() - before.hint_price);
    }
    let hinted = player.view().award;
    assert_eq!(hinted.speed, 0);
    player.retry();
    assert_eq!(player.view().award, hinted, "a retry does not wash hints away");
}

#[test]
fn a_replay_is_free_and_pays_only_for_new_bonuses() {
    let mut player = Player::on(FORK);
    player.play(&[place("┬", 1, 1)]);
    let first = player.circuit.amperage();
    for (node, amperage) in [("┬", 0), ("┴", 20), ("┴", 0), ("─", 0)] {
        assert_eq!([player.send(Command::Retry), player.retry()], [[Event::Retried { price: 0 }]; 2]);
        let events = player.play(&[place(node, 1, 1)]);
        assert_eq!(events.last(), Some(&Event::Won { map: 0, amperage, first: false }));
    }
    assert_eq!((player.circuit.amperage(), player.circuit.maps_won()), (first + 20, 1));
}

#[test]
fn a_retry_takes_the_price_shown_and_stops_at_zero() {
    let mut player = Player::at_map(2);
    while player.circuit.amperage() > 0 {
        let (before, price) = (player.circuit.amperage(), player.circuit.retry_price());
        assert!(price > 0);
        assert_eq!(player.retry(), [Event::Retried { price }]);
        assert_eq!(player.circuit.amperage(), before - price);
    }
    assert_eq!(player.retry(), [Event::Retried { price: 0 }]);
}

#[test]
fn a_retry_costs_about_an_average_win_in_its_area() {
    let mut player = Player::default();
    player.send(Command::SetUntimed(true));
    for area in Area::ALL {
        let (start, mut price, mut maps) = (player.circuit.amperage(), 0, 0);
        for map in player.circuit.maps(EVERYWHERE).iter().filter(|map| map.area == area) {
            player.send(Command::Open { map: map.index });
            price = player.circuit.retry_price();
            player.win(map.index);
            maps += 1;
        }
        let average = (player.circuit.amperage() - start) / maps;
        assert!(price.abs_diff(average) <= average / 6, "{area:?}: {price} against {average}");
    }
}
