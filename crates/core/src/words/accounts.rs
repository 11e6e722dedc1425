//! Explanations of numbers: each a list of what contributes, and by how much.

use super::{Named, capital, effect, list, number, place, signed, source};
use crate::village::content::*;
use crate::village::{DISMISSAL_DISCONTENT, EVEN_MOOD, Flow, Foretelling, Source, Survey, Villager};

/// What contributes, and by how much.
pub type Account = Vec<(String, String)>;

pub fn flow(good: Good, flow: Flow) -> String {
    match flow {
        Flow::From(post) => post.name().into(),
        Flow::FromGods => "The gods' favour".into(),
        Flow::To(building) => format!("Used by the {}", building.noun()),
        Flow::ToSpoilage => "Spoiled".into(),
        Flow::ToVillage => match good {
            Good::Food => "Eaten",
            Good::Wood => "Burned",
            Good::Stone => "Repairs",
            _ => "Worn out",
        }
        .into(),
    }
}

fn influences(survey: &Survey, matters: &dyn Fn(Source, Stat) -> bool) -> Account {
    let effects =
        survey.effects().into_iter().filter(|&(from, stat, change)| change != 0 && matters(from, stat));
    effects.map(|(from, stat, change)| (source(from), effect(stat, change))).collect()
}

/// Everything that changes how much of a good is made, used or kept.
pub fn good_influences(survey: &Survey, good: Good) -> Account {
    let room = if good == Good::Food { Stat::FoodRoom } else { Stat::GoodsRoom };
    influences(survey, &|_, stat| {
        good.is_served_by(stat)
            || stat == Stat::Work
            || (stat == room && good.is_ware())
            || (stat == Stat::Spoilage && good == Good::Food)
    })
}

pub fn temper_influences(survey: &Survey) -> Account {
    use Stat::{Ease, EmptyGrievance, Grievances, Reprieves, Unrest, WasteGrievance};
    influences(survey, &|_, stat| {
        matches!(stat, Ease | EmptyGrievance | Grievances | Reprieves | Unrest | WasteGrievance)
    })
}

/// All that one source does at present, in a line.
pub fn doings(survey: &Survey, of: Source) -> String {
    let effects = influences(survey, &|from, _| from == of);
    capital(&effects.into_iter().map(|line| line.1).collect::<Vec<_>>().join(", "))
}

pub fn favour_account(survey: &Survey, god: God) -> Account {
    let names = [
        format!("Workers at {}", super::loves(god)),
        format!("Jealousy of {}", god.rival().name()),
        "Priests and the rest".into(),
    ];
    names.into_iter().zip(survey.village.favour_parts(god, &survey.now).map(signed)).collect()
}

pub fn favour_rule() -> String {
    format!(
        "At {PLEASED} a god is pleased. At {} wrath falls, and favour starts again from nothing.",
        signed(WRATHFUL)
    )
}

pub fn demand_terms(survey: &Survey) -> String {
    let (met, missed) = (signed(DEMAND_MET_FAVOUR), signed(DEMAND_MISSED_FAVOUR));
    format!("Met: +{} blessings and {met} favour. Missed: {missed} favour.", survey.offering_reward())
}

/// Each way to prepare, with what it gives now.
pub fn ward_account(survey: &Survey, coming: Foretelling) -> Account {
    let row = coming.omen.row();
    let defends = |building: &Building| {
        building.row().effects.iter().chain(building.row().service).any(|effect| effect.0 == row.defence)
    };
    let mut defences: Vec<String> = Building::all().filter(defends).map(Named::noun).collect();
    defences.extend(
        Upgrade::all()
            .filter(|each| each.row().effects.iter().any(|effect| effect.0 == row.defence))
            .map(Named::noun),
    );
    let names = [
        capital(&list(&defences)),
        "Wards against every omen".into(),
        format!("{}, if pleased (+{GOD_WARD}%)", row.protector.name()),
        format!("Precautions (+{PRECAUTIONS_WARD}%) and the Aegis spell"),
    ];
    names
        .into_iter()
        .zip(survey.village.ward_parts(coming, &survey.now).map(|percent| format!("{percent}%")))
        .collect()
}

pub fn mood_account(survey: &Survey, villager: &Villager) -> Account {
    let mut account = vec![("An ordinary day".into(), EVEN_MOOD.to_string())];
    survey
        .village
        .feelings(villager, &mut |feeling, points| account.push((super::feeling(feeling), signed(points))));
    account
}

pub fn wire_terms(survey: &Survey) -> String {
    format!(
        "Each wire makes the building {}% better. Amperage is drawn, never spent.",
        WIRE_POWER * survey.now.wire_power / 100
    )
}

pub fn pull_down_terms(building: Building) -> String {
    format!(
        "Every level of {} is lost, nothing comes back, and discontent rises by {PULL_DOWN_DISCONTENT}.",
        place(Post::At(building))
    )
}

pub fn send_away_terms(survey: &Survey, villager: &Villager) -> String {
    let fee = number(survey.dismissal_fee(villager));
    format!(
        "They will not come back. You get {fee} gold, and the others resent it: discontent rises by {DISMISSAL_DISCONTENT}."
    )
}
