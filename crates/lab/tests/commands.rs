//! The lab as scripts use it: arguments and standard input in, standard output and an exit status out.

mod support;

use std::process::Command;

use serde_json::Value;
use support::{lab, refusal};

fn json(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&lab(arguments, input)).unwrap()
}

fn village() -> String {
    lab("new --seed 7 --at 2027-01-11T09:00:00Z", "")
}

fn advance(save: &str, to: &str) -> String {
    lab(&format!("advance - --to {to}"), save)
}

fn inspect(save: &str) -> Value {
    json("inspect -", save)
}

#[test]
fn a_new_village_has_done_its_opening_and_has_a_full_timer() {
    let seen = inspect(&village());
    assert_eq!(seen["at"], "2027-01-11T09:00:00Z");
    assert_eq!(seen["next_tick_at"], "2027-01-11T09:15:00Z");
    assert_eq!((&seen["ticks"], &seen["working_ticks"]), (&12.into(), &12.into()));
    assert_eq!((&seen["season"], &seen["alive"]), (&"spring".into(), &true.into()));
    assert_eq!(seen["safe_until"], Value::Null);
    // Scripts read these by name.
    let keys = |object: &Value| {
        let mut keys = Vec::from_iter(object.as_object().unwrap().keys().map(String::as_str));
        keys.sort_unstable();
        keys.join(" ")
    };
    assert_eq!(keys(&seen["stores"]), "blessings cloth food gold ore stone tools wood");
    assert_eq!(
        keys(&seen),
        "alive amperage at digest discontent falls_at next_tick_at notables plots powered safe_until season stores \
         ticks version villagers working_ticks"
    );
    let plots = seen["plots"].as_array().unwrap();
    let count = |key: &str| plots.iter().filter(|plot| *plot == key).count();
    assert_eq!((plots.len(), ["farm", "woodlot", "cottages", "shaft"].map(count)), (42, [1; 4]));
    assert!(count("") > 10 && count("water") > 0);
}

#[test]
fn the_seed_alone_decides_the_village() {
    let digest = |arguments| inspect(&lab(arguments, ""))["digest"].take();
    let first = digest("new --seed 7 --at 2027-01-11T09:00:00Z");
    assert_eq!(first, digest("new --seed 7 --at 2031-06-02T17:41:09+09:00 --zone Asia/Tokyo"));
    assert_ne!(first, digest("new --seed 8 --at 2027-01-11T09:00:00Z"));
}

#[test]
fn a_time_with_no_offset_is_read_in_the_zone_given() {
    for (time, at) in [
        ("2027-03-01T09:00", "2027-03-01T08:00:00Z"),
        ("2027-07-01", "2027-06-30T22:00:00Z"),
        ("2027-03-01T09:00[Asia/Tokyo]", "2027-03-01T00:00:00Z"),
        ("9880-12-31T09:00:00Z", "9880-12-31T09:00:00Z"),
    ] {
        assert_eq!(inspect(&lab(&format!("new --seed 7 --at {time} --zone Europe/Berlin"), ""))["at"], at);
    }
}

#[test]
fn a_village_can_be_founded_at_any_size() {
    for villagers in [1, 60, 1000] {
        let save = lab(&format!("new --seed 7 --at 2027-01-11T09:00:00Z --villagers {villagers}"), "");
        assert_eq!(inspect(&save)["villagers"], villagers);
    }
}

#[test]
fn the_remainder_of_an_absence_carries_into_the_timer() {
    let left = advance(&village(), "2027-01-11T09:11:00Z");
    let back = inspect(&advance(&left, "2027-01-11T10:01:00Z"));
    assert_eq!((&back["ticks"], &back["next_tick_at"]), (&16.into(), &"2027-01-11T10:15:00Z".into()));
}

#[test]
fn one_long_absence_equals_several_short_ones() {
    let stops = ["2027-01-11T13:07:00Z", "2027-01-12T02:00:00Z", "2027-01-12T19:30:00Z"];
    let in_steps = stops.iter().fold(village(), |save, to| advance(&save, to));
    assert_eq!(inspect(&in_steps), inspect(&advance(&village(), stops[2])));
}

#[test]
fn berlins_winters_are_an_hour_shorter_and_longer_when_the_clocks_change() {
    for (evening, morning, winter_ticks) in [
        ("2027-03-20T22:00:00+01:00", "2027-03-21T08:00:00+01:00", 32),
        ("2027-03-27T22:00:00+01:00", "2027-03-28T08:00:00+02:00", 28),
        ("2027-10-30T22:00:00+02:00", "2027-10-31T08:00:00+01:00", 36),
    ] {
        let save = lab(&format!("new --seed 7 --at {evening} --zone Europe/Berlin"), "");
        let save = lab(&format!("advance - --to {morning} --zone Europe/Berlin"), &save);
        let seen = json("inspect - --zone Europe/Berlin", &save);
        assert_eq!(seen["at"], morning);
        assert_eq!((&seen["working_ticks"], &seen["ticks"]), (&20.into(), &(20 + winter_ticks).into()));
    }
}

#[test]
fn a_clock_set_back_undoes_nothing_and_the_timer_carries_on() {
    let before = advance(&village(), "2027-01-11T12:11:00Z");
    let after = advance(&before, "2027-01-10T15:00:00Z");
    assert_eq!(inspect(&after)["digest"], inspect(&before)["digest"]);
    assert_eq!(inspect(&after)["next_tick_at"], "2027-01-10T15:04:00Z");
    assert_eq!(inspect(&advance(&after, "2027-01-10T15:04:00Z"))["ticks"], 25);
}

#[test]
fn safe_until_is_the_instant_of_the_first_departure() {
    let days = (12..20).map(|day| advance(&village(), &format!("2027-01-{day}T09:00:00Z")));
    let (save, seen) =
        days.map(|save| (save.clone(), inspect(&save))).find(|each| !each.1["safe_until"].is_null()).unwrap();
    let instant: jiff::Timestamp = seen["safe_until"].as_str().unwrap().parse().unwrap();
    let villagers = |at: jiff::Timestamp| inspect(&advance(&save, &at.to_string()))["villagers"].as_u64();
    let just_before = villagers(instant - jiff::SignedDuration::from_secs(1));
    assert!(just_before >= seen["villagers"].as_u64() && villagers(instant) < just_before);
}

#[test]
fn an_export_code_reads_back_from_a_file() {
    let path = format!("{}/village.code", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, lab("export -", &village())).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_lab")).args(["inspect", &path]).output().unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap(), inspect(&village()));
}

#[test]
fn a_bot_plays_on_for_the_days_asked() {
    let seen = inspect(&lab("new --seed 7 --at 2027-01-11T09:00:00Z --bot veteran --days 5", ""));
    assert_eq!((&seen["at"], &seen["alive"]), (&"2027-01-16T09:00:00Z".into(), &true.into()));
    assert_eq!(seen["working_ticks"], 12 + 5 * 64);
    assert!(seen["villagers"].as_u64() > Some(20) && seen["amperage"].as_u64() > Some(0));
}

#[test]
fn bad_input_is_named_on_standard_error() {
    let save = village();
    for (arguments, input, named) in [
        ("new --seed 1 --at yesterday", "", "--at"),
        ("new --seed 1 --at 2027-01-11T09:00:00", "", "--at"),
        ("new --seed 1 --at 2027-03-01", "", "such as 2027-03-01T09:00:00Z"),
        ("new --seed 1 --at 01/03/2027 --zone UTC", "", "such as 2027-03-01T09:00:00Z"),
        ("new --seed 1 --at 2027-03-01T09:00[Mars/Olympus] --zone UTC", "", "such as"),
        ("new --seed 1 --at 2027-03-28T02:30 --zone Europe/Berlin", "", "skip or repeat"),
        ("new --seed 1 --at 9999-01-01T00:00:00Z", "", "to 9880"),
        ("advance - --to 9999-12-31T23:59:59Z", &save, "year 9880"),
        ("win - --maps 37", &save, "has 36 maps"),
        ("new --seed -1 --at 2027-01-11T09:00:00Z", "", "-1"),
        ("new --seed 1 --at 2027-01-11T09:00:00Z --zone Mars/Olympus", "", "Mars/Olympus"),
        ("new --seed 1 --at 2027-01-11T09:00:00Z --villagers 0", "", "--villagers"),
        ("new --seed 1 --at 2027-01-11T09:00:00Z --villagers 1001", "", "--villagers"),
        ("new --seed 1 --at 2027-01-11T09:00:00Z --bot keen", "", "--days"),
        ("new --seed 1 --at 2027-01-11T09:00:00Z --bot lazy --days 1", "", "lazy"),
        ("inspect no-such-save.json", "", "no-such-save.json"),
        ("inspect -", "", "standard input"),
        ("export -", "a shopping list", "standard input"),
        ("advance - --to 2027-01-12T09:00:00Z", &save[..save.len() / 2], "standard input"),
        ("balance --runs 0", "", "--runs"),
        ("worth --runs 1", "", "--runs"),
        ("worth --only castle", "", "castle"),
        ("solve no-such-map", "", "no-such-map"),
    ] {
        let error = refusal(arguments, input.as_bytes());
        assert!(error.contains(named), "{arguments}: {error}");
    }
}

#[test]
fn the_bots_keep_their_order() {
    let report =
        json("balance --runs 25 --json --bot absent --bot casual --bot keen --bot wired --bot veteran", "");
    let years = |bot: &str, figure: &str| report[bot][figure].as_f64().unwrap();
    let medians = ["absent", "casual", "keen", "wired", "veteran"].map(|bot| years(bot, "median_years"));
    assert!(medians.is_sorted_by(|a, b| a * 1.1 < *b), "{medians:?}");
    assert!(years("absent", "shortest_real_hours") > 24.0 && years("veteran", "max_years") < 60.0);
    for (bot, summary) in report.as_object().unwrap() {
        assert!(
            ["p10_years", "median_years", "p90_years", "max_years"]
                .map(|figure| years(bot, figure))
                .is_sorted()
        );
        let shares = summary["causes"].as_object().unwrap().values().filter_map(Value::as_f64);
        assert!((shares.sum::<f64>() - 1.0).abs() < 1e-9);
    }
}

#[test]
fn worth_shows_that_a_village_needs_its_cottages() {
    let rows = json("worth --runs 3 --only cottages --json", "");
    assert_eq!((&rows[0]["name"], &rows[0]["used"]), (&"cottages".into(), &1.0.into()));
    assert!(rows[0]["years"].as_f64() > Some(0.5), "{rows}");
}

#[test]
fn worth_can_be_measured_with_another_bot() {
    let rows = json("worth --runs 2 --only mill --bot absent --json", "");
    assert_eq!((&rows[0]["bot"], &rows[0]["verdict"]), (&"absent".into(), &"never_worth_it".into()));
}

#[test]
fn three_casual_lives_are_dealt_no_card_twice_and_each_card_names_its_cast() {
    for seed in 1..=3 {
        let rows: Vec<Value> =
            serde_json::from_str(&lab(&format!("stories --seed {seed} --lives 3 --json"), "")).unwrap();
        let ids: std::collections::BTreeSet<_> = rows.iter().map(|row| row["id"].as_str().unwrap()).collect();
        assert!(ids.len() == rows.len() && rows.len() > 25 && rows.last().unwrap()["life"] == 3);
        assert!(
            rows.iter().any(|row| row["story"].is_null()) && rows.iter().any(|row| row["story"].is_string())
        );
        for row in &rows {
            let first_name = |name: &Value| name.as_str().unwrap().split(' ').next().unwrap().to_owned();
            let text = row["text"].as_str().unwrap();
            assert!(
                row["cast"].as_array().unwrap().iter().any(|name| text.contains(&first_name(name))),
                "{row}"
            );
        }
    }
}
