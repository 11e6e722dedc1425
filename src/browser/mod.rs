//! Everything that touches the browser: clock, storage, the page's life, sound, install and update.
//! What is mostly promises stands in a small script beside its Rust file.

pub mod audio;
mod clock;
pub mod device;
mod fault;
pub mod history;
mod install;
pub mod jobs;
pub mod locale;
mod page;
pub mod postcard;
pub mod relay;
mod reminder;
mod session;
mod storage;
pub mod transfer;
mod update;
pub mod warning;

pub use clock::{now, random_seed};
pub use install::{Install, install};
pub use reminder::{calendar_file, download_reminder};
pub use session::{Safety, Session};
pub use storage::{BrowserStorage, Note};
