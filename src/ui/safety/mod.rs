//! What keeps a village safe, as the player sees it: warnings, backups, transfer, install and update.

mod backups;
mod clock;
mod export;
mod import;
mod install;
mod notices;
mod relay;
mod replace;
mod settings;
mod stopped;
mod storage;

pub use export::ExportSheet;
pub use notices::Notices;
pub use settings::SaveSettings;
pub use stopped::StoppedSheet;
