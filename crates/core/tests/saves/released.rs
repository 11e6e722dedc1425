//! What the first release wrote opens as what it was. The expected values are read from its JSON, with
//! no help from the crate, and held against the public items, so they stay true through any migration.

mod circuit;
mod codes;
mod field;
mod game;
mod valley;
mod village;

use std::fs;
use std::path::{Path, PathBuf};

use emberwire_core::game::{Command, Game, Moment, Offsets, Pace, Step, Theme};
use emberwire_core::save;
use emberwire_core::village::{Building, Good, Perk};
use emberwire_core::words;

use crate::DAY;
use field::Field;

fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves").join(relative)
}

/// The name, without its extension, of every file in a folder.
fn names_in(folder: &str) -> Vec<String> {
    let files = fs::read_dir(path(folder)).unwrap().map(|entry| entry.unwrap().path());
    let names: Vec<String> = files.map(|file| file.file_stem().unwrap().to_string_lossy().into()).collect();
    assert!(!names.is_empty(), "{folder} is empty");
    names
}

fn text(name: &str) -> String {
    fs::read_to_string(path(&format!("stored/v1/{name}.json"))).expect(name)
}

fn open(name: &str) -> Game {
    save::import(text(name).as_bytes()).expect(name)
}

/// Holds a game against the stored save of that name.
fn check(game: &Game, name: &str) {
    let save = Field::parse(name, &text(name));
    save.at("version").is(1);
    let saved = save.at("game");
    game::check(game, &saved);
    village::check(game.village(), &saved.at("village"));
    circuit::check(game, &saved.at("circuit"));
}

fn reloaded(game: &Game) -> Game {
    save::import(save::encode(game).as_bytes()).expect("a game that was just saved")
}

/// Watches every tick, since an opening, a called winter and the quick pace all wait for the player.
fn a_day_later(mut game: Game) -> Game {
    if game.opening().is_some() {
        game.execute(&Command::SkipOpening).unwrap();
    }
    if game.is_winter_called() {
        game.execute(&Command::CallWinter(false)).unwrap();
    }
    let end = Moment::from_millis(game.at().millis() + DAY);
    while game.at() < end {
        game.advance(game.next_tick_at().min(end), &Offsets::utc());
    }
    game
}

#[test]
fn every_save_opens_field_by_field_and_is_the_same_after_a_save_and_load() {
    for name in names_in("stored/v1") {
        let game = open(&name);
        check(&game, &name);
        check(&reloaded(&game), &name);
    }
}

#[test]
fn every_save_plays_on_for_a_day_whether_or_not_it_is_saved_and_loaded() {
    for name in names_in("stored/v1") {
        let before = open(&name);
        let after = a_day_later(before.clone());
        let worked = after.village().working_ticks() > before.village().working_ticks();
        assert_eq!(worked, before.village().is_alive(), "{name}");
        assert!(after.validate() && reloaded(&after) == after, "{name}");
        assert!(a_day_later(reloaded(&before)) == after, "{name}");
    }
}

/// Literal values, in case the checks above and the crate ever misread the JSON in the same way.
#[test]
fn the_saves_hold_what_their_names_say() {
    let (young, late, dead) = (open("young"), open("late"), open("dead"));
    assert_eq!((young.village().population(), young.village().working_ticks()), (7, 12));
    assert_eq!((late.village().population(), late.village().lots()[0].units()), (48, 2189));
    assert_eq!((dead.village().population(), dead.legacy().blessings()), (0, 714));
    assert_eq!(open("mid-map").circuit().attempt().unwrap().id, "a-fork");
    assert_eq!(open("second-opening").opening(), Some(Step::Gather));

    let quick = open("quick-mid-board");
    assert_eq!((quick.pace(), words::village_name(&quick).as_str()), (Pace::Quick, "Oak"));
    assert!(quick.village().has_perk(Perk::Letters) && quick.legacy().chronicle()[0].is_beacon_lit());

    let winter = open("winter-called");
    assert!(winter.is_winter_called() && winter.village().is_queued(Building::Mine));
    assert_eq!((winter.winter_hours().start_minute(), winter.winter_hours().hours()), (7 * 60, 6));

    let wired = open("wired-with-boards");
    let farm = wired.village().site(Building::Farm);
    assert_eq!((farm.level(), farm.wires(), wired.village().stock(Good::Food).units()), (4, 3, 3600));
    assert_eq!((wired.circuit().amperage(), wired.legacy().chronicle().len()), (5857, 24));
    assert_eq!(wired.circuit().daily_result(20_817).unwrap().millis, Some(107_413));
    assert_eq!(wired.settings().theme, Theme::Light);
}
