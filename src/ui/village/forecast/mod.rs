//! How long the village can be left, what goes wrong first, and what would help.

mod advice;
mod card;
mod sheet;
mod summary;
mod timeline;

pub use card::ForecastCard;
pub use sheet::ForecastSheet;
pub use summary::{headline, story, trouble};
