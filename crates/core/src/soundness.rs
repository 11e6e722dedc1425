//! What a load does with a state that today's rules would not have made.
//!
//! A state is *broken* if no tuning of the game could lead to it, and is then refused. Anything else is
//! *fitted*: brought within today's limits, since a release may make a store smaller or a list shorter.

/// The path of the broken field, as the save spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Broken(pub &'static str);

pub(crate) fn require(is_sound: bool, path: &'static str) -> Result<(), Broken> {
    if is_sound { Ok(()) } else { Err(Broken(path)) }
}

/// Keeps the first of each.
pub(crate) fn drop_repeats<T: Copy + Ord>(items: &mut Vec<T>) {
    let mut seen = Vec::new();
    items.retain(|item| {
        let is_new = !seen.contains(item);
        seen.extend(is_new.then_some(*item));
        is_new
    });
}

pub(crate) fn keep_last<T>(items: &mut Vec<T>, most: usize) {
    items.drain(..items.len().saturating_sub(most));
}
