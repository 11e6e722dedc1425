//! The player's own boards, other than the one in the editor.

use serde::{Deserialize, Serialize};

use super::Beyond;
use crate::circuit::history::History;
use crate::circuit::{Circuit, Draft, Refusal};

pub(super) const MOST_SHELVED: usize = 11;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Shelved {
    draft: Draft,
    history: History,
}

impl Shelved {
    pub(super) fn is_valid(&self) -> bool {
        self.draft.is_valid() && self.history.is_valid()
    }
}

impl Circuit {
    /// The latest to be put by comes first.
    pub fn shelved_drafts(&self) -> Vec<Draft> {
        self.beyond.shelf.iter().map(|shelved| shelved.draft.clone()).collect()
    }
}

impl Beyond {
    pub(super) fn check_add_draft(&self, draft: &Draft) -> Result<(), Refusal> {
        if self.draft.clone().unwrap_or_default() == *draft {
            Err(Refusal::NoChange)
        } else if self.shelf.len() >= MOST_SHELVED
            && self.is_worth_keeping()
            && self.place_of(draft).is_none()
        {
            Err(Refusal::TooManyDrafts)
        } else {
            Ok(())
        }
    }

    /// A board that is on the shelf already is taken down, and not copied.
    pub(super) fn add_draft(&mut self, draft: Draft) {
        match self.place_of(&draft) {
            Some(index) => self.take_down(index),
            None => self.switch_to(Shelved { draft, history: History::default() }),
        }
    }

    pub(super) fn take_down(&mut self, index: usize) {
        let wanted = self.shelf.remove(index);
        self.switch_to(wanted);
    }

    fn switch_to(&mut self, next: Shelved) {
        let is_kept = self.is_worth_keeping();
        let draft = self.draft.replace(next.draft).unwrap_or_default();
        let history = std::mem::replace(&mut self.history, next.history).abridged();
        self.undone = History::default();
        if is_kept {
            self.shelf.insert(0, Shelved { draft, history });
        }
    }

    /// A cleared board is, while Undo can bring something back.
    fn is_worth_keeping(&self) -> bool {
        !self.history.is_empty() || self.draft.as_ref().is_some_and(|draft| *draft != Draft::default())
    }

    fn place_of(&self, draft: &Draft) -> Option<usize> {
        self.shelf.iter().position(|shelved| shelved.draft == *draft)
    }
}
