//! The components that every screen is made of, above ground and below, and the [`Ui`] handle that they share.
//! Nothing here knows of a feature. `#/gallery`, in the development build, shows each component.

mod amount;
mod back;
mod button;
mod card;
mod chart;
mod command_button;
mod consequences;
mod face;
mod field;
mod focus;
mod handle;
mod icon;
mod layout;
mod list;
mod live;
mod part;
mod route;
mod sheet;
mod sheet_stack;
mod sounds;
mod text;
mod toast;
pub mod wording;

pub use amount::{AmountField, TypedAmount};
pub use back::on_back;
pub use button::{Button, Look, Pressable};
pub use card::{Card, Controls, Frame, Panel, Picture, Stepper};
pub use chart::{Chart, ChartData, Meter};
pub use command_button::{Coin, Coins, CommandButton, Question, exchange};
pub use consequences::Consequences;
pub use face::Face;
pub use field::{Choice, Disclosure, FileField, Select, Slider, Switch, TextArea, TextField};
pub use focus::once_uncovered;
pub use handle::{Ui, use_ui};
pub use icon::{Emblem, Icon, SPRITE};
pub use layout::{Buttons, Chips, Fields, Footer, Screen};
pub use list::{List, passing_memo};
pub use live::Live;
pub use part::{Loaded, Part, PartScreen, load_after_first_paint};
pub(crate) use part::{deferred, part};
pub use route::Route;
pub use sheet::{CloseButton, GoneSheet, Sheet};
pub use sheet_stack::{Dismissal, SheetStack, use_sheet};
pub use text::{Entry, Facts, Heading, Line, Note, Tone};
pub use toast::Toast;
