//! The export code, `EMBERWIRE<version>:<length>:<body>:END`, whose body is the save in zlib and base64.
//! The length and the end mark tell a code that is cut short from one that is altered.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64; // chat apps eat the `_` of the URL alphabet
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::Unreadable;
use super::format::{VERSION, decode, encode};
use crate::game::Game;

pub(super) const START: &str = "EMBERWIRE";
pub(super) const END: &str = ":END";
const MAX_UNPACKED_BYTES: usize = 8_000_000;

/// The game as one word that survives mail and chat.
pub fn export(game: &Game) -> String {
    pack(&encode(game))
}

pub(super) fn pack(save: &str) -> String {
    let body = BASE64.encode(compress_to_vec_zlib(save.as_bytes(), 6));
    format!("{START}{VERSION}:{}:{body}{END}", body.len())
}

/// Opens the code that the text begins with, whatever follows it.
pub(super) fn open(code: &str) -> Result<Game, Unreadable> {
    let code = code.strip_prefix(START).ok_or(Unreadable::Altered)?;
    let (version, rest) = code.split_once(':').ok_or(Unreadable::CutShort)?;
    if version.parse::<u64>().map_err(|_| Unreadable::Altered)? > VERSION.into() {
        return Err(Unreadable::Newer);
    }
    let (length, rest) = rest.split_once(':').ok_or(Unreadable::CutShort)?;
    let length: u64 = length.parse().map_err(|_| Unreadable::Altered)?;
    let (body, _) = rest.split_once(END).ok_or(Unreadable::CutShort)?;
    if (body.len() as u64) < length {
        return Err(Unreadable::CutShort);
    }

    let packed = BASE64.decode(body).map_err(|_| Unreadable::Altered)?;
    let save = decompress_to_vec_zlib_with_limit(&packed, MAX_UNPACKED_BYTES).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput { Unreadable::TooLarge } else { Unreadable::Altered }
    })?;
    decode(str::from_utf8(&save).map_err(|_| Unreadable::Altered)?)
}
