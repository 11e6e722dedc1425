//! The Wires view: the nodes under the valley, who gets the current, and asking Qat for more.

mod asking;
mod gifts;
mod node;
mod panel;
mod undo;
mod view;

pub use gifts::{Gifts, WireItButton, current_line};
pub use undo::UndoButton;
pub use view::WiresView;
