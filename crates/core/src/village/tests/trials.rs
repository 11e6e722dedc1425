//! When trials come, what each changes, and how each is won and lost.

use super::Command::*;
use super::drawn::{at, enough_for};
use super::*;

/// Nothing drives anyone out, and nobody comes.
fn steady(village: Village) -> Village {
    village.under(Stat::Grievances, -100).under(Stat::Reprieves, 99).under(Stat::Arrivals, -100)
}

fn verdict_after(village: &mut Village, ticks: u32) -> Option<bool> {
    village.work(ticks).into_iter().find_map(|event| match event {
        Event::Judged(verdict) => Some(verdict.is_won),
        _ => None,
    })
}

fn place_of(village: &Village, is_it: fn(Way) -> bool) -> usize {
    village.trial().unwrap().ways().position(is_it).unwrap()
}

#[test]
fn the_founding_names_the_trials_of_years_3_5_and_7_and_ten_come_before_any_repeats() {
    let mut firsts = Vec::new();
    for seed in 0..60 {
        let named: Vec<_> = Village::founded(seed, Vec::new()).trials().take(10).collect();
        assert!(named.iter().map(|each| each.year).eq((3..).step_by(2).take(10)));
        assert!(Trial::all().all(|trial| named.iter().any(|each| each.trial == trial)));
        firsts.push(named[0].trial);
    }
    assert!(Trial::all().all(|trial| firsts.contains(&trial) == trial.row().can_be_first));
}

#[test]
fn a_trial_lasts_exactly_its_year_and_is_the_one_that_was_named() {
    let mut village = steady(Village::quiet(6)).facing(Trial::Levy);
    let named = village.trials().next().unwrap();
    assert!(
        !village.work(TICKS_A_YEAR - 1).contains(&Event::TrialBegan(Trial::Levy))
            && village.trial().is_none()
    );
    let usual = village.survey().hardship();
    assert!(village.work(1).contains(&Event::TrialBegan(Trial::Levy)));
    assert_eq!(village.trial(), Some(named));
    assert!(village.survey().hardship() >= usual * TRIAL_HARDSHIP / 100);
    assert_eq!(verdict_after(&mut village, TICKS_A_YEAR - 1), None);
    assert_eq!((verdict_after(&mut village, 1), village.trial()), (Some(false), None));
    assert_eq!(village.trials().next().unwrap().year, named.year + 2);
}

#[test]
fn winter_brings_no_trial_nearer_and_adds_no_dread() {
    for trial in Trial::all() {
        let before = Village::quiet(6).tried_by(trial).after(8);
        let (mut after, mut events) = (before.clone(), Vec::new());
        (0..200).for_each(|_| _ = after.tick(true, &mut events));
        assert_eq!((after.discontent(), after.population()), (before.discontent(), before.population()));
        assert!(events.is_empty() && after.trials == before.trials && after.trial() == before.trial());
    }
}

/// Does what the way asks, and nothing that another way does.
fn take(mut village: Village, place: usize, way: Way) -> Village {
    match way {
        Way::Give(good, units) => village.holding(good, units).told(Meet(place)),
        Way::Send => village.peopled(Bond::Friends).told(Meet(place)),
        Way::Board => {
            village.note_board_won();
            village
        }
        Way::Crew(Post::At(building), hands) => village.with(building, 3, hands),
        Way::Crew(to, count) => village.told(Move { from: Post::Forager, to, count }),
        Way::Lit(building) => {
            village = village.with(building, 1, 0).wired(building, 1);
            village.sites[building].is_old_copper = true;
            village
        }
        Way::Keep(good, units) => village.holding(good, 4 * units),
        Way::Level(building, level) => village.with(building, level, 0),
        Way::Walls(plots) => {
            village.valley.walls = Plot::all().take(plots as usize).collect();
            village
        }
        Way::Groves(_) => village.told(Plant(at(3, 3))),
        Way::Pleased(god) => village.favoured(god, 100),
    }
}

#[test]
fn every_trial_is_lost_if_nothing_is_done_and_won_by_each_of_its_ways() {
    for trial in Trial::all() {
        let roomy = steady(Village::quiet(6)).under(Stat::FoodRoom, 2000).under(Stat::GoodsRoom, 2000);
        let village = roomy.under(Stat::Forage, -100).under(Stat::Spoilage, -100).tried_by(trial).stocked(1);
        assert_eq!(verdict_after(&mut village.clone(), TICKS_A_YEAR), Some(false), "{trial:?}");
        let ways: Vec<_> = village.trial().unwrap().ways().collect();
        assert!(ways.len() >= 2 && ways.iter().any(|&way| way != Way::Board));
        for (place, way) in ways.into_iter().enumerate() {
            let mut taken = take(village.clone().holding(Good::Food, 100), place, way);
            assert!(!taken.survey().is_in_dread(), "{trial:?}: {way:?}");
            assert_eq!(verdict_after(&mut taken, TICKS_A_YEAR), Some(true), "{trial:?}: {way:?}");
            assert!(taken.is_valid());
        }
    }
}

#[test]
fn a_crew_must_be_kept_up_for_the_stated_ticks() {
    let verdict = |late| {
        let village = steady(Village::quiet(6)).tried_by(Trial::DarkYear).after(late);
        let mut village = village.told(Move { from: Post::Forager, to: Post::Digger, count: 2 });
        (village.survey().is_in_dread(), verdict_after(&mut village, TICKS_A_YEAR - late))
    };
    assert_eq!(verdict(TICKS_A_YEAR - KEPT_TICKS), (false, Some(true)));
    assert_eq!(verdict(TICKS_A_YEAR - KEPT_TICKS + 1), (true, Some(false)));
}

#[test]
fn dread_lasts_until_the_trial_is_paid_for_which_is_done_once_and_in_its_year() {
    let before = Village::quiet(6).facing(Trial::Levy);
    before.refuses(Meet(0), Refusal::NoTrial);
    let village = before.in_year(2);
    let give = Meet(place_of(&village, |way| matches!(way, Way::Give(..))));
    assert_eq!(village.clone().reckon().grievance(Grievance::Fear), DREAD);
    village.refuses(Meet(place_of(&village, |way| matches!(way, Way::Crew(..)))), Refusal::Gone);
    let mut paid = village.told(give.clone());
    paid.refuses(give, Refusal::Already);
    assert_eq!(paid.reckon().grievance(Grievance::Fear), Amount::ZERO);
}

#[test]
fn later_trials_ask_for_more() {
    let asked = |index| Village::quiet(1).facing(Trial::Levy).trials().nth(index).unwrap().ways().next();
    assert!(
        matches!((asked(0), asked(1)), (Some(Way::Give(_, first)), Some(Way::Give(_, second))) if second > first)
    );
}

#[test]
fn a_win_leaves_a_banner_its_prize_and_a_boon_and_a_loss_its_scar() {
    let village =
        steady(Village::drawn("o..... ....** .F.... ...... ~~....")).in_year(8).tried_by(Trial::DryYear);
    let water = |village: &Village| village.valley.plots_of(Ground::Water).count();
    let (won, lost) = (village.clone().with(Building::Well, 2, 0).after(64), village.after(64));
    assert_eq!((won.marks()[0].keepsake, water(&won), won.fate.boons_owed), (Keepsake::Banner, 3, 1));
    assert_eq!((lost.marks()[0].keepsake, water(&lost), lost.fate.boons_owed), (Keepsake::BrokenPole, 1, 0));
    let prize = Source::Verdict(Verdict { trial: Trial::DryYear, is_won: true });
    assert!(won.survey().effects().iter().any(|effect| effect.0 == prize));
}

#[test]
fn a_node_under_a_plot_that_drowns_goes_back_to_the_cache() {
    let mut village = Village::drawn("o..... ...... ~~~~~~ ~.~~~~ ~~~~~~ ~~~~~~ ~~~~s~");
    village.valley.set(Plot::all().filter(|plot| (2..12).contains(&plot.index())).collect(), Ground::Rock);
    let mut village = steady(village.with_spare("").over(". . . .─", 0)).tried_by(Trial::HighWater).after(64);
    assert_eq!((village.valley.ground(at(1, 3)), village.spare_nodes().len()), (Ground::Water, 1));
    assert!(village.admit().is_ok());
}

/// Percent of its usual output that a good comes to under a trial.
fn share_under(village: &Village, trial: Trial, good: Good) -> u32 {
    let usual = village.clone().in_year(2).makes(good);
    (village.clone().tried_by(trial).makes(good).0 * 1000 / usual.0 + 5) / 10
}

#[test]
fn each_trial_hinders_the_plots_that_its_rule_names_and_a_wall_keeps_it_off() {
    let valley = Village::drawn("~F.... ...... ..W*.. ...... Q.....");
    let shares = |village: &Village, trial| {
        [Good::Food, Good::Wood, Good::Stone].map(|good| share_under(village, trial, good))
    };
    assert_eq!(shares(&valley, Trial::HighWater), [100 - HINDRANCE, 100, 100]);
    assert_eq!(shares(&valley, Trial::WolfYear), [100, 100 - HINDRANCE, 100]);
    assert_eq!(shares(&valley, Trial::Levy), [100 - TITHE; 3]);
    assert_eq!(shares(&valley, Trial::LongFrost), [100 * 100 / (100 + PIP as u32), 100, 100]);
    assert_eq!(shares(&valley.clone().told(Wall(at(1, 0))), Trial::HighWater), [100; 3]);
    assert_eq!(Village::drawn("~FF...").tried_by(Trial::DryYear).hindered(), at(2, 0).into());
}

#[test]
fn the_fever_slows_only_a_crowded_workplace() {
    let share =
        |crew| share_under(&Village::quiet(0).with(Building::Farm, 3, crew), Trial::Fever, Good::Food);
    assert_eq!([share(UNCROWDED), share(2 * UNCROWDED)], [100, 100 - HINDRANCE / 2]);
}

#[test]
fn the_closed_road_stops_trade_and_the_silence_spells() {
    let village =
        Village::quiet(4).under(Stat::OrderSlots, 1).told(SetOrder(Order::SellAbove(Good::Wood, 0)));
    let shut = village.clone().tried_by(Trial::ClosedRoad);
    shut.refuses(Buy(Good::Food, 1), Refusal::Forbidden(Trial::ClosedRoad));
    assert_eq!(shut.clone().after(1).stock(Good::Gold), shut.stock(Good::Gold));
    village.tried_by(Trial::Silence).refuses(Cast(Spell::Hasten), Refusal::Forbidden(Trial::Silence));
}

#[test]
fn the_dark_year_lights_only_the_nearest_and_the_wanderers_leave_no_bed() {
    let village = steady(Village::drawn("oFW...")).over(".──", 2 * enough_for(2)).facing(Trial::DarkYear);
    assert_eq!(village.lit(), [Building::Farm, Building::Woodlot]);
    let dark = village.after(TICKS_A_YEAR);
    assert!(dark.has_gift(Gift::Lamps) && !dark.has_gift(Gift::Saw));
    assert!(dark.after(TICKS_A_YEAR).has_gift(Gift::Saw));
    let hosts = Village::quiet(2).tried_by(Trial::Wanderers);
    assert!(hosts.survey().deterrent() == Some(Deterrent::NoBed) && hosts.survey().has_lodgers());
}

#[test]
fn the_dark_year_refuses_a_route_that_it_would_not_light() {
    let village = Village::drawn("oFW...").over(".─.", 9999).with_spare("─");
    assert_eq!(village.survey().check(&Route(Building::Woodlot)), Ok(()));
    let refusal = village.tried_by(Trial::DarkYear).survey().check(&Route(Building::Woodlot));
    assert_eq!(refusal, Err(Refusal::Forbidden(Trial::DarkYear)));
}

#[test]
fn the_silence_leaves_a_locked_spell_locked() {
    let village = Village::quiet(2).tried_by(Trial::Silence);
    let refusal = |spell| village.survey().check(&Cast(spell)).unwrap_err();
    assert!(matches!(refusal(Spell::Insight), Refusal::Locked(_)));
    assert_eq!(refusal(Spell::Bounty), Refusal::Forbidden(Trial::Silence));
}
