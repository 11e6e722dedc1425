//! Opening, editing and dropping boards beyond the campaign.

use super::{FINGERPRINTS_KEPT, MAPS_BEFORE_BOARDS, PAST_DAYS, Particulars, push_bounded};
use crate::circuit::attempt::Attempt;
use crate::circuit::command::require_change;
use crate::circuit::history::History;
use crate::circuit::idea::Ideas;
use crate::circuit::visit::Visit;
use crate::circuit::{
    Access, Board, Cell, Circuit, Draft, Edit, Event, Generated, Origin, Puzzle, Refusal, Side,
};

/// Once a board is open, it is played with the same [`Command`](crate::circuit::Command)s as a map.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardCommand {
    /// Opens a daily board, where it was left if it was, or an endless one in place of its grade's last.
    Start(Box<Generated>),
    /// Opens an attempt that is in progress.
    Continue(Origin),
    /// Opens a board from a link, where it was left if it was.
    OpenShared(Box<Puzzle>),
    /// Drops the attempt kept at a board from a link.
    Forget(Origin),
    /// Changes the draft, as one step for Undo. A run of edits to the title is one step.
    Edit(Edit),
    /// Opens the draft.
    PlayTest,
    /// An [`Edit::Join`] that belongs to the step before it, so that a stroke is undone whole.
    ExtendStroke(Cell, Side),
    /// Brings back the draft as it was before the last step.
    UndoEdit,
    /// Takes back an undo, until the next edit.
    RedoEdit,
    /// Puts the editor's board on the shelf, and this one in the editor.
    AddDraft(Box<Draft>),
    /// The same, for one of [`Circuit::shelved_drafts`].
    TakeDraft(usize),
    /// Throws one of those away.
    DropDraft(usize),
}

impl From<Generated> for BoardCommand {
    fn from(generated: Generated) -> Self {
        Self::Start(Box::new(generated))
    }
}

impl From<Puzzle> for BoardCommand {
    fn from(puzzle: Puzzle) -> Self {
        Self::OpenShared(Box::new(puzzle))
    }
}

impl Circuit {
    pub fn check_board(&self, command: &BoardCommand, access: Access) -> Result<(), Refusal> {
        match command {
            BoardCommand::Start(generated) => match generated.origin {
                _ if self.maps_won() < MAPS_BEFORE_BOARDS => Err(Refusal::TooFewMaps),
                Origin::Daily(day) if (0..=PAST_DAYS).contains(&access.day.saturating_sub(day)) => Ok(()),
                Origin::Endless(grade) if generated.seed == self.beyond.next_seed(grade) => Ok(()),
                Origin::Daily(_) => Err(Refusal::NotThatDay),
                _ => Err(Refusal::BoardUsed),
            },
            BoardCommand::Continue(Origin::Campaign(index)) => self.check_open(*index, access),
            BoardCommand::Continue(origin) => {
                self.in_progress(*origin).then_some(()).ok_or(Refusal::NothingKept)
            }
            BoardCommand::OpenShared(puzzle) => self.check_room_for_shared(self.origin_of(puzzle)),
            // Dropping any other would be a retry for nothing.
            BoardCommand::Forget(origin @ Origin::Shared(_)) => {
                self.kept.iter().find(|visit| visit.origin == *origin).map(drop).ok_or(Refusal::NothingKept)
            }
            BoardCommand::Forget(_) => Err(Refusal::NothingKept),
            BoardCommand::Edit(edit) => self.check_edit(edit),
            BoardCommand::ExtendStroke(cell, side) => self.check_edit(&Edit::Join(*cell, *side)),
            BoardCommand::UndoEdit if self.beyond.history.is_empty() => Err(Refusal::NoEditToUndo),
            BoardCommand::RedoEdit if self.beyond.undone.is_empty() => Err(Refusal::NothingToRedo),
            BoardCommand::UndoEdit | BoardCommand::RedoEdit => Ok(()),
            BoardCommand::AddDraft(draft) => self.beyond.check_add_draft(draft),
            BoardCommand::TakeDraft(index) | BoardCommand::DropDraft(index) => {
                self.beyond.shelf.get(*index).map(drop).ok_or(Refusal::NoSuchDraft)
            }
            BoardCommand::PlayTest => self.draft().puzzle().map(drop).map_err(Refusal::Incomplete),
        }
    }

    /// Carries out a command, or refuses it as [`Self::check_board`] would and changes nothing.
    pub fn execute_board(&mut self, command: &BoardCommand, access: Access) -> Result<Vec<Event>, Refusal> {
        self.check_board(command, access)?;
        let draft = self.draft();
        let opened = match command {
            BoardCommand::Edit(edit) => {
                let after = draft.edited(edit)?;
                self.beyond.history.record(edit, draft, &after);
                self.beyond.draft = Some(after);
                self.beyond.undone = History::default();
                return Ok(Vec::new());
            }
            BoardCommand::ExtendStroke(cell, side) => {
                self.beyond.draft = Some(draft.edited(&Edit::Join(*cell, *side))?);
                self.beyond.undone = History::default();
                return Ok(Vec::new());
            }
            BoardCommand::UndoEdit => {
                self.beyond.draft = self.beyond.history.step_back(draft, &mut self.beyond.undone);
                return Ok(Vec::new());
            }
            BoardCommand::RedoEdit => {
                self.beyond.draft = self.beyond.undone.step_back(draft, &mut self.beyond.history);
                return Ok(Vec::new());
            }
            BoardCommand::AddDraft(draft) => {
                self.beyond.add_draft(Draft::clone(draft));
                return Ok(Vec::new());
            }
            BoardCommand::TakeDraft(index) => {
                self.beyond.take_down(*index);
                return Ok(Vec::new());
            }
            BoardCommand::DropDraft(index) => {
                self.beyond.shelf.remove(*index);
                return Ok(Vec::new());
            }
            BoardCommand::Forget(origin) => {
                self.kept.retain(|visit| visit.origin != *origin);
                return Ok(Vec::new());
            }
            BoardCommand::Start(generated) => {
                if let Origin::Endless(grade) = generated.origin {
                    let begun = &mut self.beyond.begun[grade as usize];
                    *begun = begun.wrapping_add(1);
                    push_bounded(&mut self.beyond.recent, generated.board.fingerprint(), FINGERPRINTS_KEPT);
                }
                self.open_board(generated.origin, &generated.board, "", access.day)
            }
            BoardCommand::Continue(origin) => self.enter(*origin, None),
            BoardCommand::OpenShared(puzzle) => {
                self.open_board(self.origin_of(puzzle), &puzzle.board, &puzzle.title, access.day)
            }
            BoardCommand::PlayTest => {
                let puzzle = self.draft().puzzle().map_err(Refusal::Incomplete)?;
                self.open_board(Origin::Draft, &puzzle.board, &puzzle.title, access.day)
            }
        };
        self.after_command(access);
        Ok(vec![opened])
    }

    fn check_edit(&self, edit: &Edit) -> Result<(), Refusal> {
        require_change(self.draft(), self.draft().edited(edit)?)
    }

    fn open_board(&mut self, origin: Origin, board: &Board, title: &str, today: i32) -> Event {
        self.execute_quit();
        // Only a skipped endless board and a draft that has changed are begun afresh.
        if matches!(origin, Origin::Endless(_) | Origin::Draft) {
            self.kept.retain(|kept| kept.origin != origin || kept.attempt.board.cleared() == *board);
        }
        let new_ideas = board.ideas().except(Ideas::of(&self.ideas_met()));
        self.beyond.ideas = self.beyond.ideas | board.ideas();
        let is_replay = matches!(origin, Origin::Daily(day) if self.beyond.dailies.result(day).is_some());
        let visit = Visit {
            origin,
            paid_bonuses: is_replay.then_some(0),
            attempt: Attempt::new(board.clone()),
            beyond: Some(Particulars {
                title: title.into(),
                new_ideas,
                begun_on: today,
                ..Particulars::default()
            }),
        };
        let opened = self.enter(origin, Some(visit));
        // The draft may have been renamed since its play-test began.
        if let Some(particulars) = self.open.as_mut().and_then(|visit| visit.beyond.as_mut()) {
            particulars.title = title.into();
        }
        self.make_room_for(origin, today);
        opened
    }
}
