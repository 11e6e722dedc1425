//! Reads a JSON object as it is written. A map would hide keys that are repeated or out of order.

use std::fmt;

use serde::Deserializer as _;
use serde::de::{MapAccess, Visitor};

pub fn read(json: &str) -> serde_json::Result<Vec<(String, String)>> {
    let mut reader = serde_json::Deserializer::from_str(json);
    let entries = reader.deserialize_map(Entries)?;
    reader.end()?;
    Ok(entries)
}

struct Entries;

impl<'de> Visitor<'de> for Entries {
    type Value = Vec<(String, String)>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object of keys and messages")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
