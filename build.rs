//! Makes Rust from the app's part of the catalogue.

use std::{env, fs, io, path::Path};

use emberwire_catalogue::{Catalogue, Owner};

const CATALOGUE: &str = "locales/en.json";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let json = fs::read_to_string(CATALOGUE)?;
    let out_dir = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    match Catalogue::parse(&json).and_then(|catalogue| catalogue.keys(Owner::App, &[])) {
        Ok(code) => fs::write(Path::new(&out_dir).join("keys.rs"), code)?,
        Err(fault) => println!("cargo::error={CATALOGUE}: {fault}"),
    }
    Ok(())
}
