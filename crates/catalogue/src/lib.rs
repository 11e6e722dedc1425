//! Checks `locales/en.json` and makes Rust from it, for the build scripts of the core and the app.
//! docs/words.md describes the catalogue.

mod english;
mod entries;
mod fault;
mod keys;
mod message;
#[cfg(test)]
mod tests;

pub use fault::{Fault, Problem};
pub use keys::{Family, Rows};
use message::Message;

/// The code that says a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Core,
    App,
    Page,
    /// The story cards, whose rows hold their own keys.
    Deck,
}

impl Owner {
    fn of(key: &str) -> Self {
        match key.split('.').next() {
            Some("ui") => Self::App,
            Some("page") => Self::Page,
            Some("card") => Self::Deck,
            _ => Self::Core,
        }
    }
}

/// Well-formed messages, in the order of their keys.
#[derive(Debug)]
pub struct Catalogue {
    messages: Vec<(String, Message)>,
}

impl Catalogue {
    pub fn parse(json: &str) -> Result<Self, Fault> {
        let mut messages: Vec<(String, Message)> = Vec::new();
        for (key, text) in entries::read(json).map_err(Fault::Json)? {
            let previous = messages.last().map(|(key, _)| key.as_str());
            let message = check_key(&key, previous).and_then(|()| Message::parse(&text));
            let message = message.map_err(|problem| problem.at(&key))?;
            messages.push((key, message));
        }
        Ok(Self { messages })
    }

    /// Rust source with a module for each of the owner's keys, holding the struct that `t!` fills in.
    pub fn keys(&self, owner: Owner, families: &[Family]) -> Result<String, Fault> {
        keys::generate(self.owned_by(owner), families)
    }

    /// Rust source with the core's messages as tables, from which it gives English without a page.
    pub fn english(&self) -> String {
        let mut messages: Vec<_> = self.owned_by(Owner::Core).chain(self.owned_by(Owner::Deck)).collect();
        messages.sort_by_key(|&(key, _)| key);
        english::generate(&messages)
    }

    /// The owner's keys, each with the names of its arguments.
    pub fn slots(&self, owner: Owner) -> impl Iterator<Item = (String, Vec<String>)> {
        let names = |message: &Message| message.arguments.iter().map(|(name, _)| name.into()).collect();
        self.owned_by(owner).map(move |(key, message)| (key.into(), names(message)))
    }

    fn owned_by(&self, owner: Owner) -> impl Iterator<Item = (&str, &Message)> {
        let messages = self.messages.iter().map(|(key, message)| (key.as_str(), message));
        messages.filter(move |(key, _)| Owner::of(key) == owner)
    }
}

fn check_key(key: &str, previous: Option<&str>) -> Result<(), Problem> {
    match previous {
        _ if !key.split('.').all(is_name) => Err(Problem::BadKey),
        Some(previous) if previous == key => Err(Problem::Repeated),
        Some(previous) if previous > key => Err(Problem::OutOfOrder { after: previous.into() }),
        _ => Ok(()),
    }
}

/// Whether it is in snake case, and Rust can spell it, if only as a raw identifier.
fn is_name(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_lowercase())
        && name.chars().all(|each| matches!(each, 'a'..='z' | '0'..='9' | '_'))
        && !matches!(name, "crate" | "self" | "super")
}
