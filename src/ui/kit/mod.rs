//! The few components that draw every screen above ground, from plain data.

mod button;
mod card;
mod chart;
mod field;
mod model;

pub use button::{Button, Coin, buttons};
pub use card::Cards;
pub use chart::Chart;
pub use field::Field;
pub use model::{Art, Card, Line, Page, Tone};
