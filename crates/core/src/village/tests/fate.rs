//! Omens, dilemmas and boons.

use super::Command::*;
use super::*;

fn untroubled() -> Village {
    Village::quiet(8).under(Stat::Grievances, -100).under(Stat::Reprieves, 99)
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
fn every_default_has_no_price_cannot_be_refused_and_is_taken_at_the_deadline() {
    for dilemma in Dilemma::all() {
        let destitute =
            Good::all().fold(Village::quiet(1).upset(90), |village, good| village.holding(good, 0));
        let mut waiting = destitute.asking(dilemma, 1);
        assert_eq!(waiting.survey().price(&Answer(1)), Price::default(), "{dilemma:?}");
        assert_eq!(waiting.clone().told(Answer(1)).population(), 1);
        waiting.refuses(Answer(2), Refusal::Gone);
        assert!(waiting.work(1).contains(&Event::Lapsed(dilemma)));

        let answered = Village::quiet(8).asking(dilemma, 9).after(1).told(Answer(1));
        let lapsed = Village::quiet(8).asking(dilemma, 1).after(1);
        assert_eq!(
            (lapsed.stores, lapsed.fate, lapsed.temple),
            (answered.stores, answered.fate, answered.temple)
        );
    }
}

/// Two villages on either side of a condition's edge: the first just meets it, and the second just fails.
fn edge(when: When) -> [Village; 2] {
    let village = || Village::quiet(4);
    let filled = |good, percent: u32, less| {
        let mut village = village();
        village.stores[good] = Amount((village.survey().room(good).0 * percent).div_ceil(100) - less);
        village
    };
    let digging = |can_dig| {
        let mut village = Village { can_dig, ..village() };
        village.add(1, Post::Digger);
        village
    };
    match when {
        When::Staffed(building) => [1, 0].map(|crew| village().with(building, 1, crew)),
        When::Has(building) => {
            let open = village().with(building, 1, 0);
            [open.clone(), open.told(BoardUp(building))]
        }
        When::Rich(good) => [filled(good, 67, 0), filled(good, 67, 1)],
        When::Poor(good) => [filled(good, 25, 1), filled(good, 25, 0)],
        When::Calm => [14, 15].map(|points| village().upset(points)),
        When::Restless => [40, 39].map(|points| village().upset(points)),
        When::Welcoming => [SHUNNED - 1, SHUNNED].map(|points| village().upset(points)),
        When::Crowded => [0, 1].map(|spare| Village::quiet(village().survey().beds() - spare)),
        When::Constructing => [village().told(Build(Building::Farm)), village()],
        When::Digging => [digging(true), digging(false)],
        When::Wired => [1, 0].map(|wires| village().wired(Building::Cottages, wires)),
        // The omen must still be to come when the default is taken.
        When::Foretold => [1, 0].map(|later| village().expecting(Omen::Raid, DILEMMA_TICKS + later)),
        When::Pleased(god) => [PLEASED, PLEASED - 1].map(|points| village().favoured(god, points)),
        When::Slighted(god) => [-16, -15].map(|points| village().favoured(god, points)),
        When::FromYear(year) => [0, 1].map(|early| village().aged((year - 1) * TICKS_A_YEAR - early)),
    }
}

#[test]
fn every_dilemma_arises_just_where_its_condition_holds_and_not_just_short_of_it() {
    for dilemma in Dilemma::all() {
        let asked = edge(dilemma.row().when).map(|mut village| {
            village.fate.asked = Dilemma::all().filter(|&other| other != dilemma).collect();
            village.fate.next_dilemma = 0;
            village.turn_dilemmas(&Conditions::of(&village), &mut Vec::new());
            village.dilemma().map(|(asked, due)| (asked, due - village.working_ticks))
        });
        assert_eq!(asked, [Some((dilemma, DILEMMA_TICKS)), None], "{dilemma:?}");
    }
}

#[test]
fn every_dilemma_arises_in_some_village() {
    let mut unseen: Vec<Dilemma> = Dilemma::all().collect();
    for seed in 0..3000 {
        let mut village = Village::thriving(seed).stocked(seed % 100).upset(seed % 59);
        village.add(seed % 2, Post::Digger);
        village = village.expecting(Omen::Raid, TICKS_A_YEAR);
        _ = village.execute(&Build(Building::Cottages), &mut Vec::new());
        village.fate.next_dilemma = 0;
        village.turn_dilemmas(&Conditions::of(&village), &mut Vec::new());
        let (asked, _) = village.dilemma().unwrap();
        unseen.retain(|&dilemma| dilemma != asked);
    }
    assert_eq!(unseen, []);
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
