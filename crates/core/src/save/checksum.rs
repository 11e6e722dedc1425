//! A checksum of what a JSON text means, so that it survives another tool's spacing, key order and
//! escapes. It knows nothing of the game's types, so it also checks a save that is yet to be migrated.

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};

/// `None` unless the text is JSON with whole numbers only.
pub(super) fn of_json(text: &str) -> Option<u32> {
    serde_json::from_str(text).ok().map(|Sum(sum)| sum)
}

struct Sum(u32);

impl Sum {
    fn of(tag: u8, bytes: &[u8]) -> Sum {
        let start = step(0, tag.into());
        Sum(bytes.iter().fold(start, |sum, &byte| step(sum, byte.into())))
    }

    fn of_integer(tag: u8, magnitude: u64) -> Sum {
        Sum(step(step(step(0, tag.into()), magnitude as u32), (magnitude >> 32) as u32))
    }
}

/// One-to-one in each argument, so a change to a single value always reaches the result.
/// A CRC would not do: it is linear, and members of an object are added together.
fn step(sum: u32, value: u32) -> u32 {
    let mixed = (sum.rotate_left(5) ^ value).wrapping_mul(0x9e37_79b1);
    mixed ^ (mixed >> 15)
}

impl<'de> Deserialize<'de> for Sum {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Sum, D::Error> {
        deserializer.deserialize_any(Summing)
    }
}

struct Summing;

impl<'de> Visitor<'de> for Summing {
    type Value = Sum;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Sum, E> {
        Ok(Sum::of(b'n', &[]))
    }

    fn visit_bool<E>(self, value: bool) -> Result<Sum, E> {
        Ok(Sum::of(if value { b't' } else { b'f' }, &[]))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Sum, E> {
        Ok(Sum::of_integer(b'+', value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Sum, E> {
        Ok(Sum::of_integer(b'-', value.unsigned_abs()))
    }

    fn visit_str<E>(self, value: &str) -> Result<Sum, E> {
        Ok(Sum::of(b'"', value.as_bytes()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Sum, A::Error> {
        let Sum(mut sum) = Sum::of(b'[', &[]);
        while let Some(Sum(item)) = items.next_element()? {
            sum = step(sum, item);
        }
        Ok(Sum(sum))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<Sum, A::Error> {
        let Sum(mut sum) = Sum::of(b'{', &[]);
        while let Some((Sum(key), Sum(value))) = members.next_entry()? {
            sum = sum.wrapping_add(step(key, value));
        }
        Ok(Sum(sum))
    }
}

#[cfg(test)]
mod tests {
    use super::of_json;

    #[test]
    fn spacing_key_order_and_escapes_do_not_count() {
        let sum = of_json(r#"{"a":[1,-2,null],"b":"é/"}"#);
        assert!(sum.is_some());
        assert_eq!(sum, of_json("{ \"b\": \"\\u00e9\\/\",\r\n \"a\": [1, -2, null] }"));
    }

    #[test]
    fn every_change_of_meaning_counts() {
        let texts = [
            r#"{"a":1,"b":2}"#,
            r#"{"a":2,"b":1}"#,
            r#"{"a":1,"b":-2}"#,
            r#"{"a":1,"b":"2"}"#,
            r#"{"a":1,"b":2,"b":2}"#,
            r#"{"a":1,"b":4294967298}"#,
            r#"{"a":{"b":2}}"#,
            "[1,2]",
            "[2,1]",
            "[[1],2]",
            "[0]",
            "[0,0]",
            "[]",
            "{}",
            "null",
            "true",
            "false",
        ];
        let sums: std::collections::BTreeSet<u32> = texts.iter().filter_map(|text| of_json(text)).collect();
        assert_eq!(sums.len(), texts.len());
    }
}
