//! The picture is a list of pieces, each an element of its own, so that the browser can move one, and a
//! change can replace one, without touching the rest.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::dice::Dice;
use super::geometry::{HEIGHT, Point, WIDTH};
use crate::ui::kit::SPRITE;

/// In percent, as every size is.
pub const FULL_SIZE: i32 = 100;

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Piece {
    /// Words by which `style/landscape*.css` colours it or moves it.
    pub kind: String,
    pub style: String,
    pub markup: String,
}

impl Piece {
    /// Shapes in the valley's coordinates, which stretch with its box.
    pub fn sheet(shapes: &str) -> Self {
        let view = format!(r#"viewBox="0 0 {WIDTH} {HEIGHT}" preserveAspectRatio="none""#);
        Self { kind: "sheet".into(), style: String::new(), markup: format!("<svg {view}>{shapes}</svg>") }
    }

    /// Shapes round a point of the valley, which keep their proportions.
    pub fn standing(kind: &str, at: Point, shapes: &str) -> Self {
        let Point { x, y } = at;
        let markup = format!(r#"<svg viewBox="0 0 10 10">{shapes}</svg>"#);
        Self { kind: kind.into(), style: format!("--x:{x};--y:{y};"), markup }
    }

    /// A standing piece that is out of step with others of its kind.
    pub fn moving(kind: &str, at: Point, shapes: &str) -> Self {
        Self::standing(kind, at, shapes).with("phase", &format!("{}e-2", Dice::at(0, at).between(0, 99)))
    }

    /// A moving piece that belongs to a drawing, and so keeps its `offset` however the valley is stretched.
    pub fn fixed_to(kind: &str, foot: Point, offset: Point, shapes: &str) -> Self {
        Self::moving(kind, foot, shapes).with("dx", &offset.x.to_string()).with("dy", &offset.y.to_string())
    }

    /// Adds a word to its kind.
    pub fn also(mut self, kind: &str) -> Self {
        self.kind += &format!(" {kind}");
        self
    }

    /// Sets a custom property.
    pub fn with(mut self, property: &str, value: &str) -> Self {
        self.style += &format!("--{property}:{value};");
        self
    }

    /// Changes whenever the piece does.
    pub fn key(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.hash(&mut hasher);
        hasher.finish()
    }
}

/// The sprite's drawing `v-{name}`, on the origin.
pub fn drawing(name: &str) -> String {
    format!(r#"<use href="{SPRITE}v-{name}"/>"#)
}

/// A drawing, moved and sized. A negative size mirrors it.
pub fn stamp(name: &str, at: Point, size: i32) -> String {
    format!(r#"<use href="{SPRITE}v-{name}" transform="matrix({size}e-2 0 0 {}e-2 {at})"/>"#, size.abs())
}

/// `colour` names a custom property.
pub fn fill(path: &str, colour: &str) -> String {
    format!(r#"<path d="{path}" fill="var(--{colour})"/>"#)
}

pub fn stroke(path: &str, colour: &str, width: i32, opacity_percent: i32) -> String {
    let paint = format!(r#"stroke="var(--{colour})" stroke-opacity="{opacity_percent}%""#);
    format!(r#"<path d="{path}" {paint} stroke-width="{width}"/>"#)
}
