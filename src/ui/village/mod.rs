//! The village screen, and the sheets that it opens. It has three views: the valley's `map`, the `wires`
//! beneath it, and the `list`. Both maps lie on one `grid`, and `viewpoint` says which is shown.

mod almanac;
mod beacon;
mod build_button;
mod building;
mod chores;
mod coach;
mod dig;
mod fate;
mod forecast;
mod founded;
mod grid;
mod hands;
mod lines;
mod list;
mod map;
mod neighbours;
mod offers;
mod post_card;
mod post_sheet;
mod posts;
mod queue;
mod reminder;
mod report;
mod screen;
mod steward;
mod store;
mod tips;
mod viewpoint;
mod wires;

pub use almanac::AlmanacSheet;
pub use coach::Coach;
pub use founded::FoundedSheet;
pub use map::{FallenValley, ValleyByNight, ValleyPicture};
pub use report::ReportSheet;
pub use screen::VillageScreen;
pub use store::StoreSheet;
pub use viewpoint::{View, view_on_screen};
