//! One action that helps with the present trouble.
//! Likely remedies are tried on a copy, and only one that works is offered.

use super::{Forecast, Game, Moment};
use crate::village::Command::{self, *};
use crate::village::content::{FORAGE, Outcome};
use crate::village::{Building, Event, Flow, Good, Outlook, Post, Spell, Survey, TICKS_A_YEAR};

/// Each costs a forecast.
const MOST_TRIALS: usize = 16;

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
    fn improvement_on(&self, before: &Self, trouble: Option<Event>) -> Option<(i64, i64)> {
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
        let trouble = forecast.present_trouble();
        if trouble.is_none() && forecast.departure.is_none() {
            return None;
        }
        let survey = self.village.survey();
        let mut remedies = Remedies { outlook: survey.outlook(), survey, commands: Vec::new() };
        trouble.into_iter().for_each(|trouble| remedies.for_trouble(trouble));
        if forecast.departure.is_some() {
            remedies.for_anger();
            // Any other trouble feeds the same anger.
            forecast.troubles.iter().for_each(|other| remedies.for_trouble(other.1));
        }

        let mut best: Option<((i64, i64), Command)> = None;
        for command in remedies.commands.into_iter().take(MOST_TRIALS) {
            let mut trial = self.village.clone();
            let after = trial.execute(&command, &mut Vec::new()).ok().map(|()| self.forecast_for(trial));
            let score = after.and_then(|after| after.improvement_on(forecast, trouble));
            // The earlier of two equals is the plainer remedy.
            if let Some(score) = score.filter(|&score| best.as_ref().is_none_or(|best| score > best.0)) {
                best = Some((score, command));
            }
        }
        best.map(|best| best.1)
    }
}

struct Remedies<'a> {
    survey: Survey<'a>,
    outlook: Outlook,
    commands: Vec<Command>,
}

impl Remedies<'_> {
    fn add(&mut self, command: Command) {
        if self.survey.check(&command).is_ok() && !self.commands.contains(&command) {
            self.commands.push(command);
        }
    }

    fn for_trouble(&mut self, trouble: Event) {
        match trouble {
            Event::RanOut(good) => self.for_shortage(good),
            Event::Overflowed(good) => self.for_waste(good),
            Event::StoodEmpty(building) => self.for_empty(building),
            _ => {}
        }
    }

    fn for_shortage(&mut self, good: Good) {
        let village = self.survey.village();
        let Some(mut maker) = chief_maker(good) else { return };
        // A workshop that its input holds back is mended further up its chain.
        if let Some(input) = self.outlook.short_of(maker).filter(|input| !input.is_needed()) {
            maker = chief_maker(input).unwrap_or(maker);
        }
        let post = Post::At(maker);
        let vacancies = self.vacancies(post);
        let (wanted, donors) = (self.hands_for(post, good), self.donors(post));
        for &(from, spare) in donors.iter().take(2) {
            // Hardship grows and movers give up what they made, so the bare sum is often too few.
            // Yet fewer may be all that their old post can do without.
            let counts = [wanted, wanted.saturating_mul(2), 1];
            for count in counts {
                self.add(Move { from, to: post, count: count.min(spare).min(vacancies) });
            }
        }
        self.add(Reopen(maker));
        self.add(Route(maker));
        if vacancies == 0 {
            self.add(Build(maker));
        }
        if village.is_queued(maker) {
            self.staff(Post::Builder);
            self.add(BuildFirst(maker));
        }
        if vacancies == 0
            && FORAGE.iter().any(|find| find.0 == good)
            && let Some(&(from, count)) = self.donors(Post::Forager).first()
        {
            self.add(Move { from, to: Post::Forager, count });
        }
        let years_use = self.outlook.outgo(good).units().max(1).saturating_mul(TICKS_A_YEAR);
        let most = self.survey.most_to_buy(good).min(years_use);
        // A store that is bought full may overflow.
        [most, most / 2].into_iter().for_each(|units| self.add(Buy(good, units)));
        let helps =
            |outcome: &Outcome| matches!(*outcome, Outcome::For(_, stat, _) if good.is_served_by(stat));
        Spell::all()
            .filter(|spell| spell.row().outcomes.iter().any(helps))
            .for_each(|spell| self.add(Cast(spell)));
    }

    fn for_waste(&mut self, good: Good) {
        let is_short_handed = |building: &Building| {
            let post = Post::At(*building);
            !building.makes(good) && self.vacancies(post) > 0 && self.spare(post) == 0
        };
        let short_handed = Building::all().find(is_short_handed).map(Post::At);
        for from in Building::all().filter(|building| building.makes(good)).map(Post::At) {
            let count = self.hands_for(from, good).min(self.survey.crew(from).saturating_sub(1));
            for to in short_handed.into_iter().chain([Post::Digger, Post::Forager]) {
                self.add(Move { from, to, count: count.min(self.vacancies(to)) });
            }
        }
        self.add(Build(if good == Good::Food { Building::Granary } else { Building::Storehouse }));
        self.add(Sell(good, self.survey.most_to_sell(good) / 2));
    }

    fn for_empty(&mut self, building: Building) {
        self.staff(Post::At(building));
        self.add(BoardUp(building));
    }

    fn for_anger(&mut self) {
        let village = self.survey.village();
        village.omens().iter().take(1).for_each(|coming| self.add(Prepare(coming.omen())));
        village.demands().iter().for_each(|demand| self.add(Offer(demand.god())));
        let plan = village.plan();
        for &coming in village.omens().iter().take(1) {
            let threatened = plan
                .footprint(coming)
                .iter()
                .filter(|&plot| village.building_on(plot).is_some_and(Building::is_workplace));
            threatened.take(2).for_each(|plot| self.add(Wall(plot)));
        }
        self.add(Cast(Spell::Solace));
        self.add(Cast(Spell::Aegis));
    }

    fn staff(&mut self, to: Post) {
        if let Some(&(from, _)) = self.donors(to).first() {
            self.add(Move { from, to, count: 1 });
        }
    }

    fn vacancies(&self, post: Post) -> u32 {
        self.survey.posts(post) - self.survey.crew(post)
    }

    /// Posts that could give up hands, each with how many, the easiest to spare first.
    fn donors(&self, to: Post) -> Vec<(Post, u32)> {
        let workplaces = Building::all().filter(|building| building.is_workplace()).map(Post::At);
        [Post::Forager, Post::Builder, Post::Digger]
            .into_iter()
            .chain(workplaces)
            .filter(|&post| post != to)
            .map(|post| (post, self.spare(post)))
            .filter(|donor| donor.1 > 0)
            .collect()
    }

    /// Hands that could leave without a store falling or the workplace standing empty.
    fn spare(&self, post: Post) -> u32 {
        let crew = self.survey.crew(post);
        let Post::At(building) = post else {
            return crew
                .saturating_sub((post == Post::Builder && !self.survey.village().queue().is_empty()).into());
        };
        let surplus = building.row().makes.last().map_or(crew, |&(good, _)| {
            (self.outlook.net(good).max(0) / self.output_of_one(post, good)) as u32
        });
        surplus.min(crew.saturating_sub(1))
    }

    /// Hands whose work would bring a good's gain or loss to nothing.
    fn hands_for(&self, post: Post, good: Good) -> u32 {
        (self.outlook.net(good).unsigned_abs().div_ceil(self.output_of_one(post, good) as u64) as u32).max(1)
    }

    /// Hundredths a tick, and never zero. With nobody there to measure, it goes by the building's row.
    fn output_of_one(&self, post: Post, good: Good) -> i64 {
        let measured = self.outlook.flows().find(|flow| (flow.0, flow.1) == (good, Flow::From(post)));
        let each = match (measured, post) {
            (Some(flow), _) => flow.2.hundredths() / self.survey.crew(post).max(1),
            (None, Post::At(building)) => building.row().makes.last().map_or(0, |made| made.1.hundredths()),
            (None, _) => 0,
        };
        each.max(1).into()
    }
}

/// The building that makes this and nothing else.
fn chief_maker(good: Good) -> Option<Building> {
    Building::all().find(|building| building.makes(good) && building.row().makes.len() == 1)
}
