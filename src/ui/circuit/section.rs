//! The addresses below `#/circuit`. Any that is not a section's is taken for a board's link.

use emberwire_core::circuit::{Command, Origin};
use leptos::prelude::*;

use super::widgets::command;
use crate::ui::{Route, Ui};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Section {
    Maps,
    Daily,
    Endless,
    Workshop,
    Editor,
}

impl Section {
    pub const TABS: [Self; 4] = [Self::Maps, Self::Daily, Self::Endless, Self::Workshop];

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

    pub fn href(self) -> String {
        match self {
            Self::Maps => Route::Circuit.href(),
            _ => ["#/circuit/", self.key()].concat(),
        }
    }

    pub fn open(self, ui: Ui) {
        ui.go(self.href());
    }

    fn key(self) -> &'static str {
        ["", "daily", "endless", "workshop", "editor"][self as usize]
    }

    fn of(hash: &str) -> Option<Self> {
        let segment = Route::segment(hash, 1);
        // A chat app may leave a full stop or a bracket on the end.
        let key = segment.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric());
        Self::TABS.into_iter().chain([Self::Editor]).find(|section| section.key() == key)
    }
}

/// The section in the address. Moving to another, by Back or by a link, puts the open board aside.
pub(super) fn follow(ui: Ui) -> Memo<Option<Section>> {
    let section = Memo::new(move |last: Option<&Option<Section>>| match (ui.route(), last) {
        (Route::Circuit, _) | (_, None) => Section::of(&ui.hash()),
        (_, Some(last)) => *last,
    });
    Effect::new(move |earlier: Option<()>| {
        // The main tab leads back to whichever board is open.
        let Some(section) = section.get().filter(|&section| earlier.is_some() || section != Section::Maps)
        else {
            return;
        };
        let open = ui.session.game().read_untracked().circuit().attempt();
        if open.is_some_and(|attempt| Section::listing(attempt.origin) != section) {
            untrack(|| command(ui, Command::Quit));
        }
    });
    section
}

/// Puts the open board aside, and shows a section.
pub(super) fn quit_to(ui: Ui, section: Section) {
    command(ui, Command::Quit);
    section.open(ui);
}
