//! Advice does no harm.

use emberwire_core::village;

use super::*;

#[test]
fn advice_brings_no_trouble_nearer() {
    let mut taken = 0;
    for game in VISITS.iter() {
        let before = game.forecast();
        let advice = game.counsel(&before);
        let after =
            advice.iter().fold(game.clone(), |game, step| after(&game, step.clone()).unwrap()).forecast();
        assert!(after.safe_at_least_until() >= before.safe_at_least_until(), "{advice:?}");
        // No command moves an omen.
        let troubles = after.troubles().iter().filter(|each| !matches!(each.1, village::Event::Struck(..)));
        for &(at, trouble) in troubles {
            assert!(
                Some(at) >= before.onset(trouble).or(before.safe_at_least_until()),
                "{advice:?}: {trouble:?}"
            );
        }
        taken += usize::from(!advice.is_empty());
    }
    assert!(taken > 20, "{taken}");
}
