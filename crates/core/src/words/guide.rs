//! The guide: every rule, with its numbers taken from the tables that the rules read.

use super::*;
use crate::circuit::{FUSES, Idea, MAPS_BEFORE_BOARDS, PAID_A_DAY};
use crate::game::{ACHIEVEMENT_BLESSINGS, AGE_LEGACY, Game, QUICK_LEGACY, USABLE_AMPERAGE};
use crate::village::content::*;
use crate::village::{CALM, DISMISSAL_DISCONTENT, MOST_RISE, MOST_WASTE, SHUNNED};

#[non_exhaustive]
pub struct Article {
    pub chapter: &'static str,
    pub title: &'static str,
    pub text: String,
}

pub fn guide(game: &Game) -> Vec<Article> {
    let survey = game.village().survey();
    let mut articles = Vec::new();
    let mut add = |chapter, title, parts: &[&str]| {
        let sentences = parts
            .iter()
            .filter(|part| !part.is_empty())
            .map(|part| [part.trim_end_matches('.'), "."].concat());
        articles.push(Article { chapter, title, text: sentences.collect::<Vec<_>>().join(" ") });
    };
    for (chapter, title, text) in time_rules().into_iter().chain(village_rules()).chain(fate_rules()) {
        add(chapter, title, &[&text]);
    }
    for good in Good::all() {
        let need = good.needed_from_year().map(|year| format!("Needed from year {year}")).unwrap_or_default();
        add("Goods", good.name(), &[good.about(), &need]);
    }
    for each in Building::all() {
        add(
            "Buildings",
            each.name(),
            &[each.about(), &building_effects(each).join(". "), &unlock(each.row().unlock)],
        );
    }
    Profession::all().for_each(|each| add("Professions", each.name(), &[each.about()]));
    Trait::all().for_each(|each| add("Traits", each.name(), &[each.about(), &trait_effects(each)]));
    for god in God::all() {
        let ties = format!("Loves {}, and is jealous of {}", loves(god), god.rival().name());
        add(
            "Gods",
            god.name(),
            &[&ties, &format!("Gift: {}. Wrath: {}", gift_effects(god), wrath_effects(god))],
        );
    }
    Spell::all().for_each(|each| {
        add("Spells", each.name(), &[&spell_effects(each, &survey), &unlock(each.row().unlock)])
    });
    Upgrade::all().for_each(|each| {
        add(
            "City upgrades",
            each.name(),
            &[&upgrade_effects(each), &unlock(Unlock::Year(each.row().from_year))],
        )
    });
    Omen::all().for_each(|each| {
        add("Omens", each.name(), &["At full force", &outcomes(each.row().outcomes, 100).join(". ")])
    });
    Boon::all().for_each(|each| add("Boons", each.name(), &[&boon_effects(each)]));
    Land::all().for_each(|each| add("Lands", each.name(), &[each.about(), &land_effects(each)]));
    for (chapter, title, text) in circuit_rules() {
        add(chapter, title, &[&text]);
    }
    Idea::ALL.iter().for_each(|&each| add("The circuit", circuit::idea_title(each), &[circuit::idea(each)]));
    articles
}

type Rule = (&'static str, &'static str, String);

#[rustfmt::skip]
fn time_rules() -> Vec<Rule> {
    vec![
        ("Time", "Ticks", format!("The village takes a step every 15 minutes, whether or not you are watching. {TICKS_A_YEAR} working ticks make a year. Your orders act at once.")),
        ("Time", "Winter", "Your night is the village's winter. Nothing is made, built or spoiled, discontent does not rise and nobody leaves. People eat and burn a quarter of the usual, for one night a year at most, and never take a store below eight ticks of use.".into()),
        ("Time", "Call winter and stay up", "Call winter holds the village for as long as you like. Stay up puts tonight's winter off by an hour. Neither gives an edge: hardship, prices and deadlines count working ticks alone.".into()),
        ("Time", "The forecast", "It runs the real rules a year ahead. If you do nothing, what it says is what happens. Its advice has been tried on a copy of your village, and only mends the present trouble.".into()),
        ("Time", "Quick pace", format!("A tick every 5 seconds while you watch. A quick village does not dig or end the story, and only the first each day leaves a legacy: {QUICK_LEGACY}% of the usual.")),
    ]
}

pub fn waste_rule() -> String {
    format!(
        "What a building makes for a full store is thrown away. That adds up to {} discontent a tick, \
         in proportion to how much of all the work was wasted.",
        decimal(MOST_WASTE.hundredths())
    )
}

#[rustfmt::skip]
fn village_rules() -> Vec<Rule> {
    let rise = MOST_RISE.units();
    let draws = list(&WIRE_DRAW[1..].iter().map(|&draw| number(draw)).collect::<Vec<_>>());
    vec![
        ("The village", "Discontent", format!("Unmet needs, waste, empty workplaces, omens and wrath raise it, by {rise} a tick at most. It eases only when nothing is wrong. From {SHUNNED} nobody joins.")),
        ("The village", "Walkouts", format!("At 100 discontent the unhappiest villager leaves. Each further walkout is twice the size, until discontent is under {CALM} again. When the last one leaves, the village is dead.")),
        ("The village", "Waste", waste_rule()),
        ("The village", "Empty workplaces", format!("A workplace with nobody assigned raises discontent; a crew on its break does not. Boarding it up costs {BOARDING_WOOD} wood a level, and reopening is free.")),
        ("The village", "Fatigue and meals", format!("Everyone works until tired, then rests and eats. Someone who misses a meal works at {HUNGRY_EFFORT}% until fed.")),
        ("The village", "Skill", format!("A profession adds {TRAINED_EFFORT}% to work in it, and up to {SKILL_EFFORT}% more as skill grows. The first takes {TRAINING_TICKS} ticks to learn. Changing takes {RETRAINING_TICKS}, and {RETRAINING_LOSS}% of the skill.")),
        ("The village", "Newcomers", format!("One arrives every {ARRIVAL_TICKS} ticks while there is a bed, food and calm. Recruits at the market come with a profession.")),
        ("The village", "The build queue", format!("It holds {QUEUE_SLOTS} buildings, paid for when ordered and refunded if cancelled. More builders build faster. With none, a forager or a digger takes it on; a new workplace takes a forager or a builder.")),
        ("The village", "The market", format!("Prices drift each tick. Buying raises a price and selling lowers it, for some hours. Barter pays half the margin and caravans none. Sending a villager away brings gold and {DISMISSAL_DISCONTENT} discontent.")),
        ("The village", "Standing orders", "They sell above a level, buy below one, or fill posts, a limited amount each tick. The trading post and the council give more of them.".into()),
        ("The village", "Wires", format!("Each wire makes a building {WIRE_POWER}% better. One to four wires draw {draws} A. The village can use up to {USABLE_AMPERAGE}% of what the campaign pays.")),
        ("The village", "The dig", format!("Sentience opens at {SENTIENCE_DEPTH} m, and Enlightenment at {ENLIGHTENMENT_DEPTH} m. The depth outlives the village.")),
    ]
}

#[rustfmt::skip]
fn fate_rules() -> Vec<Rule> {
    vec![
        ("Fate", "Hardship", "Every need grows, faster each year and without end. The almanac shows the curve.".into()),
        ("Fate", "Omens", format!("Each is announced a year ahead, lasts {OMEN_TICKS} ticks, and is stronger in an older village. Buildings, precautions, spells and a pleased god together turn up to {MOST_WARD}% of it aside.")),
        ("Fate", "Dilemmas and boons", format!("A dilemma waits {DILEMMA_TICKS} working ticks, then takes its default. Each year offers a choice of boons, which waits for good.")),
        ("Fate", "Favour", format!("It drifts towards the share of villagers doing work that the god loves, less jealousy of a rival. {} A god at full favour gives {BLESSINGS_A_YEAR} blessings a year.", favour_rule())),
        ("Fate", "Demands and spells", format!("A demand waits {DEMAND_TICKS} working ticks. A spell costs {RECAST_COST}% more for each time that it was cast this year.")),
        ("Fate", "Legacy", format!("A share of all the blessings that a village earned, spent or not, buys perks for later ones. The share grows with each full year lived. Each achievement adds {ACHIEVEMENT_BLESSINGS}. Amperage, maps and the dig also stay.")),
        ("Fate", "The ending", format!("Finish Enlightenment, raise the Beacon and light it. Each harder age then adds {AGE_HARDSHIP}% to the growth of hardship and {AGE_LEGACY}% to legacy.")),
    ]
}

#[rustfmt::skip]
fn circuit_rules() -> Vec<Rule> {
    vec![
        ("The circuit", "Amperage", format!("A map pays once: for the exit, for speed and for each bonus node. Hints lower the award. An attempt has {FUSES} fuses, and a retry costs about what an average win pays.")),
        ("The circuit", "The daily board", format!("It opens after {MAPS_BEFORE_BOARDS} maps, is the same for everyone, and grows harder from Monday to Sunday. Begin it on its day and win it by the next to add to your streak. The last five weeks stay open.")),
        ("The circuit", "Endless boards", format!("They come in four grades, use the ideas that you have met, and have exactly one solution. The first {PAID_A_DAY} daily or endless boards won each day pay amperage. A board that pays nothing is free to retry.")),
        ("The circuit", "Making and sharing boards", format!("{} A link holds the whole board. Playing one keeps your other attempts, and pays nothing.", circuit::EDITOR_HELP)),
    ]
}
