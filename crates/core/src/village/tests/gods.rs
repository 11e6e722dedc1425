//! Favour, rivals, demands, wrath and city upgrades.

use super::Command::*;
use super::*;

/// Everyone works where the god loves most.
fn devoted(god: God) -> Village {
    let (post, _) = *god.row().loves.iter().max_by_key(|love| love.1).unwrap();
    let mut village = Village::quiet(0).under(Stat::Grievances, -100).under(Stat::Arrivals, -100);
    if let Post::At(building) = post {
        village.sites[building].level = 2;
    }
    village.add(2, post);
    village
}

fn demanding(god: God) -> Village {
    let mut village = Village::quiet(8).under(Stat::Grievances, -100);
    village.temple.demands.push(Demand { god, good: Good::Stone, units: 5, due: 2 });
    village
}

#[test]
fn favour_follows_how_the_village_lives_and_earns_blessings() {
    for god in God::all() {
        let mut village = devoted(god);
        assert!(village.work(4 * TICKS_A_YEAR).contains(&Event::Pleased(god)), "{god:?}");
        assert!(village.blessings_earned() > 0 && !village.grace(&Conditions::of(&village)).is_zero());
    }
}

#[test]
fn every_god_resents_devotion_to_its_rival() {
    for god in God::all() {
        assert_ne!(god.rival(), god);
        assert!(devoted(god.rival()).after(TICKS_A_YEAR).favour(god) < 0, "{god:?}");
    }
}

#[test]
fn every_god_demands_what_the_stores_can_hold_by_a_deadline() {
    let mut village = Village::quiet(200).in_year(20);
    let now = Conditions::of(&village);
    for _ in God::all() {
        village.temple.next_demand = 0;
        village.work(1);
    }
    assert!(God::all().all(|god| village.demands().iter().any(|demand| demand.god == god)));
    for demand in village.demands() {
        assert!(
            demand.god.row().wants.contains(&demand.good) && demand.units <= now.room(demand.good).units()
        );
        assert!(demand.due > village.working_ticks);
    }
}

#[test]
fn an_offering_wins_favour_and_blessings_and_annoys_whoever_is_jealous() {
    for god in God::all() {
        let (before, after) = (demanding(god), demanding(god).told(Offer(god)));
        assert_eq!(before.stock(Good::Stone) - after.stock(Good::Stone), Amount::whole(5));
        assert_eq!(after.blessings_earned(), before.survey().offering_reward());
        assert_eq!(after.favour(god), DEMAND_MET_FAVOUR);
        assert!(God::all().all(|other| (after.favour(other) < 0) == (other.rival() == god)));
        after.refuses(Offer(god), Refusal::Gone);
    }
}

#[test]
fn the_jealousy_that_is_foretold_is_all_the_favour_that_an_offering_costs() {
    for (god, change) in God::all().flat_map(|god| [(god, 0), (god, -50), (god, -100)]) {
        let before = demanding(god).under(Stat::Jealousy, change);
        let after = before.clone().told(Offer(god));
        let annoyed = God::all().filter(|&other| after.favour(other) < 0);
        let losses: Vec<_> = annoyed.map(|other| (other, after.favour(other).unsigned_abs())).collect();
        assert_eq!(before.survey().offering_jealousy(god), losses);
    }
}

#[test]
fn a_missed_demand_costs_favour_unless_it_is_pleaded_away() {
    for god in God::all() {
        let mut village = demanding(god).with_perk(Perk::Pleading).after(1);
        let pleaded = village.clone().told(Plead(god)).after(1);
        assert!(village.work(1).contains(&Event::DemandMissed(god)));
        assert!(village.favour(god) < pleaded.favour(god) + DEMAND_MISSED_FAVOUR / 2);
    }
}

#[test]
fn every_gods_wrath_strikes_once_and_clears_the_debt() {
    for god in God::all() {
        let mut village = Village::quiet(8).favoured(god, WRATHFUL - 5);
        assert!(village.work(1).contains(&Event::Wrath(god)));
        assert_eq!(village.favour(god), 0);
        let spared = Village::quiet(8).after(1);
        for &outcome in god.row().wrath {
            let suffered = match outcome {
                Outcome::Lose(good, _) => village.stock(good) < spared.stock(good),
                Outcome::For(_, stat, change) => village.survey().effects().contains(&(
                    Source::Passing(Occasion::Wrath(god)),
                    stat,
                    change,
                )),
                _ => village != spared,
            };
            assert!(suffered, "{god:?}: {outcome:?}");
        }
        assert!(!village.reckon().grievance(Grievance::Wrath).is_zero());
        assert_eq!(village.deeds(Deed::Wraths), 1);
    }
}

#[test]
fn a_god_is_pleased_and_wrathful_from_the_very_point() {
    for god in God::all() {
        let at = |points| Village::quiet(8).favoured(god, points);
        assert!(at(PLEASED).is_pleased(god) && !at(PLEASED - 1).is_pleased(god), "{god:?}");
        // Favour drifts up before the god judges, so these land on the threshold and a hundredth above it.
        let strikes = [0, 1].map(|above| {
            let mut village = devoted(god).favoured(god, WRATHFUL);
            village.temple.favour[god] += above - FAVOUR_DRIFT;
            village.work(1).contains(&Event::Wrath(god))
        });
        assert_eq!(strikes, [true, false], "{god:?}");
    }
}

#[test]
fn a_patron_is_chosen_once_and_favours_the_village() {
    let before = Village::quiet(8).with_perk(Perk::Patronage);
    let after = before.clone().told(Dedicate(God::Road));
    assert!(after.survey().deserved_favour(God::Road) > before.survey().deserved_favour(God::Road));
    after.refuses(Dedicate(God::Wild), Refusal::Already);
}

#[test]
fn every_city_upgrade_waits_for_its_year_and_costs_more_at_each_rank() {
    for upgrade in Upgrade::all() {
        let year = upgrade.row().from_year;
        if year > 1 {
            let eve = Village::quiet(1).aged((year - 1) * TICKS_A_YEAR - 1);
            eve.refuses(Enact(upgrade), Refusal::Locked(Unlock::Year(year)));
        }
        let (mut village, mut last) = (Village::quiet(1).in_year(year), Amount::ZERO);
        for rank in 1..=upgrade.top_rank() {
            let before = village.stock(Good::Blessings);
            village.obey(Enact(upgrade));
            let paid = before - village.stock(Good::Blessings);
            assert!(village.rank(upgrade) == rank && paid > last);
            last = paid;
        }
        village.refuses(Enact(upgrade), Refusal::TopLevel);
    }
}

#[test]
fn casting_a_spell_again_renews_it_and_does_not_stack() {
    let once = Village::quiet(8).in_year(3).told(Cast(Spell::Mending)).after(3);
    let twice = once.clone().told(Cast(Spell::Mending));
    assert_eq!(twice.survey().effects(), once.survey().effects());
    assert_eq!(twice.occasions()[0].1, once.occasions()[0].1 + 3);
}

#[test]
fn an_offering_names_the_rival_that_it_offends_and_not_the_god_that_it_pleases() {
    use crate::phrases::{Named, english, offence};
    let said = english(&offence(&demanding(God::Harvest).stocked(50), &Command::Offer(God::Harvest)));
    let names = |god: God| said.to_lowercase().contains(&english(&god.name()).to_lowercase());
    assert!(names(God::Road) && !names(God::Harvest), "{said}");
}
