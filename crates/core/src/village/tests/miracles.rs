//! Spells that choose where to fall.

use super::Command::*;
use super::drawn::at;
use super::*;

#[test]
fn bounty_brings_in_the_farms_harvest_and_is_refused_with_no_farm() {
    let village = Village::drawn("F.....").holding(Good::Food, 0);
    let Outcome::Reap(_, ticks) = Spell::Bounty.row().outcomes[0] else { panic!("Bounty reaps") };
    assert_eq!(
        village.clone().told(Cast(Spell::Bounty)).stock(Good::Food),
        village.makes(Good::Food).times(ticks)
    );
    Village::quiet(4).refuses(Cast(Spell::Bounty), Refusal::NoEffect);
}

#[test]
fn plenty_fills_the_store_that_would_run_out_first_from_the_one_that_would_last() {
    let before = Village::quiet(6).in_year(2).holding(Good::Food, 0).holding(Good::Wood, 90);
    let after = before.clone().told(Cast(Spell::Plenty));
    assert_eq!([Good::Food, Good::Wood].map(|good| after.stock(good).units()), [90, 60]);
}

#[test]
fn beckon_sends_a_master_of_what_is_lacking_to_their_post() {
    let village = Village::drawn("FW....").in_year(3).holding(Good::Wood, 0).told(Cast(Spell::Beckon));
    let newcomer = village.villagers().last().unwrap();
    assert_eq!((newcomer.post(), newcomer.skill_percent()), (Post::At(Building::Woodlot), 100));
}

#[test]
fn ember_lights_every_building_for_its_ticks() {
    let lit = Village::drawn("FC....").in_year(3).told(Cast(Spell::Ember));
    let until = lit.occasions()[0].1 - lit.working_ticks;
    assert!(lit.clone().after(until - 1).has_gift(Gift::Hearths) && lit.has_gift(Gift::Lamps));
    assert!(!lit.has_gift(Gift::Saw) && !lit.after(until).has_gift(Gift::Hearths));
}

#[test]
fn aegis_walls_the_greatest_building_in_the_omens_path_and_mending_mends_the_rest() {
    let path = [at(1, 0), at(2, 0), at(0, 1)];
    let mut village = Village::drawn("~FW...").in_year(3).threatened(Omen::Flood, &path);
    village.sites[Building::Woodlot].level = 2;
    assert_eq!(village.clone().told(Cast(Spell::Aegis)).valley.walls, at(2, 0).into());
    let wrecked = village.after(2);
    assert!(
        wrecked.survey().preview(&Cast(Spell::Mending)).changes.contains(&Change::Mended(Building::Farm))
    );
    assert!(wrecked.told(Cast(Spell::Mending)).valley.damaged().is_empty());
}

#[test]
fn solace_brings_back_the_notable_who_walked_out_with_their_bond() {
    let whole = Village::quiet(6).peopled(Bond::Married).starving().upset(100);
    let bereft = whole.clone().after(1);
    let (_, gone) = bereft.leavers().next().unwrap();
    let healed = bereft.clone().told(Cast(Spell::Solace));
    assert_eq!((healed.population(), healed.leavers().count()), (6, 0));
    assert_eq!(healed.notable(gone.seed()).unwrap().bond(), whole.notable(gone.seed()).unwrap().bond());
    assert!(healed.is_valid());
}
