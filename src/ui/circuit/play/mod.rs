//! A board in play.
//!
//! `state` holds what the player has picked and what is being staged, `moves` sends their commands, and
//! `timing` sends those that time does. `scene` lays out the rest, which draw it.

mod board;
mod cards;
mod gauges;
mod guidance;
mod keys;
mod moves;
mod scene;
mod shards;
mod sketching;
mod state;
mod tile;
mod timing;
mod tray;

pub use scene::Scene;
