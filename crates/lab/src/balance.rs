//! Many lives of every bot, summed up and held against the design's targets.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::Result;
use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde::Serialize;

use crate::bots::Bot;
use crate::life::{FIRST_TRIALS, Life};
use crate::stories;

#[derive(Serialize)]
struct Summary {
    median_years: f64,
    p10_years: f64,
    p90_years: f64,
    max_years: f64,
    causes: BTreeMap<&'static str, f64>,
    shortest_real_hours: f64,
    median_decline_years: f64,
    median_peak: f64,
    /// `None` if most lives never dig so deep.
    median_sentience_years: Option<f64>,
    median_enlightenment_years: Option<f64>,
    beacon_share: f64,
    median_legacy: f64,
    median_perks_bought: f64,
    median_legacy_a_year: f64,
    median_young_legacy_a_year: f64,
    median_scares: f64,
    calm_visits: f64,
    trials_passed: f64,
}

/// On standard error, and only if that is a terminal.
pub fn progress_bar(lives: u64) -> Result<ProgressBar> {
    Ok(ProgressBar::new(lives)
        .with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} lives, {eta} left")?))
}

impl Summary {
    fn of(lives: &[Life]) -> Self {
        let percentile = |percent: usize, measure: &dyn Fn(&Life) -> f64| {
            let mut values: Vec<f64> = lives.iter().map(measure).collect();
            values.sort_by(f64::total_cmp);
            (values[((values.len() - 1) * percent + 50) / 100] * 100.0).round() / 100.0
        };
        let share = |is: &dyn Fn(&Life) -> bool| {
            lives.iter().filter(|life| is(life)).count() as f64 / lives.len() as f64
        };
        let if_most = |when: &dyn Fn(&Life) -> Option<f64>| {
            Some(percentile(50, &|life| when(life).unwrap_or(f64::INFINITY)))
                .filter(|years| years.is_finite())
        };
        let total = |count: fn(&Life) -> u32| f64::from(lives.iter().map(count).sum::<u32>());
        Self {
            median_scares: percentile(50, &|life| life.scares.into()),
            calm_visits: total(|life| life.calm_visits) / total(|life| life.visits).max(1.0),
            trials_passed: total(|life| life.trials_passed) / (FIRST_TRIALS * lives.len()) as f64,
            median_years: percentile(50, &|life| life.years),
            p10_years: percentile(10, &|life| life.years),
            p90_years: percentile(90, &|life| life.years),
            max_years: percentile(100, &|life| life.years),
            causes: lives
                .iter()
                .map(|life| (life.cause, share(&|other| other.cause == life.cause)))
                .collect(),
            shortest_real_hours: percentile(0, &|life| life.real_hours),
            median_decline_years: percentile(50, &|life| life.decline_years),
            median_peak: percentile(50, &|life| life.peak.into()),
            median_sentience_years: if_most(&|life| life.sentience_years),
            median_enlightenment_years: if_most(&|life| life.enlightenment_years),
            beacon_share: share(&|life| life.raised_beacon),
            median_legacy: percentile(50, &|life| life.legacy.into()),
            median_perks_bought: percentile(50, &|life| life.perks_bought.into()),
            median_legacy_a_year: percentile(50, &|life| f64::from(life.legacy) / life.years),
            median_young_legacy_a_year: percentile(50, &|life| life.young_legacy_a_year),
        }
    }
}

/// Plays seeds 1 to `runs` with each of `bots`, or with every bot if none is named.
pub fn report(runs: u32, bots: &[Bot], json: bool) -> Result<String> {
    let bots: Vec<Bot> =
        Bot::value_variants().iter().copied().filter(|bot| bots.is_empty() || bots.contains(bot)).collect();
    let bar = progress_bar(u64::from(runs) * bots.len() as u64)?;
    let mut summaries = Vec::new();
    for bot in bots {
        let lives = (1..=runs).into_par_iter().map(|seed| Life::of(bot, seed).inspect(|_| bar.inc(1)));
        summaries.push((bot, Summary::of(&lives.collect::<Result<Vec<_>>>()?)));
    }
    bar.finish_and_clear();
    if json {
        let by_name: BTreeMap<_, _> = summaries.iter().map(|(bot, summary)| (bot.name(), summary)).collect();
        return Ok(serde_json::to_string_pretty(&by_name)?);
    }
    let mut text = table(&summaries)?;
    for (target, figure, is_met) in targets(&summaries).unwrap_or_default() {
        write!(text, "\n{:<6} {target}: {figure:.2}", if is_met { "met" } else { "MISSED" })?;
    }
    if summaries.iter().any(|each| each.0 == Bot::Casual) {
        let (repeats, with_notable) = stories::measures(runs)?;
        let verdict = |is_met| if is_met { "met   " } else { "MISSED" };
        write!(
            text,
            "\n{} cards dealt twice in three casual lives (0): {repeats:.3}",
            verdict(repeats == 0.0)
        )?;
        write!(
            text,
            "\n{} share of cards with a notable (0.8 or more): {with_notable:.2}",
            verdict(with_notable >= 0.8)
        )?;
    }
    Ok(text)
}

fn table(summaries: &[(Bot, Summary)]) -> Result<String> {
    let mut text =
        "bot        median   p10   p90   max  decline  peak  legacy  beacon  scares  calm  trials  causes\n"
            .to_owned();
    for (bot, summary) in summaries {
        let Summary {
            median_years,
            p10_years,
            p90_years,
            max_years,
            median_decline_years,
            median_peak,
            median_legacy,
            ..
        } = summary;
        let mut causes: Vec<_> = summary.causes.iter().filter(|cause| *cause.1 >= 0.05).collect();
        causes.sort_by(|a, b| b.1.total_cmp(a.1));
        let causes: Vec<_> =
            causes.iter().map(|(cause, share)| format!("{cause} {:.0}%", **share * 100.0)).collect();
        write!(
            text,
            "{:<10} {median_years:>6.1} {p10_years:>5.1} {p90_years:>5.1} {max_years:>5.1}",
            bot.name()
        )?;
        write!(text, " {median_decline_years:>8.2} {median_peak:>5} {median_legacy:>7}")?;
        let [beacon, calm, trials] =
            [summary.beacon_share, summary.calm_visits, summary.trials_passed].map(|share| share * 100.0);
        let scares = summary.median_scares;
        writeln!(text, " {beacon:>6.0}% {scares:>7} {calm:>4.0}% {trials:>6.0}%  {}", causes.join(", "))?;
    }
    Ok(text)
}

/// Each target, its figure and whether it is met; `None` unless every bot has played.
fn targets(summaries: &[(Bot, Summary)]) -> Option<Vec<(String, f64, bool)>> {
    let of = |bot| summaries.iter().find(|each| each.0 == bot).map(|each| &each.1);
    let (absent, casual, keen, veteran) =
        (of(Bot::Absent)?, of(Bot::Casual)?, of(Bot::Keen)?, of(Bot::Veteran)?);
    let strategies =
        [of(Bot::Farming)?, of(Bot::Trade)?, of(Bot::Devotion)?, keen].map(|each| each.median_years);
    let spread = strategies.into_iter().fold(f64::MAX, f64::min) / strategies.into_iter().fold(0.0, f64::max);
    let most =
        |measure: fn(&Summary) -> f64| summaries.iter().map(|each| measure(&each.1)).fold(0.0, f64::max);
    let young = |each: &Summary| each.median_young_legacy_a_year / each.median_legacy_a_year;
    let never = f64::INFINITY;
    let rows = [
        ("absent's median years", absent.median_years, 2.0, 3.0),
        ("absent's shortest life in real hours", absent.shortest_real_hours, 24.0, never),
        ("casual's median years", casual.median_years, 5.0, 8.0),
        ("keen's median years", keen.median_years, 9.0, 14.0),
        ("veteran's median years", veteran.median_years, 18.0, 30.0),
        ("veteran's longest life", veteran.max_years, 0.0, 60.0),
        ("share of keen's commonest cause", keen.causes.values().copied().fold(0.0, f64::max), 0.0, 0.6),
        ("worst strategy's life over the best's", spread, 0.75, 1.0),
        ("wired's life over keen's", of(Bot::Wired)?.median_years / keen.median_years, 1.15, 1.4),
        ("keen's life over greedy's", keen.median_years / of(Bot::Greedy)?.median_years, 1.08, never),
        ("keen's life over careless's", keen.median_years / of(Bot::Careless)?.median_years, 1.3, never),
        (
            "switched's life over unswitched's",
            of(Bot::Switched)?.median_years / of(Bot::Unswitched)?.median_years,
            1.1,
            never,
        ),
        ("longest median decline in years", most(|each| each.median_decline_years), 0.0, 1.5),
        ("casual's years to Sentience's depth", casual.median_sentience_years.unwrap_or(never), 0.0, 1.19),
        (
            "share of casual's life before Enlightenment's depth",
            casual.median_enlightenment_years.unwrap_or(never) / casual.median_years,
            0.0,
            1.0,
        ),
        ("scares in casual's median life", casual.median_scares, 2.0, never),
        ("share of casual's visits that are calm", casual.calm_visits, 0.5, 0.75),
        ("share of the first three trials that casual passes", casual.trials_passed, 0.4, 0.7),
        ("share of the first three trials that keen passes", keen.trials_passed, 0.75, 1.0),
        ("share of wired's lives that raise the Beacon", of(Bot::Wired)?.beacon_share, 0.5, 1.0),
        ("legacy a year by giving up young, over playing on", young(casual).max(young(keen)), 0.0, 0.99),
        ("perks that casual's first life buys", casual.median_perks_bought, 1.0, 3.0),
    ];
    let judge = |(name, figure, least, most): (&str, f64, f64, f64)| {
        let range = if most == never { format!("{least} or more") } else { format!("{least} to {most}") };
        (format!("{name} ({range})"), figure, (least..=most).contains(&figure))
    };
    Some(rows.into_iter().map(judge).collect())
}
