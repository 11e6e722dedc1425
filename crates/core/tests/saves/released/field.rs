//! A place in a JSON text, which names itself when a check fails.

use serde::Serialize;
use serde_json::{Value, json};

pub struct Field {
    pub path: String,
    pub value: Value,
}

impl Field {
    pub fn parse(name: &str, text: &str) -> Self {
        Self { path: name.into(), value: serde_json::from_str(text).expect(name) }
    }

    /// A member that must be there, so that a misspelt key cannot pass as `null`.
    #[track_caller]
    pub fn at(&self, key: &str) -> Self {
        let value = self.value.get(key).unwrap_or_else(|| panic!("{} has no {key}", self.path));
        Self { path: format!("{}.{key}", self.path), value: value.clone() }
    }

    /// A member that may be absent or `null`.
    pub fn get(&self, key: &str) -> Option<Self> {
        self.value.get(key).filter(|value| !value.is_null()).map(|_| self.at(key))
    }

    pub fn items(&self) -> Vec<Self> {
        let item = |(index, value): (usize, &Value)| Self {
            path: format!("{}[{index}]", self.path),
            value: value.clone(),
        };
        self.value.as_array().expect(&self.path).iter().enumerate().map(item).collect()
    }

    pub fn number(&self) -> i64 {
        self.value.as_i64().expect(&self.path)
    }

    pub fn text(&self) -> &str {
        self.value.as_str().expect(&self.path)
    }

    /// Give it numbers, strings and lists only: the crate's own types would serialise in today's format.
    #[track_caller]
    pub fn is(&self, loaded: impl Serialize) {
        self.gives(&self.value, loaded);
    }

    /// For a value that is worked out from this one.
    #[track_caller]
    pub fn gives(&self, expected: impl Serialize, loaded: impl Serialize) {
        assert_eq!(json!(loaded), json!(expected), "{}: loaded, and saved", self.path);
    }

    /// A list of these keys, in any order.
    #[track_caller]
    pub fn is_set(&self, loaded: impl Iterator<Item = &'static str>) {
        let items = self.items();
        let (mut saved, mut loaded) = (Vec::from_iter(items.iter().map(Self::text)), Vec::from_iter(loaded));
        saved.sort_unstable();
        loaded.sort_unstable();
        self.gives(saved, loaded);
    }

    /// A table from which version 1 leaves out the zeros.
    #[track_caller]
    pub fn is_table(&self, loaded: impl Iterator<Item = (&'static str, u32)>) {
        self.is(Value::from_iter(loaded.filter(|&(_, number)| number > 0)));
    }

    /// Pairs the items of a list with as many loaded ones.
    #[track_caller]
    pub fn beside<'a, T>(&self, loaded: &'a [T]) -> impl Iterator<Item = (Self, &'a T)> + use<'a, T> {
        let items = self.items();
        assert_eq!(loaded.len(), items.len(), "the length of {}: loaded, and saved", self.path);
        items.into_iter().zip(loaded)
    }
}
