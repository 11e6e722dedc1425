//! Small crates before and after a change, read by the real rustdoc.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use tempfile::TempDir;

use super::run;

struct Release(TempDir);

impl Release {
    fn of(source: &str) -> Self {
        let release = Self(TempDir::new().unwrap());
        fs::write(release.list(), "").unwrap();
        release.run(source, true).unwrap();
        release
    }

    fn list(&self) -> PathBuf {
        self.0.path().join("released.txt")
    }

    fn run(&self, source: &str, record: bool) -> Result<String> {
        fs::write(self.0.path().join("sample.rs"), source).unwrap();
        let output = Command::new("rustdoc")
            .args(["sample.rs", "--edition=2024", "-Zunstable-options", "--output-format=json", "-o", "."])
            .env("RUSTC_BOOTSTRAP", "1")
            .current_dir(&self.0)
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        run(&self.0.path().join("sample.json"), &self.list(), record)
    }
}

#[test]
fn a_breaking_change_fails_and_names_what_was_lost() {
    for (before, after, lost) in [
        ("pub fn a() {}", "pub fn b() {}", "pub fn a()"),
        ("pub fn a(_: u8) {}", "pub fn a(_: u16) {}", "pub fn a(u8)"),
        ("pub const fn a() {}", "pub fn a() {}", "const fn a()"),
        ("pub enum E { A }", "pub enum E { A, B }", "enum E has exactly {A}"),
        ("pub enum E { A }", "#[non_exhaustive] pub enum E { A }", "enum E has exactly {A}"),
        ("pub enum E { A }", "pub enum E { A { x: u8 } }", "E::A is exhaustive"),
        ("pub enum E { A { x: u8 } }", "pub enum E { A { x: u8, y: u8 } }", "E::A has exactly {x}"),
        ("pub struct S { pub x: u8 }", "pub struct S { pub x: u8, pub y: u8 }", "struct S has exactly {x}"),
        ("pub struct S { pub x: u8 }", "pub struct S { pub x: u8, y: u8 }", "struct S has exactly {x}"),
        ("pub struct S(pub u8);", "pub struct S(pub u8, u8);", "pub struct S(pub u8)"),
        ("pub trait T { fn a(); }", "pub trait T { fn a(); fn b(); }", "trait T requires exactly {a}"),
        ("pub trait T { fn a() {} }", "pub trait T { fn a(); }", "trait T requires exactly {}"),
        ("pub trait T {}", "pub trait T { fn a<X>(&self) {} }", "trait T can be dyn"),
        ("pub struct S(u8);", "pub struct S(std::rc::Rc<u8>);", "impl Send for S"),
        ("#[derive(Clone)] pub struct S;", "pub struct S;", "impl Clone for S"),
        (
            "#[derive(PartialEq, PartialOrd)] #[non_exhaustive] pub enum E { A }",
            "#[derive(PartialEq, PartialOrd)] #[non_exhaustive] pub enum E { B, A }",
            "E::A sorts at 0",
        ),
    ] {
        let error = Release::of(before).run(after, false).expect_err(after).to_string();
        assert!(error.contains(&format!("\n- {lost}\n")), "{after}: {error}");
    }
}

#[test]
fn a_compatible_change_passes() {
    for (before, after) in [
        ("pub fn a(x: u8) {}", "pub const fn a(y: u8) {}"),
        (
            "mod a { pub struct S; } pub use a::S; pub fn f(_: S) {}",
            "mod b { pub mod c { pub struct S; } } pub use b::c::S; pub fn f(_: S) {}",
        ),
        ("#[non_exhaustive] pub enum E { A }", "#[non_exhaustive] pub enum E { B, A }"),
        ("#[non_exhaustive] pub struct S { pub x: u8 }", "pub struct S { pub x: u8, pub y: u8 }"),
        ("pub struct S { pub x: u8, y: u8 }", "pub struct S { pub x: u8, pub z: u8, w: u8 }"),
        ("pub struct S(u8, u8);", "pub struct S { x: u8 }"),
        ("pub struct S(std::rc::Rc<u8>);", "pub struct S(u8);"),
        ("pub trait T { fn a(&self); }", "pub trait T { fn a(&self); fn b(&self) {} }"),
    ] {
        Release::of(before).run(after, false).unwrap_or_else(|error| panic!("{after}: {error}"));
    }
}

#[test]
fn additions_are_shown_until_they_are_recorded_and_are_held_from_then_on() {
    let (first, second) = ("pub fn a() {}", "pub fn a() {} pub fn b(_: String) {}");
    let release = Release::of(first);
    assert!(release.run(second, false).unwrap().ends_with(".\n+ pub fn b(String)\n"));
    release.run(second, true).unwrap();
    assert!(!release.run(second, false).unwrap().contains('+'));
    assert!(release.run(first, true).is_err(), "recording must not drop a line");
    assert_eq!(fs::read_to_string(release.list()).unwrap(), "pub fn a()\npub fn b(String)\n");
}

#[test]
fn a_format_that_cannot_be_read_is_named() {
    let release = Release::of("pub fn a() {}");
    let json = release.0.path().join("newer.json");
    fs::write(&json, r#"{"format_version": 999}"#).unwrap();
    let error = run(&json, &release.list(), false).unwrap_err().to_string();
    assert!(error.contains("writes format 999") && error.contains("raise public-api"), "{error}");
}
