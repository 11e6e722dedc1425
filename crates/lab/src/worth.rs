//! What each building, spell, city upgrade, boon and perk is worth: the same seeds are played with it and without.

use std::fmt::Write;

use anyhow::{Result, bail};
use emberwire_core::village::{Boon, Building, Perk, Spell, Upgrade};
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;

use crate::balance::progress_bar;
use crate::bots::{Bot, Heritage, Style, Tool};
use crate::life::Life;

#[derive(Clone, Copy)]
enum Subject {
    /// Measured by doing without it.
    Tool(Tool),
    /// Measured by having it from the founding.
    Boon(Boon),
    Perk(Perk),
}

/// Who plays the control lives: a bot, and the perk that the subject needs.
type Setting = (Bot, Option<Perk>);

#[derive(Serialize)]
struct Row {
    kind: &'static str,
    name: &'static str,
    bot: String,
    /// The mean of the paired differences.
    years: f64,
    standard_error: f64,
    /// The share of lives in which the bot chose it, where it had the choice.
    used: Option<f64>,
    verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Verdict {
    Helps,
    /// Within two standard errors of nothing.
    Unclear,
    /// It shortens lives, or the bot never finds a use for it.
    NeverWorthIt,
    /// Worth more than twice the next of its kind.
    AlwaysBest,
}

impl Subject {
    fn all() -> impl Iterator<Item = Self> {
        let tools = Building::all().map(Tool::Building).chain(Spell::all().map(Tool::Spell));
        let tools = tools.chain(Upgrade::all().map(Tool::Upgrade)).map(Self::Tool);
        tools.chain(Boon::all().map(Self::Boon)).chain(Perk::all().map(Self::Perk))
    }

    fn label(self) -> (&'static str, &'static str) {
        match self {
            Self::Tool(Tool::Building(building)) => ("building", building.key()),
            Self::Tool(Tool::Spell(spell)) => ("spell", spell.key()),
            Self::Tool(Tool::Upgrade(upgrade)) => ("upgrade", upgrade.key()),
            Self::Boon(boon) => ("boon", boon.key()),
            Self::Perk(perk) => ("perk", perk.key()),
        }
    }

    /// Each is tried by the bot that it is meant for.
    fn setting(self) -> Setting {
        match self {
            Self::Tool(Tool::Building(Building::Kiln)) => (Bot::Keen, Some(Perk::Charcoal)),
            Self::Tool(Tool::Building(Building::School)) => (Bot::Keen, Some(Perk::Letters)),
            Self::Tool(Tool::Spell(Spell::Insight)) => (Bot::Keen, Some(Perk::OldSongs)),
            Self::Tool(Tool::Spell(Spell::OpenRoad)) => (Bot::Trade, Some(Perk::OldRoads)),
            Self::Tool(Tool::Building(Building::TradingPost))
            | Self::Tool(Tool::Upgrade(Upgrade::Highway | Upgrade::Council))
            | Self::Boon(Boon::FreePort | Boon::Strongbox | Boon::Peddlers)
            | Self::Perk(Perk::OldRoads) => (Bot::Trade, None),
            Self::Tool(Tool::Upgrade(Upgrade::Bells))
            | Self::Boon(Boon::Zealots | Boon::BurntOfferings)
            | Self::Perk(Perk::Stewardship) => (Bot::Devotion, None),
            Self::Tool(Tool::Building(Building::Beacon))
            | Self::Boon(Boon::LiveWires)
            | Self::Perk(Perk::Conductors) => (Bot::Wired, None),
            _ => (Bot::Keen, None),
        }
    }
}

fn outfit((bot, perk): Setting) -> (Style, Heritage) {
    let mut heritage = bot.heritage();
    heritage.perks.extend(perk);
    (bot.style(), heritage)
}

fn play((style, heritage): (Style, Heritage), runs: u32, bar: &ProgressBar) -> Result<Vec<Life>> {
    (1..=runs)
        .into_par_iter()
        .map(|seed| Life::play(style, &heritage, seed, |_| {}).inspect(|_| bar.inc(1)))
        .collect()
}

fn measure(subject: Subject, setting: Setting, control: &[Life], bar: &ProgressBar) -> Result<Row> {
    let (mut style, mut heritage) = outfit(setting);
    let mut used = None;
    match subject {
        Subject::Tool(tool) => {
            style = style.without(tool);
            used = Some(
                control.iter().filter(|life| life.used.contains(&tool)).count() as f64 / control.len() as f64,
            );
        }
        Subject::Boon(boon) => heritage.boon = Some(boon),
        Subject::Perk(perk) => heritage.perks.push(perk),
    }
    let sign = if used.is_some() { -1.0 } else { 1.0 };
    let trial = play((style, heritage), control.len() as u32, bar)?;
    let gains: Vec<f64> =
        trial.iter().zip(control).map(|(trial, control)| sign * (trial.years - control.years)).collect();
    let (years, standard_error) = mean_and_error(&gains);
    let verdict = if used == Some(0.0) || years + 2.0 * standard_error < 0.0 {
        Verdict::NeverWorthIt
    } else if years > 2.0 * standard_error {
        Verdict::Helps
    } else {
        Verdict::Unclear
    };
    let (kind, name) = subject.label();
    Ok(Row { kind, name, bot: setting.0.name(), years, standard_error, used, verdict })
}

fn mean_and_error(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, (variance / count).sqrt())
}

/// Sorts each kind, best first, and marks a leader that stands far above the rest, if all of them were measured.
fn rank(rows: &mut [Row], is_whole: impl Fn(&str) -> bool) {
    for kind in rows.chunk_by_mut(|a, b| a.kind == b.kind) {
        kind.sort_by(|a, b| b.years.total_cmp(&a.years));
        if let [best, next, ..] = kind
            && is_whole(best.kind)
            && best.verdict == Verdict::Helps
            && best.years - 2.0 * best.standard_error > 2.0 * next.years
        {
            best.verdict = Verdict::AlwaysBest;
        }
    }
}

/// Covers the kinds and names in `only`, or everything if it is empty. `bot` stands in for the usual ones.
pub fn report(runs: u32, only: &[String], bot: Option<Bot>, json: bool) -> Result<String> {
    let is_called = |subject: Subject, word: &String| word == subject.label().0 || word == subject.label().1;
    if let Some(word) = only.iter().find(|word| !Subject::all().any(|subject| is_called(subject, word))) {
        bail!("{word} is neither building, spell, upgrade, boon or perk, nor the name of one");
    }
    let is_wanted = |&subject: &Subject| only.is_empty() || only.iter().any(|word| is_called(subject, word));
    let subjects: Vec<Subject> = Subject::all().filter(is_wanted).collect();
    let bar = progress_bar(u64::from(runs) * subjects.len() as u64)?;
    let (mut controls, mut rows) = (Vec::<(Setting, Vec<Life>)>::new(), Vec::new());
    for subject in subjects {
        let (usual, perk) = subject.setting();
        let setting = (bot.unwrap_or(usual), perk);
        let known = controls.iter().position(|control| control.0 == setting).unwrap_or(controls.len());
        if known == controls.len() {
            bar.inc_length(runs.into());
            controls.push((setting, play(outfit(setting), runs, &bar)?));
        }
        rows.push(measure(subject, setting, &controls[known].1, &bar)?);
    }
    bar.finish_and_clear();
    rank(&mut rows, |kind| {
        Subject::all().filter(|subject| subject.label().0 == kind).all(|subject| is_wanted(&subject))
    });
    if json {
        return Ok(serde_json::to_string_pretty(&rows)?);
    }
    let mut text = "kind      name             bot        years  error  used  verdict\n".to_owned();
    for Row { kind, name, bot, years, standard_error, used, verdict } in rows {
        let used = used.map_or(String::new(), |share| format!("{:.0}%", share * 100.0));
        let verdict = match verdict {
            Verdict::Helps => "helps",
            Verdict::Unclear => "unclear",
            Verdict::NeverWorthIt => "NEVER WORTH IT",
            Verdict::AlwaysBest => "ALWAYS BEST",
        };
        writeln!(
            text,
            "{kind:<9} {name:<16} {bot:<9} {years:>+6.2} {standard_error:>6.2} {used:>5}  {verdict}"
        )?;
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranked(years: &[f64], is_whole: bool) -> Vec<(f64, Verdict)> {
        let row = |&years| Row {
            kind: "boon",
            name: "",
            bot: String::new(),
            years,
            standard_error: 0.1,
            used: None,
            verdict: Verdict::Helps,
        };
        let mut rows: Vec<Row> = years.iter().map(row).collect();
        rank(&mut rows, |_| is_whole);
        rows.iter().map(|row| (row.years, row.verdict)).collect()
    }

    #[test]
    fn only_a_leader_clearly_above_twice_the_next_is_always_best() {
        assert_eq!(ranked(&[0.5, 1.5], true), [(1.5, Verdict::AlwaysBest), (0.5, Verdict::Helps)]);
        assert_eq!(ranked(&[0.5, 1.1], true), [(1.1, Verdict::Helps), (0.5, Verdict::Helps)]);
    }

    #[test]
    fn the_leader_of_part_of_a_kind_is_not_always_best() {
        assert_eq!(ranked(&[0.5, 1.5], false), [(1.5, Verdict::Helps), (0.5, Verdict::Helps)]);
    }

    #[test]
    fn the_error_is_the_sample_deviation_over_the_root_of_the_count() {
        assert_eq!(mean_and_error(&[1.0, 3.0]), (2.0, 1.0));
    }
}
