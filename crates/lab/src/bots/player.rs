//! A bot at the game: its visits, and the few ways in which it acts.

use anyhow::{Result, anyhow};
use emberwire_core::game::{self, Game, Moment};
use emberwire_core::village::{Command, Deed, Hand, Price, Village, Way};

use super::Style;
use super::placing::Plan;
use super::staffing::Yields;
use super::style::Tool;
use crate::clock::{DAY, MINUTE, Zone, later};

/// People are not punctual: a visit comes up to this many minutes late.
const LATENESS: u32 = 40;

pub struct Player {
    pub(super) game: Game,
    pub(super) style: Style,
    pub(super) visits: u32,
    /// Working ticks that the village must last until the next visit, the night's meals included.
    pub(super) gap: f64,
    /// The price of the building that it is saving for.
    pub(super) saving: Price,
    pub(super) yields: Yields,
    pub(super) plan: Plan,
    pub(super) hands: Vec<Hand>,
    /// The way by which it means to win the next trial.
    pub(super) aim: Option<Way>,
    used: Vec<Tool>,
    arrivals: Vec<Arrival>,
}

/// What a visit found, before the bot did anything.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub at: Moment,
    /// Working ticks until someone would leave, if that is within the forecast.
    pub safe_ticks: Option<usize>,
    /// How many have walked out so far.
    pub walkouts: u32,
}

impl Player {
    pub fn new(game: Game, style: Style) -> Self {
        let (saving, yields) = (Price::default(), Yields::default());
        Self {
            game,
            style,
            visits: 0,
            gap: 0.0,
            saving,
            yields,
            plan: Plan::new(),
            hands: Vec::new(),
            aim: None,
            used: Vec::new(),
            arrivals: Vec::new(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn used(&self) -> &[Tool] {
        &self.used
    }

    pub fn arrivals(&self) -> &[Arrival] {
        &self.arrivals
    }

    /// The cards that it has been dealt.
    pub fn hands(&self) -> &[Hand] {
        &self.hands
    }

    pub fn into_game(self) -> Game {
        self.game
    }

    /// It chooses its first two plots itself, and lets the script do the rest.
    pub fn open(&mut self) -> Result<()> {
        while let Some(step) = self.game.opening() {
            let is_placed = matches!(step.script(), Some(Command::Build(building)) if self.begin(building));
            if !is_placed {
                self.game
                    .execute(&game::Command::Step)
                    .map_err(|refusal| anyhow!("{step:?}: {refusal:?}"))?;
            }
        }
        Ok(())
    }

    /// Visits now, and at its hours until `end` or the village's death. `watch` sees the end of each visit.
    pub fn play_until(&mut self, end: Moment, zone: &Zone, mut watch: impl FnMut(&Game)) {
        let mut visit = self.game.at();
        while !self.style.visits.is_empty() && visit <= end {
            self.game.advance(visit, &zone.offsets(visit));
            if !self.village().is_alive() {
                return;
            }
            let forecast = self.game.forecast();
            let safe_ticks = forecast.departure().map(|_| forecast.discontent().len());
            self.arrivals.push(Arrival {
                at: visit,
                safe_ticks,
                walkouts: self.village().deeds(Deed::Walkouts),
            });
            let next = self.visit_after(visit, zone);
            let quarters = (next.millis_since(visit) / (15 * MINUTE)) as f64;
            let night = f64::from(self.game.winter_hours().hours()) * 4.0;
            self.gap = if quarters > night { quarters - night * 0.75 } else { quarters };
            if self.style.plans {
                self.plan_visit()
            } else {
                self.muddle_through()
            }
            self.visits += 1;
            watch(&self.game);
            visit = next;
        }
    }

    pub fn stay_away_until(&mut self, end: Moment, zone: &Zone) {
        zone.wake(&mut self.game, end);
    }

    fn visit_after(&self, moment: Moment, zone: &Zone) -> Moment {
        let now = zone.millis_into_day(moment);
        let wait =
            self.style.visits.iter().map(|minute| (minute * MINUTE - now - 1).rem_euclid(DAY) + 1).min();
        later(moment, wait.unwrap_or(DAY) + i64::from(self.whim(LATENESS)) * MINUTE)
    }

    fn plan_visit(&mut self) {
        self.choose_boons();
        self.answer_card();
        self.meet_demands();
        self.prepare_for_omens();
        self.face_trial();
        self.build();
        self.wire();
        self.recruit();
        self.staff();
        self.trade();
        self.spend_blessings();
        self.keep_orders();
    }

    pub(super) fn village(&self) -> &Village {
        self.game.village()
    }

    /// A number below `bound` that differs from visit to visit and from village to village.
    pub(super) fn whim(&self, bound: u32) -> u32 {
        self.whim_about(0, bound)
    }

    /// The same, and also from topic to topic.
    pub(super) fn whim_about(&self, topic: u32, bound: u32) -> u32 {
        let mix = |sum: u32, value: u32| ((sum ^ value).wrapping_mul(0x9e37_79b9)).rotate_left(15);
        [self.village().seed(), self.visits, topic, 1].into_iter().fold(0, mix) % bound.max(1)
    }

    /// Whether the command was accepted.
    pub(super) fn act(&mut self, command: Command) -> bool {
        let accepted = self.allows(&command) && self.game.execute(&command.clone().into()).is_ok();
        self.used.extend(Tool::of(&command).filter(|tool| accepted && !self.used.contains(tool)));
        accepted
    }

    /// The game as the command would leave it.
    pub(super) fn preview(&self, command: &Command) -> Option<Game> {
        let order = command.clone().into();
        (self.allows(command) && self.game.check(&order).is_ok()).then(|| {
            let mut copy = self.game.clone();
            _ = copy.execute(&order);
            copy
        })
    }

    fn allows(&self, command: &Command) -> bool {
        Tool::of(command).is_none_or(|tool| self.style.uses(tool))
    }
}
