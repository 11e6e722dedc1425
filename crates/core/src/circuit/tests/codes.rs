//! A code holds a whole board, survives a chat app, and is refused plainly when it cannot be read.

use proptest::prelude::*;

use super::{Player, board, puzzle, random};
use crate::circuit::code::seal;
use crate::circuit::{CodeError, Draft, LONGEST_TITLE, Map, Part, Part::*, Puzzle};

const GROUND: &[Part] =
    &[Empty, Empty, Empty, Wall, Wire, Entrance, Hazard, Bridge, Diode, Gate, Lock, Delay];
const CACHE: &[Part] = &[Wire, Bridge, Diode, Gate, Lock, Delay];

const SMALL: &str = "cache: ─ ─; S╶ . . X╴";
const EVERY_PART: &str =
    "sealed: yes; cache: ─ ─ ┬ %┼ D│v &┴^ =├>; S╶ . # *╴f X╷e; S╶f . ~─ !╴ .; ┐ %┼ D─< &┤< =┬v";

/// Links like these are in people's chats. They must open in every release.
const PINNED: [(&str, &str, &str); 2] = [
    ("EWB1xe0mg31298g8m02006rsh65", SMALL, ""),
    (
        "EWB1xn2ns31j10r226hge4gen0d805cgq78mjcp9ax3p814278wy01cd4jvggy42grh4q1vp3y7b6gww1wa12rzkmc91p9jxt3",
        EVERY_PART,
        "Größe 火 🔥",
    ),
];

fn code() -> &'static str {
    PINNED[1].0
}

/// The symbols between the length and the checksum.
fn body(code: &str) -> Vec<u8> {
    let value = |letter| "0123456789abcdefghjkmnpqrstvwxyz".find(letter).unwrap() as u8;
    code[7..code.len() - 6].chars().map(value).collect()
}

#[test]
fn pinned_codes_open_for_ever() {
    for (code, text, title) in PINNED {
        assert_eq!(Puzzle::read(code), Ok(puzzle(text, title)));
    }
}

#[test]
fn every_map_survives_a_round_trip() {
    for map in Map::campaign() {
        let puzzle = Puzzle::new(map.board(), map.name()).unwrap();
        assert_eq!(Puzzle::read(&puzzle.code()), Ok(puzzle));
    }
}

#[test]
fn the_fullest_board_with_the_longest_title_fits() {
    let text = format!("cache: ─ │ ┌ ┐ └ ┘; S╶ # # # # # X╴{}", "; # # # # # # #".repeat(7));
    let fullest = puzzle(&text, &"🔥".repeat(LONGEST_TITLE));
    assert_eq!(fullest.code().len(), 451);
    assert_eq!(Puzzle::read(&fullest.code()), Ok(fullest));
}

#[test]
fn a_code_holds_the_board_before_any_move() {
    assert_eq!(puzzle("cache: ─ ─; S╶ [─] . X╴", ""), puzzle(SMALL, ""));
}

#[test]
fn a_code_survives_wrapping_quoting_and_punctuation() {
    let (link, expected) = (format!("https://example.org/EWB/#/circuit/{}", code()), Puzzle::read(code()));
    let broken = |every: usize, by: &str| {
        let lines: Vec<_> = link.as_bytes().chunks(every).map(|line| str::from_utf8(line).unwrap()).collect();
        lines.join(by)
    };
    let mut messages = vec![
        format!("Try this ({link}), it is good!"),
        format!("{link}\nSent from my phone"),
        format!("{}… {link}", &link[..60]),
        format!("[{link}]({link})"),
    ];
    messages.extend([".", ",", "!?", ")", "\u{2019}", "%22", "*", "_"].map(|mark| format!("{link}{mark}")));
    for every in [1, 7, 36, 72] {
        messages.extend(
            ["\n", "\r\n> ", "-\n", "\u{200b}", "\u{ad}", "%20", "%0D%0A"].map(|by| broken(every, by)),
        );
    }
    assert!(expected.is_ok());
    for message in messages {
        assert_eq!(Puzzle::read(&message), expected, "{message}");
    }
}

#[test]
fn a_code_opens_in_any_case_escaped_or_retyped() {
    let escaped = |text: &str| text.bytes().map(|byte| format!("%{byte:02X}")).collect::<String>();
    for (code, text, title) in PINNED {
        let link = format!("https://example.org/#/circuit/{code}");
        let (head, tail) = code.split_at(12);
        for message in [
            link.to_uppercase(),
            link.to_lowercase(),
            format!("Ewb{}", &code[3..]),
            escaped(&link),
            escaped(&escaped(&link)).to_lowercase(),
            format!("https://example.org/out?to=%2523%252Fcircuit%252F{head}%250D%250A{tail}&from=mail"),
            format!("{head}+{tail}"),
            format!("EWB1x{}", code[5..].replace('0', "O").replace('1', "l")),
        ] {
            assert_eq!(Puzzle::read(&message), Ok(puzzle(text, title)), "{message}");
        }
        assert_eq!(Puzzle::read(&link[..link.len() - 1].to_lowercase()), Err(CodeError::Damaged));
    }
}

#[test]
fn a_code_that_is_cut_short_or_altered_is_damaged() {
    let code = code();
    for at in "EWB1".len()..code.len() {
        let (head, tail) = (&code[..at], &code[at + 1..]);
        let other = if code[at..].starts_with('7') { '8' } else { '7' };
        for damaged in [head.to_owned(), format!("{head}{tail}"), format!("{head}{other}{tail}")] {
            assert_eq!(Puzzle::read(&damaged), Err(CodeError::Damaged), "{damaged}");
        }
    }
}

#[test]
fn each_other_fault_has_its_own_error() {
    let mut too_wide = body(code());
    too_wide[0] |= 15;
    for (text, error) in [
        (String::new(), CodeError::Missing),
        ("https://example.org/#/circuit/nothing".into(), CodeError::Missing),
        ("a new B2 board for a newbie".into(), CodeError::Missing),
        (code().replace("EWB1", "EWB2").to_uppercase(), CodeError::Newer),
        (code().replace("EWB1", "EWB2"), CodeError::Newer),
        ("EWB99999999999999999999xanything".into(), CodeError::Newer),
        (seal(&[1; 451]), CodeError::Oversized),
        (seal(&too_wide), CodeError::Oversized),
        (code().repeat(1_000), CodeError::Oversized),
    ] {
        assert_eq!(Puzzle::read(&text), Err(error), "{text:.80}");
    }
}

#[test]
fn a_title_is_kept_as_plain_text_of_bounded_length() {
    let opened = |title: &str| {
        let sent = Puzzle { board: board(SMALL), title: title.into() };
        Puzzle::read(&sent.code()).unwrap().title().to_owned()
    };
    assert_eq!(opened("<b onclick=\"x()\">&amp;"), "<b onclick=\"x()\">&amp;");
    assert_eq!(opened("  one\n\u{202e}two\0 "), "onetwo");
    assert_eq!(opened(&"é".repeat(100)), "é".repeat(LONGEST_TITLE));
}

proptest! {
    #![proptest_config(random::config(200))]

    #[test]
    fn any_playable_board_survives_a_round_trip(board in random::board((4, 3), GROUND, CACHE, 6), title in ".{0,50}") {
        let puzzle = Puzzle::new(&board, &title);
        prop_assume!(puzzle.is_ok());
        let puzzle = puzzle.unwrap();
        prop_assert_eq!(Puzzle::read(&puzzle.code()), Ok(puzzle));
    }

    #[test]
    fn noise_is_refused(text in "(EWB|1x|[0-9a-z]{1,30}|%|\\PC){0,30}") {
        prop_assert!(Puzzle::read(&text).is_err());
    }
}

/// The checksum is made good again, so that the change reaches the reader of the board.
#[test]
fn whatever_an_altered_body_opens_can_be_played_and_saved() {
    let (sound, mut opened) = (body(code()), 0);
    for (at, flip) in (0..sound.len()).flat_map(|at| (1..32).map(move |flip| (at, flip))) {
        let mut altered = sound.clone();
        altered[at] ^= flip;
        let Ok(puzzle) = Puzzle::read(&seal(&altered)) else { continue };
        opened += 1;
        assert!(Draft::from(puzzle.clone()).is_valid());
        let mut player = Player::default();
        player.ask(puzzle).unwrap();
        let saved = serde_json::to_string(&player.circuit).unwrap();
        assert!(player.circuit.validate(), "{saved}");
        assert_eq!(serde_json::from_str(&saved).ok(), Some(player.circuit), "{saved}");
    }
    assert!(opened > 100, "{opened}");
}
