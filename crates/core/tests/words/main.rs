//! The released English, against a snapshot. `UPDATE_SNAPSHOT=1` records it afresh.
//! `tests/browser/words.spec.js` holds the page's formatter to the same file.

/// Records what a `words` item gives, beside the phrases that it stands for.
macro_rules! pair {
    ($samples:ident, $english:expr, $phrases:expr) => {
        $samples.add(&serde_json::json!($english), &serde_json::json!($phrases))
    };
}

/// Calls the function of this name in both `words` and `phrases`.
macro_rules! say {
    ($samples:ident, $($call:tt)+) => {
        pair!($samples, emberwire_core::words::$($call)+, emberwire_core::phrases::$($call)+)
    };
}

mod circuit;
mod samples;
mod village;

use std::collections::{BTreeMap, BTreeSet};
use std::{env, fs};

use emberwire_core::circuit::Map;
use emberwire_core::phrases::{self, Phrase, english};
use emberwire_core::save;
use samples::Samples;

const SNAPSHOT: &str = "tests/words/english.jsonl";
const SAVES: [&str; 8] = [
    "dead",
    "late",
    "mid-map",
    "quick-mid-board",
    "second-opening",
    "winter-called",
    "wired-with-boards",
    "young",
];

#[test]
fn the_english_is_as_recorded() {
    let mut samples = Samples::default();
    village::content(&mut samples);
    circuit::content(&mut samples);
    for name in SAVES {
        let game = save::import(&fs::read(format!("tests/saves/stored/v1/{name}.json")).unwrap()).unwrap();
        village::state(&mut samples, &game);
        circuit::state(&mut samples, &game);
    }
    if env::var_os("UPDATE_SNAPSHOT").is_some() {
        fs::write(SNAPSHOT, samples.lines.join("\n") + "\n").unwrap();
    }
    let recorded = fs::read_to_string(SNAPSHOT).unwrap();
    for (number, (said, recorded)) in (1..).zip(samples.lines.iter().zip(recorded.lines())) {
        assert_eq!(said, recorded, "{SNAPSHOT}:{number}; if that is meant, run with UPDATE_SNAPSHOT=1");
    }
    assert_eq!(samples.lines.len(), recorded.lines().count());
}

#[test]
fn the_catalogue_names_the_maps_as_their_files_do_and_has_no_others() {
    let catalogue: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../../../../locales/en.json")).unwrap();
    let row = |key: &str| Some(key.strip_prefix("circuit.map.")?.split_once('.')?.0.replace('_', "-"));
    let ids: BTreeSet<String> = catalogue.keys().filter_map(|key| row(key)).collect();
    assert_eq!(ids, Map::campaign().iter().map(|map| map.id().to_owned()).collect());
    for map in Map::campaign() {
        let name = phrases::circuit::map_name(map.id());
        assert_ne!(name, Phrase::from(map.name()), "{} has no name in the catalogue", map.id());
        assert_eq!(english(&name), map.name());
    }
}

#[test]
fn a_list_leaves_out_what_is_empty() {
    assert_eq!(english(&Phrase::and(["a", "", "b", "c"])), "a, b and c");
    assert_eq!(english(&Phrase::dotted(["", "a"])), "a");
    assert!(Phrase::commas(["", ""]).capitalised().is_empty());
}

#[test]
fn a_number_too_large_to_hold_keeps_its_sign() {
    assert_eq!(english(&phrases::number(u128::MAX)), "92,233,720,368,547,758");
    assert_eq!(english(&phrases::number(i128::MIN)), "−92,233,720,368,547,758");
}
