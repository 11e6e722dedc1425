//! Bundles `assets/maps/*.map` in file name order, so that adding a map is adding one file.

#[path = "src/circuit/text/lines.rs"]
mod lines;

use std::{env, fs, io, path::Path};

const MAPS: &str = "../../assets/maps";

fn main() -> io::Result<()> {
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
    let out_dir = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out_dir).join("maps.rs"), format!("&{files:?}"))
}

/// Players need not download the designer's notes. Their lines stay, blank, for error messages.
fn without_comments(text: &str) -> String {
    lines::lines(text).collect::<Vec<_>>().join("\n")
}
