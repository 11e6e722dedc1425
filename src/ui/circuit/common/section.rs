//! The addresses below `#/circuit`. Any that is not a section's is taken for a board's link.

use emberwire_core::circuit::{Command, Origin};

use crate::ui::kit::{Route, Ui};

#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Maps,
    Daily,
    Endless,
    Workshop,
    Editor,
}

impl Section {
    const ALL: [Self; 5] = [Self::Maps, Self::Daily, Self::Endless, Self::Workshop, Self::Editor];

    pub fn of(hash: &str) -> Option<Self> {
        let segment = Route::segment(hash, 1);
        // A chat app may leave a full stop or a bracket on the end.
        let key = segment.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric());
        Self::ALL.into_iter().find(|section| section.key() == key)
    }

    /// The section that lists a board, and that quitting it leads to.
    pub fn listing(origin: Origin) -> Self {
        match origin {
            Origin::Campaign(_) => Self::Maps,
            Origin::Daily(_) => Self::Daily,
            Origin::Endless(_) => Self::Endless,
            Origin::Draft => Self::Editor,
            _ => Self::Workshop,
        }
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Maps => "",
            Self::Daily => "daily",
            Self::Endless => "endless",
            Self::Workshop => "workshop",
            Self::Editor => "editor",
        }
    }

    pub fn href(self) -> String {
        match self {
            Self::Maps => Route::Circuit.href(),
            _ => format!("{}/{}", Route::Circuit.href(), self.key()),
        }
    }

    pub fn open(self, ui: Ui) {
        ui.go(&self.href());
    }

    /// Puts any open board aside, and shows this section.
    pub fn quit_to(self, ui: Ui) {
        let has_board = ui.game_untracked().circuit().attempt().is_some();
        if has_board {
            ui.send_silently(Command::Quit);
        }
        self.open(ui);
    }
}
