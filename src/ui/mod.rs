//! The screens. Above ground, each is a function from a `View` of the game to a `Page` of cards, which `kit` draws.

mod art;
mod chronicle;
mod circuit;
mod draft;
mod handle;
mod kit;
mod list;
mod market;
mod people;
mod route;
mod safety;
mod settings;
mod sheet;
mod shell;
mod temple;
mod view;
mod village;

use draft::Draft;
use handle::{Intent, Ui};
use route::Route;
use sheet::Sheet;
pub use shell::App;
use view::View;
