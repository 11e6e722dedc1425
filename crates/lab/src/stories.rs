//! The cards that a casual player is dealt over lives running.

use anyhow::{Result, anyhow};
use emberwire_core::game::{Command, Founding, Game};
use emberwire_core::phrases::{Named, card_text, english};
use emberwire_core::words::full_name;
use rayon::prelude::*;
use serde::Serialize;

use crate::bots::{Player, Style};
use crate::clock::{DAY, Zone, later};
use crate::life::{LONGEST_DAYS, founding_time};

#[derive(Serialize)]
struct Row {
    life: u32,
    id: &'static str,
    story: Option<&'static str>,
    cast: Vec<String>,
    title: String,
    text: String,
    names_notable: bool,
}

fn dealt(seed: u32, lives: u32) -> Result<Vec<Row>> {
    let mut game = Game::new(seed, founding_time(seed), Zone::UTC.offsets(founding_time(seed)));
    let mut rows = Vec::new();
    for life in 1..=lives {
        let end = later(game.at(), LONGEST_DAYS * DAY);
        let (mut player, mut notables) = (Player::new(game, Style::CASUAL), Vec::new());
        player.open()?;
        player.play_until(end, &Zone::UTC, |game| {
            notables.extend(game.village().notables().iter().map(|notable| notable.seed()));
        });
        rows.extend(player.hands().iter().map(|&hand| Row {
            life,
            id: hand.card.id(),
            story: hand.card.story(),
            cast: hand.cast().map(full_name).collect(),
            title: english(&hand.card.name()),
            text: english(&card_text(hand)),
            names_notable: hand.cast().any(|seed| notables.contains(&seed)),
        }));
        game = player.into_game();
        game.execute(&Command::Found(Founding::default()))
            .map_err(|refusal| anyhow!("founding was refused: {refusal:?}"))?;
    }
    Ok(rows)
}

pub fn report(seed: u32, lives: u32, json: bool) -> Result<String> {
    let rows = dealt(seed, lives)?;
    if json {
        return Ok(serde_json::to_string_pretty(&rows)?);
    }
    let line =
        |row: &Row| format!("{:<4} {:<16} {:<9} {}", row.life, row.id, row.story.unwrap_or("-"), row.text);
    Ok(rows.iter().map(line).collect::<Vec<_>>().join("\n"))
}

/// Over three lives from each seed: the cards dealt again in one run, on average, and the share with a notable.
pub fn measures(runs: u32) -> Result<(f64, f64)> {
    let all = (1..=runs).into_par_iter().map(|seed| dealt(seed, 3)).collect::<Result<Vec<_>>>()?;
    let repeats = |rows: &Vec<Row>| {
        (0..rows.len()).filter(|&place| rows[..place].iter().any(|row| row.id == rows[place].id)).count()
    };
    let rows = || all.iter().flatten();
    Ok((
        all.iter().map(repeats).sum::<usize>() as f64 / f64::from(runs),
        rows().filter(|row| row.names_notable).count() as f64 / rows().count() as f64,
    ))
}
