//! The screens. Imports run one way: `shell` → a folder for each feature → `kit`. See `docs/architecture.md`.

mod chronicle;
mod circuit;
mod ending;
mod founding;
#[cfg(debug_assertions)]
mod gallery;
mod kit;
mod landscape;
mod market;
mod opening;
mod people;
mod postcard;
mod safety;
mod settings;
mod shell;
mod tales;
mod temple;
mod tiles;
mod village;
mod warnings;

pub use shell::App;
