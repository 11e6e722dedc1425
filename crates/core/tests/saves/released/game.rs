//! The calendar, settings, opening, legacy and report of a version 1 save.

use std::fmt::Debug;

use emberwire_core::game::{Achievement, Game, Legacy, Life, Pace, Report};
use emberwire_core::village::{Good, Grievance, Land, Perk};
use emberwire_core::words::{self, Named};
use serde_json::Value;

use super::Field;
use crate::{DAY, MINUTE};

pub fn check(game: &Game, saved: &Field) {
    calendar(game, &saved.at("calendar"));
    settings(game, &saved.at("settings"));
    saved.at("opening").is(game.opening().map(|step| step.key()));
    life(game.life(), &saved.at("life"));
    legacy(game.legacy(), &saved.at("legacy"));
    match game.report() {
        Some(loaded) => report(loaded, &saved.at("report")),
        None => saved.at("report").is(Value::Null),
    }
}

fn calendar(game: &Game, saved: &Field) {
    saved.at("at").is(game.at().millis());
    saved.at("next_tick_at").is(game.next_tick_at().millis());
    saved.at("ticks").is(game.ticks());
    saved.at("pace").is(game.pace().key());
    saved.at("paused").is(game.is_paused());
    saved.at("winter_called").is(game.is_winter_called());
    let hours = saved.at("winter");
    hours.at("start_minute").is(game.winter_hours().start_minute());
    hours.at("hours").is(game.winter_hours().hours());

    // The zone shows in the date, and in the local time at which winter next begins or ends.
    let east = saved.at("offsets").at("minutes");
    let local = |millis: i64| millis + east.number() * MINUTE;
    east.gives(local(saved.at("at").number()) / DAY, game.day());
    if game.pace() == Pace::Real {
        let start = hours.at("start_minute").number();
        let end = (start + 60 * hours.at("hours").number()) % (24 * 60);
        let turn = local(game.next_turn_of_winter().millis()) % DAY / MINUTE;
        assert!(turn == start || turn == end, "{}: winter turns at minute {turn}", east.path);
    }
}

fn settings(game: &Game, saved: &Field) {
    let settings = game.settings();
    saved.at("theme").is(settings.theme.key());
    saved.at("volume").is(settings.volume);
    saved.at("haptics").is(settings.haptics);
    saved.at("tooltips").is(settings.tooltips);
    saved.at("orbit").is(settings.orbit);
    saved.at("open_areas").is(settings.open_areas);
}

fn legacy(legacy: &Legacy, saved: &Field) {
    saved.at("blessings").is(legacy.blessings());
    saved.at("perks").is_set(Perk::all().filter(|&perk| legacy.has_perk(perk)).map(Perk::key));
    let achieved = Achievement::all().filter(|&each| legacy.has_achieved(each));
    saved.at("achievements").is_set(achieved.map(Achievement::key));
    saved.at("villages_ended").is(legacy.villages_ended());
    saved.at("longest_real").is(legacy.longest_life(Pace::Real));
    saved.at("longest_quick").is(legacy.longest_life(Pace::Quick));
    saved.at("ages_open").is(legacy.ages_open());
    for (saved, page) in saved.at("chronicle").beside(legacy.chronicle()) {
        life(page, &saved);
    }
}

fn life(life: &Life, saved: &Field) {
    saved.at("working_ticks").is(life.working_ticks());
    saved.at("peak").is(life.peak());
    saved.at("population").at("points").is(life.population().points());
    saved.at("discontent").at("points").is(life.discontent().points());
    saved.at("beacon_lit").is(life.is_beacon_lit());
    saved.at("boons").is(Vec::from_iter(life.boons().iter().map(|boon| boon.key())));
    saved.at("cause").is(life.cause().map(Grievance::key));
    saved.at("legacy").is(life.legacy());
    let peak_tick = saved.at("peak_tick");
    peak_tick.gives(saved.at("working_ticks").number() - peak_tick.number(), life.decline());

    // These are public only as words.
    if let Some(name) = saved.get("name") {
        name.is(words::life_name(life));
    }
    let setting = words::life_setting(life);
    saved.at("land").is(Land::all().find(|land| setting.starts_with(land.name())).map(Land::key));
    saved.at("pace").is(if setting.contains("quick") { "quick" } else { "real" });
    let trail = saved.at("trail");
    let told = trail.items().iter().filter(|link| link.items()[1].get("need_began").is_none()).count();
    assert!(words::chain_of_causes(life).len() >= told, "{} has lost links", trail.path);
}

fn report(report: &Report, saved: &Field) {
    saved.at("from").is(report.span().0.millis());
    saved.at("to").is(report.span().1.millis());
    saved.at("ticks").is(report.ticks());
    saved.at("population_before").is(report.population_before());
    saved.at("discontent").at("points").is(report.discontent().points());
    saved.at("winter").at("points").is(report.winter().points());
    let stores = Good::all().map(|good| (good.key(), report.stock_before(good).hundredths()));
    saved.at("stores_before").is_table(stores);
    saved.at("wasted").is_table(Good::all().map(|good| (good.key(), report.wasted(good).hundredths())));
    saved.at("blame").is_table(Grievance::all().map(|each| (each.key(), report.blame(each).hundredths())));
    for (saved, (at, loaded)) in saved.at("entries").beside(report.entries()) {
        saved.items()[0].is(at.millis());
        event(loaded, &saved.items()[1]);
    }
}

/// `{"ran_out":"wood"}` is `RanOut(Wood)`. A person's insides are private, so of theirs only the kind counts.
fn event(loaded: &impl Debug, saved: &Field) {
    let letters = |text: &str| text.to_lowercase().replace(|each: char| !each.is_alphanumeric(), "");
    let (shown, written) = (format!("{loaded:?}"), saved.value.to_string());
    match shown.split_once("(Person") {
        Some((kind, _)) => saved.gives(letters(written.split(':').next().unwrap()), letters(kind)),
        None => saved.gives(letters(&written), letters(&shown)),
    }
}
