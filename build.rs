//! Makes Rust from the app's part of the catalogue.

use std::{env, fs, io, path::Path};

use emberwire_catalogue::{Catalogue, Owner};

const CATALOGUE: &str = "locales/en.json";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let json = fs::read_to_string(CATALOGUE)?;
    let json = with_parts(&json)?;
    let out_dir = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    match Catalogue::parse(&json).and_then(|catalogue| catalogue.keys(Owner::App, &[])) {
        Ok(code) => fs::write(Path::new(&out_dir).join("keys.rs"), code)?,
        Err(fault) => println!("cargo::error={CATALOGUE}: {fault}"),
    }
    Ok(())
}

/// Merges in `locales/parts/*.json`, until they are folded into the catalogue.
fn with_parts(json: &str) -> io::Result<String> {
    type Messages = std::collections::BTreeMap<String, String>;
    println!("cargo::rerun-if-changed=locales");
    let mut all: Messages = serde_json::from_str(json)?;
    for part in fs::read_dir("locales/parts").into_iter().flatten() {
        for (key, text) in serde_json::from_slice::<Messages>(&fs::read(part?.path())?)? {
            assert!(all.insert(key.clone(), text.clone()).is_none_or(|old| old == text), "two of `{key}`");
        }
    }
    Ok(serde_json::to_string(&all)?)
}
