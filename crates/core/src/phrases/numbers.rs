//! Numbers on their own.

use super::{Number, Phrase, t};

pub fn number(value: impl Into<Number>) -> Phrase {
    value.into().into()
}

impl From<Number> for Phrase {
    fn from(value: Number) -> Self {
        t!(number.plain, value)
    }
}

/// "+5", "−5", "0".
pub fn signed(value: impl Into<Number>) -> Phrase {
    t!(number.signed, value)
}
