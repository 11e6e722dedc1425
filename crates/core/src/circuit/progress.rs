//! Everything that the player has done below ground, and the commands that change it.

use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Status};
use super::award::{self, Terms};
use super::beyond::{Beyond, Particulars};
use super::board::{Board, Placement};
use super::campaign::{Access, Area, Map};
use super::command::{Command, Event, Refusal, require_change};
use super::hint::HINT_LIMITS;
use super::origin::Origin;
use super::visit::Visit;

/// [`Circuit::qat_stage`] is below this.
pub const QAT_STAGES: u8 = STAGE_THRESHOLDS.len() as u8 + 1;

/// The maps won at which Qat's face changes.
const STAGE_THRESHOLDS: [u32; 6] = [1, 6, 12, 18, 26, 36];

/// Far above what play can earn, and far below overflow.
const MAX_AMPERAGE: u32 = 1_000_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Circuit {
    amperage: u32,
    records: Vec<Record>,
    /// The map on the screen.
    pub(super) open: Option<Visit>,
    /// Maps left unfinished.
    pub(super) kept: Vec<Visit>,
    untimed: bool,
    #[serde(default, skip_serializing_if = "Beyond::is_untouched")]
    pub(super) beyond: Beyond,
}

/// A map that has been won.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Record {
    map: String,
    /// A bit for each bonus ever reached, in reading order.
    pub(super) bonuses: u8,
}

impl Circuit {
    pub fn amperage(&self) -> u32 {
        self.amperage
    }

    /// The most that the campaign can pay.
    pub fn campaign_amperage() -> u32 {
        Map::campaign().iter().map(|map| Terms::of(map).most()).sum()
    }

    pub fn maps_won(&self) -> u32 {
        self.records.len() as u32
    }

    pub fn campaign_finished(&self) -> bool {
        self.next_map().is_none()
    }

    /// The index of the first campaign map not yet won.
    pub fn next_map(&self) -> Option<usize> {
        Map::campaign().iter().position(|map| self.record(map.id()).is_none())
    }

    /// How awake Qat is, from 0, a flicker.
    pub fn qat_stage(&self) -> u8 {
        STAGE_THRESHOLDS.iter().filter(|&&maps| self.maps_won() >= maps).count() as u8
    }

    pub fn is_untimed(&self) -> bool {
        self.untimed
    }

    /// What a retry would take now: nothing where a win pays nothing new, and never more than there is.
    pub fn retry_price(&self) -> u32 {
        let Some(visit) = &self.open else { return 0 };
        let price = match visit.origin.map() {
            Some(map) if self.record(map.id()).is_none() => award::retry_price(map.area()),
            None if visit.pays() && visit.attempt.status() != Status::Won => visit.terms().middling(),
            _ => 0,
        };
        price.min(self.amperage)
    }

    /// Whether the open board has never been won.
    pub(crate) fn is_first_play(&self) -> bool {
        self.open
            .as_ref()
            .is_some_and(|visit| visit.paid_bonuses.is_none() && visit.attempt.status() != Status::Won)
    }

    pub(crate) fn open_origin(&self) -> Option<Origin> {
        self.open.as_ref().map(|visit| visit.origin)
    }

    /// Whether a [`Command::Burst`] would do anything.
    pub fn bursts_pending(&self) -> bool {
        self.open.as_ref().is_some_and(|visit| visit.attempt.wants_burst())
    }

    pub fn check(&self, command: &Command, access: Access) -> Result<(), Refusal> {
        let attempt = self.open.as_ref().map(|visit| &visit.attempt).ok_or(Refusal::NoMapOpen);
        match *command {
            Command::Open { map } => self.check_open(map, access),
            Command::Place { node, cell } => attempt?.check_place(Placement { node, cell }),
            Command::Undo => attempt?.check_undo().map(drop),
            Command::Lift { cell } => attempt?.check_lift(cell).map(drop),
            Command::Hint => attempt?.check_hint(),
            Command::Explain(clue) => attempt?.check_clue(clue),
            Command::Pencil(pencil) => attempt?.check_pencil(pencil),
            Command::TakeNewDrawing => attempt
                .and_then(|_| require_change(self.open.as_ref().is_some_and(Visit::is_outdated), false)),
            Command::Retry => attempt?.check_restart(),
            Command::Pause => require_change(attempt?.paused, true),
            Command::Resume => require_change(attempt?.paused, false),
            Command::SetUntimed(untimed) => require_change(self.untimed, untimed),
            Command::Quit => attempt.map(drop),
            Command::Burst | Command::Elapse { .. } => Ok(()),
        }
    }

    /// Carries out a command, or refuses it as [`Self::check`] would and changes nothing.
    pub fn execute(&mut self, command: &Command, access: Access) -> Result<Vec<Event>, Refusal> {
        self.check(command, access)?;
        let mut events = Vec::new();
        if let (Command::Hint | Command::Explain(_) | Command::Retry, Some(visit)) = (command, &mut self.open)
        {
            visit.take_help();
        }
        match (*command, self.open.as_mut().map(|visit| &mut visit.attempt)) {
            (Command::Open { map }, _) => events.push(self.enter(Origin::Campaign(map), None)),
            (Command::Quit, _) => self.execute_quit(),
            (Command::Retry, _) => self.execute_retry(&mut events),
            (Command::TakeNewDrawing, _) => {
                events.extend(self.open.take().map(|given_up| self.enter(given_up.origin, None)));
            }
            (Command::Burst, _) => self.execute_burst(access, &mut events),
            (Command::SetUntimed(untimed), _) => self.untimed = untimed,
            (_, None) => {}
            (Command::Place { node, cell }, Some(attempt)) => {
                attempt.execute_place(Placement { node, cell }, &mut events);
            }
            (Command::Undo, Some(attempt)) => attempt.execute_lift(attempt.check_undo()?, &mut events),
            (Command::Lift { cell }, Some(attempt)) => {
                attempt.execute_lift(attempt.check_lift(cell)?, &mut events)
            }
            (Command::Hint, Some(attempt)) => attempt.execute_hint(None, &mut events),
            (Command::Explain(clue), Some(attempt)) => attempt.execute_hint(Some(clue), &mut events),
            (Command::Pencil(pencil), Some(attempt)) => attempt.execute_pencil(pencil)?,
            (Command::Pause, Some(attempt)) => attempt.paused = true,
            (Command::Resume, Some(attempt)) => attempt.paused = false,
            (Command::Elapse { millis }, Some(attempt)) => {
                if !self.untimed && attempt.clock_is_running() {
                    attempt.effort.millis = attempt.effort.millis.saturating_add(millis);
                }
            }
        }
        self.after_command(access);
        Ok(events)
    }

    pub(super) fn after_command(&mut self, access: Access) {
        let Some(Visit { attempt, .. }) = &mut self.open else { return };
        // Only while the board can be studied: trying the option from the pause menu costs nothing.
        attempt.effort.untimed |= self.untimed && attempt.clock_is_running();
        self.follow_day(access);
    }

    /// Settles whether the open board pays, which the turn of a day can change.
    pub(crate) fn follow_day(&mut self, access: Access) {
        let Some(Visit { origin, paid_bonuses, attempt, beyond }) = &mut self.open else { return };
        if let Some(particulars) = beyond.as_mut().filter(|_| attempt.status() != Status::Won) {
            let can_pay = origin.grade().is_some() && paid_bonuses.is_none() && !particulars.helped_for_free;
            particulars.pays = can_pay && self.beyond.payments_left(access) > 0;
        }
    }

    /// Commands that open a campaign map and win it with every bonus, bursts included. They start
    /// with a retry if it was left part-played, and are none if its turn has not come.
    pub fn winning_commands(&self, map: usize) -> Vec<Command> {
        let (mut circuit, mut commands) = (self.clone(), Vec::new());
        let mut run = |circuit: &mut Self, command| {
            let accepted = circuit.execute(&command, Access::new(Area::Enlightenment)).is_ok();
            commands.extend(accepted.then_some(command));
            accepted
        };
        if run(&mut circuit, Command::Open { map })
            && let Some(board) = circuit.open.as_ref().map(|visit| visit.attempt.board.clone())
        {
            if board.placed != 0 {
                run(&mut circuit, Command::Retry);
            }
            for &placement in board.cleared().solve(HINT_LIMITS).moves().unwrap_or_default() {
                run(&mut circuit, placement.into());
            }
            while circuit.bursts_pending() {
                run(&mut circuit, Command::Burst);
            }
        }
        commands
    }

    /// Whether a loaded state is one that the rules can safely carry on from.
    pub fn validate(&self) -> bool {
        let is_sound_record = |record: &Record| {
            Map::index_of(&record.map).is_some()
                && self.records.iter().filter(|other| other.map == record.map).count() == 1
        };
        let is_sound_visit = |visit: &Visit| {
            visit.attempt.is_valid()
                && self.visits().filter(|other| other.origin == visit.origin).count() == 1
        };
        self.amperage <= MAX_AMPERAGE
            && self.records.iter().all(is_sound_record)
            && self.is_valid_beyond()
            && self.visits().all(is_sound_visit)
    }

    /// Progress without clock readings or power in transit, for comparing two games.
    pub(crate) fn digest_view(&self) -> impl Serialize {
        let visits =
            self.visits().map(|Visit { origin, attempt, .. }| (origin, &attempt.board, attempt.fuses));
        (self.amperage, &self.records, visits.collect::<Vec<_>>(), self.beyond.digest())
    }

    pub(super) fn record(&self, id: &str) -> Option<&Record> {
        self.records.iter().find(|record| record.map == id)
    }

    pub(super) fn visits(&self) -> impl Iterator<Item = &Visit> {
        self.open.iter().chain(&self.kept)
    }

    pub(super) fn check_open(&self, index: usize, access: Access) -> Result<(), Refusal> {
        let map = Map::campaign().get(index).ok_or(Refusal::NoSuchMap)?;
        if !access.reaches(map.area()) {
            Err(Refusal::NotDug(map.area()))
        } else if self.record(map.id()).is_none() && self.next_map() != Some(index) {
            Err(Refusal::EarlierMapUnwon)
        } else {
            Ok(())
        }
    }

    /// Opens the attempt kept for `origin`, or else `fresh`, or else a new one at a campaign map.
    pub(super) fn enter(&mut self, origin: Origin, fresh: Option<Visit>) -> Event {
        self.execute_quit();
        let kept = self.kept.iter().position(|visit| visit.origin == origin);
        self.open = match kept {
            Some(position) => Some(self.kept.remove(position)),
            None => fresh.or_else(|| origin.map().map(|map| self.new_visit(origin, map.board().clone()))),
        };
        if let Some(visit) = &mut self.open {
            visit.attempt.paused = false;
        }
        Event::Opened { map: origin.index(), resumed: kept.is_some() }
    }

    pub(super) fn execute_quit(&mut self) {
        self.kept.extend(self.open.take().filter(|visit| visit.attempt.status() != Status::Won));
    }

    fn execute_retry(&mut self, events: &mut Vec<Event>) {
        let price = self.retry_price();
        let Some(mut visit) = self.open.take() else { return };
        if let Some(replay) = self.replay_of(&visit) {
            visit = replay;
        } else {
            visit.attempt.restart();
            if let Some(particulars) = &mut visit.beyond {
                particulars.retries = particulars.retries.saturating_add(1);
            }
        }
        self.open = Some(visit);
        self.amperage -= price;
        events.push(Event::Retried { price });
    }

    /// What a retry makes of a visit that is won.
    pub(super) fn replay_of(&self, visit: &Visit) -> Option<Visit> {
        (visit.attempt.status() == Status::Won).then(|| {
            let fresh = self.new_visit(visit.origin, visit.attempt.board.cleared());
            let beyond = visit.beyond.clone().map(Particulars::unpaid);
            Visit { paid_bonuses: fresh.paid_bonuses.or(Some(0)), beyond, ..fresh }
        })
    }

    fn execute_burst(&mut self, access: Access, events: &mut Vec<Event>) {
        let Some(visit) = &mut self.open else { return };
        if !visit.attempt.burst(events) {
            return;
        }
        let (amperage, bonuses) = (visit.award(visit.attempt.effort).total(), visit.bonuses_reached());
        self.amperage = (self.amperage + amperage).min(MAX_AMPERAGE);
        if let Some(map) = visit.origin.map() {
            match self.records.iter_mut().find(|record| record.map == map.id()) {
                Some(record) => record.bonuses |= bonuses,
                None => self.records.push(Record { map: map.id().into(), bonuses }),
            }
        }
        self.beyond.record_win(visit, access);
        events.push(Event::Won { map: visit.origin.index(), amperage, first: visit.paid_bonuses.is_none() });
    }

    fn new_visit(&self, origin: Origin, board: Board) -> Visit {
        let paid_bonuses = origin.map().and_then(|map| self.record(map.id())).map(|record| record.bonuses);
        Visit { origin, paid_bonuses, attempt: Attempt::new(board), beyond: None }
    }
}
