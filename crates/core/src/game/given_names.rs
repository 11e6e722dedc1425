//! The names that the player has given to notables. They outlive the village, since its stories do.

use serde::{Deserialize, Serialize};

use super::{Game, LONGEST_NAME};
use crate::names::{first_name, name_rank};
use crate::typed;
use crate::village::FIRST_NAMES;

const MOST_NAMES: usize = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GivenName {
    pub seed: u32,
    /// `None` for the one that they were born with.
    pub name: Option<String>,
    pub is_she: bool,
}

impl Game {
    pub fn given_names(&self) -> &[GivenName] {
        &self.legacy.given_names
    }

    /// Where someone stands when people are sorted by name.
    pub fn name_rank(&self, seed: u32) -> u32 {
        let given =
            self.given_names().iter().find(|given| given.seed == seed).and_then(|given| given.name.as_ref());
        given.map_or(2 * name_rank(seed) + 1, |name| {
            let is_before = |&other: &u32| first_name(other).to_ascii_lowercase() < name.to_ascii_lowercase();
            2 * (0..FIRST_NAMES).filter(is_before).count() as u32
        })
    }

    pub(super) fn give_name(&mut self, seed: u32, name: &str, is_she: bool) {
        self.legacy.given_names.retain(|given| given.seed != seed);
        self.legacy.given_names.push(GivenName { seed, name: Some(name.into()), is_she });
        self.fit_given_names();
    }

    /// Those who went longest ago are forgotten first.
    pub(super) fn fit_given_names(&mut self) {
        let names = &mut self.legacy.given_names;
        let mut surplus = names.len().saturating_sub(MOST_NAMES);
        names.retain(|given| {
            let is_forgotten = surplus > 0 && self.village.notable(given.seed).is_none();
            surplus -= usize::from(is_forgotten);
            !is_forgotten
        });
        for given in names {
            given.name = given.name.as_deref().and_then(|name| typed::fitted_name(name, LONGEST_NAME));
        }
    }
}
