//! The sentences that players read, made from events and content. The rules and the save hold none.

mod accounts;
pub mod circuit;
mod dilemmas;
mod effects;
mod events;
mod guide;
mod heavens;
mod legacy;
mod names;
mod numbers;
mod opening;
mod places;
mod qat;
mod refusals;
pub mod save;

pub use accounts::*;
pub use dilemmas::*;
pub use effects::*;
pub use events::*;
pub use guide::*;
pub use heavens::*;
pub use legacy::*;
pub use names::*;
pub use numbers::*;
pub use places::*;
pub use qat::*;
pub use refusals::*;

/// A row of content, as the player meets it. What it does is worded from its effects, so it is not repeated here.
pub trait Named: Copy {
    fn wording(self) -> (&'static str, &'static str);

    fn name(self) -> &'static str {
        self.wording().0
    }

    /// The name as it stands inside a sentence.
    fn noun(self) -> String {
        self.name().to_ascii_lowercase()
    }

    fn about(self) -> &'static str {
        self.wording().1
    }
}

/// Implements `Named`. The match is exhaustive, so a row without wording does not compile.
macro_rules! wording {
    ($kind:ty { $($variant:ident => $name:literal, $about:literal;)+ }) => {
        impl $crate::words::Named for $kind {
            fn wording(self) -> (&'static str, &'static str) {
                match self { $(Self::$variant => ($name, $about)),+ }
            }
        }
    };
}
use wording;
