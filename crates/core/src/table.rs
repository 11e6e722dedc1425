//! Content tables: an enum of names, each with a row, saved by name so that rows can be added.

/// Declares an enum whose variants have stable `snake_case` keys, used in saves and to find art.
macro_rules! keyed {
    ($(#[$meta:meta])* $vis:vis enum $name:ident { $($(#[$doc:meta])* $variant:ident),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, enum_map::Enum, strum::IntoStaticStr)]
        #[strum(serialize_all = "snake_case")]
        #[non_exhaustive]
        $vis enum $name { $($(#[$doc])* $variant),+ }

        impl $name {
            pub fn all() -> impl Iterator<Item = Self> + Clone {
                const ALL: &[$name] = &[$($name::$variant),+];
                ALL.iter().copied()
            }

            pub fn key(self) -> &'static str {
                self.into()
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.key())
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let key = String::deserialize(deserializer)?;
                Self::all().find(|each| each.key() == key).ok_or_else(|| serde::de::Error::custom("unknown key"))
            }
        }
    };
}

/// Declares a keyed enum and its rows together.
macro_rules! table {
    ($(#[$meta:meta])* $vis:vis enum $name:ident: $row:ty { $($variant:ident = $value:expr),+ $(,)? }) => {
        $crate::table::keyed! { $(#[$meta])* $vis enum $name { $($variant),+ } }

        impl $name {
            #[inline(always)]
            pub(crate) fn row(self) -> &'static $row {
                static ROWS: &[$row] = &[$($value),+];
                &ROWS[self as usize]
            }
        }
    };
}

pub(crate) use {keyed, table};

/// Saves an `EnumMap` as the pairs that differ from the default, so an old save opens after a row is added.
pub(crate) mod sparse {
    use enum_map::{Enum, EnumMap};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<K, V, S>(map: &EnumMap<K, V>, serializer: S) -> Result<S::Ok, S::Error>
    where
        K: Enum + Serialize,
        V: Serialize + Default + PartialEq,
        S: Serializer,
    {
        serializer.collect_map(map.iter().filter(|(_, value)| **value != V::default()))
    }

    pub fn deserialize<'de, K, V, D>(deserializer: D) -> Result<EnumMap<K, V>, D::Error>
    where
        K: Enum + Deserialize<'de>,
        V: Deserialize<'de> + Default,
        D: Deserializer<'de>,
    {
        deserializer.deserialize_map(Pairs(EnumMap::default()))
    }

    struct Pairs<K: Enum, V>(EnumMap<K, V>);

    impl<'de, K: Enum + Deserialize<'de>, V: Deserialize<'de>> serde::de::Visitor<'de> for Pairs<K, V> {
        type Value = EnumMap<K, V>;

        fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
            formatter.write_str("a map")
        }

        fn visit_map<A: serde::de::MapAccess<'de>>(mut self, mut pairs: A) -> Result<Self::Value, A::Error> {
            while let Some((key, value)) = pairs.next_entry()? {
                self.0[key] = value;
            }
            Ok(self.0)
        }
    }
}
