//! Finds a game in what people really bring: a code or a save, as mail, chat and editors leave it.
//! Repairs can be bold, because the checksum refuses a wrong guess.

use super::format::{APP, Envelope};
use super::{Unreadable, code};
use crate::game::Game;

pub const MAX_INPUT_BYTES: usize = 2_000_000;

/// A message may hold a cut code before the whole one. Each try can unpack megabytes, so they are few.
const MAX_CODES_TRIED: usize = 4;

/// No word of prose is this long, and every game's code is longer.
const LONGEST_WORD: usize = 48;

/// Reads an export code or a save, in UTF-8 or UTF-16, with any text round it.
pub fn import(input: &[u8]) -> Result<Game, Unreadable> {
    if input.len() > MAX_INPUT_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let text = to_text(input);
    let squeezed = squeeze(&text);
    if squeezed.is_empty() {
        return Err(Unreadable::Empty);
    }
    // The save goes first, because a name inside it may look like a code.
    let repairs: &[_] = if squeezed.contains(APP.trim_matches('"')) { &REPAIRS } else { &[] };
    let saves = repairs.iter().filter_map(|repair| open_save(&repair(&text)));
    let codes = codes(&squeezed).take(MAX_CODES_TRIED).map(code::open);

    let mut reason = None;
    for attempt in saves.chain(codes) {
        match attempt {
            Ok(game) => return Ok(game),
            // A repair that fails only shows that the text is altered, so any other reason says more.
            Err(why) if reason.is_none_or(|known| known == Unreadable::Altered) => reason = Some(why),
            Err(_) => {}
        }
    }
    Err(reason.unwrap_or_else(|| name_the_stranger(&text, &squeezed)))
}

fn to_text(input: &[u8]) -> String {
    // Saves are nearly all ASCII, so UTF-16 shows as a zero in every other byte, with a mark or without.
    let zeros = |offset| input.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let unit = match input {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ if zeros(1) > input.len() / 4 => u16::from_le_bytes,
        _ if zeros(0) > input.len() / 4 => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(input).into_owned(),
    };
    let units: Vec<u16> = input.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
    String::from_utf16_lossy(&units)
}

/// The text without what wrapping and quoting put into a code. The `=` ends a line of raw mail.
fn squeeze(text: &str) -> String {
    let is_invisible = |c| matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    let is_noise = |c: char| c.is_whitespace() || is_invisible(c) || ">|=\"'`“”‘’".contains(c);
    text.chars().filter(|&c| !is_noise(c)).collect()
}

/// Each place where a code seems to begin, with all that follows it.
fn codes(squeezed: &str) -> impl Iterator<Item = &str> {
    let has_header = |code: &&str| {
        let version = &code[code::START.len()..];
        let rest = version.trim_start_matches(|c: char| c.is_ascii_digit());
        rest.len() < version.len() && (rest.is_empty() || rest.starts_with(':'))
    };
    squeezed.match_indices(code::START).map(|(start, _)| &squeezed[start..]).filter(has_header)
}

/// Ways to undo what has happened to a save's JSON, the gentlest first.
const REPAIRS: [fn(&str) -> String; 6] = [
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
fn open_save(text: &str) -> Option<Result<Game, Unreadable>> {
    match Envelope::parse(from_first_object(text)?) {
        Ok(envelope) => envelope.is_ours().then(|| envelope.open()),
        Err(why) => text.contains(APP).then_some(Err(why)),
    }
}

fn from_first_object(text: &str) -> Option<&str> {
    let mut starts = text.match_indices('{').map(|(start, _)| &text[start..]);
    starts.find(|object| object[1..].trim_start().starts_with('"'))
}

fn name_the_stranger(text: &str, squeezed: &str) -> Unreadable {
    let is_code_like = |c: char| c.is_ascii_alphanumeric() || c == '+' || c == '/';
    let has_long_word = text.split(|c| !is_code_like(c)).any(|word| word.len() > LONGEST_WORD);
    if has_long_word && squeezed.contains(code::END) {
        Unreadable::CutShort
    } else if has_long_word || from_first_object(text).is_some() {
        Unreadable::OtherGame
    } else {
        Unreadable::NotASave
    }
}
