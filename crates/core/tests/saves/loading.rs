//! A load refuses only what is broken and says what. It fits the rest to today's tuning.

use emberwire_core::game::Game;
use emberwire_core::save::{self, Rejection, SAVE_KEY, Status, Unreadable};
use emberwire_core::village::{Building, Good, Post};
use emberwire_core::words;
use serde_json::{Value, json};

use crate::disk::Disk;
use crate::fuzz::seal;
use crate::{keeper, stored};

fn late() -> Value {
    let [_, late, ..] = stored::current();
    late
}

/// The late game with the value at a JSON pointer changed, and a checksum to fit.
fn load_with(pointer: &str, value: Value) -> Result<Game, Rejection> {
    let mut game = late();
    *game.pointer_mut(pointer).unwrap_or_else(|| panic!("no {pointer}")) = value;
    save::import_text(&seal(&game))
}

#[test]
fn what_is_broken_is_refused_by_name() {
    let first_id = late()["village"]["people"]["roll"][0]["id"].clone();
    let cases = [
        ("/calendar/next_tick_at", json!(0), "calendar.next_tick_at"),
        ("/calendar/behind_millis", json!(-1), "calendar.behind_millis"),
        ("/calendar/winter/start_minute", json!(7), "calendar.winter"),
        ("/village/people/roll/1/id", first_id, "village.people.roll.id"),
        ("/village/sprawl", json!(0), "village.sprawl"),
        ("/village/fate/boons", json!(["barn_raising", "barn_raising"]), "village.fate.boons"),
        ("/circuit/records/0/map", json!("no-such-map"), "circuit"),
        ("/village/land", json!("moon"), "village.land"),
        ("/settings", json!({}), "settings.theme"),
        ("/village/people/roll/2/skill", json!("high"), "village.people.roll.skill"),
    ];
    for (pointer, value, fault) in cases {
        let rejection = load_with(pointer, value).expect_err(pointer);
        assert_eq!((rejection.reason, rejection.fault.as_deref()), (Unreadable::Impossible, Some(fault)));
        assert!(rejection.to_string().contains(fault));
    }
}

#[test]
fn a_stored_save_that_is_broken_is_named_too() {
    let (disk, mut game) = (Disk::default(), late());
    game["village"]["sprawl"] = 0.into();
    disk.poke(SAVE_KEY, &seal(&game));
    let keeper = keeper::open(&disk, 1, 0);
    assert_eq!(keeper.status(), Status::Damaged);
    assert_eq!(keeper.damage().and_then(|damage| damage.fault.as_deref()), Some("village.sprawl"));
}

#[test]
fn a_store_that_has_shrunk_is_left_full() {
    let game = load_with("/village/stores/food", json!(u32::MAX)).unwrap();
    assert_eq!(game.village().stock(Good::Food), game.village().survey().room(Good::Food));
}

#[test]
fn a_crew_that_has_shrunk_sends_the_rest_foraging() {
    let whole = save::import_text(&seal(&late())).unwrap();
    let before = whole.village().survey();
    let busiest = Building::all().max_by_key(|&each| before.crew(Post::At(each))).unwrap();
    let game = load_with(&format!("/village/sites/{}/level", busiest.key()), json!(1)).unwrap();
    let (after, post) = (game.village().survey(), Post::At(busiest));
    assert!(before.crew(post) > after.posts(post) && after.crew(post) == after.posts(post));
    assert_eq!(after.crew(Post::Forager) - before.crew(Post::Forager), before.crew(post) - after.crew(post));
}

#[test]
fn levels_wires_work_and_skill_past_todays_limits_are_brought_within_them() {
    let farm = |game: &Game| game.village().site(Building::Farm);
    assert_eq!(
        farm(&load_with("/village/sites/farm/level", json!(9)).unwrap()).level(),
        Building::Farm.top_level()
    );
    let unpowered = load_with("/village/amperage", json!(0)).unwrap();
    assert_eq!(unpowered.village().draw(), 0);
    let master = load_with("/village/people/roll/0/skill", json!(u32::MAX)).unwrap();
    assert_eq!(master.village().villagers()[0].skill_percent(), 100);

    let mut game = late();
    game["village"]["sites"]["well"] = json!({"level": 0, "wires": 0, "boarded": false});
    game["village"]["queue"] = json!([{"building": "well", "effort": u32::MAX}]);
    let game = save::import_text(&seal(&game)).unwrap();
    assert_eq!(game.village().progress_percent(game.village().queue()[0]), 99);
}

#[test]
fn no_list_in_a_save_can_be_made_long() {
    fn lists(value: &Value, pointer: &str, found: &mut Vec<String>) {
        match value {
            Value::Array(items) if !items.is_empty() => {
                found.push(pointer.into());
                lists(&items[0], &format!("{pointer}/0"), found);
            }
            Value::Object(members) => {
                members.iter().for_each(|(key, member)| lists(member, &format!("{pointer}/{key}"), found));
            }
            _ => {}
        }
    }
    const COPIES: usize = 1_001;
    let mut accepted = 0;
    for game in stored::current() {
        let mut pointers = Vec::new();
        lists(&game, "", &mut pointers);
        for pointer in pointers {
            let mut stuffed = game.clone();
            let list = stuffed.pointer_mut(&pointer).unwrap();
            *list = vec![list[0].clone(); COPIES].into();
            let Ok(loaded) = save::import_text(&seal(&stuffed)) else { continue };
            let written = stored::game_of(&save::encode(&loaded));
            let length = written.pointer(&pointer).and_then(Value::as_array).map_or(0, Vec::len);
            assert!(length <= 200, "{pointer} keeps {length}");
            accepted += 1;
        }
    }
    assert!(accepted > 0);
}

#[test]
fn a_long_chart_is_thinned_and_still_spans_the_life() {
    let game = load_with("/life/population/points", (0..50_000).collect()).unwrap();
    let points = game.life().population().points();
    assert!((48..=97).contains(&points.len()) && points[0] == 0 && points[points.len() - 1] > 48_000);
}

#[test]
fn an_imported_name_is_cleaned_as_a_typed_one_is() {
    let name = |name: &str| words::village_name(&load_with("/life/name", name.into()).unwrap());
    let its_own = words::village_name(&save::import_text(&seal(&late())).unwrap());
    assert_eq!(["", " \r\n", "\u{200b}"].map(name), [0; 3].map(|_| its_own.clone()));
    assert_eq!(name(" Ash\r\nby\u{202e} "), "Ashby");
    assert_eq!(name(&"é".repeat(25)), "é".repeat(24));
}
