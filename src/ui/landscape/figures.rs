//! The people. Each walker carries keyframes of their own, so that no script runs while they walk.

use emberwire_core::village::Building;

use super::dice::Dice;
use super::geometry::{Point, cell_of, foot};
use super::lanes::Lanes;
use super::model::{Figure, Ground, PlotScene, Scene};
use super::piece::{Piece, drawing};

const MOST_FIGURES: usize = 24;
const COATS: [&str; 7] = ["#c8431c", "#2f6aa0", "#8a4aa0", "#e6a02b", "#1f8f80", "#c03258", "#f6ecd9"];
const SKINS: [&str; 4] = ["#f6d4ae", "#e6b588", "#c48a58", "#8f5c3a"];
const HAIRS: [&str; 4] = ["#3a281c", "#7a4420", "#d9a441", "#22201f"];

const STRIDE: i32 = 6;
const WADDLE_DEGREES: i32 = 5;
/// Forwards and back, at work.
const SWING_DEGREES: [i32; 2] = [18, -6];

// In milliseconds.
const PACE_A_UNIT: i32 = 75;
const HALF_A_SWING: i32 = 520;
const TURNING: i32 = 120;
const AT_HOME: i32 = 2500;

pub fn figures(scene: &Scene, lanes: &Lanes) -> Vec<Piece> {
    let shown = scene.figures.iter().take(if scene.is_fallen { 0 } else { MOST_FIGURES });
    shown.filter_map(|&figure| person(scene, lanes, figure)).collect()
}

fn person(scene: &Scene, lanes: &Lanes, figure: Figure) -> Option<Piece> {
    let dice = &mut Dice::new(figure.seed, 0);
    let (coat, skin, hair) = (dice.pick(&COATS), dice.pick(&SKINS), dice.pick(&HAIRS));
    let spot = Point::new(dice.between(6, 22) * dice.pick(&[1, -1]), dice.between(3, 8));
    scene.plots.get(figure.home)?;
    let piece = if figure.is_resting {
        Piece::standing("", foot(cell_of(figure.home)) + spot, &drawing("sitter"))
    } else {
        let outfit = outfit(scene.plots.get(figure.post)?);
        let (post, home) = (cell_of(figure.post), cell_of(figure.home));
        let way = lanes.walk(post, home);
        // The middles of its steps lie on the lane as it is drawn, rounded.
        let bends = way.windows(2).map(|step| step[0].halfway_to(step[1]));
        let stops: Vec<_> = bends.chain([foot(home).moved(-spot.x / 3, 3)]).collect();
        let round = Round::new(foot(post) + spot, -spot.x.signum(), &stops, dice.between(12, 24));
        round.walked_by(Piece::moving("walker", foot(post) + spot, &drawing(outfit)))
    };
    Some(piece.with("coat", coat).with("skin", skin).with("hair", hair))
}

fn outfit(post: &PlotScene) -> &'static str {
    use Building::{Farm, Kiln, Mine, Quarry, Smithy, Woodlot};
    match (post.structure.map(|structure| structure.building), post.ground) {
        (Some(Farm), _) => "reaper",
        (Some(Woodlot | Quarry | Mine | Smithy | Kiln), _) | (_, Ground::Shaft { .. }) => "hewer",
        _ => "carrier",
    }
}

#[derive(Clone, Copy)]
struct Pose {
    time: i32,
    /// From the post.
    at: Point,
    /// 1 for right, and -1 for left.
    facing: i32,
    lean_degrees: i32,
}

/// A spell of work, the walk home, a pause, and the walk back.
struct Round {
    poses: Vec<Pose>,
    now: Pose,
}

impl Round {
    fn new(post: Point, facing: i32, way_home: &[Point], swings: i32) -> Self {
        let now = Pose { time: 0, at: Point::default(), facing, lean_degrees: 0 };
        let mut round = Self { poses: vec![now], now };
        for lean_degrees in (0..swings).flat_map(|_| SWING_DEGREES).chain([0]) {
            round.take(HALF_A_SWING, Pose { lean_degrees, ..round.now });
        }
        way_home.iter().for_each(|&stop| round.walk_to(stop - post));
        round.take(AT_HOME, Pose { lean_degrees: 0, ..round.now });
        way_home.iter().rev().chain([&post]).for_each(|&stop| round.walk_to(stop - post));
        round.take(TURNING, now);
        round
    }

    fn take(&mut self, duration: i32, pose: Pose) {
        self.now = Pose { time: self.now.time + duration, ..pose };
        self.poses.push(self.now);
    }

    fn walk_to(&mut self, at: Point) {
        if (at.x - self.now.at.x) * self.now.facing < 0 {
            self.take(TURNING, Pose { facing: -self.now.facing, ..self.now });
        }
        let (from, distance) = (self.now.at, self.now.at.distance_to(at));
        let strides = (distance / STRIDE).max(1);
        for stride in 1..=strides {
            let Point { x, y } = (at - from) * stride;
            let lean_degrees = if self.now.lean_degrees > 0 { -WADDLE_DEGREES } else { WADDLE_DEGREES };
            let pose = Pose { at: from.moved(x / strides, y / strides), lean_degrees, ..self.now };
            self.take((distance * PACE_A_UNIT / strides).max(TURNING), pose);
        }
    }

    /// A walker's box is 100 units each way, so a percent of it is a unit.
    fn walked_by(&self, walker: Piece) -> Piece {
        let length = self.now.time;
        let frame = |&Pose { time, at: Point { x, y }, facing, lean_degrees }: &Pose| {
            let moment = i64::from(time) * 10_000 / i64::from(length);
            format!("{moment}e-2%{{transform:translate({x}%,{y}%)scaleX({facing})rotate({lean_degrees}deg)}}")
        };
        let frames: String = self.poses.iter().map(frame).collect();
        // Named for its frames, so that two rounds of one name are the same round.
        let name = format!("round-{}", Piece { markup: frames.clone(), ..walker.clone() }.key());
        let markup = format!("<style>@keyframes {name}{{{frames}}}</style>{}", walker.markup);
        Piece { markup, ..walker }.with("round", &name).with("length", &format!("{length}ms"))
    }
}
