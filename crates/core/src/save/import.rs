//! Finds a game in what people really bring: a code or a save, as mail, chat and editors leave it.
//! Repairs can be bold, because the checksum refuses a wrong guess.

use percent_encoding::percent_decode_str;

use super::code::{FIRST_RELEASE, PLAIN, Spelling};
use super::format::{APP, Envelope};
use super::{Rejection, Unreadable};
use crate::game::Game;
use crate::typed::is_blank;

pub const MAX_INPUT_BYTES: usize = 2_000_000;

/// A message may hold a cut code before the whole one. Each try unpacks one, so they are few.
const MAX_CODES_TRIED: usize = 4;

/// No word of prose is this long, and every game's code is longer.
const LONGEST_WORD: usize = 48;

/// As [`import_text`], for a file's bytes: UTF-8, or what its byte-order mark says.
pub fn import(input: &[u8]) -> Result<Game, Unreadable> {
    if input.len() > MAX_INPUT_BYTES {
        return Err(Unreadable::TooLarge);
    }
    find_game(&encoding_rs::UTF_8.decode(input).0).map_err(|rejection| rejection.reason)
}

/// Reads an export code or a save, with any text round it.
pub fn import_text(text: &str) -> Result<Game, Rejection> {
    if text.len() > MAX_INPUT_BYTES { Err(Unreadable::TooLarge.into()) } else { find_game(text) }
}

fn find_game(text: &str) -> Result<Game, Rejection> {
    let text = text.replace('\0', "");
    if text.chars().all(is_noise) {
        return Err(Unreadable::Empty.into());
    }
    // The save goes first, because a name inside it may look like a code.
    let saves = REPAIRS.iter().filter_map(|repair| open_save(&repair(&text)));
    let readings = CODE_READINGS.into_iter().map(|(spelling, clean)| (spelling, clean(&unescape(&text))));
    let codes =
        readings.flat_map(|(spelling, text)| Vec::from_iter(spelling.open_all(&text).take(MAX_CODES_TRIED)));

    let mut rejection: Option<Rejection> = None;
    for attempt in saves.chain(codes) {
        match attempt {
            Ok(game) => return Ok(game),
            // A repair that fails only shows that the text is altered, so any other reason says more.
            Err(why) if rejection.as_ref().is_none_or(|known| known.reason == Unreadable::Altered) => {
                rejection = Some(why);
            }
            Err(_) => {}
        }
    }
    Err(rejection.unwrap_or_else(|| name_the_stranger(&text).into()))
}

type Cleaning = fn(&str) -> String;

/// Each spelling of a code, with a way to clear it of noise.
const CODE_READINGS: [(Spelling, Cleaning); 3] =
    [(PLAIN, capitals_and_digits), (FIRST_RELEASE, squeeze), (FIRST_RELEASE, restore_pluses)];

fn unescape(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

fn capitals_and_digits(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_uppercase()).collect()
}

/// What wrapping and quoting put into a code. The `=` ends a line of raw mail.
fn is_noise(letter: char) -> bool {
    is_blank(letter) || matches!(letter, '>' | '|' | '=' | '"' | '\'' | '`' | '“' | '”' | '‘' | '’')
}

fn squeeze(text: &str) -> String {
    text.replace(is_noise, "")
}

/// A web form turns each `+` of a first release's code into a space.
fn restore_pluses(text: &str) -> String {
    squeeze(&join_lines(text, |line| line.trim_start_matches("> ")).replace(' ', "+"))
}

/// Ways to undo what has happened to a save's JSON, the gentlest first.
const REPAIRS: [Cleaning; 6] = [
    |text| text.into(),
    |text| join_lines(text, |line| line),
    |text| join_lines(text, |line| line.trim_start_matches(['>', ' ']).trim()),
    // Copied from a console, as a string.
    |text| text.replace("\\\"", "\"").replace("\\\\", "\\"),
    // Copied from a spreadsheet's cell.
    |text| text.replace("\"\"", "\""),
    // Retyped by a word processor.
    |text| text.replace(['“', '”'], "\"").replace('\u{a0}', " "),
];

fn join_lines(text: &str, clean: fn(&str) -> &str) -> String {
    text.split(['\r', '\n']).map(clean).collect()
}

/// `None` if the text holds no save of this game, whole or broken.
fn open_save(text: &str) -> Option<Result<Game, Rejection>> {
    match Envelope::parse(from_first_object(text)?) {
        Ok(envelope) => envelope.is_ours().then(|| envelope.open()),
        Err(why) => text.contains(APP).then(|| Err(why.into())),
    }
}

fn from_first_object(text: &str) -> Option<&str> {
    let mut starts = text.match_indices('{').map(|(start, _)| &text[start..]);
    starts.find(|object| object[1..].trim_start().starts_with('"'))
}

fn name_the_stranger(text: &str) -> Unreadable {
    let is_code_like = |c: char| c.is_ascii_alphanumeric() || c == '+' || c == '/';
    let has_long_word = text.split(|c| !is_code_like(c)).any(|word| word.len() > LONGEST_WORD);
    let capitals = squeeze(text).to_ascii_uppercase();
    if has_long_word && capitals.contains("EMBERWIRE1:") {
        // Its case has been changed, which base 64 does not survive.
        Unreadable::Altered
    } else if has_long_word && [PLAIN.end, FIRST_RELEASE.end].iter().any(|end| capitals.contains(end)) {
        Unreadable::CutShort
    } else if has_long_word || from_first_object(text).is_some() {
        Unreadable::OtherGame
    } else {
        Unreadable::NotASave
    }
}
