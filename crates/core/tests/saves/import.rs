//! Import takes what people really bring, and names what is wrong with the rest.

use data_encoding::BASE64_NOPAD;
use emberwire_core::save::{self, Unreadable};
use serde_json::{Value, json};

use crate::fuzz::seal;
use crate::played;
use crate::stored::game_of;

#[track_caller]
fn check_refused(input: impl AsRef<[u8]>, expected: Unreadable) {
    let shown = String::from_utf8_lossy(input.as_ref()).chars().take(80).collect::<String>();
    assert_eq!(save::import(input.as_ref()).err(), Some(expected), "{shown}");
}

fn wrap(text: &str, width: usize, before: &str, after: &str) -> String {
    let chars: Vec<char> = text.chars().collect();
    chars.chunks(width).map(|line| format!("{before}{}{after}", String::from_iter(line))).collect()
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

/// As the first release spelt it.
pub fn code_of(unpacked: &[u8]) -> String {
    let body = BASE64_NOPAD.encode(&miniz_oxide::deflate::compress_to_vec_zlib(unpacked, 1));
    format!("EMBERWIRE1:{}:{body}:END", body.len())
}

#[test]
fn every_reachable_state_comes_back_the_same() {
    for seed in 0..60 {
        let game = played(seed, i64::from(seed * seed));
        for text in [save::export(&game), save::encode(&game)] {
            assert!(save::import(text.as_bytes()).as_ref() == Ok(&game), "seed {seed}");
        }
    }
}

#[test]
fn a_code_or_a_save_survives_mail_chat_and_editors() {
    let game = played(3, 200);
    for text in [save::export(&game), save::encode(&game), code_of(save::encode(&game).as_bytes())] {
        let forms: [(&str, Vec<u8>); 17] = [
            ("spaces round it", format!(" \t{text} \n\n").into()),
            ("wrapped", wrap(&text, 76, "", "\n").into()),
            ("wrapped inside the marks", wrap(&text, 5, "", "\r\n").into()),
            ("old Mac lines", wrap(&text, 64, "", "\r").into()),
            ("a reply to a reply", wrap(&text, 70, "> > ", "\r\n").into()),
            ("quoted", format!("\"{text}\"").into()),
            ("curly quotes", format!("“{text}”").into()),
            ("a code block", format!("```\n{text}\n```").into()),
            (
                "in a message",
                format!("Re: EMBERWIRE {{save}}\nHere: {text}. Bye!\nSent from my phone").into(),
            ),
            ("from a console", serde_json::to_vec(&text).unwrap()),
            ("from a spreadsheet", format!("\"{}\"", text.replace('"', "\"\"")).into()),
            ("a byte-order mark", format!("\u{feff}{text}").into()),
            ("Windows-1252 round it", [b"Voil\xe0: ", text.as_bytes()].concat()),
            ("UTF-16LE", utf16(&format!("\u{feff}{text}\r\n"), u16::to_le_bytes)),
            ("UTF-16BE", utf16(&format!("\u{feff}{text}"), u16::to_be_bytes)),
            ("UTF-16LE, unmarked", utf16(&text, u16::to_le_bytes)),
            ("UTF-16BE, unmarked", utf16(&text, u16::to_be_bytes)),
        ];
        for (form, bytes) in forms {
            assert_eq!(save::import(&bytes).map(|read| read == game), Ok(true), "{form}: {}", &text[..9]);
        }
    }
}

#[test]
fn a_code_survives_what_is_put_inside_it() {
    let game = played(3, 200);
    let code = save::export(&game);
    let resent = format!("{}… sorry, again:\n{code}", &code[..90]);
    let broken = [" ", "\u{a0}", "\u{200b}", "\u{ad}", "=\r\n"].map(|filler| wrap(&code, 40, "", filler));
    for text in broken.iter().chain([&resent]) {
        assert_eq!(save::import(text.as_bytes()).map(|read| read == game), Ok(true), "{text}");
    }
}

#[test]
fn a_code_is_capitals_and_digits_and_survives_any_change_that_keeps_them() {
    let game = played(3, 200);
    let code = save::export(&game);
    assert!(code.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit()));
    let forms = [
        code.to_lowercase(),
        wrap(&code, 4, "", "-"),
        wrap(&code, 60, "**", "**%0D%0A"),
        format!("https://example.org/?text=Here+it+is%3A+{code}&lang=en"),
        format!("My Emberwire 2027 game, in year 3: {code}, and that is the end"),
    ];
    for text in forms {
        assert_eq!(save::import_text(&text).map(|read| read == game), Ok(true), "{text}");
    }
}

#[test]
fn a_first_releases_code_survives_a_web_form_and_a_change_of_case_is_named() {
    let game = played(3, 200);
    let code = code_of(save::encode(&game).as_bytes());
    assert!(code.contains('+') && code.contains('/'));
    let escaped = code.replace('+', "%2B").replace('/', "%2F").replace(':', "%3A");
    let spaced = code.replace('+', " ");
    for text in [escaped, wrap(&spaced, 70, "> ", "\r\n"), format!("Here it is {spaced} bye")] {
        assert_eq!(save::import_text(&text).map(|read| read == game), Ok(true), "{text}");
    }
    check_refused(code.to_uppercase(), Unreadable::Altered);
    check_refused(code.to_lowercase(), Unreadable::Altered);
}

#[test]
fn a_save_survives_another_json_tool() {
    let game = played(4, 200);
    let sorted: Value = serde_json::from_str(&save::encode(&game)).unwrap();
    let pretty = format!("{sorted:#}");
    for text in [pretty.replace('\n', "\n> "), pretty.replace('"', "”"), pretty] {
        assert_eq!(save::import(text.as_bytes()).map(|read| read == game), Ok(true));
    }
}

#[test]
fn a_text_cut_anywhere_is_called_cut_short() {
    let game = played(5, 30);
    let (code, json) = (save::export(&game), save::encode(&game));
    for end in "EMBERWIRE1".len()..code.len() {
        check_refused(&code[..end], Unreadable::CutShort);
    }
    for end in (r#"{"app":"emberwire""#.len()..json.len()).step_by(7) {
        check_refused(&json.as_bytes()[..end], Unreadable::CutShort);
    }
    check_refused(&code[200..], Unreadable::CutShort);
    check_refused(format!("{}{}", &code[..100], &code[176..]), Unreadable::CutShort);
    check_refused(format!("{}\n\nSent from my phone", &code[..300]), Unreadable::CutShort);
}

#[test]
fn a_changed_character_is_called_altered() {
    let game = played(5, 30);
    let code = save::export(&game);
    for at in (20..code.len() - 20).step_by(13) {
        for wrong in ["A", "B", "!", "é"].into_iter().filter(|&wrong| wrong != &code[at..=at]) {
            check_refused(format!("{}{wrong}{}", &code[..at], &code[at + 1..]), Unreadable::Altered);
        }
    }
    let mut json: Value = serde_json::from_str(&save::encode(&game)).unwrap();
    json["game"]["cheat"] = true.into();
    check_refused(json.to_string(), Unreadable::Altered);
    check_refused(code_of(json.to_string().as_bytes()), Unreadable::Altered);
}

#[test]
fn a_newer_version_is_named_before_anything_else_is_checked() {
    let game = played(5, 30);
    let (this, next) = (save::VERSION.to_string(), (save::VERSION + 1).to_string());
    check_refused(save::export(&game).replacen(&this, &next, 1), Unreadable::Newer);
    check_refused(save::encode(&game).replacen(&this, &next, 1), Unreadable::Newer);
    check_refused(r#"{"app":"emberwire","version":27,"checksum":"?"}"#, Unreadable::Newer);
}

#[test]
fn strangers_are_named() {
    check_refused("", Unreadable::Empty);
    check_refused("\u{feff} \r\n", Unreadable::Empty);
    check_refused("eggs\nmilk\n2 kg flour {wholemeal}\nEMBERWIRE batteries", Unreadable::NotASave);
    check_refused([0x89, b'P', b'N', b'G', 0, 0xff, 0xfe], Unreadable::NotASave);
    check_refused(r#"{"version":15,"cookies":12}"#, Unreadable::OtherGame);
    check_refused(
        BASE64_NOPAD.encode(b"2.052||1700000000000;1700000000000;Bakery|1111"),
        Unreadable::OtherGame,
    );
}

#[test]
fn too_much_is_refused() {
    let code = save::export(&played(5, 30));
    let padded = |length: usize| code.clone() + &" ".repeat(length - code.len());
    assert!(save::import(padded(2_000_000).as_bytes()).is_ok());
    check_refused(padded(2_000_001), Unreadable::TooLarge);
    let save = save::encode(&played(5, 30));
    let unpacked = |length: usize| code_of((save.clone() + &" ".repeat(length - save.len())).as_bytes());
    assert!(save::import(unpacked(500_000).as_bytes()).is_ok());
    check_refused(unpacked(500_001), Unreadable::TooLarge);
    for stuffing in [json!(vec![0; 250_000]), json!(vec![json!({}); 10_000])] {
        let mut game = game_of(&save);
        game["unknown"] = stuffing;
        check_refused(seal(&game), Unreadable::TooLarge);
    }
    let deep = format!(
        r#"{{"app":"emberwire","version":1,"checksum":0,"game":{}}}"#,
        "[".repeat(99_999) + &"]".repeat(99_999)
    );
    check_refused(deep, Unreadable::Altered);
}
