//! Keeps the snapshot short: a phrase is recorded only if it shows something that none before it did.

use std::collections::BTreeSet;

use serde_json::{Value, json};

#[derive(Default)]
pub struct Samples {
    /// Each is the English and the phrase, or just its key if it has no arguments.
    pub lines: Vec<String>,
    seen: BTreeSet<String>,
}

impl Samples {
    /// The two have the same shape, with a phrase for each string.
    pub fn add(&mut self, english: &Value, phrases: &Value) {
        match (english, phrases) {
            (Value::Null, Value::Null) => {}
            (Value::Array(english), Value::Array(phrases)) if english.len() == phrases.len() => {
                english.iter().zip(phrases).for_each(|(english, phrase)| self.add(english, phrase));
            }
            (Value::String(_), phrase) => {
                let seen_before = self.seen.len();
                self.note(phrase);
                if self.seen.len() > seen_before {
                    self.lines.push(json!([english, bare_key(phrase).unwrap_or(phrase)]).to_string());
                }
            }
            _ => panic!("{english} and {phrases} differ in shape"),
        }
    }

    /// Notes each key with each kind of argument that it is given, and each style of list and date.
    fn note(&mut self, phrase: &Value) {
        let (kind, body) = phrase.as_object().and_then(|phrase| phrase.iter().next()).expect("a phrase");
        match kind.as_str() {
            "message" => {
                self.seen.insert(body["key"].to_string());
                for (name, argument) in body["arguments"].as_object().into_iter().flatten() {
                    match argument {
                        Value::Object(_) => self.note(argument),
                        _ => self.seen.extend([format!("{} {name} {}", body["key"], class(argument))]),
                    }
                }
            }
            "list" => {
                let items = body["items"].as_array().expect("a list has items");
                self.seen.insert(format!("{} {}", body["joint"], items.len().min(3)));
                items.iter().for_each(|item| self.note(item));
            }
            "capitalised" => self.note(body),
            "date" => self.seen.extend([body["style"].to_string()]),
            "text" | "person" => {}
            _ => panic!("{kind} is a new kind of phrase"),
        }
    }
}

fn bare_key(phrase: &Value) -> Option<&Value> {
    let message = phrase.get("message")?;
    message.get("arguments").is_none().then(|| &message["key"])
}

/// A select's case, or what matters to the wording of a number, which comes in hundredths.
fn class(argument: &Value) -> &str {
    match argument.as_i64() {
        None => argument.as_str().expect("a select's case"),
        Some(0) => "zero",
        Some(100) => "one",
        Some(hundredths) if hundredths % 100 != 0 => "fraction",
        Some(100_000..) => "thousands",
        Some(_) => "several",
    }
}
