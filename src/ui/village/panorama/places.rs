//! Where everything stands in the 390 by 260 view. A drawing's origin is the middle of its foot.

/// `x` from the left and `y` from the top.
pub type Point = (i16, i16);

/// The meadow, which the camera closes in on, lies below this line. The hills behind it stay put.
pub const MEADOW_TOP: i16 = 180;
/// The closest camera, in percent.
pub const CLOSEST_ZOOM: u8 = 140;

pub const FIRE: Point = (152, 229);
pub const SHAFT: Point = (222, 231);
pub const BERRIES: Point = (92, 231);
pub const CARAVAN: Point = (362, 236);

/// Offsets from the fire, the berries and the shaft. Their number caps the figures drawn.
pub const SEATS: [Point; 6] = [(-13, 1), (13, 1), (-8, -6), (8, -6), (-22, 6), (22, 6)];
pub const FORAGING: [Point; 4] = [(16, 4), (-14, 5), (1, 9), (-22, -2)];
pub const DIGGING: [Point; 3] = [(-18, 3), (17, 5), (-27, 7)];
/// Offsets from a building.
pub const WORKING: [Point; 2] = [(-16, 5), (15, 6)];
pub const BUILDING: [Point; 3] = [(-23, 4), (23, 4), (0, 8)];

/// The cottages in the order that they are built, one a level.
pub const COTTAGES: [Point; 5] = [(188, 203), (150, 199), (226, 199), (169, 187), (208, 186)];

/// The lines along which wires run, one in front of each terrace.
pub const WIRE_LANES: [i16; 4] = [131, 171, 210, 239];

pub struct Place {
    pub key: &'static str,
    pub at: Point,
    /// The closest camera that still shows the building, in percent.
    pub zoom: u8,
    /// What grows here until the building comes.
    pub wild: &'static str,
}

const fn place(key: &'static str, x: i16, y: i16, zoom: u8, wild: &'static str) -> Place {
    Place { key, at: (x, y), zoom, wild }
}

pub const PLACES: [Place; 20] = [
    place("watchtower", 22, 110, 100, "pines"),
    place("mine", 73, 121, 100, "rocks"),
    place("lodge", 130, 124, 100, "pines"),
    place("school", 188, 126, 100, "bush"),
    place("beacon", 249, 114, 100, "rocks"),
    place("shrine", 300, 123, 100, "oak"),
    place("mill", 358, 115, 100, "pines"),
    place("kiln", 38, 165, 100, "pines"),
    place("smithy", 90, 163, 100, "bush"),
    place("tavern", 146, 159, 100, "oak"),
    place("infirmary", 204, 160, 100, "bush"),
    place("weavery", 260, 162, 100, "oak"),
    place("storehouse", 312, 166, 100, "bush"),
    place("trading_post", 364, 158, 100, "pines"),
    place("quarry", 32, 205, 100, "rocks"),
    place("woodlot", 94, 200, 140, "pines"),
    place("cottages", COTTAGES[0].0, COTTAGES[0].1, 140, "bush"),
    place("well", 268, 200, 140, "bush"),
    place("granary", 310, 199, 125, "oak"),
    place("farm", 288, 229, 130, "flowers"),
];

/// Scenery that is always there, some of it beyond the sides of a phone.
pub const SCENERY: [(&str, Point); 10] = [
    ("berries", BERRIES),
    ("pond", (30, 232)),
    ("oak", (362, 204)),
    ("pines", (392, 206)),
    ("oak", (-22, 222)),
    ("pines", (-64, 200)),
    ("oak", (-150, 226)),
    ("sheep", (424, 228)),
    ("oak", (462, 210)),
    ("pines", (540, 226)),
];
