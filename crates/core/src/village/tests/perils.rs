//! Omens' footprints, walls and mending.

use super::drawn::{at, enough_for};
use super::*;
use Building::*;

#[test]
fn an_omen_strikes_within_its_reach_and_the_very_plots_that_were_foretold() {
    let mut struck = 0;
    for seed in 0..60 {
        let mut village = Village::founded(seed, Vec::new()).under(Stat::Grievances, -100);
        village.fate.next_omen = 0;
        village.work(1);
        let coming = village.omens()[0];
        assert!((coming.plots - village.valley.reach(coming.omen)).is_empty());
        let foretold = village.layout().footprint(coming);
        village.work(TICKS_A_YEAR - 1);
        assert!(village.valley.struck().is_empty());
        village.work(1);
        assert_eq!(village.valley.struck(), foretold);
        assert_eq!(village.valley.damaged(), foretold & village.layout().taken());
        struck += u32::from(!foretold.is_empty());
    }
    assert!(struck >= 30, "{struck}");
}

#[test]
fn fire_leaps_to_the_next_roof_but_not_over_a_field_or_a_gap() {
    let village = Village::drawn("*WGC .F.. .Q..").threatened(Omen::Wildfire, &[at(1, 0)]).after(2);
    assert_eq!(village.valley.damaged(), [at(1, 0), at(2, 0)].into_iter().collect());
}

#[test]
fn a_wrecked_field_grows_nothing_until_it_is_mended_unasked() {
    let whole = Village::drawn("~FF").under(Stat::Grievances, -100);
    let mut village = whole.clone().threatened(Omen::Flood, &[at(1, 0)]);
    assert!(village.work(2).contains(&Event::Damaged(Farm)));
    assert!(
        village.makes(Good::Food).hundredths().abs_diff(whole.after(2).makes(Good::Food).hundredths() / 2)
            <= 3
    );
    village.work(OMEN_TICKS);
    assert_eq!(village.damaged_percent(Farm), 50);

    let ticks_to_mend =
        |mut village: Village| (1..99).find(|_| village.work(1).contains(&Event::Mended(Farm)));
    let alone = ticks_to_mend(village.clone()).unwrap();
    village.add(2, Post::Builder);
    assert!(ticks_to_mend(village).unwrap() < alone);
}

#[test]
fn a_wall_takes_one_blow() {
    let village = Village::drawn("~F.W");
    village.refuses(Command::Wall(at(3, 0)), Refusal::NoPeril);
    let mut village = village.told(Command::Wall(at(1, 0))).threatened(Omen::Flood, &[at(1, 0)]);
    assert!(village.work(2).contains(&Event::Spared(Farm)));
    assert!(village.valley.walls().is_empty() && village.valley.damaged().is_empty());
    assert!(village.threatened(Omen::Flood, &[at(1, 0)]).work(2).contains(&Event::Damaged(Farm)));
}

#[test]
fn a_pump_keeps_the_plots_within_two_steps_dry_and_their_walls_standing() {
    let village = Village::drawn("oLFGW ~~~~~").over(".─", enough_for(1)).told(Command::Wall(at(2, 0)));
    let village = village.threatened(Omen::Flood, &[at(2, 0), at(3, 0), at(4, 0)]).after(2);
    assert_eq!((village.valley.damaged(), village.valley.walls()), (at(4, 0).into(), at(2, 0).into()));
}

#[test]
fn the_footprint_follows_a_building_that_moves_out_of_it() {
    let village = Village::drawn("~W").with(Woodlot, 2, 0).threatened(Omen::Flood, &[at(1, 0)]);
    let village = village.told(Command::Relocate { from: at(1, 0), to: at(4, 0) }).after(2);
    assert!(village.valley.damaged().is_empty());
}
