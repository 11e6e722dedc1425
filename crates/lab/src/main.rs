//! The team's command: saves, bots, balance and map checks.

mod balance;
mod boards;
mod bots;
mod clock;
mod complaint;
mod input;
mod life;
mod saves;
mod stories;
mod time;
#[cfg(test)]
mod truth;
mod worth;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use emberwire_core::save;
use emberwire_core::village::MOST_VILLAGERS;

use bots::Bot;
use clock::Zone;
use time::Time;

/// The exit status that clap gives to faulty arguments.
const USAGE_ERROR: u8 = 2;

/// Makes and reads Emberwire saves, plays the game with bots, and checks its maps.
///
/// TIME is RFC 3339, such as 2027-03-01T09:00:00Z; with --zone it may be 2027-03-01T09:00 or 2027-03-01.
/// SAVE is a path, or - for standard input, and holds anything that the game's import accepts.
#[derive(Parser)]
#[command(name = "lab", version)]
enum Command {
    /// Prints the save of a village whose scripted opening ended at TIME, with a full timer
    New {
        #[arg(long, value_name = "N")]
        seed: u32,
        #[arg(long, value_name = "TIME")]
        at: Time,
        /// Scales housing, posts and stores to match
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MOST_VILLAGERS.into()))]
        villagers: Option<u32>,
        /// Plays on from TIME
        #[arg(long, value_name = "NAME", requires = "days")]
        bot: Option<Bot>,
        /// How long the bot plays
        #[arg(long, value_name = "N", requires = "bot", value_parser = clap::value_parser!(u32).range(..=3650))]
        days: Option<u32>,
        #[command(flatten)]
        zone: Zone,
    },
    /// Prints the save after time has passed; an earlier time is a clock set back
    Advance {
        save: String,
        #[arg(long, value_name = "TIME")]
        to: Time,
        #[command(flatten)]
        zone: Zone,
    },
    /// Prints the save with the campaign's first N maps won, and every area open
    Win {
        save: String,
        #[arg(long, value_name = "N")]
        maps: usize,
    },
    /// Prints a save's main figures as JSON
    Inspect {
        save: String,
        #[command(flatten)]
        zone: Zone,
    },
    /// Prints a save's export code
    Export {
        save: String,
        #[command(flatten)]
        zone: Zone,
    },
    /// Plays many lives with each bot, and holds them against the balance targets
    Balance {
        /// Lives for each bot, on seeds 1 to N
        #[arg(long, value_name = "N", default_value_t = 1000)]
        #[arg(value_parser = clap::value_parser!(u32).range(1..=100_000))]
        runs: u32,
        /// Only this bot; may be repeated
        #[arg(long, value_name = "NAME")]
        bot: Vec<Bot>,
        #[arg(long)]
        json: bool,
    },
    /// Measures the years that each building, spell, city upgrade, boon and perk adds to a life
    Worth {
        /// Pairs of lives for each, on seeds 1 to N
        #[arg(long, value_name = "N", default_value_t = 200)]
        #[arg(value_parser = clap::value_parser!(u32).range(2..=100_000))]
        runs: u32,
        /// Kinds or names, such as boon,mill
        #[arg(long, value_name = "LIST", value_delimiter = ',')]
        only: Vec<String>,
        /// Tries each with this bot, in place of the one that it is meant for
        #[arg(long, value_name = "NAME")]
        bot: Option<Bot>,
        #[arg(long)]
        json: bool,
    },
    /// Prints a line for each visit of one bot's life
    Trace {
        #[arg(long, value_name = "NAME")]
        bot: Bot,
        #[arg(long, value_name = "N")]
        seed: u32,
    },
    /// Prints a row for each card that a casual bot is dealt, over lives running
    Stories {
        #[arg(long, value_name = "N")]
        seed: u32,
        #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..=1000))]
        lives: u32,
        #[arg(long)]
        json: bool,
    },
    /// Prints a row for each campaign map
    Maps {
        #[arg(long)]
        json: bool,
    },
    /// Prints a row for each of a run of generated boards, no two alike
    Generate {
        #[arg(long, value_name = "N")]
        seed: u32,
        #[arg(long, value_name = "1..4", value_parser = clap::value_parser!(u8).range(1..=4))]
        grade: u8,
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=100_000))]
        count: u32,
        #[arg(long)]
        json: bool,
    },
    /// Solves a map file (- for standard input), a board code or link, or the campaign map with that id
    Solve { map: String },
}

fn run(command: Command) -> Result<()> {
    let text = match command {
        Command::New { seed, at, villagers, bot, days, zone } => {
            save::encode(&saves::found(seed, at.moment("--at", &zone)?, villagers, bot.zip(days), &zone)?)
        }
        Command::Advance { save, to, zone } => {
            let mut game = saves::read(&save)?;
            zone.wake(&mut game, to.moment("--to", &zone)?);
            save::encode(&game)
        }
        Command::Win { save, maps } => save::encode(&saves::win(saves::read(&save)?, maps)?),
        Command::Inspect { save, zone } => saves::inspect(&saves::read(&save)?, &zone)?,
        Command::Export { save, zone: _ } => save::export(&saves::read(&save)?),
        Command::Balance { runs, bot, json } => balance::report(runs, &bot, json)?,
        Command::Worth { runs, only, bot, json } => worth::report(runs, &only, bot, json)?,
        Command::Trace { bot, seed } => life::trace(bot, seed)?,
        Command::Stories { seed, lives, json } => stories::report(seed, lives, json)?,
        Command::Maps { json } => return boards::maps(json),
        Command::Generate { seed, grade, count, json } => return boards::generate(seed, grade, count, json),
        Command::Solve { map } => return boards::solve(&map),
    };
    Ok(writeln!(std::io::stdout(), "{}", text.trim_end())?)
}

fn main() -> ExitCode {
    let command = match Command::try_parse() {
        Ok(command) => command,
        Err(error) if error.use_stderr() => {
            error.to_string().lines().for_each(complaint::print);
            return ExitCode::from(USAGE_ERROR);
        }
        Err(help) => help.exit(),
    };
    match run(command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            complaint::print(&format!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}
