//! Boards beyond the campaign: daily, endless, shared and self-made.

mod command;
mod daily;
mod room;
mod shelf;
mod view;

use serde::{Deserialize, Serialize};

use super::attempt::Status;
use super::campaign::Access;
use super::code::Puzzle;
use super::draft::{Draft, is_title};
use super::generator::{Generator, Grade};
use super::history::History;
use super::idea::Ideas;
use super::origin::Origin;
use super::progress::Circuit;
use super::visit::Visit;
pub use command::BoardCommand;
use daily::Dailies;
pub use daily::{DailyResult, PAST_DAYS, weekday};
use shelf::{MOST_SHELVED, Shelved};
pub use view::{BoardsView, DayView, EndlessView, SharedView};

/// Daily and endless boards open when this many maps are won.
pub const MAPS_BEFORE_BOARDS: u32 = 4;
/// How many generated boards pay each day.
pub const PAID_A_DAY: u32 = 3;

const PAYMENTS_KEPT: usize = 30;
const FINGERPRINTS_KEPT: usize = 60;
/// A payment up to this far ahead of today means that the clock was set back, and it still counts.
/// One further ahead was a wrong clock's, and must not stop pay for months.
const CLOCK_DOUBT_DAYS: i32 = 14;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Beyond {
    dailies: Dailies,
    /// Endless boards begun and won, by grade.
    begun: [u32; 4],
    won: [u32; 4],
    /// The fingerprints of the latest endless boards.
    pub(super) recent: Vec<u32>,
    /// The day of each of the latest wins that paid.
    payments: Vec<i32>,
    /// Met on these boards, perhaps ahead of the campaign.
    pub(super) ideas: Ideas,
    draft: Option<Draft>,
    #[serde(default, skip_serializing_if = "History::is_empty")]
    history: History,
    /// What Redo brings back.
    #[serde(default, skip_serializing_if = "History::is_empty")]
    undone: History,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    shelf: Vec<Shelved>,
}

/// What a visit beyond the campaign holds beside its attempt.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Particulars {
    pub(super) title: String,
    pub(super) new_ideas: Ideas,
    /// As of the last command or midnight, so that the price and award on the screen are the ones that apply.
    pub(super) pays: bool,
    pub(super) retries: u8,
    begun_on: i32,
    /// It had a hint or a retry while it paid nothing, and so it never pays.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) helped_for_free: bool,
}

impl Particulars {
    pub(super) fn unpaid(self) -> Self {
        Self { pays: false, ..self }
    }
}

impl Circuit {
    /// The next endless board of a grade, from the ideas met so far.
    pub fn endless(&self, grade: Grade) -> Generator {
        Generator::new(self.beyond.next_seed(grade), grade, &self.ideas_met(), &self.beyond.recent)
    }

    pub fn draft(&self) -> Draft {
        self.beyond.draft.clone().unwrap_or_default()
    }

    /// The open board as it was before any move, for sharing or building on.
    pub fn open_puzzle(&self) -> Option<Puzzle> {
        let visit = self.open.as_ref()?;
        Puzzle::new(&visit.attempt.board, visit.title()).ok()
    }

    /// The player has travelled so far ahead of their old clock that a day was cut short, or never came.
    pub(crate) fn note_flight(&mut self, today: i32) {
        self.beyond.dailies.excuse(today.saturating_sub(1));
        self.beyond.dailies.excuse(today);
    }

    pub(super) fn in_progress(&self, origin: Origin) -> bool {
        self.visits().any(|visit| visit.origin == origin && visit.attempt.status() != Status::Won)
    }

    pub(super) fn is_valid_beyond(&self) -> bool {
        let Beyond { dailies, recent, payments, draft, history, undone, shelf, .. } = &self.beyond;
        let is_sound = |visit: &Visit| match (&visit.beyond, visit.origin) {
            (None, Origin::Campaign(_)) => true,
            (None, _) | (_, Origin::Campaign(_)) => false,
            (Some(particulars), origin) => {
                !self.is_overfull(origin)
                    && is_title(&particulars.title)
                    && (!particulars.pays || origin.grade().is_some())
            }
        };
        dailies.is_valid()
            && recent.len() <= FINGERPRINTS_KEPT
            && payments.len() <= PAYMENTS_KEPT
            && draft.as_ref().is_none_or(Draft::is_valid)
            && history.is_valid()
            && undone.is_valid()
            && shelf.len() <= MOST_SHELVED
            && shelf.iter().all(Shelved::is_valid)
            && self.visits().all(is_sound)
    }
}

impl Beyond {
    pub(super) fn is_untouched(&self) -> bool {
        *self == Self::default()
    }

    /// Without the times, or the way that the draft came about.
    pub(super) fn digest(&self) -> Self {
        Self {
            dailies: self.dailies.digest(),
            history: History::default(),
            undone: History::default(),
            ..self.clone()
        }
    }

    pub(super) fn payments_left(&self, access: Access) -> u32 {
        let counts = |day: &&i32| (0..=CLOCK_DOUBT_DAYS).contains(&day.saturating_sub(access.pay_day));
        PAID_A_DAY.saturating_sub(self.payments.iter().filter(counts).count() as u32)
    }

    pub(super) fn record_win(&mut self, visit: &Visit, access: Access) {
        let Some(particulars) = visit.beyond.as_ref().filter(|_| visit.paid_bonuses.is_none()) else {
            return;
        };
        if particulars.pays {
            push_bounded(&mut self.payments, access.pay_day, PAYMENTS_KEPT);
        }
        match visit.origin {
            Origin::Endless(grade) => self.won[grade as usize] = self.won[grade as usize].saturating_add(1),
            Origin::Daily(day) => {
                let effort = visit.attempt.effort;
                let result = DailyResult {
                    day,
                    millis: (!effort.untimed).then_some(effort.millis),
                    fuses: visit.attempt.fuses,
                    hints: effort.hints,
                    retries: particulars.retries,
                    bonuses: (visit.bonuses_reached().count_ones() as u8, visit.terms().bonuses as u8),
                    streak: 0,
                };
                self.dailies.record(result, self.dailies.is_on_time(day, particulars.begun_on, access.day));
            }
            _ => {}
        }
    }

    pub(super) fn next_seed(&self, grade: Grade) -> u64 {
        self.begun[grade as usize].into()
    }
}

impl Origin {
    /// Of a generated board.
    pub fn grade(self) -> Option<Grade> {
        match self {
            Self::Daily(day) => Some(Grade::on(day)),
            Self::Endless(grade) => Some(grade),
            _ => None,
        }
    }
}

fn push_bounded<T>(list: &mut Vec<T>, item: T, most: usize) {
    if list.len() >= most {
        list.remove(0);
    }
    list.push(item);
}
