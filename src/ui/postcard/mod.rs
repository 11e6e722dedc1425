//! A picture of the valley to send, and what its link does when it is followed.

mod link;
mod sheet;

pub use link::open_postcard_links;
pub use sheet::PostcardSheet;
