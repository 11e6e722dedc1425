//! Explanations of numbers: each a list of what contributes, and by how much.

use super::{Named, Phrase, effect, feeling, loves, number, percent, place, signed, source, t};
use crate::village::content::*;
use crate::village::{DISMISSAL_DISCONTENT, EVEN_MOOD, Flow, Foretelling, Source, Survey, Villager};

/// What contributes, and by how much.
pub type Account = Vec<(Phrase, Phrase)>;

pub fn flow(good: Good, flow: Flow) -> Phrase {
    match flow {
        Flow::From(post) => post.name(),
        Flow::FromGods => t!(flow.from_gods),
        Flow::To(building) => t!(flow.used_by, building = building.noun()),
        Flow::ToSpoilage => t!(flow.spoiled),
        Flow::ToOverflow => t!(flow.overflowed),
        Flow::FromOrder(standing) | Flow::ToOrder(standing) => super::order(standing),
        Flow::FromFortune => t!(flow.fortune),
        Flow::ToMisfortune => t!(flow.misfortune),
        Flow::ToVillage => match good {
            Good::Food => t!(flow.eaten),
            Good::Wood => t!(flow.burned),
            Good::Stone => t!(flow.repairs),
            _ => t!(flow.worn_out),
        },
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
pub fn doings(survey: &Survey, of: Source) -> Phrase {
    let effects = influences(survey, &|from, _| from == of);
    Phrase::commas(effects.into_iter().map(|(_, effect)| effect)).capitalised()
}

pub fn favour_account(survey: &Survey, god: God) -> Account {
    let names = [
        t!(account.favour.workers, places = loves(god)),
        t!(account.favour.jealousy, rival = god.rival().name()),
        t!(account.favour.priests),
    ];
    names.into_iter().zip(survey.village.favour_parts(god, &survey.now).map(signed)).collect()
}

pub fn favour_rule() -> Phrase {
    t!(terms.favour, pleased = PLEASED, wrathful = WRATHFUL)
}

pub fn demand_terms(survey: &Survey) -> Phrase {
    let blessings = survey.offering_reward();
    t!(terms.demand, blessings, met = DEMAND_MET_FAVOUR, missed = DEMAND_MISSED_FAVOUR)
}

/// Each way to prepare, with what it gives now.
pub fn ward_account(survey: &Survey, coming: Foretelling) -> Account {
    let omen = coming.omen.row();
    let defends = |effects: &[Effect]| effects.iter().any(|&(stat, _)| stat == omen.defence);
    let buildings = Building::all().filter(|each| defends(each.row().effects) || defends(each.row().service));
    let upgrades = Upgrade::all().filter(|each| defends(each.row().terms.effects));
    let names = [
        Phrase::and(buildings.map(Named::noun).chain(upgrades.map(Named::noun))).capitalised(),
        t!(account.ward.general),
        t!(account.ward.god, god = omen.protector.name(), ward = GOD_WARD),
        t!(account.ward.precautions, ward = PRECAUTIONS_WARD),
    ];
    names.into_iter().zip(survey.village.ward_parts(coming, &survey.now).map(percent)).collect()
}

pub fn mood_account(survey: &Survey, villager: &Villager) -> Account {
    let mut account = vec![(t!(account.mood.ordinary), number(EVEN_MOOD))];
    survey.village.feelings(villager, &mut |felt, points| account.push((feeling(felt), signed(points))));
    account
}

pub fn ward_terms(has_path: bool) -> Phrase {
    t!(terms.ward, most = MOST_WARD, has_path)
}

pub fn wire_terms(survey: &Survey) -> Phrase {
    t!(terms.wire, gain = WIRE_POWER * survey.now.wire_power / 100)
}

pub fn pull_down_terms(building: Building) -> Phrase {
    t!(terms.pull_down, place = place(Post::At(building)), discontent = PULL_DOWN_DISCONTENT)
}

pub fn send_away_terms(survey: &Survey, villager: &Villager) -> Phrase {
    t!(terms.send_away, fee = survey.dismissal_fee(villager), discontent = DISMISSAL_DISCONTENT)
}
