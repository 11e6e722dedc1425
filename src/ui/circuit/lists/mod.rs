//! The lists of boards, under one row of tabs.

mod calendar;
mod campaign;
mod daily;
mod endless;
mod grade_meter;
mod page;
mod tabs;
mod workshop;

pub use page::Lists;
