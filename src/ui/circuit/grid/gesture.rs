//! A drag, which belongs to the pointer that began it.

use leptos::ev::{PointerEvent, TouchEvent};
use leptos::prelude::*;

/// A press that slips less than this is a tap.
const SLACK_PIXELS: i32 = 10;

/// In the viewport's pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub fn of(event: &PointerEvent) -> Self {
        Self { x: event.client_x(), y: event.client_y() }
    }

    fn is_near(self, other: Self) -> bool {
        (self.x - other.x).abs().max((self.y - other.y).abs()) < SLACK_PIXELS
    }
}

#[derive(Clone, Copy)]
struct Press {
    pointer: i32,
    start: Point,
    /// Where it is, once it has left the slack.
    dragged_to: Option<Point>,
}

#[derive(Clone, Copy, Default)]
pub struct Gesture(RwSignal<Option<Press>>);

impl Gesture {
    /// Whether this is a second finger, which has come down in the midst of the gesture.
    pub fn is_intruder(self, event: &PointerEvent) -> bool {
        !event.is_primary() && self.0.read_untracked().is_some()
    }

    pub fn begin(self, event: &PointerEvent) {
        let press = Press { pointer: event.pointer_id(), start: Point::of(event), dragged_to: None };
        self.0.set(Some(press));
        // So that a mouse which is let go elsewhere still ends it.
        _ = event_target::<web_sys::Element>(event).set_pointer_capture(event.pointer_id());
    }

    /// Where the pointer has moved to, if it owns the gesture and is dragging.
    pub fn follow(self, event: &PointerEvent) -> Option<Point> {
        let (press, point) = (self.owned_by(event)?, Point::of(event));
        if press.dragged_to.is_none() && point.is_near(press.start) {
            return None;
        }
        self.0.set(Some(Press { dragged_to: Some(point), ..press }));
        Some(point)
    }

    /// Where the pointer let go, if it owned the gesture and was dragging.
    pub fn end(self, event: &PointerEvent) -> Option<Point> {
        let press = self.owned_by(event)?;
        self.cancel();
        press.dragged_to.and(Some(Point::of(event)))
    }

    pub fn cancel(self) {
        self.0.set(None);
    }

    pub fn dragged_to(self) -> Option<Point> {
        self.0.get()?.dragged_to
    }

    fn owned_by(self, event: &PointerEvent) -> Option<Press> {
        self.0.get_untracked().filter(|press| press.pointer == event.pointer_id())
    }
}

/// For `touchmove`. Chromium takes a finger that lifts in motion for a fling, even where nothing scrolls, and
/// spends the next tap on stopping it.
pub fn prevent_fling(event: TouchEvent) {
    if event.cancelable() {
        event.prevent_default();
    }
}
