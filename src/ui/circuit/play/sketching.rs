//! A finger on the board while the pencil is out. A tap marks or rubs out, a drag from a mark moves it, and a drag
//! from anywhere else draws wire.

use emberwire_core::circuit::{Arms, Cell, Part, Pencil, Placement, Side};
use leptos::ev::PointerEvent;
use leptos::prelude::*;

use super::state::Play;
use crate::ui::circuit::common::timers::steady_millis;
use crate::ui::circuit::grid::{Gesture, Point, cell_under, side_towards};
use crate::words::t;

/// A second tap within this time is the same tap, and does not take back what the first did.
pub const BOUNCE_MILLIS: u32 = 300;

#[derive(Clone, Copy)]
struct Stroke {
    start: Cell,
    at: Cell,
    /// The side by which it came into that cell, once it has left the first.
    came_by: Option<Side>,
}

#[derive(Clone, Copy)]
pub struct Sketching {
    play: Play,
    pub gesture: Gesture,
    stroke: StoredValue<Option<Stroke>>,
    /// The mark that was under the finger as it came down.
    pub carried: RwSignal<Option<Placement>>,
    last_tap: StoredValue<Option<(Cell, u32)>>,
}

impl Sketching {
    pub fn new(play: Play) -> Self {
        let (stroke, last_tap) = (StoredValue::new(None), StoredValue::new(None));
        Self { play, gesture: Gesture::default(), stroke, carried: RwSignal::new(None), last_tap }
    }

    pub fn press(self, event: &PointerEvent) {
        // A second finger makes it a pinch.
        if !event.is_primary() {
            return self.cancel();
        }
        let is_drawing = self.play.has_pencil.get() && event.button() == 0;
        let Some(cell) = cell_under(Point::of(event), self.play.size).filter(|_| is_drawing) else { return };
        self.stroke.set_value(Some(Stroke { start: cell, at: cell, came_by: None }));
        self.carried.set(self.play.mark_at(cell).map(|node| Placement { node, cell }));
        self.play.cursor.set(cell);
        self.gesture.begin(event);
    }

    pub fn follow(self, event: &PointerEvent) {
        let goal = self.gesture.follow(event).and_then(|point| cell_under(point, self.play.size));
        let (Some(goal), Some(mut stroke)) = (goal, self.stroke.get_value()) else { return };
        while stroke.at != goal {
            let side = side_towards(stroke.at, goal);
            if self.carried.get().is_none() {
                self.join(stroke.at, stroke.came_by.or_else(|| self.only_arm_into(stroke.at, side)), side);
            }
            stroke.at = self.play.size.step(stroke.at, side).unwrap_or(goal);
            stroke.came_by = Some(side.opposite());
            self.play.cursor.set(stroke.at);
        }
        self.stroke.set_value(Some(stroke));
    }

    pub fn let_go(self, event: &PointerEvent) {
        let (stroke, carried) = (self.stroke.get_value(), self.carried.get());
        let landed = self.gesture.end(event).map(|point| cell_under(point, self.play.size));
        self.cancel();
        let Some(Stroke { start, at, came_by }) = stroke.filter(|_| self.play.is_open()) else { return };
        match (carried, landed, came_by) {
            (Some(mark), Some(None), _) => self.play.draw(Pencil::Erase(mark.cell)),
            (_, _, None) => self.tap(start),
            (Some(mark), Some(Some(to)), _) if to != start => {
                self.play.draw(Pencil::Move { from: mark.cell, to })
            }
            (None, _, Some(side)) => self.join(at, self.only_arm_into(at, side), side),
            _ => {}
        }
    }

    pub fn cancel(self) {
        self.gesture.cancel();
        self.stroke.set_value(None);
    }

    fn tap(self, cell: Cell) {
        let now = steady_millis();
        let last = self.last_tap.get_value();
        self.last_tap.set_value(Some((cell, now)));
        let is_bounce = last.is_some_and(|(at, then)| at == cell && now.wrapping_sub(then) < BOUNCE_MILLIS);
        // A node picked in between shows that the second tap was meant.
        if !is_bounce || self.play.has_just_picked.get_value() {
            self.play.touch(cell);
        }
        self.play.has_just_picked.set_value(false);
    }

    /// Marks a free cell with the node that joins two of its sides, and keeps any arms that it has.
    fn join(self, cell: Cell, from: Option<Side>, to: Side) {
        let Some(from) = from.filter(|&from| from != to && self.play.cell(cell).tile.part() == Part::Empty)
        else {
            return;
        };
        let old = self.play.mark_at(cell).map(|node| node.arms());
        let arms = old.unwrap_or_default() | Arms::from(from) | Arms::from(to);
        if old == Some(arms) {
            return;
        }
        let cache = self.play.attempt.read().cache.clone();
        let fitting = cache.iter().map(|stack| stack.node).filter(|node| node.arms() == arms);
        match fitting.min_by_key(|&node| (self.play.left(node) == 0, node.part() != Part::Wire)) {
            Some(node) => self.play.draw(Pencil::Mark(Placement { node, cell })),
            None => self.play.news.set(t!(ui.circuit.pencil.no_such_shape).as_str().into()),
        }
    }

    /// At either end of a stroke, the side on which a wire waits to be joined, if there is just one.
    fn only_arm_into(self, cell: Cell, except: Side) -> Option<Side> {
        let points_here = |&side: &Side| {
            let tile = |at| self.play.mark_at(at).unwrap_or(self.play.cell(at).tile);
            side != except
                && self.play.size.step(cell, side).is_some_and(|at| tile(at).arms().has(side.opposite()))
        };
        let mut sides = Side::ALL.into_iter().filter(points_here);
        sides.next().filter(|_| sides.next().is_none())
    }
}
