//! Map files read back as they were written, and a faulty one names its line and cause.

use crate::circuit::{Board, Fault, MAX_MAP_BYTES, Map};

const GOOD: &str = "// A note.\nid: a\nname: A\narea: Sentience\ncache: ─ D─>\n\nS╶ . X╴\n.  . #\n";

#[test]
fn every_campaign_board_reads_back_from_its_own_text() {
    for map in Map::campaign() {
        assert_eq!(map.board().to_string().parse::<Board>().as_ref(), Ok(map.board()));
    }
}

#[test]
fn any_line_ending_serves() {
    for ending in ["\r\n", "\r", "\u{2028}"] {
        assert_eq!(GOOD.replace('\n', ending).parse::<Map>(), GOOD.parse::<Map>());
    }
}

#[test]
fn a_map_reads_the_same_however_it_is_typed() {
    let clean = format!("{GOOD}sealed: yes\n");
    let expected = clean.parse::<Map>().unwrap();
    for (plain, typed) in [
        ("// A", "\u{feff}// A"),
        ("// A note.", "```text"),
        ("X╴", "X╴ // the exit: it is near, and this comment is long"),
        ("X╴", "X╴//exit"),
        ("\n", " // note\n"),
        ("\n", "\n> > "),
        ("\n", "\0\n"),
        (" ", "\u{a0}"),
        (" ", "\t\u{200b}\u{3000}"),
        ("cache:", "Cache :"),
        ("yes", "Yes"),
        ("Sentience", "SENTIENCE"),
        ("S╶ . X╴", "s╶E . x╴"),
        ("D─>", "d─>"),
    ] {
        assert_eq!(clean.replace(plain, typed).parse().as_ref(), Ok(&expected), "{typed}");
    }
    assert_eq!(GOOD.replace("name: A", "name: In//Out").parse::<Map>().unwrap().name(), "In//Out");
}

#[test]
fn a_map_file_needs_no_heading_but_what_it_has_must_be_right() {
    let fault = |text: &str| Board::from_map_file(text).err().map(|error| error.fault);
    let won = "cache: ─\nS╶ [─] X╴";
    assert_eq!(Board::from_map_file(won).unwrap(), won.parse().unwrap());
    assert_eq!(fault(&format!("area: Sentiance\n{won}")), Some(Fault::BadValue("area")));
    assert_eq!(fault("cache: ─\nS╶ ─ X╴"), Some(Fault::DecidedAlready));
    assert_eq!(fault("S╶ . X╴"), Some(Fault::MissingKey("cache")));
    assert_eq!(fault("Name: Ada\nSee you . . ."), Some(Fault::NoMap));
}

#[test]
fn a_faulty_file_gets_its_line_and_cause() {
    assert_eq!(GOOD.parse::<Map>().unwrap().name(), "A");
    for (good, bad, message) in [
        ("name:", "title:", "line 3: `title` is not one of id, name, area, sealed and cache"),
        ("name:", "id:", "line 3: `id` is given twice"),
        ("name: A", "", "line 8: the `name:` line is missing"),
        ("name: A", "name:", "line 3: `name` is empty"),
        ("Sentience", "Hell", "line 4: `area` must be Awakening, Sentience or Enlightenment"),
        ("// A note.", "sealed: maybe", "line 1: `sealed` must be yes or no"),
        ("D─>", "D─^", "line 5: `D─^` is not a tile"),
        ("D─>", "X╴", "line 5: `X╴` cannot be in the cache"),
        ("D─>", "│ ┌ ┐ └ ┘ ┼", "line 5: a cache holds at most 14 nodes of 6 kinds"),
        ("D─>", &"─ ".repeat(14), "line 5: a cache holds at most 14 nodes of 6 kinds"),
        ("#", "?", "line 8: `?` is not a tile"),
        ("#", "#\n# a note in the style of a shell script", "line 9: `a` is not a tile"),
        ("#", "\u{1b}[2J", "line 8: `\\u{1b}[2J` is not a tile"),
        ("#", &"z".repeat(15_000), "line 8: `zzzzzzzzzzzzzzzzzzzzzzzz…` is not a tile"),
        ("#", &" ".repeat(MAX_MAP_BYTES), "line 1: a map has at most 100000 bytes"),
        ("#", "[│]", "line 8: more `│` are placed than the cache lists"),
        ("#", "", "line 8: this row is not as long as the first"),
        ("#", "X╵", "line 8: a board has exactly one exit"),
        ("#", &"#\n. . ".repeat(8), "line 15: a board is at most 7 wide and 8 high"),
        ("X╴", "X╴ . . . . .", "line 7: a board is at most 7 wide and 8 high"),
        ("#", &"*╴\n*╴ *╴ ".repeat(4), "line 11: a board has at most 8 bonus nodes"),
        ("X╴", ".", "line 8: a board has exactly one exit"),
        ("S╶", ".", "line 8: the board has no entrance"),
        ("S╶ .", "S╶ ─", "line 8: the map is won or a fuse blows before any move"),
    ] {
        assert_eq!(GOOD.replace(good, bad).parse::<Map>().unwrap_err().to_string(), message);
    }
}
