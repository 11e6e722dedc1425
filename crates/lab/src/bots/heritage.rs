//! What a bot brings from earlier villages. Perks and amperage are written into the serialised game, and the
//! village is then founded afresh by command, so the rules hand them over as they would to a player.

use std::sync::LazyLock;

use anyhow::{Result, anyhow, ensure};
use emberwire_core::circuit::{self, Access, Area, Circuit, Map};
use emberwire_core::game::{Command, Founding, Game};
use emberwire_core::village::{Boon, Land, Perk, Profession};
use serde_json::json;

#[derive(Clone, Default)]
pub struct Heritage {
    pub perks: Vec<Perk>,
    /// Percent of what the campaign can pay. With any, every map has been won.
    pub amperage_percent: u32,
    /// Held from the start, besides those that the years bring.
    pub boon: Option<Boon>,
}

static FINISHED_CAMPAIGN: LazyLock<Circuit> = LazyLock::new(|| {
    let (mut circuit, access) = (Circuit::default(), Access::new(Area::Enlightenment));
    for map in 0..Map::campaign().len() {
        for command in circuit.winning_commands(map).iter().chain([&circuit::Command::Quit]) {
            _ = circuit.execute(command, access);
        }
    }
    circuit
});

impl Heritage {
    pub fn campaign() -> Self {
        Self { amperage_percent: 100, ..Self::default() }
    }

    pub fn everything() -> Self {
        Self { perks: Perk::all().collect(), amperage_percent: 125, boon: None }
    }

    /// `game` must stand at the first step of its opening.
    pub fn bestow(&self, mut game: Game) -> Result<Game> {
        if !self.perks.is_empty() || self.amperage_percent > 0 {
            let mut state = serde_json::to_value(&game)?;
            state["legacy"]["perks"] = json!(self.perks);
            state["legacy"]["heir"] = json!((game.village().seed(), Profession::Farmer, 100));
            if self.amperage_percent > 0 {
                state["circuit"] = json!(*FINISHED_CAMPAIGN);
                state["circuit"]["amperage"] =
                    json!(Circuit::campaign_amperage() * self.amperage_percent / 100);
            }
            game = serde_json::from_value(state)?;
            let mut founding = Founding::default();
            founding.land = self.perks.contains(&Perk::Surveyors).then_some(Land::Forest);
            game.execute(&Command::Found(founding))
                .map_err(|refusal| anyhow!("founding was refused: {refusal:?}"))?;
        }
        if let Some(boon) = self.boon {
            let mut state = serde_json::to_value(&game)?;
            state["village"]["fate"]["boons"] = json!([boon]);
            game = serde_json::from_value(state)?;
        }
        ensure!(game.validate(), "the heritage makes a game that could not be saved");
        Ok(game)
    }
}
