//! Omens and boons.

use super::Command::*;
use super::*;

fn untroubled() -> Village {
    Village::quiet(8).under(Stat::Grievances, -100).under(Stat::Reprieves, 9999)
}

#[test]
fn every_omen_comes_and_strikes_a_year_after_it_is_announced() {
    let mut village = untroubled();
    village.fate.next_omen = 1;
    let (mut foretold, mut struck) = (Vec::new(), Vec::new());
    for tick in 1..80 * TICKS_A_YEAR {
        for event in village.work(1) {
            match event {
                Event::Foretold(omen) => foretold.push((omen, tick + TICKS_A_YEAR)),
                Event::Struck(omen, _) => struck.push((omen, tick)),
                _ => {}
            }
        }
    }
    assert_eq!(struck, foretold[..struck.len()]);
    assert!(Omen::all().all(|omen| struck.iter().any(|blow| blow.0 == omen)));
}

/// The sum of what an omen takes and of the effects that it leaves.
fn harm(village: Village) -> i64 {
    let mut spared = village.clone();
    spared.fate.omens.clear();
    let (spared, struck) = (spared.after(1), village.after(1));
    let lost: Amount = Good::all().map(|good| spared.stock(good) - struck.stock(good)).sum();
    let blows = struck.fate.passing.iter().filter(|passing| matches!(passing.occasion, Occasion::Omen(_)));
    i64::from(lost.0) + blows.map(|passing| i64::from(passing.change.abs())).sum::<i64>()
}

#[test]
fn each_way_to_prepare_softens_each_omen_and_none_turns_it_all_aside() {
    for omen in Omen::all() {
        let bare = Village::quiet(8).in_year(4).stocked(100).expecting(omen, 1);
        let defends =
            |each: &Building| each.row().effects.iter().any(|effect| effect.0 == omen.row().defence);
        let defence = Building::all().find(defends).expect("a building for each defence");
        let ways = [
            bare.clone().told(Prepare(omen)).stocked(100),
            bare.clone().told(Cast(Spell::Aegis)),
            bare.clone().with(defence, 3, 0),
            bare.clone().favoured(omen.row().protector, 100),
        ];
        ways[0].refuses(Prepare(omen), Refusal::Already);
        for (way, prepared) in ways.into_iter().enumerate() {
            assert!(harm(prepared) < harm(bare.clone()), "{omen:?}, way {way}");
        }
        assert!(harm(bare.under(Stat::Ward, 500)) > 0, "{omen:?}");
    }
}

#[test]
fn an_omen_frightens_the_village_and_then_passes() {
    for omen in Omen::all() {
        let mut village = Village::quiet(8).expecting(omen, 1).after(1);
        assert_eq!(village.weather(), Some(omen));
        assert!(!village.reckon().grievance(Grievance::Fear).is_zero(), "{omen:?}");
        let last_tick = village.under(Stat::Grievances, -100).after(OMEN_TICKS - 2);
        assert_eq!((last_tick.weather(), last_tick.after(1).weather()), (Some(omen), None));
    }
}

#[test]
fn each_year_offers_three_new_boons_and_a_choice_put_off_is_not_lost() {
    let mut village = untroubled().in_year(2).after(2 * TICKS_A_YEAR);
    for _year in 0..2 {
        let offer = village.boon_offer().to_vec();
        assert!(offer.len() == 3 && offer.iter().all(|boon| !village.boons().contains(boon)));
        village.refuses(Choose(Boon::all().find(|boon| !offer.contains(boon)).unwrap()), Refusal::Gone);
        village.obey(Choose(offer[1]));
        assert_eq!(village.boons().last(), Some(&offer[1]));
    }
    assert_eq!(village.boon_offer(), []);
}

#[test]
fn the_boons_run_out_quietly() {
    let mut village = untroubled();
    village.fate.boons_owed = 99;
    village.draw_boons();
    while let Some(&boon) = village.boon_offer().first() {
        village.obey(Choose(boon));
    }
    assert_eq!(village.boons().len(), Boon::all().count());
    assert!(village.after(TICKS_A_YEAR).is_valid());
}

#[test]
fn second_thoughts_redraw_an_offer_once() {
    let first = untroubled().with_perk(Perk::SecondThoughts).after(TICKS_A_YEAR);
    let second = first.clone().told(Redraw);
    assert!(second.boon_offer().iter().all(|boon| !first.boon_offer().contains(boon)));
    second.refuses(Redraw, Refusal::Already);
}
