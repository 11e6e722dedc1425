//! The rules of one attempt, through the player's commands.

use super::{Player, lift, place};
use crate::circuit::{Access, Area, Cell, Command, Event, FUSES, Failure, Refusal, Side, Status};

const LINE: &str = "cache: ─ ─ ─ │; S╶ . . . X╴; . . . # .";
const TRAP: &str = "cache: ─ ┐; S╶ . ─ !╴; . X╵ . .";

fn valid_cells(player: &Player) -> Vec<(u8, u8)> {
    player.view().cells.iter().filter(|cell| cell.valid).map(|cell| cell.cell.into()).collect()
}

#[test]
fn an_illegal_move_gives_its_reason_and_changes_nothing() {
    let mut player = Player::on(LINE);
    for (command, reason) in [
        (place("─", 3, 0), Refusal::NotBesideValidTile),
        (place("─", 3, 1), Refusal::Occupied),
        (place("─", 0, 0), Refusal::Occupied),
        (place("─", 255, 255), Refusal::OffBoard),
        (place("┐", 1, 0), Refusal::NotInCache),
        (Command::Undo, Refusal::NothingToUndo),
        (lift(0, 0), Refusal::NotAPlacedNode),
        (lift(200, 9), Refusal::NotAPlacedNode),
        (Command::Open { map: 1 }, Refusal::EarlierMapUnwon),
        (Command::Open { map: usize::MAX }, Refusal::NoSuchMap),
    ] {
        player.is_refused(command, reason);
    }
    Player::default().is_refused(Command::Retry, Refusal::NoMapOpen);
}

#[test]
fn a_deeper_area_waits_for_the_dig() {
    let map = crate::circuit::Map::campaign().iter().position(|map| map.area() == Area::Sentience).unwrap();
    let circuit = Player::at_map(map).circuit;
    let open = |deepest| circuit.check(&Command::Open { map }, Access::new(deepest));
    assert_eq!(
        (open(Area::Awakening), open(Area::Sentience)),
        (Err(Refusal::NotDug(Area::Sentience)), Ok(()))
    );
}

#[test]
fn a_node_makes_its_neighbours_valid_without_joining() {
    let mut player = Player::on(LINE);
    assert_eq!(player.view().start_cursor, Cell::new(1, 0));
    assert_eq!(valid_cells(&player), [(1, 0), (0, 1)]);
    player.play(&[place("│", 1, 0)]);
    assert_eq!(valid_cells(&player), [(2, 0), (0, 1), (1, 1)]);
}

#[test]
fn pre_laid_wire_is_valid_only_with_power() {
    let mut player = Player::on("cache: ─ ─; S╶ . ─ ─ . X╴");
    assert_eq!(valid_cells(&player), [(1, 0)]);
    player.play(&[place("─", 1, 0)]);
    assert_eq!(valid_cells(&player), [(4, 0)]);
}

#[test]
fn one_undo_is_free_and_a_lift_costs_a_fuse() {
    let mut player = Player::on(LINE);
    player.play(&[place("─", 1, 0), place("│", 2, 0), Command::Undo]);
    assert_eq!(player.view().fuses, FUSES);
    player.is_refused(Command::Undo, Refusal::NothingToUndo);
    assert!(matches!(player.play(&[place("│", 2, 0), lift(2, 0)])[..], [_, Event::Undone(_)]));
    assert!(matches!(player.play(&[lift(1, 0)])[..], [Event::Lifted(_)]));
    assert_eq!((player.view().fuses, player.view().cache[0].count), (FUSES - 1, 3));
}

#[test]
fn lighting_a_bonus_is_not_undone_for_free_however_quick_the_finger() {
    let mut player = Player::on("cache: ─; S╶ . *╴ X╷");
    player.send(place("─", 1, 0));
    player.is_refused(Command::Undo, Refusal::UndoLitBonus);
    player.play(&[lift(1, 0)]);
    assert_eq!(player.view().fuses, FUSES - 1);
}

#[test]
fn a_decisive_move_holds_the_next_and_far_bonuses_still_count() {
    let mut player = Player::on("cache: ┬ ─; S╶ . ─ ─ ─ *╴; . X╵ . . . .");
    player.send(place("┬", 1, 0));
    assert_eq!(player.view().status, Status::Holding);
    player.is_refused(Command::Undo, Refusal::PowerTravelling);
    player.is_refused(place("─", 0, 1), Refusal::PowerTravelling);
    let events = player.play(&[Command::Burst]);
    assert!(matches!(events[..], [Event::BonusLit(_), Event::Won { first: true, .. }]), "{events:?}");
    player.is_refused(place("─", 0, 1), Refusal::AlreadyWon);
}

#[test]
fn hazards_take_each_fuse_and_then_the_map() {
    let mut player = Player::on(TRAP);
    for fuses in (0..FUSES).rev() {
        let events = player.play(&[place("─", 1, 0)]);
        assert!(matches!(events[..], [_, Event::FuseBlown { cause: Failure::Hazard, .. }]), "{events:?}");
        assert_eq!((player.view().fuses, player.view().cache[0].count), (fuses, 1));
    }
    assert_eq!(player.play(&[place("─", 1, 0)]).last(), Some(&Event::Failed(Failure::Hazard)));
    player.is_refused(Command::Undo, Refusal::AlreadyFailed);
    player.play(&[Command::Quit, Command::Open { map: 0 }]);
    assert_eq!(player.view().status, Status::Failed(Failure::Hazard));
    player.play(&[Command::Retry]);
    assert_eq!(player.view(), Player::on(TRAP).view());
}

#[test]
fn a_far_hazard_beats_a_near_exit() {
    let mut player = Player::on("cache: ┬; S╶ . ─ ─ ─ !╴; . X╵ . . . .");
    assert!(matches!(player.play(&[place("┬", 1, 0)])[..], [_, Event::FuseBlown { .. }]));
    assert_eq!(player.circuit.maps_won(), 0);
}

#[test]
fn unlike_currents_blow_a_fuse_but_cross_on_a_bridge() {
    let mut player = Player::on("cache: ┼ %┼; . S╷f .; S╶ . X╴e; . *╵f .");
    let events = player.play(&[place("┼", 1, 1)]);
    assert!(matches!(events.last(), Some(Event::FuseBlown { cause: Failure::MixedCurrents, .. })));
    player.play(&[place("%┼", 1, 1)]);
    assert_eq!(player.view().status, Status::Won);
}

#[test]
fn a_sealed_exit_waits_for_the_last_leak_and_a_diode_plugs_it() {
    let mut player = Player::on("sealed: yes; cache: ┬ D│^; S╶ . X╴; . . .");
    player.play(&[place("┬", 1, 0)]);
    assert_eq!((player.view().status, player.view().cells[1].leaks), (Status::Playing, Side::South.into()));
    player.play(&[place("D│^", 1, 1)]);
    assert_eq!(player.view().status, Status::Won);
}

#[test]
fn a_lift_that_powers_a_hazard_is_thrown_back_too() {
    let mut player = Player::on("cache: │; S╶ ~─ ~─ =┬v ┬ ┐; X╶ . . !╵ [│] │; . . . . S└ ┘");
    assert!(matches!(player.play(&[lift(4, 1)])[..], [Event::Lifted(_), Event::FuseBlown { .. }]));
    assert_eq!((player.view().fuses, player.view().cache[0].count), (FUSES - 2, 0));
}

#[test]
fn with_no_fuse_and_no_placement_only_an_undo_saves_the_map() {
    let mut player = Player::on("cache: ─ │; S╶ . *╴; . # X╷");
    for _ in 0..FUSES {
        player.play(&[place("─", 1, 0), lift(1, 0)]);
    }
    let mut careless = player.clone();
    player.play(&[place("─", 1, 0), place("│", 0, 1)]);
    assert_eq!(player.view().status, Status::Stuck);
    player.is_refused(lift(1, 0), Refusal::NoFuse);
    player.play(&[Command::Undo]);
    assert_eq!(player.view().status, Status::Playing);

    let events = careless.play(&[place("│", 0, 1), place("─", 1, 0)]);
    assert!(events.contains(&Event::Failed(Failure::NoMoves)));
}

#[test]
fn a_pause_stops_the_clock_and_the_power_and_quitting_keeps_both() {
    let mut player = Player::on(LINE);
    let second = Command::Elapse { millis: 1_000 };
    player.send(second);
    player.send(place("─", 1, 0));
    let before = player.view();
    player.send(Command::Pause);
    player.is_refused(place("─", 2, 0), Refusal::Paused);
    for command in [second, Command::Burst, Command::Quit, second, Command::Burst] {
        assert_eq!(player.send(command), []);
    }
    assert_eq!(player.send(Command::Open { map: 0 }), [Event::Opened { map: 0, resumed: true }]);
    assert_eq!(before.clock_millis, Some(1_000));
    assert_eq!(player.view(), before);
}
