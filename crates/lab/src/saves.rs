//! Making, reading and describing saves.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, ensure};
use emberwire_core::game::{Command, Game, Moment};
use emberwire_core::save::Unreadable;
use emberwire_core::village::{Building, Good, Ground, Plot, Village};
use emberwire_core::{circuit, save, words};
use serde::Serialize;

use crate::bots::{Bot, Player};
use crate::clock::{DAY, Zone, later};
use crate::input;

#[derive(Serialize)]
struct Inspection {
    version: u32,
    at: String,
    next_tick_at: String,
    ticks: u32,
    working_ticks: u32,
    season: &'static str,
    alive: bool,
    villagers: u32,
    discontent: u32,
    stores: BTreeMap<&'static str, u32>,
    amperage: u32,
    safe_until: Option<String>,
    digest: String,
    plots: Vec<&'static str>,
    powered: Vec<&'static str>,
    falls_at: Option<String>,
    notables: Vec<String>,
}

/// A village whose opening ended at `at`, and that a bot may then have played for so many days.
pub fn found(
    seed: u32,
    at: Moment,
    villagers: Option<u32>,
    play: Option<(Bot, u32)>,
    zone: &Zone,
) -> Result<Game> {
    let mut game = Game::new(seed, at, zone.offsets(at));
    if let Some((bot, _)) = play {
        let mut founder = Player::new(bot.heritage().bestow(game)?, bot.style());
        founder.open()?;
        game = founder.into_game();
    } else {
        game.execute(&Command::SkipOpening)
            .map_err(|refusal| anyhow!("the opening was refused: {refusal:?}"))?;
    }
    if let Some(population) = villagers {
        game = game.with_population(population);
    }
    let Some((bot, days)) = play else { return Ok(game) };
    let end = later(at, i64::from(days) * DAY);
    let mut player = Player::new(game, bot.style());
    player.play_until(end, zone, |_| {});
    player.stay_away_until(end, zone);
    let mut game = player.into_game();
    // The bot's last absence is no news to whoever opens the save.
    _ = game.execute(&Command::DismissReport);
    Ok(game)
}

pub fn win(mut game: Game, maps: usize) -> Result<Game> {
    let campaign = circuit::Map::campaign().len();
    ensure!(maps <= campaign, "--maps is {maps}, but the campaign has {campaign} maps");
    let run = |game: &mut Game, command: Command| {
        game.execute(&command).map(drop).map_err(|refusal| anyhow!(words::refusal(&refusal)))
    };
    let mut settings = game.settings();
    settings.open_areas = true;
    run(&mut game, Command::Configure(settings))?;
    while let Some(map) = game.circuit().next_map().filter(|&map| map < maps) {
        for command in game.circuit().winning_commands(map).into_iter().chain([circuit::Command::Quit]) {
            run(&mut game, command.into())?;
        }
    }
    Ok(game)
}

pub fn read(path: &str) -> Result<Game> {
    let name = input::name(path);
    let bytes = input::bytes(path, save::MAX_INPUT_BYTES).with_context(|| format!("cannot read {name}"))?;
    ensure!(bytes.len() <= save::MAX_INPUT_BYTES, "{name}: {}", Unreadable::TooLarge);
    save::import_text(&encoding_rs::UTF_8.decode(&bytes).0).with_context(|| name.to_string())
}

pub fn inspect(game: &Game, zone: &Zone) -> Result<String> {
    let village = game.village();
    let inspection = Inspection {
        version: save::VERSION,
        at: zone.show(game.at())?,
        next_tick_at: zone.show(game.next_tick_at())?,
        ticks: game.ticks(),
        working_ticks: village.working_ticks(),
        season: game.season().key(),
        alive: village.is_alive(),
        villagers: village.population(),
        discontent: village.discontent(),
        stores: Good::all().map(|good| (good.key(), village.stock(good).units())).collect(),
        amperage: game.circuit().amperage(),
        safe_until: game.forecast().safe_until().map(|moment| zone.show(moment)).transpose()?,
        digest: game.digest(),
        plots: Plot::all().map(|plot| what_is_on(village, plot)).collect(),
        powered: Building::all().filter(|&each| village.gift_of(each).is_some()).map(Building::key).collect(),
        falls_at: game.timeline().falls_at().map(|moment| zone.show(moment)).transpose()?,
        notables: village.notables().iter().map(|notable| known_as(game, notable.seed())).collect(),
    };
    Ok(serde_json::to_string_pretty(&inspection)?)
}

fn known_as(game: &Game, seed: u32) -> String {
    let given = game.given_names().iter().find(|given| given.seed == seed);
    given.and_then(|given| given.name.clone()).unwrap_or_else(|| emberwire_core::words::full_name(seed))
}

fn what_is_on(village: &Village, plot: Plot) -> &'static str {
    match (village.building_on(plot), village.valley().ground(plot)) {
        (Some(building), _) => building.key(),
        (None, ground) if ground.can_be_built_on() => "",
        (None, Ground::Grove) => Ground::Wood.key(),
        (None, ground) => ground.key(),
    }
}
