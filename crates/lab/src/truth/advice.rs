//! Advice does no harm.

use emberwire_core::phrases;
use emberwire_core::village::{self, Omen};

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

#[test]
fn qat_asks_for_the_well_only_when_it_is_dark_and_its_pump_would_help() {
    let mut offers = 0;
    for game in VISITS.iter() {
        let village = game.village();
        let pump_would_help = |omen| matches!(omen, Omen::Flood | Omen::Wildfire);
        let is_apt = village.omens().iter().any(|coming| pump_would_help(coming.omen()))
            && village.site(Building::Well).is_open()
            && village.gift_of(Building::Well).is_none()
            && game.circuit().maps_won() >= 3;
        let line = phrases::english(&phrases::qat_on_wires(game));
        assert_eq!(line.contains("Give me the well"), is_apt, "{line}");
        offers += usize::from(is_apt);
    }
    assert!(offers > 0);
}

#[test]
fn advice_against_waste_sells_only_from_a_store_that_is_half_full() {
    for game in VISITS.iter() {
        if let Some(Sell(good, _)) = game.advice(&game.forecast()) {
            assert!(
                2 * game.village().stock(good).hundredths()
                    >= game.village().survey().room(good).hundredths()
            );
        }
    }
}
