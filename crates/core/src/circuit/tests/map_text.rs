//! Map files read back as they were written, and a faulty one names its line and cause.

use crate::circuit::{Board, Map};

const GOOD: &str = "// A note.\nid: a\nname: A\narea: Sentience\ncache: ─ D─>\n\nS╶ . X╴\n.  . #\n";

#[test]
fn every_campaign_board_reads_back_from_its_own_text() {
    for map in Map::campaign() {
        assert_eq!(map.board().to_string().parse::<Board>().as_ref(), Ok(map.board()));
    }
}

#[test]
fn any_line_ending_serves() {
    for ending in ["\r\n", "\r"] {
        assert_eq!(GOOD.replace('\n', ending).parse::<Map>(), GOOD.parse::<Map>());
    }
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
