//! The chronicle: past villages, what they left, and the founding of the next.

mod achievements;
mod ending;
mod founding;
mod life;
mod perks;
mod ruins;
mod screen;

pub use ending::EndingSheet;
pub use founding::FoundingSheet;
pub use ruins::{DesertedScreen, RuinsScreen};
pub use screen::ChronicleScreen;
