//! One village, played by a bot from its founding to its death.

use anyhow::Result;
use emberwire_core::circuit::Area;
use emberwire_core::game::{Game, Moment};
use emberwire_core::village::{Building, Good, Perk, Post, TICKS_A_YEAR};

use crate::bots::{Arrival, Bot, Heritage, Player, Style, Tool};
use crate::clock::{DAY, HOUR, MINUTE, Zone, later};

/// 1 March 2027, 07:30 UTC.
const FIRST_FOUNDING: i64 = 1_803_886_200_000;
/// Seeds found their villages at every quarter of an hour from then until 22:30.
const FOUNDING_QUARTERS: u32 = 61;
/// A village that outlives this is reported at the age that it has reached.
pub const LONGEST_DAYS: i64 = 70;
/// Giving up in any of these first years counts as giving up young.
const YOUNG_YEARS: u32 = 3;

pub const FIRST_TRIALS: usize = 3;
/// Twelve waking hours.
const SCARE_TICKS: usize = 48;

pub struct Life {
    pub years: f64,
    pub real_hours: f64,
    pub cause: &'static str,
    pub peak: u32,
    pub decline_years: f64,
    /// At the first visit to find the dig that deep.
    pub sentience_years: Option<f64>,
    pub enlightenment_years: Option<f64>,
    pub raised_beacon: bool,
    /// The bequest alone.
    pub legacy: u32,
    /// How many of the cheapest perks the bequest and the achievements buy.
    pub perks_bought: u32,
    /// The best legacy for each year played that giving up young would have brought.
    pub young_legacy_a_year: f64,
    pub used: Vec<Tool>,
    pub scares: u32,
    pub visits: u32,
    /// Those at which nobody would have left within a day.
    pub calm_visits: u32,
    /// Of the first three. One that it did not live to finish is not passed.
    pub trials_passed: u32,
}

pub fn founding_time(seed: u32) -> Moment {
    Moment::from_millis(FIRST_FOUNDING + i64::from(seed % FOUNDING_QUARTERS) * 15 * MINUTE)
}

fn years(working_ticks: u32) -> f64 {
    f64::from(working_ticks) / f64::from(TICKS_A_YEAR)
}

impl Life {
    pub fn of(bot: Bot, seed: u32) -> Result<Self> {
        Self::play(bot.style(), &bot.heritage(), seed, |_| {})
    }

    /// `watch` sees the end of each visit.
    pub fn play(style: Style, heritage: &Heritage, seed: u32, mut watch: impl FnMut(&Game)) -> Result<Self> {
        let founded = founding_time(seed);
        let mut player =
            Player::new(heritage.bestow(Game::new(seed, founded, Zone::UTC.offsets(founded)))?, style);
        player.open()?;

        let (mut sentience_years, mut enlightenment_years, mut young_legacy_a_year) = (None, None, 0.0);
        let opening_ticks = player.game().ticks();
        let end = later(founded, LONGEST_DAYS * DAY);
        player.play_until(end, &Zone::UTC, |game| {
            let (village, age) = (game.village(), years(game.village().working_ticks()));
            let has_opened = |area| (village.depth_metres() >= Game::depth_of(area)).then_some(age);
            sentience_years = sentience_years.or(has_opened(Area::Sentience));
            enlightenment_years = enlightenment_years.or(has_opened(Area::Enlightenment));
            if village.year() <= YOUNG_YEARS {
                young_legacy_a_year = f64::max(young_legacy_a_year, f64::from(game.bequest()) / age);
            }
            watch(game);
        });
        player.stay_away_until(end, &Zone::UTC);

        let game = player.game();
        let (life, beacon) = (game.life(), game.village().site(Building::Beacon));
        Ok(Self {
            years: years(life.working_ticks()),
            real_hours: (i64::from(game.ticks() - opening_ticks) * 15 * MINUTE) as f64 / HOUR as f64,
            cause: life.cause().map_or("none", |cause| cause.key()),
            peak: life.peak(),
            decline_years: years(life.decline()),
            sentience_years,
            enlightenment_years,
            raised_beacon: beacon.level() == Building::Beacon.top_level(),
            legacy: life.legacy(),
            perks_bought: cheapest_perks(game.legacy().blessings()),
            young_legacy_a_year,
            used: player.used().to_vec(),
            scares: scares(player.arrivals()),
            visits: player.arrivals().len() as u32,
            calm_visits: player.arrivals().iter().filter(|visit| visit.safe_ticks.is_none()).count() as u32,
            trials_passed: game
                .village()
                .verdicts()
                .iter()
                .take(FIRST_TRIALS)
                .filter(|each| each.is_won)
                .count() as u32,
        })
    }
}

/// A visit finds that someone would soon leave, and then nobody does for a day. No day counts twice.
fn scares(mut visits: &[Arrival]) -> u32 {
    let mut scares = 0;
    while let [visit, later @ ..] = visits {
        let next_day = later.iter().position(|other| other.at.millis_since(visit.at) >= DAY);
        let is_scare = visit.safe_ticks.is_some_and(|ticks| ticks <= SCARE_TICKS);
        let escape = next_day.filter(|&next| is_scare && later[next].walkouts == visit.walkouts);
        scares += u32::from(escape.is_some());
        visits = &later[escape.unwrap_or(0)..];
    }
    scares
}

fn cheapest_perks(blessings: u32) -> u32 {
    let mut costs: Vec<u32> = Perk::all().map(Perk::cost).collect();
    costs.sort_unstable();
    costs
        .into_iter()
        .scan(blessings, |left, cost| left.checked_sub(cost).inspect(|&rest| *left = rest))
        .count() as u32
}

/// A line for each visit of one life, to see why a bot fares as it does.
pub fn trace(bot: Bot, seed: u32) -> Result<String> {
    let mut lines = vec!["year  people/beds  discontent  store/room+net | building level:crew".to_owned()];
    let life = Life::play(bot.style(), &bot.heritage(), seed, |game| lines.push(describe(game)))?;
    lines.push(format!("died of {} after {:.2} years", life.cause, life.years));
    Ok(lines.join("\n"))
}

fn describe(game: &Game) -> String {
    let (village, survey) = (game.village(), game.village().survey());
    let outlook = survey.outlook();
    let stores = Good::all().map(|good| {
        let room = if good.is_ware() { format!("/{}", survey.room(good).units()) } else { String::new() };
        format!(
            "{:.2} {}{room}{:+.1}",
            good.key(),
            village.stock(good).units(),
            outlook.net(good) as f64 / 100.0
        )
    });
    let sites = Building::all().filter(|&building| village.site(building).level() > 0).map(|building| {
        let crew = if building.is_workplace() {
            format!(":{}", survey.crew(Post::At(building)))
        } else {
            String::new()
        };
        format!("{:.4}{}{crew}", building.key(), village.site(building).level())
    });
    let jobs = [Post::Builder, Post::Digger, Post::Forager]
        .map(|post| format!("{:.3}:{}", post.key(), survey.crew(post)));
    format!(
        "{:.2} {}/{} {:>2} {} | {} {}",
        years(village.working_ticks()),
        village.population(),
        survey.beds(),
        village.discontent(),
        stores.collect::<Vec<_>>().join(" "),
        sites.chain(jobs).collect::<Vec<_>>().join(" "),
        village
            .weather()
            .map(|omen| omen.key())
            .or(village.trial().map(|year| year.trial.key()))
            .unwrap_or(""),
    )
}
