//! Something to say, in no language yet.

use serde::{Serialize, Serializer};

use super::Number;

/// The page hands it to `words.js` as JSON; `english` says it anywhere else.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Phrase(pub(super) Kind);

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Kind {
    /// The same in every language: a proper name, or what a player typed.
    Text(String),
    Message {
        key: &'static str,
        #[serde(serialize_with = "as_map", skip_serializing_if = "Vec::is_empty")]
        arguments: Vec<(&'static str, Argument)>,
    },
    List {
        joint: Joint,
        items: Vec<Phrase>,
    },
    Capitalised(Box<Phrase>),
    Date {
        /// Since 1 January 1970.
        day: i32,
        style: DateStyle,
    },
}

/// What fills a slot of a message.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Argument {
    Phrase(Phrase),
    Number(Number),
    Choice(Choice),
}

/// The case that a `select` takes. A bool takes `true` or `false`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Choice(pub(super) &'static str);

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Joint {
    And,
    Commas,
    Semicolons,
    Dots,
    Sentences,
    Lines,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum DateStyle {
    /// "25 Dec 2026".
    Full,
    /// "Dec".
    Month,
    /// "25".
    DayOfMonth,
    /// "Friday".
    Weekday,
}

impl Phrase {
    /// For generated code. Use `t!`, which checks the key and the arguments.
    #[inline(never)] // one copy for each number of arguments, and not one for each key
    pub fn message<const N: usize>(key: &'static str, arguments: [(&'static str, Argument); N]) -> Self {
        Self(Kind::Message { key, arguments: arguments.into() })
    }

    /// A day of the calendar, counted from 1 January 1970. No time zone moves it.
    pub fn date(day: i32, style: DateStyle) -> Self {
        Self(Kind::Date { day, style })
    }

    /// "a, b and c". Like every list, it leaves out items that are empty.
    pub fn and(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::list(Joint::And, phrases(items))
    }

    /// "a, b, c".
    pub fn commas(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::list(Joint::Commas, phrases(items))
    }

    /// "a; b; c".
    pub fn semicolons(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::list(Joint::Semicolons, phrases(items))
    }

    /// "a · b · c".
    pub fn dotted(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::list(Joint::Dots, phrases(items))
    }

    /// One after another. Each brings its own full stop.
    pub fn sentences(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::list(Joint::Sentences, phrases(items))
    }

    /// Each on a line of its own.
    pub fn lines(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::list(Joint::Lines, phrases(items))
    }

    fn list(joint: Joint, mut items: Vec<Self>) -> Self {
        items.retain(|item| !item.is_empty());
        if items.len() > 1 { Self(Kind::List { joint, items }) } else { items.pop().unwrap_or_default() }
    }

    /// With a capital first letter.
    #[must_use]
    pub fn capitalised(self) -> Self {
        if self.is_empty() { self } else { Self(Kind::Capitalised(Box::new(self))) }
    }

    /// Whether there is nothing to say.
    pub fn is_empty(&self) -> bool {
        matches!(&self.0, Kind::Text(text) if text.is_empty())
    }
}

fn phrases(items: impl IntoIterator<Item: Into<Phrase>>) -> Vec<Phrase> {
    items.into_iter().map(Into::into).collect()
}

fn as_map<S: Serializer>(arguments: &[(&str, Argument)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(arguments.iter().map(|(name, value)| (name, value)))
}

impl Default for Phrase {
    fn default() -> Self {
        String::new().into()
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self(Kind::Text(text))
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Option<Phrase>> for Phrase {
    fn from(phrase: Option<Phrase>) -> Self {
        phrase.unwrap_or_default()
    }
}

impl From<&'static str> for Choice {
    fn from(case: &'static str) -> Self {
        Self(case)
    }
}

impl From<bool> for Choice {
    fn from(is_so: bool) -> Self {
        Self(if is_so { "true" } else { "false" })
    }
}
