//! What content does, worded from its row, so that the words cannot drift from the rules.

use super::{Named, capital, count, craft, decimal, list, number, signed};
use crate::village::content::*;
use crate::village::{Amount, EXPERT_SKILL, Foretelling, Occasion, Source, Survey, gain};

/// The words before and after the change.
#[rustfmt::skip]
fn frame(stat: Stat) -> (&'static str, &'static str) {
    use Stat::*;
    let after = |words| ("", words);
    match stat {
        FoodMade => after("% food made"), WoodMade => after("% wood cut"), StoneMade => after("% stone cut"),
        OreMade => after("% ore mined"), ToolsMade => after("% tools made"), ClothMade => after("% cloth made"),
        GoldMade => after("% gold earned"), BlessingsMade => after("% blessings earned"),
        FoodUsed => after("% food eaten"), WoodUsed => after("% wood burned"), StoneUsed => after("% stone for repairs"),
        ToolsUsed => after("% wear on tools"), ClothUsed => after("% wear on clothes"),
        Work => after("% work"), Inputs => after("% materials used in workshops"), Forage => after("% foraging"),
        BuildSpeed => after("% building speed"), DigSpeed => after("% digging speed"),
        FoodRoom => after("% room for food"), GoodsRoom => after("% room for other goods"), Spoilage => after("% spoilage"),
        Fatigue => after("% fatigue"), Rest => after("% rest"), Learning => after("% learning"),
        Retraining => after("% time and skill lost to retraining"), Arrivals => after("% newcomers"),
        Grievances => after("% discontent from all troubles"), WasteGrievance => after("% discontent from waste"),
        EmptyGrievance => after("% discontent from empty workplaces"),
        Spread => after("% market margin"), OrderVolume => after("% standing order volume"), CaravanStock => after("% caravan stock"),
        BuildCost => after("% building cost"), SpellCost => after("% spell cost"), WirePower => after("% gain from wires"),
        Hardship => after("% growth of hardship"), Jealousy => after("% jealousy among the gods"),
        Housing => after(" beds"), Posts => after(" posts in every workplace"), OrderSlots => after(" to standing orders"),
        QueueSlots => after(" to the build queue"), BoonChoices => after(" boon to choose from"), Favour => after(" favour with every god"),
        Ease => ("discontent eases ", " faster a tick"), Unrest => after(" discontent a tick"),
        Ward => after("% against every omen"),
        Water | Guard | Care | Bracing | Shelter => after("% against "),
        Orchards => ("the woodlot also gives ", "% of its worth in food"), Flax => ("the farm also gives ", "% of its worth in cloth"),
        Veins => ("the quarry also gives ", "% of its worth in ore"),
        WasteToGold => ("waste brings ", "% of its worth in gold"), WasteToBlessings => ("waste brings ", "% of its worth in blessings"),
        Interest => ("gold earns ", "% a year"), NewcomerSkill => ("newcomers arrive trained, with ", "% skill"),
        OmenBounty => ("each omen that strikes brings ", " blessings"), Celebration => ("each finished building eases discontent by ", ""),
        Reprieves => ("the first ", " walkouts are called off"),
    }
}

pub fn effect(stat: Stat, change: i32) -> String {
    let (before, after) = frame(stat);
    let size = match stat {
        Stat::Ease => decimal(change.unsigned_abs()),
        Stat::Unrest => super::signed_decimal(change.into()),
        _ if before.is_empty() => signed(change),
        _ => number(change.unsigned_abs()),
    };
    let omens: Vec<String> = Omen::all().filter(|omen| omen.row().defence == stat).map(Named::noun).collect();
    [before, &size, after, &list(&omens)].concat()
}

pub(super) fn effects(effects: &[Effect], times: i32) -> String {
    capital(
        &effects.iter().map(|&(stat, change)| effect(stat, change * times)).collect::<Vec<_>>().join(", "),
    )
}

/// One line for each outcome; lasting ones of equal length share a line. Prices are left to the button.
pub(super) fn outcomes(outcomes: &[Outcome], stature: u32) -> Vec<String> {
    let is_one_line = |one: &Outcome, next: &Outcome| matches!((one, next), (Outcome::For(one, ..), Outcome::For(next, ..)) if one == next);
    let line = |run: &[Outcome]| {
        let parts: Vec<String> = run.iter().filter_map(|&each| outcome(each, stature)).collect();
        let lasts =
            if let Outcome::For(ticks, ..) = run[0] { format!(", for {ticks} ticks") } else { String::new() };
        (!parts.is_empty()).then(|| capital(&(list(&parts) + &lasts)))
    };
    outcomes.chunk_by(is_one_line).filter_map(line).collect()
}

fn outcome(outcome: Outcome, stature: u32) -> Option<String> {
    Some(match outcome {
        Outcome::Pay(..) => return None,
        Outcome::Gain(good, units) => format!("+{}", super::quantity(good, gain(good, units, stature))),
        Outcome::Lose(good, percent) => format!("{percent}% of the {} lost", good.noun()),
        Outcome::Discontent(points) => format!("{} discontent", signed(points)),
        Outcome::Favour(god, points) => format!("{} favour with {}", signed(points), god.name()),
        Outcome::For(_, stat, change) => effect(stat, change),
        Outcome::Join(joining) => format!("{} join, beds or not", count(joining, "person")),
        Outcome::Expert(trade) => format!("a {} joins", craft(trade, EXPERT_SKILL)),
        Outcome::Depart => "your most skilled villager leaves".into(),
        Outcome::Teach(percent) => format!("+{percent}% skill for everyone with a profession"),
        Outcome::Refresh => "everyone is rested".into(),
        Outcome::Exhaust => "everyone is exhausted".into(),
        Outcome::Dig(metres) => format!("the dig gains {metres} m"),
        Outcome::Prepare(percent) => format!("+{percent}% against the next omen"),
        Outcome::FinishBuilding => "the building in hand is finished at once".into(),
        Outcome::CallCaravan => "a caravan arrives".into(),
        Outcome::NextTick => "the next working tick runs now".into(),
    })
}

pub fn spell_effects(spell: Spell, survey: &Survey) -> String {
    outcomes(spell.row().outcomes, survey.stature()).join(". ")
}

pub fn upgrade_effects(upgrade: Upgrade) -> String {
    effects(upgrade.row().effects, 1)
}

pub fn boon_effects(boon: Boon) -> String {
    effects(boon.row(), 1)
}

pub fn land_effects(land: Land) -> String {
    effects(land.row(), 1)
}

pub fn gift_effects(god: God) -> String {
    effects(god.row().gift, 1)
}

pub fn wrath_effects(god: God) -> String {
    outcomes(god.row().wrath, 100).join(". ")
}

pub(crate) fn loves(god: God) -> String {
    list(&god.row().loves.iter().map(|&(post, _)| super::place(post)).collect::<Vec<_>>())
}

/// What the omen would do if it struck a village prepared as this one is.
pub fn omen_effects(coming: Foretelling, survey: &Survey) -> Vec<String> {
    let force = coming.force() * (100 - survey.ward(coming)) / 100;
    outcomes(&coming.omen.row().outcomes.iter().map(|each| each.at_force(force)).collect::<Vec<_>>(), 100)
}

/// What a level gives: posts, lasting effects, and what each worker adds.
pub fn building_effects(building: Building) -> Vec<String> {
    let row = building.row();
    let goods = |goods: &[(Good, Amount)]| {
        list(
            &goods
                .iter()
                .map(|(good, rate)| format!("{} {}", decimal(rate.0), good.noun()))
                .collect::<Vec<_>>(),
        )
    };
    let mut level: Vec<String> = row.effects.iter().map(|&(stat, change)| effect(stat, change)).collect();
    let mut worker: Vec<String> = row.service.iter().map(|&(stat, change)| effect(stat, change)).collect();
    if !row.makes.is_empty() {
        let from = if row.uses.is_empty() { String::new() } else { format!(" from {}", goods(row.uses)) };
        worker.insert(0, format!("{}{from} a tick", goods(row.makes)));
        level.insert(0, format!("+{LEVEL_OUTPUT}% output"));
    }
    if row.posts > 0 {
        level.insert(0, format!("+{}", count(row.posts, "post")));
    }
    let lines =
        [("Each worker", worker), ("Each level", level)].into_iter().filter(|line| !line.1.is_empty());
    lines.map(|(each, gives)| format!("{each}: {}", gives.join(", "))).collect()
}

pub fn trait_effects(nature: Trait) -> String {
    let row = nature.row();
    let changes = [
        (row.effort, "% work"),
        (row.tiring, "% fatigue"),
        (row.appetite, "% appetite"),
        (row.learning, "% learning"),
        (row.mood, " mood"),
    ];
    let mut parts: Vec<String> =
        changes.iter().filter(|each| each.0 != 0).map(|&(change, of)| signed(change) + of).collect();
    parts.extend(row.knack.map(|trade| format!("+{KNACK_EFFORT}% at a {}'s work", trade.noun())));
    parts.extend(
        (row.cheer != 0)
            .then(|| format!("the village calms {}", if row.cheer > 0 { "faster" } else { "slower" })),
    );
    capital(&parts.join(", "))
}

pub fn occasion(occasion: Occasion) -> String {
    match occasion {
        Occasion::Spell(spell) => spell.name().into(),
        Occasion::Wrath(god) => format!("{}'s wrath", god.name()),
        Occasion::Omen(omen) => omen.name().into(),
        Occasion::Dilemma(dilemma) => dilemma.name().into(),
    }
}

pub fn source(source: Source) -> String {
    match source {
        Source::Land(land) => land.name().into(),
        Source::Age => "A harder age".into(),
        Source::Perk(perk) => perk.name().into(),
        Source::Boon(boon) => boon.name().into(),
        Source::Upgrade(upgrade) => upgrade.name().into(),
        Source::Building(building) => building.name().into(),
        Source::Crew(building) => format!("{} crew", building.name()),
        Source::Gift(god) => format!("{}'s gift", god.name()),
        Source::Lack(good) => format!("No {}", good.noun()),
        Source::Passing(passing) => occasion(passing),
    }
}
