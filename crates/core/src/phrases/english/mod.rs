//! Says a phrase in English without a browser, from tables that the build makes of `locales/en.json`.
//! The page calls none of this, so none of it is in the wasm.

mod dates;
mod numbers;

pub(crate) use dates::{day_of_month, month, weekday};
use numbers::Style;

use super::phrase::{Joint, Kind};
use super::{Argument, Choice, Phrase, is_she};

enum Part {
    Text(&'static str),
    Slot { name: &'static str },
    Number { name: &'static str, style: Style },
    Plural { name: &'static str, cases: Cases },
    Select { name: &'static str, cases: Cases },
}

type Cases = &'static [(&'static str, &'static [Part])];
type Arguments = [(&'static str, Argument)];

include!(concat!(env!("OUT_DIR"), "/english.rs"));
pub(crate) use english_literal;

/// A message that is not the core's comes out as its key.
pub fn english(phrase: &Phrase) -> String {
    match &phrase.0 {
        Kind::Text(text) | Kind::Person { name: text, .. } => text.clone(),
        Kind::Name(name) => name.at_birth(),
        Kind::Message { key, arguments } => parts(key).map_or((*key).into(), |parts| fill(parts, arguments)),
        Kind::List { joint, items } => join(*joint, &items.iter().map(english).collect::<Vec<_>>()),
        Kind::Capitalised(inner) => capital(&english(inner)),
        Kind::Date { day, style } => dates::write(*day, *style),
    }
}

/// The English of a phrase that is empty, or a message with nothing to fill in. It panics on any other.
pub(crate) fn fixed_english(phrase: &Phrase) -> &'static str {
    match &phrase.0 {
        _ if phrase.is_empty() => "",
        Kind::Message { key, .. } if let Some([Part::Text(text)]) = parts(key) => text,
        _ => panic!("{phrase:?} was released as fixed text, so it can take no arguments"),
    }
}

pub(crate) fn and(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

pub(crate) fn capital(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

fn join(joint: Joint, items: &[String]) -> String {
    match joint {
        Joint::And => and(items),
        Joint::Commas => items.join(", "),
        Joint::Semicolons => items.join("; "),
        Joint::Dots => items.join(" · "),
        Joint::Sentences => items.join(" "),
        Joint::Lines => items.join("\n"),
    }
}

fn parts(key: &str) -> Option<&'static [Part]> {
    MESSAGES.binary_search_by_key(&key, |&(key, _)| key).ok().map(|index| MESSAGES[index].1)
}

fn fill(parts: &[Part], arguments: &Arguments) -> String {
    parts.iter().map(|part| fill_part(part, arguments).expect("t! checks the arguments")).collect()
}

fn fill_part(part: &Part, arguments: &Arguments) -> Option<String> {
    let argument = |name| arguments.iter().find(|(each, _)| *each == name).map(|(_, value)| value);
    match *part {
        Part::Text(text) => Some(text.into()),
        Part::Slot { name } => {
            let Argument::Phrase(phrase) = argument(name)? else { return None };
            Some(english(phrase))
        }
        Part::Number { name, style } => {
            let Argument::Number(number) = argument(name)? else { return None };
            Some(numbers::write(*number, style))
        }
        Part::Plural { name, cases } => {
            let Argument::Number(number) = argument(name)? else { return None };
            let selectors = [&numbers::exact_case(*number), numbers::plural_case(*number), "other"];
            Some(fill(first_case(cases, &selectors)?, arguments))
        }
        Part::Select { name, cases } => {
            let choice = match *argument(name)? {
                Argument::Choice(choice) => choice,
                Argument::Pronoun(seed) => Choice::pronoun(is_she(seed)),
                _ => return None,
            };
            Some(fill(first_case(cases, &[choice.0, "other"])?, arguments))
        }
    }
}

fn first_case(cases: Cases, selectors: &[&str]) -> Option<&'static [Part]> {
    let case = |selector| cases.iter().find(|(each, _)| each == selector).map(|&(_, parts)| parts);
    selectors.iter().find_map(case)
}
