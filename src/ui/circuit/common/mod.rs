//! What more than one of the circuit's screens uses.

mod build_on;
mod cover;
mod dealer;
mod options;
mod qat;
mod review;
mod section;
pub mod sharing;
pub mod timers;
mod title_bar;

pub use build_on::BuildOnButton;
pub use cover::{Actions, Cover};
pub use dealer::{Dealer, DealingNotice, prepare_boards};
pub use options::{IdeaEntry, Options, Rules};
pub use qat::{Qat, Speech};
pub use review::Review;
pub use section::Section;
pub use title_bar::TitleBar;
