//! The ways that people take, and the lanes that they wear. A way runs over nodes half a plot apart.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use emberwire_core::village::{Building, Land};

use super::dice::Dice;
use super::geometry::{MARGIN, PLOT_HEIGHT, PLOT_WIDTH, Point, SIDES, cells_where, plot_at};
use super::model::{COLUMNS, Ground, PlotScene, ROWS, Scene};

const LAST_NODE: Point = Point::new(2 * COLUMNS as i32, 2 * ROWS as i32);
const NODES: usize = (2 * COLUMNS + 1) * (2 * ROWS + 1);
/// Lanes keep to the near side of a boundary, off the roofs of the next row.
const SETBACK: i32 = 4;
/// How far a road runs on beyond the valley.
const ROAD_STEPS: i32 = 2 * MARGIN / PLOT_WIDTH;

// What a step costs.
const STRAIGHT: u32 = 10;
const SLANTING: u32 = 13;
/// Off the lane the going varies from place to place, so that lanes wind.
const ROUGHNESS: [u32; 3] = [3, 9, 20];
const SKIRTING: u32 = 25;
const CLAMBERING: u32 = 150;
/// More than the longest dry way.
const WADING: u32 = 100_000;

pub struct Lanes<'a> {
    scene: &'a Scene,
    is_worn: [bool; NODES],
    /// Each in the valley's coordinates.
    pub tracks: Vec<Vec<Point>>,
}

impl<'a> Lanes<'a> {
    /// The roads into the valley, and a lane from each building to the nearest that leads to the shaft.
    pub fn of(scene: &'a Scene) -> Self {
        let mut lanes = Self { scene, is_worn: [false; NODES], tracks: Vec::new() };
        let shafts = cells_where(scene, &|plot| matches!(plot.ground, Ground::Shaft { .. }));
        let Some(hub) = shafts.first().copied().map(door) else { return lanes };
        let [_, east, south, west] = SIDES;
        let roads: &[Point] = if scene.land == Land::Crossroads { &[south, east, west] } else { &[south] };
        for &heading in roads {
            let mut road = lanes.cheapest(hub, &|node| index(node + heading).is_none());
            let gate = road[road.len() - 1];
            let onward = (1..=ROAD_STEPS).map(|step| (gate + heading * step).moved(0, step / 5));
            road.extend(onward);
            lanes.wear(&road);
        }
        for cell in cells_where(scene, &has_door) {
            let mut lane = lanes.cheapest(door(cell), &|node| lanes.is_worn_at(node));
            // One step further, so that it merges with the lane that it meets.
            let onward = lanes.cheapest(lane[lane.len() - 1], &|node| node == hub);
            lane.extend(onward.get(1).filter(|&&node| lanes.is_worn_at(node)));
            lanes.wear(&lane);
        }
        lanes
    }

    /// From the front of one plot to the front of another, in the valley's coordinates.
    pub fn walk(&self, from: Point, to: Point) -> Vec<Point> {
        self.placed(&self.cheapest(door(from), &|node| node == door(to)))
    }

    fn wear(&mut self, way: &[Point]) {
        for node in way.iter().copied().filter_map(index) {
            self.is_worn[node] = true;
        }
        self.tracks.push(self.placed(way));
    }

    fn is_worn_at(&self, node: Point) -> bool {
        index(node).is_some_and(|node| self.is_worn[node])
    }

    fn placed(&self, way: &[Point]) -> Vec<Point> {
        let place = |&node: &Point| {
            let exact = Point::new(node.x * PLOT_WIDTH / 2, node.y * PLOT_HEIGHT / 2 - SETBACK);
            exact + Dice::at(self.scene.seed, node).nudge(5, 3)
        };
        way.iter().map(place).collect()
    }

    /// The nodes from `start` to the goal that costs least to reach, by Dijkstra's method. Never empty.
    fn cheapest(&self, start: Point, is_goal: &dyn Fn(Point) -> bool) -> Vec<Point> {
        let mut costs = [u32::MAX; NODES];
        let mut came_from = [None; NODES];
        let mut goal = start;
        let mut queue = BinaryHeap::from([Reverse((0, start))]);
        if let Some(slot) = index(start) {
            costs[slot] = 0;
        }
        while let Some(Reverse((cost, node))) = queue.pop() {
            if is_goal(node) {
                goal = node;
                break;
            }
            for next in (-1..=1).flat_map(|x| (-1..=1).map(move |y| node.moved(x, y))) {
                let Some(slot) = index(next).filter(|&slot| cost + STRAIGHT < costs[slot]) else { continue };
                let cost = cost + self.step_cost(node, next);
                if cost < costs[slot] {
                    (costs[slot], came_from[slot]) = (cost, Some(node));
                    queue.push(Reverse((cost, next)));
                }
            }
        }
        let mut way: Vec<_> = std::iter::successors(Some(goal), |&node| came_from[index(node)?]).collect();
        way.reverse();
        way
    }

    fn step_cost(&self, from: Point, to: Point) -> u32 {
        // The step's middle, in quarters of a plot, lies within one plot or between two.
        let Point { x, y } = from + to;
        let beside = [Point::new((x - 1).div_euclid(4), (y - 1).div_euclid(4)), Point::new(x / 4, y / 4)];
        let is_within = beside[0] == beside[1];
        let plots = beside.map(|cell| plot_at(self.scene, cell));
        let hindrance = match plots.map(|plot| plot.map(|plot| plot.ground)) {
            [Some(Ground::Water) | None, Some(Ground::Water) | None] => WADING,
            _ if is_within && !plots[0].is_some_and(is_clear) => CLAMBERING,
            [Some(Ground::Wood | Ground::Rock), Some(Ground::Wood | Ground::Rock)] => CLAMBERING,
            [Some(Ground::Water) | None, _] | [_, Some(Ground::Water | Ground::Wood) | None] => SKIRTING,
            _ => 0,
        };
        let length = if from.x == to.x || from.y == to.y { STRAIGHT } else { SLANTING };
        let roughness = if self.is_worn_at(to) { 0 } else { Dice::at(self.scene.seed, to).pick(&ROUGHNESS) };
        length + hindrance + roughness
    }
}

/// The node at the middle of a plot's near edge.
fn door(cell: Point) -> Point {
    (cell * 2).moved(1, 2)
}

fn index(node: Point) -> Option<usize> {
    let is_inside = (0..=LAST_NODE.x).contains(&node.x) && (0..=LAST_NODE.y).contains(&node.y);
    is_inside.then(|| (node.y * (LAST_NODE.x + 1) + node.x) as usize)
}

fn is_clear(plot: &PlotScene) -> bool {
    plot.structure.is_none() && matches!(plot.ground, Ground::Open | Ground::Stumps)
}

fn has_door(plot: &PlotScene) -> bool {
    plot.structure.is_some_and(|structure| !(structure.is_annex && structure.building == Building::Farm))
}
