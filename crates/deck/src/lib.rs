//! Checks `assets/cards/*.toml` and makes Rust from it, for the core's build script.
//! docs/stories.md describes the files.

mod check;
mod code;
mod terms;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::Deserialize;

/// The slots of each `card.` sentence in the catalogue, by its key.
pub type Words = BTreeMap<String, Vec<String>>;

/// Rust source for a slice of the core's `CardRow`, from files given by name and text.
/// A fault names the file and the card.
pub fn compile(files: &[(String, String)], words: &Words) -> Result<String, String> {
    let read = |(name, text): &(String, String)| {
        let file: File = toml::from_str(text).map_err(|error| format!("{name}: {error}"))?;
        Ok(File { name: name.clone(), ..file })
    };
    let files = files.iter().map(read).collect::<Result<Vec<_>, String>>()?;
    check::deck(&files, words)?;
    code::deck(&files)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(skip)]
    name: String,
    /// Then its first card opens it, and answers lead to the rest.
    #[serde(default)]
    story: bool,
    #[serde(rename = "card")]
    cards: Vec<Card>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Card {
    id: String,
    scene: [String; 2],
    #[serde(default)]
    night: bool,
    weight: Option<u32>,
    #[serde(default)]
    when: Vec<String>,
    #[serde(default)]
    cast: Vec<String>,
    gods: Option<[String; 2]>,
    first: Answer,
    second: Answer,
    third: Option<Answer>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Answer {
    needs: Option<String>,
    does: Vec<String>,
    then: Option<String>,
    next_village: Option<String>,
}

impl File {
    /// Whether the card is drawn from the deck, and not reached from another.
    fn deals(&self, card: &Card) -> bool {
        !self.story || card.id == self.cards[0].id
    }

    fn blame(&self, card: &Card, problem: &str) -> String {
        format!("{}: {}: {problem}", self.name, card.id)
    }
}

impl Card {
    /// Each with the name that its words go under.
    fn answers(&self) -> impl Iterator<Item = (&'static str, &Answer)> {
        let third = self.third.as_ref().map(|third| ("third", third));
        [("first", &self.first), ("second", &self.second)].into_iter().chain(third)
    }

    fn key(&self, field: &str) -> String {
        format!("card.{}.{field}", self.id)
    }

    /// Whether it is about someone from the last village.
    fn remembers(&self) -> bool {
        self.cast.get(1).is_some_and(|role| role == "gone")
    }
}

impl Answer {
    fn has(&self, verb: &str) -> bool {
        self.does.iter().any(|term| term.split_whitespace().next() == Some(verb))
    }
}
