//! Bundles the campaign's maps, and makes Rust from the story cards and the core's part of the catalogue.

#[path = "src/circuit/text/lines.rs"]
mod lines;

use std::{env, fs, io, path::Path};

use emberwire_catalogue::{Catalogue, Family, Fault, Owner, Rows};

const MAPS: &str = "../../assets/maps";
const CARDS: &str = "../../assets/cards";
const CATALOGUE: &str = "../../locales/en.json";

/// Content whose every row has words, under `prefix.row.field`.
const FAMILIES: &[Family] = &[
    Family { prefix: "achievement", rows: Rows::Variants("crate::game::Achievement") },
    Family { prefix: "boon", rows: Rows::Variants("crate::village::Boon") },
    Family { prefix: "bond", rows: Rows::Variants("crate::village::Bond") },
    Family { prefix: "building", rows: Rows::Variants("crate::village::Building") },
    Family { prefix: "burial", rows: Rows::Variants("crate::game::Burial") },
    Family { prefix: "circuit.area", rows: Rows::Variants("crate::circuit::Area") },
    Family { prefix: "circuit.code_error", rows: Rows::Variants("crate::circuit::CodeError") },
    Family { prefix: "circuit.deduction", rows: Rows::Variants("crate::circuit::Deduction") },
    Family { prefix: "circuit.failure", rows: Rows::Variants("crate::circuit::Failure") },
    Family { prefix: "circuit.grade", rows: Rows::Variants("crate::circuit::Grade") },
    Family { prefix: "circuit.idea", rows: Rows::Variants("crate::circuit::Idea") },
    Family { prefix: "circuit.map", rows: Rows::Ids },
    Family { prefix: "circuit.part", rows: Rows::Variants("crate::circuit::Part") },
    Family { prefix: "circuit.side", rows: Rows::Variants("crate::circuit::Side") },
    Family { prefix: "circuit.snag", rows: Rows::Variants("crate::circuit::Snag") },
    Family { prefix: "dilemma", rows: Rows::Variants("crate::village::Dilemma") },
    Family { prefix: "find", rows: Rows::Variants("crate::game::Find") },
    Family { prefix: "gift", rows: Rows::Variants("crate::village::Gift") },
    Family { prefix: "goal", rows: Rows::Variants("crate::game::Goal") },
    Family { prefix: "god", rows: Rows::Variants("crate::village::God") },
    Family { prefix: "good", rows: Rows::Variants("crate::village::Good") },
    Family { prefix: "grievance", rows: Rows::Variants("crate::village::Grievance") },
    Family { prefix: "ground", rows: Rows::Variants("crate::village::Ground") },
    Family { prefix: "keepsake", rows: Rows::Variants("crate::village::Keepsake") },
    Family { prefix: "land", rows: Rows::Variants("crate::village::Land") },
    Family { prefix: "nature", rows: Rows::Variants("crate::village::Trait") },
    Family { prefix: "omen", rows: Rows::Variants("crate::village::Omen") },
    Family { prefix: "perk", rows: Rows::Variants("crate::village::Perk") },
    Family { prefix: "profession", rows: Rows::Variants("crate::village::Profession") },
    Family { prefix: "relic", rows: Rows::Variants("crate::village::Relic") },
    Family { prefix: "rule", rows: Rows::Variants("crate::village::content::Rule") },
    Family { prefix: "save.backup", rows: Rows::Variants("crate::save::BackupKind") },
    Family { prefix: "save.unreadable", rows: Rows::Variants("crate::save::Unreadable") },
    Family { prefix: "season", rows: Rows::Variants("crate::game::Season") },
    Family { prefix: "signal", rows: Rows::Variants("crate::village::Signal") },
    Family { prefix: "spell", rows: Rows::Variants("crate::village::Spell") },
    Family { prefix: "stat", rows: Rows::Variants("crate::village::Stat") },
    Family { prefix: "step", rows: Rows::Variants("crate::game::Step") },
    Family { prefix: "stratum", rows: Rows::Variants("crate::village::Stratum") },
    Family { prefix: "tally", rows: Rows::Variants("crate::village::content::Tally") },
    Family { prefix: "trial", rows: Rows::Variants("crate::village::Trial") },
    Family { prefix: "upgrade", rows: Rows::Variants("crate::village::Upgrade") },
    Family { prefix: "upheaval", rows: Rows::Variants("crate::village::content::Upheaval") },
    Family { prefix: "want", rows: Rows::Variants("crate::village::Want") },
];

fn main() -> io::Result<()> {
    write("maps.rs", &maps()?)?;
    println!("cargo::rerun-if-changed={CATALOGUE}");
    match generate(&fs::read_to_string(CATALOGUE)?, &files_in(CARDS, "toml")?) {
        Ok(files) => files.iter().try_for_each(|(name, code)| write(name, code))?,
        Err(fault) => fault.lines().for_each(|line| println!("cargo::error={line}")),
    }
    Ok(())
}

fn write(name: &str, code: &str) -> io::Result<()> {
    let out_dir = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out_dir).join(name), code)
}

fn generate(json: &str, cards: &[(String, String)]) -> Result<[(&'static str, String); 3], String> {
    let in_catalogue = |fault: Fault| format!("locales/en.json: {fault}");
    let catalogue = Catalogue::parse(json).map_err(in_catalogue)?;
    Ok([
        ("keys.rs", catalogue.keys(Owner::Core, FAMILIES).map_err(in_catalogue)?),
        ("english.rs", catalogue.english()),
        ("deck.rs", emberwire_deck::compile(cards, &catalogue.slots(Owner::Deck).collect())?),
    ])
}

fn maps() -> io::Result<String> {
    let mut files = files_in(MAPS, "map")?;
    for (name, text) in &mut files {
        *text = without_comments(text);
        if text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
            println!("cargo::error={name} is not UTF-8 text: save it as that");
        }
    }
    Ok(format!("&{files:?}"))
}

/// Names and texts, in the order of the names.
fn files_in(folder: &str, kind: &str) -> io::Result<Vec<(String, String)>> {
    println!("cargo::rerun-if-changed={folder}");
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(kind)));
    paths.sort();

    let mut files = Vec::new();
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        files.push((name, encoding_rs::UTF_8.decode(&fs::read(&path)?).0.into_owned()));
    }
    Ok(files)
}

/// Players need not download the designer's notes. Their lines stay, blank, for error messages.
fn without_comments(text: &str) -> String {
    lines::lines(text).collect::<Vec<_>>().join("\n")
}
