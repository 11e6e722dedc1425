//! Bundles the campaign's maps, and makes Rust from the core's part of the catalogue.

#[path = "src/circuit/text/lines.rs"]
mod lines;

use std::{env, fs, io, path::Path};

use emberwire_catalogue::{Catalogue, Family, Fault, Owner};

const MAPS: &str = "../../assets/maps";
const CATALOGUE: &str = "../../locales/en.json";

/// Content whose every row has words, under `prefix.row.field`.
const FAMILIES: &[Family] = &[];

fn main() -> io::Result<()> {
    write("maps.rs", &maps()?)?;
    println!("cargo::rerun-if-changed={CATALOGUE}");
    match words(&fs::read_to_string(CATALOGUE)?) {
        Ok(files) => files.iter().try_for_each(|(name, code)| write(name, code))?,
        Err(fault) => println!("cargo::error=locales/en.json: {fault}"),
    }
    Ok(())
}

fn write(name: &str, code: &str) -> io::Result<()> {
    let out_dir = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out_dir).join(name), code)
}

fn words(json: &str) -> Result<[(&'static str, String); 2], Fault> {
    let catalogue = Catalogue::parse(json)?;
    Ok([("keys.rs", catalogue.keys(Owner::Core, FAMILIES)?), ("english.rs", catalogue.english())])
}

/// Every `assets/maps/*.map`, in file name order.
fn maps() -> io::Result<String> {
    println!("cargo::rerun-if-changed={MAPS}");
    let mut paths = fs::read_dir(MAPS)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("map")));
    paths.sort();

    let mut files = Vec::new();
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let text = without_comments(&encoding_rs::UTF_8.decode(&fs::read(&path)?).0);
        if text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
            println!("cargo::error={name} is not UTF-8 text: save it as that");
        }
        files.push((name, text));
    }
    Ok(format!("&{files:?}"))
}

/// Players need not download the designer's notes. Their lines stay, blank, for error messages.
fn without_comments(text: &str) -> String {
    lines::lines(text).collect::<Vec<_>>().join("\n")
}
