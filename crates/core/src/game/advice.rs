//! One action that helps with the present trouble, or two where one will not do.
//! Likely remedies are tried on a copy, and only what works is offered.

use super::remedies::{means, remedies};
use super::{Forecast, Game, Moment};
use crate::village::{Command, Event, Village};

/// Each costs a forecast.
const MOST_TRIES: usize = 16;
/// Of the remedies that do not help alone, how many are followed up, and with how many others each.
const FIRST_STEPS: usize = 2;
const SECOND_STEPS: usize = 8;

/// Greater is better.
type Score = (i64, i64);

/// A command, and what it leads to.
struct Try {
    command: Command,
    village: Village,
    forecast: Forecast,
}

impl Forecast {
    /// The trouble that advice is about: the cause of the first departure if it can be mended, else the first that can.
    pub fn present_trouble(&self) -> Option<Event> {
        let mut troubles = self.troubles.iter().map(|each| each.1);
        let cause = self.departure.and_then(|departure| departure.cause);
        let chief = troubles.clone().find(|trouble| cause.is_some() && trouble.grievance() == cause);
        chief.or_else(|| {
            troubles.find(|trouble| {
                matches!(trouble, Event::RanOut(_) | Event::Overflowed(_) | Event::StoodEmpty(_))
            })
        })
    }

    /// Greater is better, and `None` is no help. With a departure ahead, only putting that off helps.
    fn improvement_on(&self, before: &Self) -> Option<Score> {
        let trouble = before.present_trouble();
        let or_never = |moment: Option<Moment>| moment.map_or(i64::MAX, Moment::millis);
        let safe = |forecast: &Self| or_never(forecast.departure.map(|departure| departure.at));
        let onset = |forecast: &Self| or_never(trouble.and_then(|trouble| forecast.onset(trouble)));
        let helps = if before.departure.is_some() {
            safe(self) > safe(before)
        } else {
            self.departure.is_none() && onset(self) > onset(before) && self.upset <= before.upset
        };
        (helps && !self.brings_trouble_nearer_than(before))
            .then(|| (safe(self), -i64::from(self.upset.units())))
    }

    /// A trouble that `before` did not hold was at least as far off as its end.
    fn brings_trouble_nearer_than(&self, before: &Self) -> bool {
        self.troubles.iter().any(|&(at, trouble)| Some(at) < before.onset_of_like(trouble).or(before.horizon))
    }

    /// An omen is the same trouble however much of it is turned aside.
    fn onset_of_like(&self, trouble: Event) -> Option<Moment> {
        let is_like = |other: Event| match (trouble, other) {
            (Event::Struck(one, _), Event::Struck(two, _)) => one == two,
            _ => trouble == other,
        };
        self.troubles.iter().find(|each| is_like(each.1)).map(|each| each.0)
    }
}

impl Game {
    /// A legal command that puts off the first departure or, with none ahead, the present trouble.
    pub fn advice(&self, forecast: &Forecast) -> Option<Command> {
        best(&self.try_each(&self.village, remedies(&self.village, forecast), MOST_TRIES), forecast)
            .map(|best| best.1)
    }

    /// The advice or, if there is none and someone will leave, two commands that put that off together.
    pub fn counsel(&self, forecast: &Forecast) -> Vec<Command> {
        let mut firsts = self.try_each(&self.village, remedies(&self.village, forecast), MOST_TRIES);
        match best(&firsts, forecast) {
            Some((_, command)) => return vec![command],
            None if forecast.departure.is_none() => return Vec::new(),
            None => {}
        }
        firsts.sort_by_key(|first| std::cmp::Reverse(first.forecast.horizon));
        firsts.truncate(FIRST_STEPS);
        firsts.extend(self.try_each(&self.village, means(&self.village, forecast), FIRST_STEPS));
        let follow_up = |first: Try| {
            let seconds =
                self.try_each(&first.village, remedies(&first.village, &first.forecast), SECOND_STEPS);
            best(&seconds, forecast).map(|(score, second)| (score, vec![first.command, second]))
        };
        firsts
            .into_iter()
            .filter_map(follow_up)
            .max_by_key(|pair| pair.0)
            .map(|pair| pair.1)
            .unwrap_or_default()
    }

    fn try_each(&self, village: &Village, commands: Vec<Command>, most: usize) -> Vec<Try> {
        let attempt = |command: Command| {
            let mut village = village.clone();
            village.execute(&command, &mut Vec::new()).ok()?;
            Some(Try { command, forecast: self.forecast_for(village.clone()), village })
        };
        commands.into_iter().take(most).filter_map(attempt).collect()
    }
}

/// The earlier of two equals is the plainer remedy.
fn best(tries: &[Try], before: &Forecast) -> Option<(Score, Command)> {
    let scored =
        tries.iter().rev().filter_map(|each| Some((each.forecast.improvement_on(before)?, &each.command)));
    scored.max_by_key(|each| each.0).map(|(score, command)| (score, command.clone()))
}
