//! Seeded mutation of saves, codes and maps. Nothing may panic, and nothing may be misread.
//! `FUZZ_ROUNDS=1000000` makes a long run of it.

use std::panic::{AssertUnwindSafe, catch_unwind};

use emberwire_core::circuit::{Board, Map};
use emberwire_core::game::{Game, Moment, Offsets};
use emberwire_core::save;
use serde_json::{Value, json};

use crate::{DAY, Dice, MINUTE, played, setting, stored};

fn rounds() -> u64 {
    setting("FUZZ_ROUNDS", 3_000)
}

fn mangle(bytes: &[u8], dice: &mut Dice) -> Vec<u8> {
    let splinters = [
        "{",
        "}",
        "[",
        "]",
        "\"",
        ":",
        "\\",
        "\n",
        " ",
        "-",
        "9999999999",
        "é",
        "┼",
        "\0",
        ":END",
        "EMBERWIRE1:",
    ];
    let mut bytes = bytes.to_vec();
    for _ in 0..=dice.below(3) {
        let start = dice.below(bytes.len() + 1);
        let span = start..(start + dice.pick(&[0, 1, 1, 3, 40, 4_000])).min(bytes.len());
        let with = match dice.below(4) {
            0 => Vec::new(),
            1 => vec![dice.any() as u8],
            2 => bytes[span.clone()].repeat(2),
            _ => dice.pick(&splinters).into(),
        };
        bytes.splice(span, with);
    }
    bytes
}

#[test]
fn a_mangled_save_or_code_is_refused_or_read_exactly() {
    let game = played(1, 100);
    let texts = [save::encode(&game), save::export(&game)];
    for seed in 0..rounds() {
        let mangled = mangle(texts[seed as usize % 2].as_bytes(), &mut Dice::new(seed));
        assert!(save::import(&mangled).ok().is_none_or(|read| read == game), "seed {seed}");
    }
}

#[test]
fn a_mangled_map_is_refused_or_is_a_board_that_can_be_written_and_read() {
    let maps: Vec<String> = Map::campaign().iter().map(|map| map.board().to_string()).collect();
    for seed in 0..rounds() {
        let mut dice = Dice::new(seed);
        let mangled = mangle(dice.pick(&maps).as_bytes(), &mut dice);
        if let Ok(board) = String::from_utf8_lossy(&mangled).parse::<Board>() {
            assert!(board.to_string().parse::<Board>().is_ok_and(|again| again == board), "seed {seed}");
        }
    }
}

/// Anyone can make the checksum fit, so validation alone stands between such a save and the rules.
#[test]
fn an_edited_save_with_a_fitting_checksum_is_refused_or_playable() {
    let played = [30, 400, 900].map(|commands| stored::game_of(&save::encode(&played(2, commands))));
    let games = [&stored::current()[..], &played].concat();
    let (mut accepted, mut failures) = (0, Vec::new());
    for seed in 0..rounds() {
        let mut dice = Dice::new(seed);
        let mut game = dice.pick(&games);
        let edit = edit(&mut game, &mut dice);
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            save::import(seal(&game).as_bytes()).map(|game| play_on(game, &mut dice)).is_ok()
        }));
        match outcome {
            Ok(is_accepted) => accepted += u64::from(is_accepted),
            Err(_) => failures.push(format!("seed {seed}: {edit}")),
        }
    }
    assert!(failures.is_empty(), "{} edits broke the game:\n{}", failures.len(), failures.join("\n"));
    assert!(accepted > rounds() / 20, "too few edits get as far as the rules");
}

/// Changes one value somewhere in the tree, and says which.
fn edit(value: &mut Value, dice: &mut Dice) -> String {
    match value {
        Value::Object(members) if !members.is_empty() => {
            // The larger a member, the more there is in it to try.
            let weigh = |member: &Value| member.to_string().len().isqrt() + 2;
            let mut ticket = dice.below(members.values().map(weigh).sum());
            let chosen = members
                .iter_mut()
                .find(|(_, member)| ticket.checked_sub(weigh(member)).map(|left| ticket = left).is_none());
            let (key, member) = chosen.unwrap();
            return format!(".{key}{}", edit(member, dice));
        }
        Value::Array(items) if !items.is_empty() => {
            let index = dice.below(items.len());
            match dice.below(16) {
                0 => items.clear(),
                1 => drop(items.remove(index)),
                2 => items.push(items[index].clone()),
                3 => items.reverse(),
                _ => return format!("[{index}]{}", edit(&mut items[index], dice)),
            }
            return format!(" reshaped to {} items", items.len());
        }
        Value::Bool(flag) => *flag = !*flag,
        Value::String(text) => *text = String::from_utf8_lossy(&mangle(text.as_bytes(), dice)).into(),
        _ => {
            let old = value.as_i64().unwrap_or(0);
            let edges =
                [0, 1, -1, 100, 255, 65_535, 1_000_000, i32::MAX.into(), i32::MIN.into(), u32::MAX.into()];
            *value =
                json!(dice.pick(&[&edges[..], &[old + 1, old - 1, old * 100, i64::MAX, i64::MIN]].concat()));
        }
    }
    format!(" = {value}")
}

fn play_on(mut game: Game, dice: &mut Dice) {
    let start = game.at().millis();
    for minutes in [0, 1, 20, 60, DAY / MINUTE] {
        game.wake(Moment::from_millis(start + minutes * MINUTE), &Offsets::utc());
        for _ in 0..8 {
            let _ = game.execute(&game.sample_command(dice.any()));
        }
    }
    game.circuit().attempt();
    game.forecast();
    game.digest();
}

/// A save round this game, made from `docs/saves.md` alone, so that the page is tested too.
pub fn seal(game: &Value) -> String {
    json!({"app": "emberwire", "version": save::VERSION, "checksum": checksum(game), "game": game})
        .to_string()
}

fn checksum(value: &Value) -> u32 {
    fn step(sum: u32, value: u32) -> u32 {
        let mixed = (sum.rotate_left(5) ^ value).wrapping_mul(0x9e37_79b1);
        mixed ^ (mixed >> 15)
    }
    let fold = |tag: char, values: Vec<u32>| values.into_iter().fold(step(0, tag.into()), step);
    match value {
        Value::Null => fold('n', vec![]),
        Value::Bool(flag) => fold(if *flag { 't' } else { 'f' }, vec![]),
        Value::Number(number) => {
            let number = number.as_i128().unwrap();
            fold(
                if number < 0 { '-' } else { '+' },
                vec![number.unsigned_abs() as u32, (number.unsigned_abs() >> 32) as u32],
            )
        }
        Value::String(text) => fold('"', text.bytes().map(u32::from).collect()),
        Value::Array(items) => fold('[', items.iter().map(checksum).collect()),
        Value::Object(members) => {
            let members = members.iter().map(|(key, member)| step(checksum(&json!(key)), checksum(member)));
            members.fold(fold('{', vec![]), u32::wrapping_add)
        }
    }
}
