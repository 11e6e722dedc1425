//! The save's text: a game inside an envelope that names its version and checksum.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Rejection, Unreadable, checksum, migrate, reader};
use crate::game::Game;
use crate::soundness::Broken;
use crate::village::MOST_VILLAGERS;

/// The version of the saves that this build writes. It reads every earlier one too.
pub const VERSION: u32 = 1 + migrate::STEPS.len() as u32;

pub(super) const APP: &str = r#""emberwire""#;

/// Of a save without its spacing. One with 1,000 villagers, a full chronicle and every board begun is half of this.
pub(super) const MAX_SAVE_BYTES: usize = 500_000;
/// Four times as many as that save has. An object takes a hundred times its text in memory.
const MAX_OBJECTS: usize = 10_000;

/// The save: one line of JSON.
pub fn encode(game: &Game) -> String {
    let body = serde_json::to_string(game).expect("a game is plain data");
    let checksum = checksum::of_json(&body).expect("a game holds whole numbers only");
    format!(r#"{{"app":{APP},"version":{VERSION},"checksum":{checksum},"game":{body}}}"#)
}

/// Every member is left unparsed, since a newer version may give any of them another shape.
#[derive(Deserialize)]
pub(super) struct Envelope<'a> {
    #[serde(borrow)]
    app: Option<&'a RawValue>,
    #[serde(borrow)]
    version: Option<&'a RawValue>,
    #[serde(borrow)]
    checksum: Option<&'a RawValue>,
    #[serde(borrow)]
    game: Option<&'a RawValue>,
}

impl<'a> Envelope<'a> {
    /// Reads the object that the text begins with, whatever follows it.
    pub(super) fn parse(text: &'a str) -> Result<Self, Unreadable> {
        // A cut after a minus sign would be reported as a bad number, and not as an early end.
        let text = text.trim_end_matches('-');
        Self::deserialize(&mut serde_json::Deserializer::from_str(text))
            .map_err(|error| if error.is_eof() { Unreadable::CutShort } else { Unreadable::Altered })
    }

    pub(super) fn is_ours(&self) -> bool {
        self.app.is_some_and(|app| app.get() == APP)
    }

    pub(super) fn version(&self) -> Option<u64> {
        number(self.version)
    }

    /// The whole game or none of it.
    pub(super) fn open(&self) -> Result<Game, Rejection> {
        let version = self.version().filter(|&version| version > 0).ok_or(Unreadable::Altered)?;
        if version > VERSION.into() {
            return Err(Unreadable::Newer.into());
        }
        let body = self.game.ok_or(Unreadable::Altered)?.get();
        let checksum = checksum::of_json(body).ok_or(Unreadable::Altered)?;
        if number(self.checksum) != Some(checksum.into()) {
            return Err(Unreadable::Altered.into());
        }
        if is_too_large(body) {
            return Err(Unreadable::TooLarge.into());
        }
        let migrated = migrate::run(body, &migrate::STEPS[version as usize - 1..]);
        let migrated = migrated.ok_or_else(|| Rejection::impossible("game".into()))?;
        let mut game: Game =
            reader::read(&migrated).map_err(|path| Rejection::impossible(path.to_string()))?;
        if game.village().population() > MOST_VILLAGERS {
            return Err(Unreadable::TooManyVillagers.into());
        }
        game.admit().map_err(|Broken(path)| Rejection::impossible(path.into()))?;
        Ok(game)
    }
}

pub(super) fn decode(text: &str) -> Result<Game, Rejection> {
    Envelope::parse(text)?.open()
}

fn is_too_large(body: &str) -> bool {
    body.bytes().filter(|byte| !byte.is_ascii_whitespace()).count() > MAX_SAVE_BYTES
        || body.bytes().filter(|&byte| byte == b'{').count() > MAX_OBJECTS
}

fn number(member: Option<&RawValue>) -> Option<u64> {
    member?.get().parse().ok()
}
