//! What the gods say.

use super::{Phrase, t};
use crate::village::God;
use crate::village::content::PLEASED;

/// What a god says at this favour, or when waiting on a demand.
pub fn god_voice(god: God, favour: i32, is_demanding: bool) -> Phrase {
    match favour {
        _ if is_demanding => t!(god.says_demanding, of = god),
        ..-15 => t!(god.says_cold, of = god),
        -15..PLEASED => t!(god.says_even, of = god),
        _ => t!(god.says_warm, of = god),
    }
}
