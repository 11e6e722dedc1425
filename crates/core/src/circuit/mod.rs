//! The puzzle below ground.
