//! Tiles as SVG, 48 units square about the origin. `style/tiles.css` gives the colours and weights.

use std::fmt::Write;

use emberwire_core::circuit::{Arms, CellView, Current, LaneView, Part, Side, Tile};

const DOT: &str = "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0";
const SQUARE: &str = "M-5-5H5V5H-5z";
const DISC: &str = "M-14 0a14 14 0 1 0 28 0a14 14 0 1 0-28 0";
const HEXAGON: &str = "M0-16 14-8V8L0 16-14 8V-8z";
const BOLT: &str = "M2-9-6 2h5l-1 7 8-11H1z";
const SNOWFLAKE: &str = "M0-8V8M-7-4 7 4M7-4-7 4";
const ROCKS: [(&str, &str); 3] = [
    ("m-19 13 3-23 16-9 18 10 1 21-18 7z", "M-16-10 0-19 18-9 3-2z"),
    ("m-20 8 5-22 20-5 14 13-3 21-21 4z", "M-15-14 5-19 19-6-2-3z"),
    ("m-18 15-1-21 12-13 21 4 6 19-10 14z", "M-19-6-7-19 14-15 1-1z"),
];

#[derive(Clone, Copy)]
pub struct FedLane {
    pub lane: LaneView,
    /// The side by which power came in, if it is to be seen arriving.
    pub from: Option<Side>,
}

/// A tile with no power, as in the cache.
pub fn node(tile: Tile) -> String {
    let mut svg = Svg::new();
    svg.dark_wire(tile.arms());
    svg.emblem(tile, tile.current().filter(|_| tile.part() == Part::Entrance), 0);
    svg.finish()
}

pub fn cell(cell: &CellView, lane: FedLane, cross_lane: Option<FedLane>) -> String {
    laid(cell.tile, usize::from(cell.cell.x + 2 * cell.cell.y), lane, cross_lane)
}

/// `variety` chooses among the rocks.
pub fn laid(tile: Tile, variety: usize, lane: FedLane, cross_lane: Option<FedLane>) -> String {
    let mut svg = Svg::new();
    svg.lane(lane);
    if let Some(cross_lane) = cross_lane {
        svg.emblem(tile, None, 0);
        svg.lane(cross_lane);
    } else {
        svg.emblem(tile, lane.lane.lit, variety);
    }
    svg.finish()
}

/// The valley's switch: a wire on all four sides, with a blade that is shut while it conducts.
pub fn switch(lane: Option<LaneView>) -> String {
    let mut svg = Svg::new();
    let closed = lane.filter(|lane| lane.arms.count() > 0);
    match closed {
        Some(lane) => svg.lane(FedLane { lane, from: None }),
        None => svg.path("wire", "M0-24V24M-24 0H24"),
    }
    let lit = closed.and_then(|lane| lane.lit);
    let state = lit.map(|current| ["lit ", current_class(current)].concat()).unwrap_or_default();
    let _ = write!(svg.0, r#"<g class="is-device {state}">"#);
    svg.path("body", "M-14-11h28v22h-28z");
    svg.path("sign", if closed.is_some() { "M-9 3H9M-6 0v6M6 0v6" } else { "M-10 4h4L5-6M6 4h4" });
    svg.0 += "</g>";
    svg.finish()
}

/// With its power standing still.
pub fn settled(view: &CellView) -> String {
    let still = |lane| FedLane { lane, from: None };
    cell(view, still(view.lane), view.cross_lane.map(still))
}

/// Sparks at the lit arms that end in the air.
pub fn leaks(arms: Arms) -> String {
    if arms.count() == 0 {
        return String::new();
    }
    let mut svg = Svg::new();
    for side in arms.sides() {
        svg.turned("leak", "M0-28v-7M-5-27l-5-5M5-27l5-5", side);
    }
    svg.finish()
}

struct Svg(String);

impl Svg {
    fn new() -> Self {
        Self(r#"<svg viewBox="-24 -24 48 48">"#.into())
    }

    fn finish(self) -> String {
        self.0 + "</svg>"
    }

    fn path(&mut self, class: &str, outline: &str) {
        self.turned(class, outline, Side::North);
    }

    /// Draws a shape that points up so that it points to `side`.
    fn turned(&mut self, class: &str, outline: &str, side: Side) {
        let degrees = match side {
            Side::North => 0,
            Side::East => 90,
            Side::South => 180,
            Side::West => 270,
        };
        let _ = write!(self.0, r#"<path class="{class}" d="{outline}" transform="rotate({degrees})"/>"#);
    }

    fn dark_wire(&mut self, arms: Arms) {
        self.path("wire", &strokes(arms, None));
    }

    fn lane(&mut self, FedLane { lane, from }: FedLane) {
        self.dark_wire(lane.arms);
        let Some(current) = lane.lit else { return };
        let (outline, motion) = (strokes(lane.arms, from), if from.is_some() { " arriving" } else { "" });
        self.path(&["flow ", current_class(current), motion].concat(), &outline);
        if current == Current::Frost {
            self.path(&["hollow", motion].concat(), &outline);
        }
    }

    /// What stands at the middle of a tile.
    fn emblem(&mut self, tile: Tile, lit: Option<Current>, variety: usize) {
        let frost = tile.current().or(lit) == Some(Current::Frost);
        let (body, sign) = match tile.part() {
            Part::Wall => ROCKS[variety % ROCKS.len()],
            Part::Wire if tile.arms().count() == 1 => ("M-8-8H8V8H-8z", ""),
            Part::Wire => (if frost { SQUARE } else { DOT }, ""),
            Part::Entrance => (if frost { HEXAGON } else { DISC }, ""),
            Part::Exit if tile.current() == Some(Current::Frost) => (HEXAGON, ""),
            Part::Exit => (DISC, if tile.current().is_some() { "" } else { DOT }),
            Part::Bonus => ("M0-16 14 0 0 16-14 0z", ""),
            Part::Hazard => ("M0-15 15 11h-30z", "M0-5v7m0 4v.5"),
            Part::Bridge => ("M-13-8h26V8h-26z", "M-16-11l3 3h26l3-3M-16 11l3-3h26l3 3"),
            Part::Diode => ("M0-11 11 9h-22z", "M-10-12h20"),
            Part::Gate => ("M-13 12V0a13 13 0 0 1 26 0v12z", "M-5 1l5-5 5 5M-5 7l5-5 5 5"),
            Part::Lock => ("M0-18 13-8v20h-26V-8z", "M-6-2H6M-6 5H6"),
            Part::Delay => ("M-9-12H9l3 3V9l-3 3H-9l-3-3V-9z", "M-5-7H5L-5 7H5z"),
            _ => return,
        };
        let tint = tile.current().or(lit).map_or("", current_class);
        let state = if lit.is_some() { "lit" } else { "" };
        let _ = write!(self.0, r#"<g class="is-{} {tint} {state}">"#, part_class(tile.part()));
        let facing = tile.output().unwrap_or(Side::North);
        if tile.part() == Part::Exit {
            self.path("ring", body);
        }
        self.turned("body", body, facing);
        self.turned("sign", sign, facing);
        if tile.part() == Part::Bridge {
            self.path("wire", "M-24 0H24");
        }
        match tile.current() {
            Some(Current::Ember) => self.path("bolt", BOLT),
            Some(Current::Frost) => self.path("sign", SNOWFLAKE),
            None => {}
        }
        self.0 += "</g>";
    }
}

/// One stroke to each arm's end. With `from`, each starts there, so that power is seen to pass through.
fn strokes(arms: Arms, from: Option<Side>) -> String {
    let start = from.map_or("0 0", middle_of);
    let end = |side: Side| if from == Some(side) { "0 0" } else { middle_of(side) };
    arms.sides().map(|side| ["M", start, "L0 0L", end(side)].concat()).collect()
}

fn middle_of(side: Side) -> &'static str {
    match side {
        Side::North => "0-24",
        Side::East => "24 0",
        Side::South => "0 24",
        Side::West => "-24 0",
    }
}

fn current_class(current: Current) -> &'static str {
    if current == Current::Frost { "frost" } else { "ember" }
}

fn part_class(part: Part) -> &'static str {
    match part {
        Part::Wall => "wall",
        Part::Wire => "hub",
        Part::Entrance => "entrance",
        Part::Exit => "exit",
        Part::Bonus => "bonus",
        Part::Hazard => "hazard",
        Part::Bridge => "bridge",
        _ => "device",
    }
}
