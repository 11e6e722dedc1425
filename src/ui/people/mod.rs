//! The people screen, and each villager's card and sheet.

mod card;
mod group;
mod naming;
mod notables;
mod portrait;
mod posts;
mod professions;
mod roll;
mod screen;
mod selection;
mod villager;

pub use card::VillagerCard;
pub use portrait::{Likeness, Portrait, introduction};
pub use screen::PeopleScreen;
