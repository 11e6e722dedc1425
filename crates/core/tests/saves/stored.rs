//! Saves that every later release must open. `scripts/store-saves` makes them; see `docs/saves.md`.

use emberwire_core::game::Game;
use emberwire_core::save::{self, Unreadable};
use serde_json::Value;

use crate::fuzz::seal;

const NAMES: [&str; 4] = ["young", "late", "dead", "mid-map"];

fn text(version: u32, name: &str) -> String {
    let path = format!("{}/tests/saves/stored/v{version}/{name}.json", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"))
}

fn open(version: u32, name: &str) -> Game {
    save::import(text(version, name).as_bytes()).unwrap_or_else(|why| {
        panic!("v{version}/{name} is {why:?}: add a migration, or run scripts/store-saves if v{version} is unreleased")
    })
}

/// The `game` member of each stored save of this version.
pub fn current() -> [Value; 4] {
    NAMES.map(|name| game_of(&text(save::VERSION, name)))
}

pub fn game_of(save: &str) -> Value {
    serde_json::from_str::<Value>(save).unwrap()["game"].take()
}

#[test]
fn nothing_is_dropped_from_or_added_to_a_save_of_this_version() {
    for (name, stored) in NAMES.into_iter().zip(current()) {
        let written = game_of(&save::encode(&open(save::VERSION, name)));
        assert!(written == stored, "the format of {name} has changed: see docs/saves.md");
    }
}

#[test]
fn a_thousand_villagers_open_and_one_more_does_not() {
    let crowded = save::encode(&open(save::VERSION, "young").with_population(1_000));
    assert_eq!(save::import(crowded.as_bytes()).map(|game| game.village().population()), Ok(1_000));

    let mut game = game_of(&crowded);
    let roll = game["village"]["people"]["roll"].as_array_mut().unwrap();
    roll.push(roll[0].clone());
    assert_eq!(save::import(seal(&game).as_bytes()).err(), Some(Unreadable::TooManyVillagers));
}
