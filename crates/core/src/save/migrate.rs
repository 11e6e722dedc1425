//! Brings the `game` member of an older save up to this build's shape.

mod to_version_2;

use serde_json::Value;

/// Changes a game of one version into the next, or gives `None` if it is not of that version's shape.
type Step = fn(&mut Value) -> Option<()>;

/// The first step takes version 1 to version 2, and so on. Adding one raises [`super::VERSION`].
/// Each goes in a file of its own under `migrate/`, and never changes once it is released.
pub(super) const STEPS: [Step; 1] = [to_version_2::step];

pub(super) fn run(body: &str, steps: &[Step]) -> Option<Value> {
    let mut game: Value = serde_json::from_str(body).ok()?;
    steps.iter().try_for_each(|step| step(&mut game))?;
    Some(game)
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
        assert_eq!(run(r#"{"coins":3}"#, &[rename, rescale]), Some(serde_json::json!({"gold": 300})));
        assert_eq!(run(r#"{"coins":"three"}"#, &[rename, rescale]), None);
    }
}
