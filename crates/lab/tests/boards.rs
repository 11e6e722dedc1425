//! `lab solve` on maps and codes as people type, save and paste them.

mod support;

use support::{lab, refusal, run};

const MAP: &str = "// A note.\nid: a\nname: A\narea: Sentience\nsealed: yes\ncache: ─ ─\n\nS╶ . . X╴\n";
/// Another board than the map's.
const CODE: &str = "EWB1xe0mg31298g8m02006rsh65";

/// UTF-8 and both orders of UTF-16, each with its byte-order mark.
fn encodings(text: &str) -> [Vec<u8>; 3] {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    [marked.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
}

#[test]
fn a_map_or_a_code_reads_the_same_in_any_marked_encoding() {
    for (text, drawn) in [(MAP, "\nsealed: yes\ncache:"), (CODE, "\n\ncache:")] {
        let clean = lab("solve -", text);
        assert!(clean.contains("solutions: 1\n") && clean.contains(drawn), "{clean}");
        for bytes in encodings(text) {
            assert_eq!(String::from_utf8(run("solve -", &bytes).stdout).unwrap(), clean);
        }
    }
}

#[test]
fn a_code_is_found_in_an_argument_or_a_message() {
    let expected = lab(&format!("solve {CODE}"), "");
    assert_eq!(lab(&format!("solve {}", CODE.to_uppercase()), ""), expected);
    let message = format!("Name: Ada\n\nhttps://example.org/#/circuit/{CODE}\n─ ─ ─\n");
    assert_eq!(lab("solve -", &message), expected);
}

#[test]
fn a_faulty_map_is_named_though_a_comment_holds_a_code() {
    for (good, bad, named) in [
        ("X╴", "Y╴", "line 8: `Y╴` is not a tile"),
        ("cache:", "cahce:", "line 6: `cahce` is not one of"),
        ("Sentience", "Sentiance", "line 4: `area` must be"),
        (". .", "─ ─", "line 8: the map is won"),
    ] {
        let error = refusal("solve -", MAP.replace("A note.", CODE).replace(good, bad).as_bytes());
        assert!(error.contains(named), "{error}");
    }
}

#[test]
fn a_file_that_is_no_map_or_no_text_says_so() {
    let unmarked: Vec<u8> = MAP.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, named) in [
        (&b"eggs, milk"[..], "no map and no board code"),
        (b"cache: \xc4\nS\xc4 . X\xc4", "not UTF-8"),
        (&unmarked, "not UTF-8"),
    ] {
        let error = refusal("solve -", bytes);
        assert!(error.contains(named), "{error}");
    }
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_refused() {
    assert!(refusal("solve /dev/zero", b"").contains("at most 100000 bytes"));
}

#[test]
fn what_is_quoted_back_is_escaped_and_short() {
    let token = format!("\u{1b}[2J\u{7}\u{202e}{}", "z".repeat(15_000));
    for error in [
        refusal("solve -", MAP.replace("X╴", &token).as_bytes()),
        refusal("solve -", MAP.replace("name", &token).as_bytes()),
        refusal(&format!("solve {token}"), b""),
        refusal(&format!("inspect {token}"), b""),
        refusal(&format!("new --seed 1 --at {token}"), b""),
    ] {
        assert!(error.contains("zzz") && error.len() < 700, "{error}");
        assert!(!error.contains(['\u{1b}', '\u{7}', '\u{202e}']), "{error}");
    }
}

#[test]
fn a_board_with_countless_solutions_gets_a_lower_bound() {
    let rows = |count| ". . . . . . .\n".repeat(count);
    let map = format!(
        "cache:{}\n{}. S┼ . . . . .\n{}. . . . X┼ . .\n{}",
        " ├ ┤ ┬ ┴ ┼ ┼ ┼".repeat(2),
        rows(2),
        rows(2),
        rows(2)
    );
    let report = lab("solve -", &map);
    assert!(report.starts_with("solvable: yes\n") && report.contains(" or more\n"), "{report}");
}
