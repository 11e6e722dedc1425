//! The village screen: the forecast, what waits on the player, every post, and the sheets that they open.

mod almanac;
mod building;
mod chores;
mod dig;
mod fate;
mod forecast;
mod founded;
mod hands;
mod lines;
mod offers;
mod panorama;
mod post_card;
mod post_sheet;
mod posts;
mod queue;
mod reminder;
mod report;
mod screen;
mod store;

pub use almanac::AlmanacSheet;
pub use forecast::ForecastSheet;
pub use founded::FoundedSheet;
pub use panorama::Panorama;
pub use report::ReportSheet;
pub use screen::VillageScreen;
pub use store::StoreSheet;
