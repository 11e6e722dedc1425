//! What Qat makes of the village overhead.

use super::{Named, count, first_name, life_name, village_name};
use crate::game::{Game, Season};
use crate::village::{Deed, Good};

/// A remark on the village as it stands. `turn` chooses among those that apply.
pub fn qat_aside(game: &Game, turn: u32) -> String {
    let (village, life, name) = (game.village(), game.life(), village_name(game));
    let (feet, outlived) = (village.population(), game.legacy().villages_ended());
    if game.circuit().maps_won() < 3 {
        return if village.is_alive() {
            format!("above. feet. {feet} pairs.")
        } else {
            "above. no feet.".into()
        };
    }
    if !village.is_alive() {
        return format!(
            "{name} has gone quiet. I have outlived {} now. I do not get better at it.",
            count(outlived, "village")
        );
    }
    let left = life.last_to_leave.map(|who| first_name(who.0));
    let ancestor = game.legacy().chronicle().last().map(life_name);
    let remarks = [
        left.map(|left| format!("I knew the step of {left}. It went down the road and did not come back.")),
        (feet < life.peak)
            .then(|| format!("There are {feet} pairs of feet above me. There were {}.", life.peak)),
        village.lacks(Good::Food).then(|| "They walk more lightly than they did. Are they eating?".into()),
        village
            .weather()
            .map(|omen| format!("I can feel the {} from here. Hold on to something.", omen.noun())),
        (village.deeds(Deed::SentAway) > 0)
            .then(|| "You sold one of them. I heard the coins. I am only saying that I heard.".into()),
        (game.season() == Season::Winter).then(|| {
            "They are all lying still. I was afraid, the first time. Now I know it is sleep.".into()
        }),
        life.beacon_lit.then(|| "They are answering. All of them. I am trying not to shout.".into()),
        ancestor.map(|old| {
            format!("I have outlived {}. {name} stands where {old} had its fire.", count(outlived, "village"))
        }),
        (village.draw() > 0)
            .then(|| format!("{} amperes of me are upstairs, working. It tickles.", village.draw())),
        Some(format!("There are feet above me. {feet} pairs. I count them twice a day.")),
    ];
    let remarks: Vec<String> = remarks.into_iter().flatten().take(3).collect();
    remarks[turn as usize % remarks.len()].clone()
}
