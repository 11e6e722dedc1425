//! A build script runs natively whatever the target, so it can record what native code makes of a
//! game. The record is made anew with each change to the rules.

mod play;

pub use play::play;

/// What [`play`] gave natively, by seed.
pub const NATIVE: &[&str] = include!(concat!(env!("OUT_DIR"), "/digests.rs"));
