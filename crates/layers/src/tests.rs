use std::path::Path;

use walkdir::WalkDir;

use super::faults;

#[test]
fn the_apps_imports_run_one_way() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../src");
    let files = WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path());
    let source = |file: std::path::PathBuf| {
        let module = file.strip_prefix(&root).unwrap().with_extension("");
        let parts: Vec<_> =
            module.iter().map(|part| part.to_str().unwrap()).filter(|&part| part != "mod").collect();
        (parts.join("::"), std::fs::read_to_string(&file).unwrap())
    };
    let is_source = |file: &std::path::PathBuf| file.extension().is_some_and(|extension| extension == "rs");
    let sources: Vec<_> = files.filter(is_source).map(source).collect();
    assert!(sources.iter().any(|(module, _)| module == "ui::kit::button"));
    assert_eq!(Vec::from_iter(faults(&sources).unwrap()), [""; 0]);
}

/// The faults of a small sound app, once these modules have been put in.
fn faults_with(changes: &[(&str, &str)]) -> Vec<String> {
    let sound = [
        ("ui::kit", "mod button; pub use button::Button;"),
        ("ui::kit::button", ""),
        ("ui::shell", "use super::market::Screen;"),
        ("ui::people", "mod row; pub use row::Row;"),
        ("ui::people::row", "use crate::ui::kit::Button;"),
        ("ui::market", "mod screen; mod stall; pub use screen::Screen;"),
        ("ui::market::screen", "use super::stall::Stall; use crate::ui::{kit, people::Row};"),
        ("ui::market::stall", ""),
    ];
    let sources: Vec<_> =
        sound.iter().chain(changes).map(|&(module, text)| (module.into(), text.into())).collect();
    faults(&sources).unwrap().into_iter().collect()
}

#[test]
fn each_kind_of_fault_is_named() {
    assert_eq!(faults_with(&[]), [""; 0]);
    assert_eq!(
        faults_with(&[("ui::kit::button", "fn draw() { crate::ui::people::Row() }")]),
        ["ui::kit::button imports ui::people::Row, from a layer above it"]
    );
    assert_eq!(
        faults_with(&[("ui::market::stall", "use crate::ui::people::row::Row;")]),
        ["ui::market::stall reaches past the root of a feature, to ui::people::row::Row"]
    );
    assert_eq!(
        faults_with(&[("ui::people::row", "use crate::ui::market::Screen;")]),
        ["a circle: ui::market, ui::people"]
    );
    assert_eq!(
        faults_with(&[("ui::market::stall", "use super::Screen;")]),
        ["a circle: ui::market::screen, ui::market::stall"]
    );
}
