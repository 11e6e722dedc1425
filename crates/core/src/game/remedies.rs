//! The commands that a person might try against what a forecast holds. Each is legal, and none is yet tried.

use std::cmp::Reverse;

use super::Forecast;
use crate::village::Command::{self, *};
use crate::village::content::{FORAGE, Outcome};
use crate::village::{
    Building, Event, Flow, Good, Outlook, Post, Refusal, Spell, Stat, Survey, TICKS_A_YEAR, TrialYear,
    Village, Way,
};

/// Twelve waking hours.
const URGENT_TICKS: usize = 48;

/// The plainest first.
pub(super) fn remedies(village: &Village, forecast: &Forecast) -> Vec<Command> {
    let mut remedies = Remedies::of(village);
    forecast.present_trouble().into_iter().for_each(|trouble| remedies.for_trouble(trouble));
    if forecast.departure.is_some() {
        remedies.for_anger();
        // Any other trouble feeds the same anger.
        forecast.troubles.iter().for_each(|other| remedies.for_trouble(other.1));
    }
    // Blessings are kept for when they are needed.
    let is_urgent = forecast.departure.is_some() && forecast.discontent.len() <= URGENT_TICKS;
    remedies.commands.retain(|command| is_urgent || !matches!(command, Cast(_)));
    remedies.commands
}

/// Those that mend nothing, but may pay for what does.
pub(super) fn means(village: &Village, forecast: &Forecast) -> Vec<Command> {
    let runs_out = |&(_, trouble): &_| if let Event::RanOut(good) = trouble { Some(good) } else { None };
    let mut remedies = Remedies::of(village);
    remedies.for_want_of_means(&forecast.troubles.iter().filter_map(runs_out).collect::<Vec<_>>());
    remedies.commands
}

struct Remedies<'a> {
    survey: Survey<'a>,
    outlook: Outlook,
    commands: Vec<Command>,
}

impl<'a> Remedies<'a> {
    fn of(village: &'a Village) -> Self {
        let survey = village.survey();
        Self { outlook: survey.outlook(), survey, commands: Vec::new() }
    }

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
        let Some(mut maker) = good.chief_maker() else { return };
        // A workshop that its input holds back is mended further up its chain.
        if let Some(input) = self.outlook.short_of(maker).filter(|input| !input.is_needed()) {
            maker = input.chief_maker().unwrap_or(maker);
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
        let helps = |outcome: &Outcome| match *outcome {
            Outcome::For(_, Stat::Glow, _) | Outcome::Share => true,
            Outcome::For(_, stat, _) => good.is_served_by(stat),
            Outcome::Reap(building, _) => building.makes(good),
            _ => false,
        };
        Spell::all()
            .filter(|spell| spell.row().outcomes.iter().any(helps))
            .for_each(|spell| self.add(Cast(spell)));
    }

    /// Gold from the fullest stores that are not running out, and what a maker's next level lacks.
    fn for_want_of_means(&mut self, short: &[Good]) {
        let mut spare: Vec<Good> = Good::wares().filter(|good| !short.contains(good)).collect();
        let half = |good| self.survey.most_to_sell(good) / 2;
        spare.sort_by_key(|&good| Reverse(self.survey.proceeds(good, half(good))));
        let sale = spare.first().map(|&good| Sell(good, half(good)));
        sale.into_iter().for_each(|sale| self.add(sale));
        for maker in short.iter().take(1).filter_map(|good| good.chief_maker()) {
            if let Err(Refusal::Lacks(good, units)) = self.survey.check(&Build(maker)) {
                self.add(Buy(good, units));
            }
        }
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
        // The little that is there now may be just what the storehouse is waiting for.
        if self.survey.village().stock(good) >= self.survey.room(good).percent(50) {
            self.add(Sell(good, self.survey.most_to_sell(good) / 2));
        }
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
        for (place, way) in village.trial().into_iter().flat_map(TrialYear::ways).enumerate() {
            if matches!(way, Way::Give(..)) {
                self.add(Meet(place));
            }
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
