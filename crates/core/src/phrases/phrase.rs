//! Something to say, in no language yet.

use serde::{Serialize, Serializer};

use super::{Number, first_name, full_name, is_she};
use crate::game::GivenName;

/// The page hands it to `words.js` as JSON; `english` says it anywhere else.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Phrase(pub(super) Kind);

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Kind {
    /// The same in every language: a proper name, or what a player typed.
    Text(String),
    /// A villager, by the name that they were born with until [`Phrase::use_names`] says otherwise.
    #[serde(rename = "person", serialize_with = "as_person")]
    Name(Name),
    /// The same, once it has.
    Person {
        name: String,
        pronoun: Choice,
    },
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Name {
    pub seed: u32,
    pub is_full: bool,
}

impl Name {
    pub fn at_birth(self) -> String {
        if self.is_full { full_name(self.seed) } else { first_name(self.seed).into() }
    }
}

/// What fills a slot of a message.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Argument {
    Phrase(Phrase),
    Number(Number),
    Choice(Choice),
    /// `she` or `he`, for the villager with this seed.
    #[serde(serialize_with = "as_pronoun")]
    Pronoun(u32),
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

    /// Puts in the names and pronouns that the player has given. `given` is asked only if someone is named.
    pub fn use_names(&mut self, given: &dyn Fn(u32) -> Option<GivenName>) {
        match &mut self.0 {
            Kind::Name(name) => {
                let Some(given) = given(name.seed) else { return };
                // Isolated, so that a name written right to left does not turn its sentence round.
                let isolated =
                    |name: String| if name.is_ascii() { name } else { format!("\u{2068}{name}\u{2069}") };
                let name = given.name.map_or_else(|| name.at_birth(), isolated);
                self.0 = Kind::Person { name, pronoun: Choice::pronoun(given.is_she) };
            }
            Kind::Message { arguments, .. } => {
                arguments.iter_mut().for_each(|(_, each)| each.use_names(given))
            }
            Kind::List { items, .. } => items.iter_mut().for_each(|item| item.use_names(given)),
            Kind::Capitalised(inner) => inner.use_names(given),
            Kind::Text(_) | Kind::Person { .. } | Kind::Date { .. } => {}
        }
    }

    /// Whether there is nothing to say.
    pub fn is_empty(&self) -> bool {
        matches!(&self.0, Kind::Text(text) if text.is_empty())
    }
}

impl Argument {
    fn use_names(&mut self, given: &dyn Fn(u32) -> Option<GivenName>) {
        match self {
            Self::Phrase(phrase) => phrase.use_names(given),
            Self::Pronoun(seed) => {
                let Some(given) = given(*seed) else { return };
                *self = Self::Choice(Choice::pronoun(given.is_she));
            }
            Self::Number(_) | Self::Choice(_) => {}
        }
    }
}

impl Choice {
    pub(super) fn pronoun(is_she: bool) -> Self {
        Self(if is_she { "she" } else { "he" })
    }
}

fn as_person<S: Serializer>(name: &Name, serializer: S) -> Result<S::Ok, S::Error> {
    serializer
        .collect_map([("name", name.at_birth().as_str()), ("pronoun", Choice::pronoun(is_she(name.seed)).0)])
}

fn as_pronoun<S: Serializer>(seed: &u32, serializer: S) -> Result<S::Ok, S::Error> {
    Choice::pronoun(is_she(*seed)).serialize(serializer)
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
