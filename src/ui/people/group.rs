//! Those whom a sheet of posts or professions is about.

use std::collections::BTreeSet;

use emberwire_core::phrases::name_of;
use emberwire_core::village::{Villager, VillagerId};
use leptos::prelude::*;

use crate::ui::kit::use_ui;
use crate::words::{say, t};

/// One villager or many. Whoever leaves the village drops out of it.
#[derive(Clone, Copy)]
pub struct Group(Memo<Vec<Villager>>);

impl Group {
    pub fn of(ids: impl IntoIterator<Item = VillagerId>) -> Self {
        let (ui, ids) = (use_ui(), BTreeSet::from_iter(ids));
        Self(Memo::new(move |_| {
            ui.game().village().villagers().iter().filter(|each| ids.contains(&each.id())).copied().collect()
        }))
    }

    pub fn with<T: Default>(self, read: impl FnOnce(&[Villager]) -> T) -> T {
        self.0.try_with(|members| read(members)).unwrap_or_default()
    }

    pub fn has_members(self) -> bool {
        self.with(|members| !members.is_empty())
    }

    pub fn ids(self) -> Vec<VillagerId> {
        self.with(|members| members.iter().map(Villager::id).collect())
    }

    /// "Maren", or "3 people".
    pub fn name(self) -> String {
        self.with(|members| match members {
            [only] => say(name_of(only.seed())),
            _ => t!(ui.people.group, people = members.len()),
        })
    }
}
