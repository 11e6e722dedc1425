//! One board in play: moves, fuses, the clock, and how it ends. It knows nothing of amperage.

use serde::{Deserialize, Serialize};

use super::board::{Board, Placement};
use super::command::{Event, Refusal};
use super::flow::Flow;
use super::grid::{Cell, cells};
use super::hint::{Advice, Clue, HINT_STAGES, Hint, Reason};
use super::pencil::{Marks, Pencil};
use super::power::Power;
use super::rescue::Means;
use super::tile::Part;

/// How many fuses an attempt starts with.
pub const FUSES: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    Playing,
    /// Power is on its way to the exit or a hazard, and moves wait for it.
    Holding,
    /// No fuse and no legal placement are left. The map has failed unless the player undoes.
    Stuck,
    Won,
    Failed(Failure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Failure {
    Hazard,
    MixedCurrents,
    NoMoves,
}

/// What the award depends on, beside the bonuses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Effort {
    pub(crate) millis: u32,
    /// The clock was switched off for some of the attempt.
    pub(crate) untimed: bool,
    pub(crate) hints: u8,
    /// A hint reached its last stage.
    pub(crate) shown_a_node: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub(super) board: Board,
    pub(super) power: Power,
    pub(super) fuses: u8,
    /// The node last placed or lifted, for an undo or a hazard to take back.
    last_move: Option<Placement>,
    /// Decisive power has arrived. The board says whether that was a win.
    ended: bool,
    pub(super) paused: bool,
    pub(super) effort: Effort,
    advice: Option<Advice>,
    #[serde(default, skip_serializing_if = "Marks::is_untouched")]
    pub(super) marks: Marks,
}

impl Attempt {
    pub(crate) fn new(board: Board) -> Self {
        Self {
            power: Power::settled(&board),
            board,
            fuses: FUSES,
            last_move: None,
            ended: false,
            paused: false,
            effort: Effort::default(),
            advice: None,
            marks: Marks::default(),
        }
    }

    /// The clock does not count: winding it back is never worth a retry's price.
    pub(crate) fn check_restart(&self) -> Result<(), Refusal> {
        let is_untouched = self.board.placed == 0 && self.fuses == FUSES;
        if is_untouched { Err(Refusal::NothingToRetry) } else { Ok(()) }
    }

    /// Starts again, with the pencil marks. Hints stay on the bill, because the player still knows what they said.
    pub(crate) fn restart(&mut self) {
        let effort = Effort { millis: 0, untimed: false, ..self.effort };
        *self = Self { effort, marks: std::mem::take(&mut self.marks), ..Self::new(self.board.cleared()) };
    }

    pub(crate) fn status(&self) -> Status {
        let flow = Flow::of(&self.board);
        let can_place = self.board.nodes_left() > 0 && flow.valid_cells() != 0;
        match (flow.is_decisive(), self.ended) {
            (true, true) => danger(&flow).map_or(Status::Won, |(_, cause)| Status::Failed(cause)),
            (true, false) => Status::Holding,
            _ if can_place || self.fuses > 0 => Status::Playing,
            _ if self.undoable().is_ok() => Status::Stuck,
            _ => Status::Failed(Failure::NoMoves),
        }
    }

    /// Whether the player would lose some work with it.
    pub(crate) fn has_moves(&self) -> bool {
        self.board.placed != 0 || !self.marks.shown(&self.board).is_empty()
    }

    pub(crate) fn wants_burst(&self) -> bool {
        !self.paused && !self.ended && (!self.power.is_settled() || self.status() == Status::Holding)
    }

    pub(crate) fn clock_is_running(&self) -> bool {
        self.check_can_move().is_ok()
    }

    pub(crate) fn hint(&self) -> Option<Hint> {
        self.advice.map(|advice| advice.hint(&self.board))
    }

    pub(crate) fn hint_stage(&self) -> u8 {
        self.advice.map_or(0, |advice| advice.stage)
    }

    /// Why the hint is so, once it has been asked for.
    pub(super) fn reason(&self) -> Option<Reason> {
        self.advice?.reason
    }

    /// What a loaded attempt must satisfy for every command to be safe.
    pub(crate) fn is_valid(&self) -> bool {
        let decisive = Flow::of(&self.board).is_decisive();
        let can_take_back = match self.last_move {
            Some(last) => self.board.placement_at(last.cell) == Some(last) || self.board.has_room_for(last),
            None => !decisive,
        };
        can_take_back
            && self.marks.is_valid(&self.board)
            && self.fuses <= FUSES
            && self.hint_stage() <= HINT_STAGES
            && (decisive || !self.ended)
    }

    pub(crate) fn check_place(&self, Placement { node, cell }: Placement) -> Result<(), Refusal> {
        self.check_can_move()?;
        if !self.board.holds(node) {
            Err(Refusal::NotInCache)
        } else if !self.board.contains(cell) {
            Err(Refusal::OffBoard)
        } else if self.board.tile(cell).part != Part::Empty {
            Err(Refusal::Occupied)
        } else if !cell.is_in(Flow::of(&self.board).valid_cells()) {
            Err(Refusal::NotBesideValidTile)
        } else {
            Ok(())
        }
    }

    pub(crate) fn execute_place(&mut self, placement: Placement, events: &mut Vec<Event>) {
        self.toggle(placement);
        self.last_move = Some(placement);
        events.push(Event::Placed(placement));
        self.report_dead_end(events);
    }

    /// The node that an undo would take back.
    pub(crate) fn check_undo(&self) -> Result<Placement, Refusal> {
        self.check_can_move()?;
        self.undoable()
    }

    /// The node that would be lifted.
    pub(crate) fn check_lift(&self, cell: Cell) -> Result<Placement, Refusal> {
        self.check_can_move()?;
        let placement = self.board.placement_at(cell).ok_or(Refusal::NotAPlacedNode)?;
        if self.fuses > 0 || self.undoable() == Ok(placement) { Ok(placement) } else { Err(Refusal::NoFuse) }
    }

    /// Lifts a node, as an undo if it can be one.
    pub(crate) fn execute_lift(&mut self, placement: Placement, events: &mut Vec<Event>) {
        let free = self.undoable() == Ok(placement);
        self.toggle(placement);
        self.fuses -= u8::from(!free);
        self.last_move = Some(placement);
        events.push(if free { Event::Undone(placement) } else { Event::Lifted(placement) });
        self.report_dead_end(events);
    }

    pub(crate) fn check_pencil(&self, pencil: Pencil) -> Result<(), Refusal> {
        self.check_can_move()?;
        self.marks.check(pencil, &self.board)
    }

    pub(crate) fn execute_pencil(&mut self, pencil: Pencil) -> Result<(), Refusal> {
        let is_spent = self.is_advice_spent();
        self.marks.execute(pencil, &self.board)?;
        // Advice was paid for, and stays until it is followed. In pencil will do.
        let is_marked =
            |hint| matches!(hint, Hint::Place(next) if self.marks.shown(&self.board).contains(&next));
        if is_spent || self.reason().is_some() && self.hint().is_some_and(is_marked) {
            self.advice = None;
        }
        Ok(())
    }

    pub(crate) fn check_hint(&self) -> Result<(), Refusal> {
        self.check_can_move()?;
        let is_exhausted = self.advice.is_some_and(Advice::is_all_told) && !self.is_advice_spent();
        if is_exhausted { Err(Refusal::HintExhausted) } else { Ok(()) }
    }

    /// Whether the next hint begins new advice.
    pub(super) fn check_new_advice(&self) -> Result<(), Refusal> {
        self.check_hint()?;
        if self.next_hint_stage() == 1 { Ok(()) } else { Err(Refusal::StaleClue) }
    }

    pub(super) fn check_clue(&self, clue: Clue) -> Result<(), Refusal> {
        self.check_new_advice()?;
        if clue.position == self.board.position_hash() { Ok(()) } else { Err(Refusal::StaleClue) }
    }

    pub(super) fn next_hint_stage(&self) -> u8 {
        if self.is_advice_spent() { 1 } else { self.hint_stage() + 1 }
    }

    pub(super) fn means(&self) -> Means {
        Means { fuses: self.fuses, undo: self.undoable().ok().map(|last| last.cell) }
    }

    /// Tells the next stage: of the advice begun, or else of `clue`, or else of the exact solver's.
    pub(crate) fn execute_hint(&mut self, clue: Option<Clue>, events: &mut Vec<Event>) {
        let begun = self.advice.filter(|_| !self.is_advice_spent());
        let fresh = clue.map(|Clue { mut advice, .. }| {
            advice.stage = 0;
            advice
        });
        let mut advice = begun.or(fresh).unwrap_or_else(|| Advice::on(&self.board, self.means()));
        if !advice.is_blank() {
            advice.stage += 1;
            self.effort = self.effort.after_hint(advice.stage);
        }
        let hint = advice.hint(&self.board);
        if let Hint::Pencilled(mark) = hint
            && self.board.has_room_for(mark)
        {
            self.marks.insist_on(mark);
        }
        self.advice = Some(advice);
        events.push(Event::Hinted(hint));
    }

    /// Advice that ends in a pencil mark has been followed already.
    fn is_advice_spent(&self) -> bool {
        matches!(self.hint(), Some(Hint::Pencilled(_)))
    }

    /// Runs one burst if one is due. True if it won the map.
    pub(crate) fn burst(&mut self, events: &mut Vec<Event>) -> bool {
        if !self.wants_burst() {
            return false;
        }
        let flow = Flow::of(&self.board);
        let burst = self.power.burst(&self.board, &flow);
        if burst.lit | burst.darkened != 0 {
            events.push(Event::PowerMoved {
                lit: burst.lit.count_ones(),
                darkened: burst.darkened.count_ones(),
            });
        }
        events.extend(cells(burst.lit & flow.live_bonuses() & !flow.shorts).map(Event::BonusLit));

        let settled = self.power.is_settled();
        match danger(&flow) {
            Some((at, cause)) if settled || self.power.any_lit(flow.hazards) => {
                self.blow_fuse(at, cause, events)
            }
            None if settled && flow.opens_exit() => {
                self.ended = true;
                return true;
            }
            _ => {}
        }
        false
    }

    fn blow_fuse(&mut self, at: Cell, cause: Failure, events: &mut Vec<Event>) {
        match self.last_move {
            Some(thrown_back) if self.fuses > 0 => {
                self.fuses -= 1;
                self.toggle(thrown_back);
                self.last_move = None;
                events.push(Event::FuseBlown { at, cause, thrown_back });
                self.report_dead_end(events);
            }
            _ => {
                self.ended = true;
                events.push(Event::Failed(cause));
            }
        }
    }

    fn report_dead_end(&self, events: &mut Vec<Event>) {
        if let Status::Failed(failure) = self.status() {
            events.push(Event::Failed(failure));
        }
    }

    fn check_can_move(&self) -> Result<(), Refusal> {
        match self.status() {
            Status::Won => Err(Refusal::AlreadyWon),
            Status::Failed(_) => Err(Refusal::AlreadyFailed),
            _ if self.paused => Err(Refusal::Paused),
            Status::Holding => Err(Refusal::PowerTravelling),
            Status::Playing | Status::Stuck => Ok(()),
        }
    }

    fn undoable(&self) -> Result<Placement, Refusal> {
        let last = self.last_move.filter(|last| last.cell.is_in(self.board.placed));
        let last = last.ok_or(Refusal::NothingToUndo)?;
        let mut before = self.board.clone();
        before.lift(last.cell);
        let gained = Flow::of(&self.board).live_bonuses() & !Flow::of(&before).live_bonuses();
        if gained == 0 { Ok(last) } else { Err(Refusal::UndoLitBonus) }
    }

    /// Lifts the node if it is on the board, and places it if not.
    fn toggle(&mut self, placement: Placement) {
        let before = Flow::of(&self.board);
        if placement.cell.is_in(self.board.placed) {
            self.board.lift(placement.cell);
        } else {
            self.board.place(placement);
        }
        self.power.edit(placement.cell, &self.board, &before, &Flow::of(&self.board));
        self.advice = None;
    }
}

impl Effort {
    pub(crate) fn after_hint(self, stage: u8) -> Self {
        let shown_a_node = self.shown_a_node || stage >= HINT_STAGES;
        Self { hints: self.hints.saturating_add(1), shown_a_node, ..self }
    }
}

/// Where and how a flow will blow a fuse.
fn danger(flow: &Flow) -> Option<(Cell, Failure)> {
    let hazard = cells(flow.hazards).next().map(|cell| (cell, Failure::Hazard));
    hazard.or(cells(flow.shorts).next().map(|cell| (cell, Failure::MixedCurrents)))
}
