//! What Qat makes of the village overhead.

use super::{Named, Phrase, life_name, name_of, t, village_name};
use crate::game::{Game, Season};
use crate::village::{Deed, Good};

/// A remark on the village as it stands. `turn` chooses among those that apply.
pub fn qat_aside(game: &Game, turn: u32) -> Phrase {
    let (village, life, name) = (game.village(), game.life(), village_name(game));
    let (feet, outlived) = (village.population(), game.legacy().villages_ended());
    if game.circuit().maps_won() < 3 {
        return if village.is_alive() { t!(qat.dim_feet, feet) } else { t!(qat.dim_silence) };
    }
    if !village.is_alive() {
        return t!(qat.silence, name, outlived);
    }
    let ancestor = game.legacy().chronicle().last().map(life_name);
    let wanting: Vec<_> = village.notables().iter().filter(|notable| !notable.is_fulfilled()).collect();
    let notable = wanting.get((turn / 3) as usize % wanting.len().max(1));
    let remarks = [
        life.last_to_leave.map(|who| t!(qat.left, name = name_of(who.0))),
        (feet < life.peak).then(|| t!(qat.fewer_feet, feet, peak = life.peak)),
        village.lacks(Good::Food).then(|| t!(qat.hunger)),
        village.weather().map(|omen| t!(qat.omen, omen = omen.noun())),
        (village.deeds(Deed::SentAway) > 0).then(|| t!(qat.sent_away)),
        (game.season() == Season::Winter).then(|| t!(qat.winter)),
        life.beacon_lit.then(|| t!(qat.beacon)),
        notable.map(|notable| t!(want.qat, of = notable.want(), name = name_of(notable.seed()))),
        ancestor.map(|ancestor| t!(qat.ancestor, outlived, name, ancestor)),
        (village.draw() > 0).then(|| t!(qat.wired, amperes = village.draw())),
        Some(t!(qat.feet, feet)),
    ];
    let mut remarks: Vec<Phrase> = remarks.into_iter().flatten().take(3).collect();
    remarks.swap_remove(turn as usize % remarks.len())
}
