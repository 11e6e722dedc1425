//! The sentences that players read, made from events and content.

pub mod circuit;
mod names;
pub mod save;

pub use names::*;

fn craft(trade: crate::village::Profession, _skill: u32) -> String {
    trade.key().into()
}
