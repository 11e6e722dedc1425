//! The drafts that the editor's Undo or Redo goes to. They are saved, since a phone may end the app at any time.

use serde::{Deserialize, Serialize};

use super::draft::Draft;
use super::edit::Edit;

pub(super) const MOST_STEPS: usize = 50;
/// So many boards that were replaced whole outlast any number of small edits.
pub(super) const MOST_REPLACED: usize = 20;
const STEPS_PUT_BY: usize = 10;

/// The oldest step comes first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct History {
    steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Step {
    before: Draft,
    /// Another board took its place, so this is all that is left of it.
    replaced: bool,
}

impl History {
    pub(super) fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    pub(super) fn is_valid(&self) -> bool {
        self.steps.len() <= MOST_STEPS && self.steps.iter().all(|step| step.before.is_valid())
    }

    /// Notes that `edit` turned one draft into another.
    pub(super) fn record(&mut self, edit: &Edit, before: Draft, after: &Draft) {
        // A title comes a letter at a time, and is undone at once.
        if let (Edit::Title(_), Some(last)) = (edit, self.steps.last())
            && !last.replaced
            && last.before.board == before.board
        {
            if last.before == *after {
                self.steps.pop();
            }
            return;
        }
        let replaced = matches!(edit, Edit::Replace(_)) && before != Draft::default();
        self.steps.push(Step { before, replaced });
        if self.steps.len() > MOST_STEPS {
            self.forget_one();
        }
    }

    /// Gives the draft of the last step, and leaves `present` in `other` as the way back.
    pub(super) fn step_back(&mut self, present: Draft, other: &mut Self) -> Option<Draft> {
        let step = self.steps.pop()?;
        other.steps.push(Step { before: present, replaced: step.replaced });
        if other.steps.len() > MOST_STEPS {
            other.forget_one();
        }
        Some(step.before)
    }

    /// Without all but the last few small edits, for a board that is put by.
    pub(super) fn abridged(mut self) -> Self {
        let mut later = self.steps.len();
        self.steps.retain(|step| {
            later -= 1;
            step.replaced || later < STEPS_PUT_BY
        });
        self
    }

    /// The oldest small edit goes, unless replaced boards have more than their share.
    fn forget_one(&mut self) {
        let too_many_replaced = self.steps.iter().filter(|step| step.replaced).count() > MOST_REPLACED;
        if let Some(oldest) = self.steps.iter().position(|step| step.replaced == too_many_replaced) {
            self.steps.remove(oldest);
        }
    }
}
