//! Everything that the player can do. A refused command changes nothing.

use super::{
    Event, Farewell, Founding, Game, Pace, Postmark, Season, Settings, Step, Tip, WinterHours, Wish, usable,
};
use crate::circuit::{self, Origin};
use crate::typed;
use crate::village::{self, Perk, Spell};

/// In letters as a reader counts them: an accent or a joined emoji adds none.
pub const LONGEST_NAME: usize = 24;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Command {
    Village(village::Command),
    Circuit(circuit::Command),
    Board(circuit::BoardCommand),
    /// Takes the opening's present step for the player.
    Step,
    SkipOpening,
    SetWinter(WinterHours),
    CallWinter(bool),
    StayUp,
    /// Only at the quick pace.
    Pause(bool),
    /// An empty name goes back to the village's own.
    Rename(String),
    GiveUp,
    /// After a village's end, or in place of one that has not taken its first step.
    Found(Founding),
    BuyPerk(Perk),
    /// At once, with no lock and no vigil, as the first release did it. The screens use `Kindle`.
    LightBeacon,
    DismissReport,
    Configure(Settings),
    /// The player's word that a clock which went back is right now, so that absences count again.
    TrustClock,
    /// Takes back the last hour of staying up.
    UndoStayUp,
    /// Goes on from the opening's present step without doing what it asks.
    PassStep,
    /// In place of any other wish.
    AskQat(Wish),
    DismissTip(Tip),
    /// For the notable with this seed. An empty name goes back to their own.
    Name {
        seed: u32,
        name: String,
        is_she: bool,
    },
    /// One after the other, or neither.
    Both(village::Command, village::Command),
    /// Only at the quick pace: runs the ticks up to the next decision.
    SkipAhead,
    Farewell(Farewell),
    /// Begins the Beacon's vigil.
    Kindle,
    DismissEnding,
    /// For the next founding, in place of any land that it names.
    KeepPostmark(Option<Postmark>),
}

impl From<village::Command> for Command {
    fn from(command: village::Command) -> Self {
        Self::Village(command)
    }
}

impl From<circuit::Command> for Command {
    fn from(command: circuit::Command) -> Self {
        Self::Circuit(command)
    }
}

impl From<circuit::BoardCommand> for Command {
    fn from(command: circuit::BoardCommand) -> Self {
        Self::Board(command)
    }
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Refusal {
    Village(village::Refusal),
    Circuit(circuit::Refusal),
    /// It would change nothing.
    Already,
    InOpening,
    InWinter,
    NotAtThisPace,
    NoNightLeft,
    NameTooLong,
    StillAlive,
    AgeClosed,
    /// With the blessings that are missing.
    LacksLegacy(u32),
    BeaconUnbuilt,
    QatAsleep,
    /// One must be given up for it.
    NodeLimit,
    /// So many must be chosen.
    Emigrants(usize),
    /// The two feeds of the Beacon's lock.
    OutOfStep,
}

pub(super) fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

pub(super) fn check_name(name: &str) -> Result<(), Refusal> {
    require(
        typed::name(name).is_none_or(|name| typed::shortened(&name, LONGEST_NAME) == name),
        Refusal::NameTooLong,
    )
}

impl Game {
    /// The reason that `execute` would refuse, if it would.
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        let alive = require(self.village.is_alive(), Refusal::Village(village::Refusal::Dead));
        let running = alive.clone().and(require(self.opening.is_none(), Refusal::InOpening));
        let at_pace = |pace| require(self.pace() == pace, Refusal::NotAtThisPace);
        match command {
            Command::Village(command) => {
                self.village.survey().check(command).map_err(Refusal::Village)?;
                let hastens = *command == village::Command::Cast(Spell::Hasten);
                if hastens {
                    running.and(require(self.season() != Season::Winter, Refusal::InWinter))
                } else {
                    Ok(())
                }
            }
            Command::Circuit(command) => self.circuit.check(command, self.access()).map_err(Refusal::Circuit),
            Command::Board(command) => {
                self.circuit.check_board(command, self.access()).map_err(Refusal::Circuit)
            }
            Command::AskQat(wish) => self.check_wish(*wish),
            Command::DismissTip(tip) => require(!self.legacy.tips_read.contains(tip), Refusal::Already),
            Command::Step | Command::PassStep | Command::SkipOpening => {
                require(self.opening.is_some(), Refusal::Already)
            }
            Command::SetWinter(_) | Command::Configure(_) | Command::KeepPostmark(_) => Ok(()),
            Command::CallWinter(called) => running
                .and(at_pace(Pace::Real))
                .and(require(*called != self.is_winter_called(), Refusal::Already)),
            Command::StayUp => {
                running.and(at_pace(Pace::Real))?;
                require(!self.is_winter_called(), Refusal::InWinter)?;
                require(self.calendar.an_hour_later().is_some(), Refusal::NoNightLeft)
            }
            Command::Pause(paused) => {
                running.and(at_pace(Pace::Quick)).and(require(*paused != self.is_paused(), Refusal::Already))
            }
            Command::Rename(name) => alive.and(check_name(name)),
            Command::Name { seed, name, .. } => {
                require(self.village.notable(*seed).is_some(), Refusal::Village(village::Refusal::Gone))?;
                check_name(name)
            }
            Command::GiveUp => alive,
            Command::Found(founding) => self.check_found(founding),
            Command::BuyPerk(perk) => {
                require(!self.legacy.has_perk(*perk), Refusal::Already)?;
                let missing = perk.cost().saturating_sub(self.legacy.blessings);
                require(missing == 0, Refusal::LacksLegacy(missing))
            }
            Command::LightBeacon => alive.and(self.check_light_beacon()),
            Command::Kindle => running.and(self.check_kindle()),
            Command::DismissEnding => require(self.is_ending_unseen, Refusal::Already),
            Command::SkipAhead => running.and(at_pace(Pace::Quick)),
            Command::Farewell(farewell) => self.check_farewell(farewell),
            Command::Both(first, second) => {
                let mut after = self.clone();
                after.execute(&first.clone().into())?;
                after.check(&second.clone().into())
            }
            Command::DismissReport => require(self.report.is_some(), Refusal::Already),
            Command::UndoStayUp => running.and(require(self.calendar.is_staying_up(), Refusal::Already)),
            Command::TrustClock => require(self.calendar.behind_millis > 0, Refusal::Already),
        }
    }

    /// Acts at the last clock reading, so `advance` comes first.
    pub fn execute(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.check(command)?;
        let mut events = Vec::new();
        match command {
            Command::Village(command) => self.command_village(command, &mut events)?,
            Command::Circuit(command) => self.command_circuit(command, &mut events)?,
            Command::Board(command) => {
                let happened =
                    self.circuit.execute_board(command, self.access()).map_err(Refusal::Circuit)?;
                events.extend(happened.into_iter().map(Event::Circuit));
            }
            Command::Step => self.take_step(&mut events),
            Command::PassStep => self.finish_step(&mut events),
            Command::AskQat(wish) => self.wish = Some(*wish),
            Command::DismissTip(tip) => self.legacy.tips_read.push(*tip),
            Command::SkipOpening => Step::all().for_each(|_| self.take_step(&mut events)),
            Command::SetWinter(hours) => self.calendar.winter = *hours,
            Command::CallWinter(called) => self.calendar.call_winter(*called),
            Command::StayUp => self.calendar.awake_until = self.calendar.an_hour_later(),
            Command::UndoStayUp => self.calendar.awake_until = self.calendar.an_hour_earlier(),
            Command::Pause(paused) => self.calendar.paused = *paused,
            Command::Rename(name) => self.life.name = typed::name(name),
            Command::Name { seed, name, is_she } => self.give_name(*seed, name, *is_she),
            Command::GiveUp => self.give_up(&mut events),
            Command::Found(founding) => self.found(founding, &mut events),
            Command::BuyPerk(perk) => {
                self.legacy.blessings -= perk.cost();
                self.legacy.perks.push(*perk);
            }
            Command::LightBeacon => self.light_beacon(&mut events),
            Command::KeepPostmark(postmark) => self.kept_postmark = *postmark,
            Command::Kindle => self.village.begin_vigil(),
            Command::DismissEnding => self.is_ending_unseen = false,
            Command::SkipAhead => self.skip_ahead(&mut events),
            Command::Farewell(farewell) => self.bid_farewell(farewell),
            Command::Both(first, second) => {
                events.extend(self.execute(&first.clone().into())?);
                events.extend(self.execute(&second.clone().into())?);
            }
            Command::DismissReport => self.report = None,
            Command::TrustClock => self.calendar.behind_millis = 0,
            Command::Configure(settings) => self.settings = settings.fitted(),
        }
        self.notice_step(command, &mut events);
        self.make_finds(&mut events);
        self.award_achievements(&mut events);
        Ok(events)
    }

    pub(super) fn command_village(
        &mut self,
        command: &village::Command,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let mut happened = Vec::new();
        self.village.execute(command, &mut happened).map_err(Refusal::Village)?;
        events.extend(happened.into_iter().map(Event::Village));
        self.life.count_heads(&self.village);
        if *command == village::Command::Cast(Spell::Hasten) {
            self.calendar.take_working_tick(self.village.working_ticks());
            self.run_tick(self.calendar.at, false, events);
            events.push(Event::Ticked(1));
        }
        Ok(())
    }

    fn command_circuit(
        &mut self,
        command: &circuit::Command,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let (before, prize) = (self.circuit.amperage(), self.prize());
        let is_fresh = self.is_open_board_fresh();
        let happened = self.circuit.execute(command, self.access()).map_err(Refusal::Circuit)?;
        events.extend(happened.into_iter().map(Event::Circuit));
        if events.iter().any(|event| matches!(event, Event::Circuit(circuit::Event::Won { .. }))) {
            self.grant_wish(prize, events);
            if is_fresh {
                self.village.note_board_won();
            }
        }
        if self.circuit.amperage() != before {
            self.village.set_amperage(usable(self.circuit.amperage()));
        }
        Ok(())
    }

    /// One that the game has set, and the player has yet to win.
    fn is_open_board_fresh(&self) -> bool {
        let is_set = matches!(
            self.circuit.open_origin(),
            Some(Origin::Campaign(_) | Origin::Daily(_) | Origin::Endless(_))
        );
        is_set && self.circuit.is_first_play()
    }
}
