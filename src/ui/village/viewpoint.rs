//! How the player is looking at the village, and at what.

use emberwire_core::village::{Building, Command, Plot};
use leptos::prelude::*;

use crate::ui::kit::{Lasting, Route, Ui, use_ui};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum View {
    #[default]
    Valley,
    Wires,
    List,
}

impl View {
    /// An address such as `#/village/list` opens on a view.
    pub fn in_address(hash: &str) -> Option<Self> {
        match Route::segment(hash, 1).as_str() {
            "wires" => Some(Self::Wires),
            "list" => Some(Self::List),
            _ => None,
        }
    }
}

/// A building in search of a plot. Nothing is spent until a button says so.
#[derive(Clone, Copy, PartialEq)]
pub struct Placing {
    pub building: Building,
    /// If it is being moved.
    pub leaving: Option<Plot>,
}

impl Placing {
    pub fn command(self, plot: Plot) -> Command {
        match self.leaving {
            Some(from) => Command::Relocate { from, to: plot },
            None => Command::BuildAt(self.building, plot),
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Viewpoint {
    view: Lasting<View>,
    placing: Lasting<Option<Placing>>,
    chosen: Lasting<Option<Plot>>,
}

pub fn use_viewpoint() -> Viewpoint {
    use_ui().shared()
}

impl Viewpoint {
    /// Placing is always done on the valley, and afterwards the player is back where they were.
    pub fn view(self) -> View {
        if self.placing.read().is_some() { View::Valley } else { self.view.get() }
    }

    pub fn placing(self) -> Option<Placing> {
        self.placing.get()
    }

    pub fn chosen(self) -> Option<Plot> {
        self.chosen.get()
    }

    pub fn show(self, view: View) {
        self.view.set(view);
        self.let_go();
    }

    pub fn choose(self, plot: Plot) {
        self.chosen.set(Some(plot));
    }

    /// From any screen or sheet.
    pub fn look_at(self, ui: Ui, view: View, plot: Option<Plot>) {
        ui.go(&Route::Village.href());
        self.show(view);
        self.chosen.set(plot);
    }

    /// From any screen or sheet.
    pub fn place(self, ui: Ui, placing: Placing, plot: Option<Plot>) {
        ui.go(&Route::Village.href());
        self.placing.set(Some(placing));
        self.chosen.set(plot);
    }

    pub fn let_go(self) {
        self.placing.set(None);
        self.chosen.set(None);
    }

    pub fn has_level_to_leave(self) -> bool {
        self.placing().is_some() || self.chosen().is_some() || self.view() == View::Wires
    }

    pub fn step_up(self) {
        if untrack(|| self.placing().is_some() || self.chosen().is_some()) {
            self.let_go();
        } else {
            self.show(View::Valley);
        }
    }
}

/// The view of a living village, or the picture of a fallen one; `None` on any other screen.
pub fn view_on_screen(ui: Ui) -> Option<View> {
    let is_alive = ui.game().village().is_alive();
    (ui.route() == Route::Village)
        .then(|| if is_alive { ui.shared::<Viewpoint>().view() } else { View::Valley })
}
