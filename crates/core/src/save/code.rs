//! The export code, `EMBERWIRE<version>X<length>X<body>0END`, whose body is the save in zlib and base 32.
//!
//! It is capitals and digits alone, so a reader drops all else and ignores case. The length and the end mark
//! tell a code that is cut short from one that is altered, and no body holds the end mark's zero.
//! The first release wrote `EMBERWIRE1:<length>:<body>:END`, in base 64.

use data_encoding::{BASE32_NOPAD, BASE64_NOPAD, Encoding};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::format::{MAX_SAVE_BYTES, VERSION, decode, encode};
use super::{Rejection, Unreadable};
use crate::game::Game;

const START: &str = "EMBERWIRE";
/// A body that lacks no more than this has had letters changed into signs, and not lines left out.
const MOST_MISTYPED: usize = 3;

/// How a code is spelt.
pub(super) struct Spelling {
    separator: char,
    pub end: &'static str,
    encoding: Encoding,
}

pub(super) const PLAIN: Spelling = Spelling { separator: 'X', end: "0END", encoding: BASE32_NOPAD };
pub(super) const FIRST_RELEASE: Spelling = Spelling { separator: ':', end: ":END", encoding: BASE64_NOPAD };

/// The game as one word that survives mail and chat.
pub fn export(game: &Game) -> String {
    pack(&encode(game))
}

pub(super) fn pack(save: &str) -> String {
    let Spelling { separator, end, encoding } = PLAIN;
    let body = encoding.encode(&compress_to_vec_zlib(save.as_bytes(), 6));
    format!("{START}{VERSION}{separator}{}{separator}{body}{end}", body.len())
}

/// Opens a code of either spelling that nothing has touched.
pub(super) fn open(code: &str) -> Result<Game, Rejection> {
    let mut found = [PLAIN, FIRST_RELEASE].into_iter().filter_map(|spelling| spelling.open_all(code).next());
    found.next().unwrap_or(Err(Unreadable::Altered.into()))
}

impl Spelling {
    /// Each code in a text that has been cleared of noise, opened only when it is reached.
    pub(super) fn open_all(&self, text: &str) -> impl Iterator<Item = Result<Game, Rejection>> {
        let after_starts = text.match_indices(START).map(|(start, _)| &text[start + START.len()..]);
        after_starts.filter(|code| self.has_version(code)).map(|code| decode(&self.unpack(code)?))
    }

    fn has_version(&self, code: &str) -> bool {
        let rest = code.trim_start_matches(|c: char| c.is_ascii_digit());
        rest.len() < code.len() && (rest.is_empty() || rest.starts_with(self.separator))
    }

    /// `code` begins at its version, and anything may follow it.
    fn unpack(&self, code: &str) -> Result<String, Unreadable> {
        let (version, rest) = code.split_once(self.separator).ok_or(Unreadable::CutShort)?;
        if version.parse::<u64>().map_err(|_| Unreadable::Altered)? > VERSION.into() {
            return Err(Unreadable::Newer);
        }
        let (length, rest) = rest.split_once(self.separator).ok_or(Unreadable::CutShort)?;
        let length: usize = length.parse().map_err(|_| Unreadable::Altered)?;
        let (body, _) = rest.split_once(self.end).ok_or(Unreadable::CutShort)?;
        if length.saturating_sub(body.len()) > MOST_MISTYPED {
            return Err(Unreadable::CutShort);
        }

        let packed = self.encoding.decode(body.as_bytes()).map_err(|_| Unreadable::Altered)?;
        let save = decompress_to_vec_zlib_with_limit(&packed, MAX_SAVE_BYTES).map_err(|error| {
            if error.status == TINFLStatus::HasMoreOutput {
                Unreadable::TooLarge
            } else {
                Unreadable::Altered
            }
        })?;
        String::from_utf8(save).map_err(|_| Unreadable::Altered)
    }
}
