//! Most changes to a save's bytes only break its JSON, so three in four change one of its values.

use fastrand::Rng;
use libfuzzer_sys::fuzzer_mutate;
use serde_json::Value;

/// Changes the first `size` bytes in place, and gives their new number.
pub fn mutate(bytes: &mut [u8], size: usize, most: usize, dice: &mut Rng) -> usize {
    if dice.u8(..4) > 0
        && let Ok(mut save) = serde_json::from_slice::<Value>(&bytes[..size])
        && let Some(game) = save.get_mut("game")
    {
        change(game, dice);
        let text = save.to_string();
        if text.len() <= most {
            bytes[..text.len()].copy_from_slice(text.as_bytes());
            return text.len();
        }
    }
    fuzzer_mutate(bytes, size, most)
}

fn change(value: &mut Value, dice: &mut Rng) {
    match value {
        Value::Object(members) => {
            let Some(key) = dice.choice(members.keys()).cloned() else { return };
            match dice.u8(..40) {
                0 => _ = members.remove(&key),
                1 => members[&key] = Value::Null,
                _ => change(&mut members[&key], dice),
            }
        }
        Value::Array(items) if !items.is_empty() => {
            let index = dice.usize(..items.len());
            match dice.u8(..20) {
                0 => items.clear(),
                1 => _ = items.remove(index),
                2 => items.extend(vec![items[index].clone(); dice.usize(1..20)]),
                3 => items.swap(0, index),
                _ => change(&mut items[index], dice),
            }
        }
        Value::Bool(flag) => *flag = !*flag,
        Value::String(text) => {
            let mut bytes = text.as_bytes().to_vec();
            let most = bytes.len() + 16;
            bytes.resize(most, 0);
            let size = fuzzer_mutate(&mut bytes, text.len(), most);
            *text = String::from_utf8_lossy(&bytes[..size]).into();
        }
        Value::Array(items) => items.push(number_near(0, dice).into()),
        Value::Null | Value::Number(_) => *value = number_near(value.as_i64().unwrap_or(0), dice).into(),
    }
}

/// Near the old number, or at the edge of a type or a round limit.
fn number_near(old: i64, dice: &mut Rng) -> i64 {
    let centre = match dice.u8(..6) {
        0 => old,
        1 => old.saturating_mul(dice.i64(-1..100)),
        2 => dice.i64(0..100),
        3 => 10_i64.pow(dice.u32(..16)),
        4 => [0, 255, 65_535, i32::MAX.into(), i32::MIN.into(), u32::MAX.into()][dice.usize(..6)],
        _ => dice.i64(..) >> dice.u32(..64),
    };
    centre.saturating_add(dice.i64(-1..=1))
}
