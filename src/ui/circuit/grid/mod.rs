//! The grid of cells that play and the editor both stand on, and the fingers and keys that work it.

mod element;
mod gesture;
mod keys;
mod size;

pub use element::{Grid, cell_id, cell_under, focus_grid, is_on_grid};
pub use gesture::{Gesture, Point, prevent_fling};
pub use keys::{arrow, shortcut};
pub use size::{Size, side_towards};
