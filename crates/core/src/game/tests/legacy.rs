//! Death, what outlives it, and founding again.

use super::Command::{BuyPerk, CallWinter, Found, GiveUp, Rename, SetWinter};
use super::*;
use crate::phrases::{bequest_terms, english};
use crate::village::Grievance;

fn found() -> Command {
    Found(Founding::default())
}

#[test]
fn death_writes_a_page_with_its_causes_and_pays_a_share_of_the_blessings_earned() {
    let mut game = Game::by_day(Village::quiet(8).in_year(2).having_earned(200).starving());
    let events = game.wait(3 * DAY);
    assert_eq!(events.iter().filter(|&&event| event == Event::Ended).count(), 1);
    let [page] = game.legacy.chronicle() else { panic!("one page") };
    assert_eq!(
        (page.cause(), page.peak(), page.working_ticks()),
        (Some(Grievance::Hunger), 8, game.worked())
    );
    assert_eq!(
        (page.trail[0].1, page.population().points().last()),
        (Happened::RanOut(Good::Food), Some(&0))
    );
    assert_eq!((game.village.year(), page.legacy()), (3, 16), "4% of 200, for each of two whole years");
    assert_eq!(
        game.legacy.blessings(),
        page.legacy() + ACHIEVEMENT_BLESSINGS * game.legacy.achievements.len() as u32
    );
    assert_eq!(game.clone().after(30 * DAY).digest(), game.digest());
    game.refuses(GiveUp, Refusal::Village(village::Refusal::Dead));
}

#[test]
fn the_morning_after_says_how_the_legacy_was_reckoned() {
    let terms = |earned| {
        let game = Game::by_day(Village::quiet(8).in_year(2).having_earned(earned).starving()).after(3 * DAY);
        (english(&bequest_terms(&game).unwrap()), game.village.blessings_earned(), game.life().legacy())
    };
    let (said, earned, legacy) = terms(200);
    assert_eq!(
        said,
        format!("It earned {earned} blessings, and 8% pass on: 4% for each full year, up to 50%.")
    );
    assert_eq!(legacy, earned * 8 / 100);
    assert!(terms(10).0.ends_with("a fall always leaves enough for one."));
}

#[test]
fn a_legacy_that_was_paid_on_other_terms_is_not_explained_by_today_s() {
    let mut game = Game::by_day(Village::quiet(8).in_year(2).having_earned(900).starving()).after(3 * DAY);
    game.life.legacy += 1;
    assert!(bequest_terms(&game).is_none());
}

#[test]
fn founding_again_keeps_the_legacy_the_maps_the_amperage_the_depth_and_the_hours() {
    let mut old = Game::by_day(enduring().dug(40)).told(SetWinter(WinterHours::new(0, 6).unwrap()));
    old.win_map(0);
    old.refuses(found(), Refusal::StillAlive);
    let old = old.told(CallWinter(true)).told(GiveUp);
    let new = old.clone().told(found());
    assert_eq!(
        (&new.legacy, &new.circuit, new.winter_hours()),
        (&old.legacy, &old.circuit, old.winter_hours())
    );
    assert_eq!((new.village.depth_metres(), new.village.amperage()), (40, old.circuit.amperage()));
    assert_eq!((new.opening(), new.worked(), new.village.population()), (Some(Step::Gather), 0, FOUNDERS));
    assert!(!new.is_winter_called() && new.village.seed() != old.village.seed());
}

#[test]
fn giving_up_young_villages_again_and_again_earns_less_than_playing_one() {
    let bequest = |years| Game::by_day(enduring().in_year(years + 1).having_earned(40 * years)).bequest();
    assert_eq!(Game::by_day(enduring().aged(TICKS_A_YEAR - 1).having_earned(500)).bequest(), 0);
    for lives in [2, 3, 6] {
        assert!(lives * bequest(6 / lives) < bequest(6));
    }
}

#[test]
fn every_perk_is_bought_once_with_legacy_and_serves_every_later_village() {
    for perk in Perk::all() {
        let mut game = Game::by_day(enduring());
        game.legacy.blessings = perk.cost() - 1;
        game.refuses(BuyPerk(perk), Refusal::LacksLegacy(1));
        game.legacy.blessings += 1;
        game.obey(BuyPerk(perk));
        assert_eq!(game.legacy.blessings(), 0);
        game.refuses(BuyPerk(perk), Refusal::Already);
        let later = game.told(GiveUp).told(found()).told(GiveUp).told(found());
        assert!(later.village.has_perk(perk));
    }
}

#[test]
fn surveyors_choose_the_land() {
    let mut game = Game::by_day(enduring()).told(GiveUp);
    let on = |land| Found(Founding { land: Some(land), ..Founding::default() });
    game.refuses(on(Land::Fen), Refusal::Village(village::Refusal::Locked(Unlock::Perk(Perk::Surveyors))));
    game.legacy.perks.push(Perk::Surveyors);
    assert!(Land::all().all(|land| game.clone().told(on(land)).village.land() == land));
}

#[test]
fn with_heirs_the_most_skilled_joins_the_next_founders() {
    let village = enduring().with_masters([Profession::Smith].into_iter()).aged(TICKS_A_YEAR - 1);
    let heir = village.most_skilled().unwrap().person();
    let mut game = Game::by_day(village).after(TICK).told(GiveUp);
    assert_eq!(game.clone().told(found()).village.population(), FOUNDERS);
    game.legacy.perks.push(Perk::Heirs);
    assert_eq!(game.told(found()).village.villagers()[0].person(), heir);
}

#[test]
fn a_page_counts_those_who_joined_since_the_last_tick() {
    let game = Game::by_day(Village::quiet(2));
    let recruit = Order::Recruit(game.village.recruits()[0].id());
    assert_eq!(game.told(recruit).told(GiveUp).life().peak(), 3);
}

#[test]
fn the_chronicle_keeps_its_newest_24_pages_and_the_count_of_all() {
    let (mut game, mut lives) = (Game::by_day(enduring()).told(GiveUp), Vec::new());
    for ended in 1..=25 {
        lives.push(game.life().clone());
        assert_eq!(game.legacy.villages_ended(), ended);
        assert_eq!(game.legacy.chronicle(), if ended <= 24 { &lives[..] } else { &lives[1..] });
        game = game.told(found()).told(GiveUp);
    }
}

#[test]
fn a_name_is_tidied_and_limited_in_characters() {
    let game = Game::by_day(enduring()).told(Rename(format!(" {}\n", "村".repeat(LONGEST_NAME))));
    assert_eq!(game.life.name, Some("村".repeat(LONGEST_NAME)));
    game.refuses(Rename("a".repeat(LONGEST_NAME + 1)), Refusal::NameTooLong);
    assert_eq!(game.told(Rename(" ".into())).life.name, None);
}

#[test]
fn a_life_that_was_played_is_never_pushed_out_of_the_chronicle_by_false_starts() {
    let false_start = |game: Game| {
        game.told(Command::Found(Founding::default())).told(Command::SkipOpening).told(Command::GiveUp)
    };
    let played = Game::by_day(enduring()).after(13 * TICK).told(Command::GiveUp);
    let page = played.legacy.chronicle[0].clone();
    let game = (0..30).fold(played, |game, _| false_start(game));
    assert_eq!((game.legacy.chronicle.len(), &game.legacy.chronicle[0]), (24, &page));
    assert_eq!(game.legacy.chronicle.last(), Some(game.life()));
}

#[test]
fn a_name_is_counted_in_the_letters_that_a_reader_sees() {
    let game = Game::by_day(enduring());
    for letter in ["e\u{301}", "👨‍👩‍👧‍👦", "🇮🇸"] {
        let renamed = game.clone().told(Rename(letter.repeat(LONGEST_NAME)));
        assert!(renamed.validate());
        game.refuses(Rename(letter.repeat(LONGEST_NAME + 1)), Refusal::NameTooLong);
    }
    game.refuses(Rename(format!("e{}", "\u{301}".repeat(100))), Refusal::NameTooLong);
}

#[test]
fn a_postmark_waits_for_the_next_founding_and_gives_the_senders_valley_and_trials() {
    let sender = Game::new(77, utc(0, 8, 0), Offsets::utc());
    let keep = Command::KeepPostmark(Some(sender.postmark()));
    let fresh = Game::new(5, utc(0, 8, 0), Offsets::utc()).told(keep.clone()).told(found());
    assert_eq!(fresh.village, sender.village);

    let living = Game::by_day(enduring().in_year(3)).told(keep.clone());
    living.refuses(found(), Refusal::StillAlive);
    let next = living.told(GiveUp).told(found());
    assert_eq!((next.postmark(), next.kept_postmark()), (sender.postmark(), None));
    assert!(next.village.trials().take(3).eq(sender.village.trials().take(3)));

    let again = next.told(Command::SkipOpening).told(GiveUp).told(keep).told(found());
    assert!(again.postmark() == sender.postmark() && again.village.seed() != sender.village.seed());
}
