//! What Qat makes of the village overhead.

use super::{Named, Phrase, life_name, name_of, t, village_name};
use crate::game::{Game, Season};
use crate::village::{Building, Deed, Gift, Good, Omen, Village};

/// Until it has been given so many maps, Qat can only count.
const MAPS_TO_SPEAK: u32 = 3;

/// A remark on the village as it stands. `turn` chooses among those that apply.
pub fn qat_aside(game: &Game, turn: u32) -> Phrase {
    let (village, life, name) = (game.village(), game.life(), village_name(game));
    let (feet, outlived) = (village.population(), game.legacy().villages_ended());
    if game.circuit().maps_won() < MAPS_TO_SPEAK {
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

/// Under the valley: what current could do about a trouble overhead, or else a remark.
pub fn qat_on_wires(game: &Game) -> Phrase {
    let village = game.village();
    let can_speak = game.circuit().maps_won() >= MAPS_TO_SPEAK;
    offer(village).filter(|_| can_speak).unwrap_or_else(|| qat_aside(game, village.year()))
}

fn offer(village: &Village) -> Option<Phrase> {
    let is_coming = |omen| village.omens().iter().any(|coming| coming.omen() == omen);
    let is_low = |good| village.stock(good) < village.survey().room(good).percent(25);
    let is_dark =
        |building: Building| village.site(building).is_open() && village.gift_of(building).is_none();
    let offers = [
        (is_coming(Omen::Flood), Gift::Pump, t!(qat.offer.flood)),
        (is_coming(Omen::Wildfire), Gift::Pump, t!(qat.offer.fire)),
        (is_coming(Omen::Raid), Gift::Searchlight, t!(qat.offer.raid)),
        (is_coming(Omen::Blight), Gift::Driers, t!(qat.offer.blight)),
        (is_low(Good::Food), Gift::Lamps, t!(qat.offer.food)),
        (is_low(Good::Wood), Gift::Hearths, t!(qat.offer.wood)),
    ];
    let mut apt = offers.into_iter().filter(|(is_so, gift, _)| *is_so && is_dark(gift.building()));
    let has_idle_switch = village.spare_nodes().iter().any(|node| node.is_switch());
    apt.next().map(|(.., offer)| offer).or_else(|| has_idle_switch.then(|| t!(qat.offer.switch)))
}
