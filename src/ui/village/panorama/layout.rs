//! Turns the model into a list of drawings and their places. Nothing here touches the page.

use std::fmt::Write;

use super::model::{SceneModel, SiteModel};
use super::places::{
    BERRIES, BUILDING, CARAVAN, CLOSEST_ZOOM, COTTAGES, DIGGING, FIRE, FORAGING, MEADOW_TOP, PLACES, Place,
    Point, SCENERY, SEATS, SHAFT, WIRE_LANES, WORKING,
};

/// Each building is drawn this many ways. Later levels add size and a flag.
const LOOKS: u8 = 3;
/// People are drawn smaller by this many percent, so that they do not hide their workplaces.
const FIGURE_SHRINK: i16 = 17;
/// Buildings that leave a tower's stump as their ruin.
const TOWERS: [&str; 5] = ["watchtower", "beacon", "mill", "kiln", "shrine"];
/// Places that have no walls to fall.
const YARDS: [&str; 4] = ["farm", "woodlot", "quarry", "well"];

/// One drawing, put somewhere.
#[derive(Clone)]
pub struct Prop {
    /// The id in the sprite.
    pub drawing: String,
    pub at: Point,
    pub size_percent: i16,
    /// The `y` of the ground under it: the greater is in front.
    pub depth: i16,
    /// Its classes in `scene.css`.
    pub class: &'static str,
    /// The building that a tap opens.
    pub opens: Option<&'static str>,
}

impl Prop {
    fn new(drawing: &str, at: Point, class: &'static str) -> Self {
        // Things shrink with distance.
        let size_percent = 100 + (at.1 - 200) / 6;
        Self { drawing: drawing.into(), at, size_percent, depth: at.1, class, opens: None }
    }

    /// A drawing fixed to this one, at an offset in this one's own units.
    fn part(&self, drawing: &str, (x, y): Point, class: &'static str) -> Self {
        let at = (self.at.0 + x * self.size_percent / 100, self.at.1 + y * self.size_percent / 100);
        Self { drawing: drawing.into(), at, class, opens: None, ..*self }
    }

    /// It changes with anything that is drawn, since a prop is never updated.
    pub fn key(&self) -> String {
        let Self { drawing, at: (x, y), size_percent, depth, class, opens } = self;
        format!("{drawing} {x} {y} {size_percent} {depth} {class} {}", opens.unwrap_or_default())
    }

    pub fn is_in_meadow(&self) -> bool {
        self.depth >= MEADOW_TOP
    }
}

/// The sky, the land and everything on it.
pub fn props(model: &SceneModel) -> Vec<Prop> {
    let mut layout = Layout { model, props: Vec::new() };
    layout.backdrop();
    for (drawing, at) in SCENERY {
        layout.put(drawing, at, "");
    }
    for place in &PLACES {
        match site_at(model, place) {
            Some(site) if place.key == "cottages" => layout.cottages(site),
            Some(site) => layout.site(site, place),
            None => layout.put(place.wild, place.at, ""),
        }
    }
    layout.commons();
    layout.props
}

/// An omen's key, or `ruin`, which has a weather of its own.
pub fn weather(model: &SceneModel) -> Option<&'static str> {
    if model.ruined { Some("ruin") } else { model.weather }
}

/// A young village is seen from close by, and the camera draws back as it spreads.
pub fn zoom_percent(model: &SceneModel) -> u8 {
    let built = PLACES.iter().filter(|place| site_at(model, place).is_some());
    let closest = if model.caravan { 100 } else { CLOSEST_ZOOM };
    built.fold(closest, |zoom, place| zoom.min(place.zoom))
}

/// SVG path data for the wires. They share a trunk and a lane a terrace, so that twenty stay tidy.
pub fn wires(model: &SceneModel) -> String {
    let mut path = String::new();
    for place in &PLACES {
        if !model.ruined && site_at(model, place).is_some_and(|site| site.wired) {
            let ((x, y), (trunk, mouth)) = (place.at, SHAFT);
            let lane = WIRE_LANES.into_iter().find(|&lane| lane > y).unwrap_or(mouth);
            let side = 4 * (x - trunk).signum();
            let rise = 4 * (lane - mouth).signum();
            _ = write!(path, "M{trunk} {mouth}V{}l{side} {rise}H{}l{side} -4V{y}", lane - rise, x - side);
        }
    }
    path
}

fn site_at<'a>(model: &'a SceneModel, place: &Place) -> Option<&'a SiteModel> {
    model.sites.iter().find(|site| site.key == place.key)
}

fn look(key: &str, level: u8) -> String {
    format!("{key}{}", level.clamp(1, LOOKS))
}

struct Layout<'a> {
    model: &'a SceneModel,
    props: Vec<Prop>,
}

impl Layout<'_> {
    fn put(&mut self, drawing: &str, at: Point, class: &'static str) {
        self.props.push(Prop::new(drawing, at, class));
    }

    /// Drawings as wide as the view, in its own coordinates.
    fn backdrop(&mut self) {
        let mut lay = |drawing: &str, depth, class| {
            self.props.push(Prop { size_percent: 100, depth, ..Prop::new(drawing, (0, 0), class) });
        };
        lay(if self.model.season == "winter" { "night" } else { "day" }, 0, "");
        lay("clouds", 1, "drifting");
        lay("mountains", 2, "");
        lay("hills", 4, "");
        lay("meadow", 5, "ground");
        match weather(self.model) {
            Some(key @ ("raid" | "wildfire")) => lay(key, 3, "glowing"),
            Some(key @ ("drought" | "quake" | "frost")) => lay(key, 6, "ground"),
            Some("flood") => lay("flood", 6, "ground lapping"),
            Some("plague") => lay("mist", 250, "mist drifting"),
            Some(_) => lay("crows", 3, "drifting"),
            None => {}
        }
    }

    fn site(&mut self, site: &SiteModel, place: &Place) {
        self.building(site, site.level, place.at, site.scaffold || site.level == 0);
        let (figure, most) = match site.key {
            "farm" | "woodlot" | "quarry" | "mine" | "smithy" => ("worker", 2),
            _ => ("folk", 1),
        };
        self.workers(figure, site.working.min(most), place.at, &WORKING);
    }

    /// Each level adds a cottage and improves the oldest. Work goes on at the next plot.
    fn cottages(&mut self, site: &SiteModel) {
        let last = site.level.min(COTTAGES.len() as u8 - 1);
        for (index, at) in (0..).zip(COTTAGES) {
            let scaffold = index == last && (site.scaffold || site.level == 0);
            if index < site.level {
                let level = if index == 0 { site.level } else { (site.level - index).div_ceil(2) };
                self.building(site, level, at, scaffold);
            } else if scaffold {
                self.building(site, 0, at, true);
            }
        }
    }

    fn building(&mut self, site: &SiteModel, level: u8, at: Point, scaffold: bool) {
        let drawing = match level {
            _ if self.model.ruined && TOWERS.contains(&site.key) => "stump".into(),
            _ if self.model.ruined && YARDS.contains(&site.key) => "graves".into(),
            _ if self.model.ruined && at.1 % 2 == 0 => "wreck".into(),
            _ if self.model.ruined => "ruin".into(),
            0 => "frame".into(),
            _ => look(site.key, level),
        };
        let mut building = Prop::new(&drawing, at, if site.boarded { "built shut" } else { "built" });
        if self.model.ruined {
            return self.props.push(building);
        }
        building.size_percent += 4 * i16::from(level.saturating_sub(LOOKS).min(2));
        building.opens = Some(site.key);
        self.props.push(building.clone());
        if level > 0 {
            self.fittings(site, level, &building);
        }
        if scaffold {
            // The builders all work on one site.
            if !self.props.iter().any(|prop| prop.drawing == "scaffold") {
                self.workers("worker", self.model.builders, at, &BUILDING);
            }
            self.props.push(building.part("scaffold", (0, 0), ""));
        }
    }

    fn fittings(&mut self, site: &SiteModel, level: u8, building: &Prop) {
        let mut fit = |drawing, offset, class| self.props.push(building.part(drawing, offset, class));
        let busy = site.working > 0 && !site.boarded && self.model.season != "winter";
        match (site.key, level) {
            ("mill", _) => {
                let hub = -18 - 6 * i16::from(level.min(LOOKS));
                fit("sails", (0, hub), if site.boarded { "" } else { "turning" });
            }
            ("beacon", LOOKS..) if self.model.beacon_lit => fit("rays", (0, -55), "turning"),
            _ if site.boarded => {}
            ("cottages" | "tavern", 1) | ("lodge", _) => fit("smoke", (9, -29), "rising"),
            ("cottages" | "tavern", _) => fit("smoke", (9, -38), "rising"),
            ("smithy", _) if busy => fit("smoke", (-10, -35), "rising"),
            ("kiln", _) if busy => fit("smoke", (0, -30), "rising"),
            _ => {}
        }
        if site.boarded {
            fit("boards", (0, 0), "");
        }
        if site.wired && PLACES.iter().any(|place| place.at == building.at) {
            fit("lamp", (0, 3), "");
        }
        if level > LOOKS {
            fit(if level == LOOKS + 1 { "flag" } else { "banner" }, (-19, 0), "");
        }
    }

    /// The fire, the shaft, the road and the people who belong to no building.
    fn commons(&mut self) {
        let model = self.model;
        if model.dug || model.diggers > 0 || model.sites.iter().any(|site| site.wired) {
            self.put(if model.dug { "shaft" } else { "pit" }, SHAFT, "");
        }
        self.put("hearth", FIRE, "");
        if model.ruined {
            return;
        }
        self.put("flame", FIRE, "flickering");
        if model.caravan {
            self.put("caravan", CARAVAN, "built");
        }
        self.workers("forager", model.foragers, BERRIES, &FORAGING);
        self.workers("worker", model.diggers, SHAFT, &DIGGING);
        let mut seated = model.resting;
        if model.season == "winter" {
            let posts = model.sites.iter().map(|site| site.working);
            seated += posts.sum::<u32>() + model.foragers + model.diggers + model.builders;
        }
        self.figures("sitter", seated, FIRE, &SEATS, ["person", "person mirrored"]);
    }

    /// Nobody works in winter.
    fn workers(&mut self, drawing: &str, count: u32, around: Point, spots: &[Point]) {
        if self.model.season != "winter" && !self.model.ruined {
            self.figures(drawing, count, around, spots, ["person working", "person working mirrored"]);
        }
    }

    /// Figures face what they stand around, so those on its right take the second class.
    fn figures(&mut self, drawing: &str, count: u32, at: Point, spots: &[Point], classes: [&'static str; 2]) {
        for &(x, y) in spots.iter().take(count as usize) {
            let figure = Prop::new(drawing, (at.0 + x, at.1 + y), classes[usize::from(x > 0)]);
            self.props.push(Prop { size_percent: figure.size_percent - FIGURE_SHRINK, ..figure });
        }
    }
}
