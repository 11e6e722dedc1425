//! Brings the `game` member of an older save up to this build's shape.

use std::borrow::Cow;

use serde_json::Value;

/// Changes a game of one version into the next, or gives `None` if it is not of that version's shape.
type Step = fn(&mut Value) -> Option<()>;

/// The first step takes version 1 to version 2, and so on. Adding one raises [`super::VERSION`].
/// Each goes in a file of its own under `migrate/`, and never changes once it is released.
pub(super) const STEPS: [Step; 0] = [];

#[inline(always)] // so that a build with no steps does not carry the code for `Value`
pub(super) fn run<'a>(body: &'a str, steps: &[Step]) -> Option<Cow<'a, str>> {
    if steps.is_empty() {
        return Some(body.into());
    }
    let mut game: Value = serde_json::from_str(body).ok()?;
    steps.iter().try_for_each(|step| step(&mut game))?;
    Some(game.to_string().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rename(game: &mut Value) -> Option<()> {
        game["gold"] = game.as_object_mut()?.remove("coins")?;
        Some(())
    }

    fn rescale(game: &mut Value) -> Option<()> {
        game["gold"] = (game["gold"].as_u64()? * 100).into();
        Some(())
    }

    #[test]
    fn steps_run_in_order_and_one_failure_fails_them_all() {
        assert_eq!(run(r#"{"coins":3}"#, &[rename, rescale]).as_deref(), Some(r#"{"gold":300}"#));
        assert_eq!(run(r#"{"coins":"three"}"#, &[rename, rescale]), None);
    }
}
