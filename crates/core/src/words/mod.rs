//! The sentences that players read, made from events and content.

pub mod circuit;
