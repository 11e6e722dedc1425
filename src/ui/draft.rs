//! What the player has chosen or typed on the screens, which is no part of the game and is not saved.

use emberwire_core::game::Founding;
use emberwire_core::village::VillagerId;

use super::people::{Filter, Sort};

#[derive(Clone, Default, PartialEq)]
pub struct Draft {
    pub sort: Sort,
    pub filter: Filter,
    /// Pages of the roll that are shown after the first.
    pub more_people: usize,
    /// `Some` while many are being chosen at once.
    pub selection: Option<Vec<VillagerId>>,
    pub founding: Founding,
    pub search: String,
    pub chapter: Option<&'static str>,
}

/// A draft's field that takes typing.
#[derive(Clone, Copy, PartialEq)]
pub enum Typed {
    Name,
    Search,
}

impl Draft {
    pub fn toggle(&mut self, id: VillagerId) {
        let selection = self.selection.get_or_insert_default();
        match selection.iter().position(|&chosen| chosen == id) {
            Some(place) => _ = selection.remove(place),
            None => selection.push(id),
        }
    }

    pub fn text(&mut self, typed: Typed) -> &mut String {
        match typed {
            Typed::Name => &mut self.founding.name,
            Typed::Search => &mut self.search,
        }
    }
}
