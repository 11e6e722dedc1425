//! What can be wrong with a catalogue.

use std::fmt::{self, Display};

#[derive(Debug)]
pub enum Fault {
    Json(serde_json::Error),
    Entry { key: String, problem: Problem },
}

#[derive(Debug, PartialEq, Eq)]
pub enum Problem {
    BadKey,
    Repeated,
    OutOfOrder { after: String },
    Empty,
    Syntax { error: String },
    Unsupported { feature: &'static str },
    BadArgumentName { name: String },
    MixedTypes { name: String },
    BadPluralCase { case: String },
    NotARow,
}

impl Problem {
    pub(crate) fn at(self, key: &str) -> Fault {
        Fault::Entry { key: key.into(), problem: self }
    }
}

impl Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Json(error) => error.fmt(out),
            Self::Entry { key, problem } => write!(out, "`{key}` {problem}"),
        }
    }
}

impl Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BadKey => write!(out, "is not snake_case names with dots between them"),
            Self::Repeated => write!(out, "is given twice"),
            Self::OutOfOrder { after } => write!(out, "belongs before `{after}`: keep the keys sorted"),
            Self::Empty => write!(out, "says nothing"),
            Self::Syntax { error } => write!(out, "is not ICU MessageFormat: {error}"),
            Self::Unsupported { feature } => write!(out, "uses {feature}: see Limits in docs/words.md"),
            Self::BadArgumentName { name } => write!(out, "cannot call an argument `{name}`"),
            Self::MixedTypes { name } => write!(out, "uses the argument `{name}` as two different types"),
            Self::BadPluralCase { case } => write!(out, "has `{case}`, which is no plural case in English"),
            Self::NotARow => write!(out, "is in a family, so it must be family.row.field"),
        }
    }
}

impl std::error::Error for Fault {}
