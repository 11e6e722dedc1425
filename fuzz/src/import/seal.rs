//! The checksum of `docs/saves.md`, which anyone who edits a save can work out.

use serde_json::{Value, json};

/// The save with a checksum that fits its game, if it is still JSON with only whole numbers.
pub fn resealed(bytes: &[u8]) -> Option<String> {
    let mut save: Value = serde_json::from_slice(bytes).ok()?;
    let sum = checksum(save.get("game")?)?;
    save["checksum"] = sum.into();
    Some(save.to_string())
}

fn checksum(value: &Value) -> Option<u32> {
    let fold = |tag: char, values: Vec<u32>| values.into_iter().fold(step(0, tag.into()), step);
    Some(match value {
        Value::Null => fold('n', vec![]),
        Value::Bool(flag) => fold(if *flag { 't' } else { 'f' }, vec![]),
        Value::Number(number) => {
            let number = number.as_i128()?;
            let size = number.unsigned_abs();
            fold(if number < 0 { '-' } else { '+' }, vec![size as u32, (size >> 32) as u32])
        }
        Value::String(text) => fold('"', text.bytes().map(u32::from).collect()),
        Value::Array(items) => fold('[', items.iter().map(checksum).collect::<Option<_>>()?),
        Value::Object(members) => members.iter().try_fold(fold('{', vec![]), |sum, (key, member)| {
            Some(sum.wrapping_add(step(checksum(&json!(key))?, checksum(member)?)))
        })?,
    })
}

fn step(sum: u32, value: u32) -> u32 {
    let mixed = (sum.rotate_left(5) ^ value).wrapping_mul(0x9e37_79b1);
    mixed ^ (mixed >> 15)
}
