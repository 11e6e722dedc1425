//! Turns parsed JSON into the game's types, with much less code than serde_json's own deserialiser.
//!
//! That one is generated anew for each type, with every visitor method and error message. This one looks fields and
//! variants up itself and hands them over by position. `docs/performance.md` has the bytes that this saves.

use std::fmt;

use serde::de::value::{BorrowedStrDeserializer, U32Deserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, Visitor};
use serde_json::Value;

pub(super) fn read<T: DeserializeOwned>(value: &Value) -> Read<T> {
    T::deserialize(Reader(value))
}

/// With the path of the field that is missing or has the wrong shape, innermost first.
#[derive(Debug)]
pub(super) struct Misshapen(Vec<&'static str>);

const MISSHAPEN: Misshapen = Misshapen(Vec::new());

type Read<T> = Result<T, Misshapen>;

impl Misshapen {
    fn within(mut self, field: &'static str) -> Self {
        self.0.push(field);
        self
    }
}

impl fmt::Display for Misshapen {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let path: Vec<_> = self.0.iter().rev().copied().collect();
        formatter.write_str(&path.join("."))
    }
}

impl std::error::Error for Misshapen {}

impl de::Error for Misshapen {
    fn custom<T>(_: T) -> Self {
        MISSHAPEN
    }
}

#[derive(Clone, Copy)]
struct Reader<'a>(&'a Value);

/// Each method reads the value with `$get`, and calls the one visitor method that fits.
macro_rules! scalars {
    ($($get:ident, $visit:ident: $($method:ident)+;)+) => {$($(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
            visitor.$visit(self.0.$get().ok_or(MISSHAPEN)?)
        }
    )+)+};
}

impl<'a> Deserializer<'a> for Reader<'a> {
    type Error = Misshapen;

    scalars! {
        as_bool, visit_bool: deserialize_bool;
        as_u64, visit_u64: deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64;
        as_i64, visit_i64: deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64;
        as_str, visit_borrowed_str: deserialize_str deserialize_string deserialize_char;
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>> f32 f64 bytes byte_buf unit unit_struct identifier ignored_any
    }

    fn deserialize_any<V: Visitor<'a>>(self, _: V) -> Read<V::Value> {
        Err(MISSHAPEN)
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_seq(&mut Items::of_list(self.0)?)
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, length: usize, visitor: V) -> Read<V::Value> {
        let mut items = Items::of_list(self.0)?;
        if items.values.len() == length { visitor.visit_seq(&mut items) } else { Err(MISSHAPEN) }
    }

    fn deserialize_tuple_struct<V: Visitor<'a>>(self, _: &str, length: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        let mut items = Items::of_struct(self.0, fields)?;
        visitor.visit_seq(&mut items).map_err(|fault| items.locate(fault))
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_map(Members(self.0.as_object().ok_or(MISSHAPEN)?.iter(), self))
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &str,
        variants: &'static [&str],
        visitor: V,
    ) -> Read<V::Value> {
        visitor.visit_enum(Variant::of(self.0, variants).ok_or(MISSHAPEN)?)
    }
}

struct Items<'a> {
    values: std::vec::IntoIter<Option<&'a Value>>,
    /// A struct's, in the same order.
    fields: &'static [&'static str],
}

impl<'a> Items<'a> {
    fn of_list(value: &'a Value) -> Read<Self> {
        let values: Vec<_> = value.as_array().ok_or(MISSHAPEN)?.iter().map(Some).collect();
        Ok(Self { values: values.into_iter(), fields: &[] })
    }

    fn of_struct(value: &'a Value, fields: &'static [&'static str]) -> Read<Self> {
        let members = value.as_object().ok_or(MISSHAPEN)?;
        let values: Vec<_> = fields.iter().map(|&field| members.get(field)).collect();
        Ok(Self { values: values.into_iter(), fields })
    }

    /// The field that was read last is the one at fault.
    fn locate(&self, fault: Misshapen) -> Misshapen {
        match self.fields.iter().nth_back(self.values.len()) {
            Some(field) => fault.within(field),
            None => fault,
        }
    }
}

impl<'a> de::SeqAccess<'a> for &mut Items<'a> {
    type Error = Misshapen;

    fn next_element_seed<T: DeserializeSeed<'a>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        let Some(value) = self.values.next() else { return Ok(None) };
        match seed.deserialize(Reader(value.unwrap_or(&Value::Null))) {
            // A field that is left out and is no `Option` takes its default, if it has one.
            Err(_) if value.is_none() => Ok(None),
            read => read.map(Some),
        }
    }
}

/// The members still to come, and the value of the key that was read last.
struct Members<'a>(serde_json::map::Iter<'a>, Reader<'a>);

impl<'a> de::MapAccess<'a> for Members<'a> {
    type Error = Misshapen;

    fn next_key_seed<K: DeserializeSeed<'a>>(&mut self, seed: K) -> Read<Option<K::Value>> {
        let Some((key, value)) = self.0.next() else { return Ok(None) };
        self.1 = Reader(value);
        seed.deserialize(BorrowedStrDeserializer::new(key)).map(Some)
    }

    fn next_value_seed<V: DeserializeSeed<'a>>(&mut self, seed: V) -> Read<V::Value> {
        seed.deserialize(self.1)
    }
}

/// Its position, and what it holds.
struct Variant<'a>(u32, Reader<'a>);

impl<'a> Variant<'a> {
    fn of(value: &'a Value, variants: &[&str]) -> Option<Self> {
        let (name, content) = match value {
            Value::String(name) => (name, &Value::Null),
            _ => value.as_object().filter(|members| members.len() == 1)?.iter().next()?,
        };
        Some(Self(variants.iter().position(|variant| variant == name)? as u32, Reader(content)))
    }
}

impl<'a> de::EnumAccess<'a> for Variant<'a> {
    type Error = Misshapen;
    type Variant = Reader<'a>;

    fn variant_seed<V: DeserializeSeed<'a>>(self, seed: V) -> Read<(V::Value, Reader<'a>)> {
        Ok((seed.deserialize(U32Deserializer::new(self.0))?, self.1))
    }
}

impl<'a> de::VariantAccess<'a> for Reader<'a> {
    type Error = Misshapen;

    fn unit_variant(self) -> Read<()> {
        self.0.as_null().ok_or(MISSHAPEN)
    }

    fn newtype_variant_seed<T: DeserializeSeed<'a>>(self, seed: T) -> Read<T::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'a>>(self, length: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'a>>(self, fields: &'static [&'static str], visitor: V) -> Read<V::Value> {
        self.deserialize_struct("", fields, visitor)
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;
    use serde_json::json;

    use super::read;

    #[derive(Debug, PartialEq, Deserialize)]
    enum Shape {
        Dot,
        Line(i8),
        Box(u8, bool),
        Ring {
            radius: Option<u16>,
        },
        Star {
            #[serde(default)]
            points: u8,
            size: u8,
        },
    }

    #[test]
    fn it_accepts_and_refuses_what_serde_json_does() {
        let values = [
            json!([
                "Dot", {"Line": -3}, {"Box": [4, true]},
                {"Ring": {"extra": 1, "radius": 9}}, {"Ring": {"radius": null}}
            ]),
            json!(["Line"]),
            json!(["Blob"]),
            json!([{"Line": 200}]),
            json!([{"Line": 1.5}]),
            json!([{"Box": [4]}]),
            json!([{"Box": [4, true, 0]}]),
            json!([{"Box": [-4, true]}]),
            json!([{"Dot": 1}]),
            json!([{"Line": 1, "Dot": null}]),
            json!([{"Ring": 7}]),
            json!([{"Ring": {}}, {"Star": {"size": 2}}]),
            json!([{"Star": {"points": 5}}]),
            json!({}),
        ];
        assert_eq!(read::<Vec<Shape>>(&values[0]).unwrap().len(), 5);
        for value in values {
            assert_eq!(
                read::<Vec<Shape>>(&value).ok(),
                serde_json::from_value(value.clone()).ok(),
                "{value}"
            );
        }
    }
}
