//! What players read above ground.

use crate::game::{self, Game, Life, Refusal};
use crate::phrases::english::{english_literal, fixed_english};
use crate::phrases::{self, Phrase, english};
use crate::village::{
    Boon, Building, Command, Dilemma, Event, Flow, Foretelling, God, Good, Grievance, Land, Occasion, Order,
    Perk, Person, Post, Profession, Source, Spell, Stat, Survey, Trait, Upgrade, Village, Villager,
};

/// What contributes, and by how much.
pub type Account = Vec<(String, String)>;

#[non_exhaustive]
pub struct Article {
    pub chapter: &'static str,
    pub title: &'static str,
    pub text: String,
}

pub const ENDING: [&str; 4] = [
    english_literal!("ending.wire"),
    english_literal!("ending.light"),
    english_literal!("ending.answer"),
    english_literal!("ending.next_age"),
];

fn lines(lines: &[Phrase]) -> Vec<String> {
    lines.iter().map(english).collect()
}

fn pairs(pairs: &[(Phrase, Phrase)]) -> Vec<(String, String)> {
    pairs.iter().map(|(left, right)| (english(left), english(right))).collect()
}

pub fn flow(good: Good, flow: Flow) -> String {
    english(&phrases::flow(good, flow))
}

/// Everything that changes how much of a good is made, used or kept.
pub fn good_influences(survey: &Survey, good: Good) -> Account {
    pairs(&phrases::good_influences(survey, good))
}

pub fn temper_influences(survey: &Survey) -> Account {
    pairs(&phrases::temper_influences(survey))
}

/// All that one source does at present, in a line.
pub fn doings(survey: &Survey, of: Source) -> String {
    english(&phrases::doings(survey, of))
}

pub fn favour_account(survey: &Survey, god: God) -> Account {
    pairs(&phrases::favour_account(survey, god))
}

pub fn favour_rule() -> String {
    english(&phrases::favour_rule())
}

pub fn demand_terms(survey: &Survey) -> String {
    english(&phrases::demand_terms(survey))
}

/// Each way to prepare, with what it gives now.
pub fn ward_account(survey: &Survey, coming: Foretelling) -> Account {
    pairs(&phrases::ward_account(survey, coming))
}

pub fn mood_account(survey: &Survey, villager: &Villager) -> Account {
    pairs(&phrases::mood_account(survey, villager))
}

pub fn wire_terms(survey: &Survey) -> String {
    english(&phrases::wire_terms(survey))
}

pub fn pull_down_terms(building: Building) -> String {
    english(&phrases::pull_down_terms(building))
}

pub fn send_away_terms(survey: &Survey, villager: &Villager) -> String {
    english(&phrases::send_away_terms(survey, villager))
}

pub fn default_answer(dilemma: Dilemma) -> &'static str {
    fixed_english(&phrases::default_answer(dilemma))
}

/// The answers to the waiting dilemma, each with what it would do besides costing its price.
pub fn answers(village: &Village) -> Vec<(&'static str, Vec<String>)> {
    let answers = phrases::answers(village);
    answers.iter().map(|(label, effects)| (fixed_english(label), lines(effects))).collect()
}

pub fn effect(stat: Stat, change: i32) -> String {
    english(&phrases::effect(stat, change))
}

pub fn spell_effects(spell: Spell, survey: &Survey) -> String {
    english(&phrases::spell_effects(spell, survey))
}

pub fn upgrade_effects(upgrade: Upgrade) -> String {
    english(&phrases::upgrade_effects(upgrade))
}

pub fn boon_effects(boon: Boon) -> String {
    english(&phrases::boon_effects(boon))
}

pub fn land_effects(land: Land) -> String {
    english(&phrases::land_effects(land))
}

pub fn gift_effects(god: God) -> String {
    english(&phrases::gift_effects(god))
}

pub fn wrath_effects(god: God) -> String {
    english(&phrases::wrath_effects(god))
}

/// What the omen would do if it struck a village prepared as this one is.
pub fn omen_effects(coming: Foretelling, survey: &Survey) -> Vec<String> {
    lines(&phrases::omen_effects(coming, survey))
}

/// What a level gives: posts, lasting effects, and what each worker adds.
pub fn building_effects(building: Building) -> Vec<String> {
    lines(&phrases::building_effects(building))
}

pub fn trait_effects(nature: Trait) -> String {
    english(&phrases::trait_effects(nature))
}

pub fn occasion(occasion: Occasion) -> String {
    english(&phrases::occasion(occasion))
}

pub fn source(source: Source) -> String {
    english(&phrases::source(source))
}

/// In the past tense, for reports and toasts.
pub fn event(event: Event) -> String {
    english(&phrases::event(event))
}

/// Whether an event is bad news.
pub fn is_ill(event: Event) -> bool {
    event.is_ill()
}

/// A trouble in the forecast, ready for a time to follow; or, if it `has_begun`, as a whole clause.
pub fn trouble(trouble: Event, has_begun: bool) -> String {
    english(&phrases::trouble(trouble, has_begun))
}

/// "Maren will leave over hunger".
pub fn departure(departure: game::Departure) -> String {
    english(&phrases::departure(departure))
}

pub fn order(order: Order) -> String {
    english(&phrases::order(order))
}

/// A command as an instruction: the label of the button that gives it.
pub fn action(command: &Command, village: &Village) -> String {
    english(&phrases::action(command, village))
}

pub fn guide(game: &Game) -> Vec<Article> {
    let article = |each: &phrases::Article| Article {
        chapter: fixed_english(&each.chapter),
        title: fixed_english(&each.title),
        text: english(&each.text),
    };
    phrases::guide(game).iter().map(article).collect()
}

pub fn waste_rule() -> String {
    english(&phrases::waste_rule())
}

/// What a god says at this favour, or when waiting on a demand.
pub fn god_voice(god: God, favour: i32, is_demanding: bool) -> &'static str {
    fixed_english(&phrases::god_voice(god, favour, is_demanding))
}

pub fn perk_effects(perk: Perk) -> String {
    english(&phrases::perk_effects(perk))
}

pub fn epitaph(life: &Life) -> String {
    english(&phrases::epitaph(life))
}

/// "Meadow · quick pace · age 2".
pub fn life_setting(life: &Life) -> String {
    english(&phrases::life_setting(life))
}

/// How the end came, link by link: when, and what.
pub fn chain_of_causes(life: &Life) -> Vec<(String, String)> {
    pairs(&phrases::chain_of_causes(life))
}

/// What the next village might do otherwise.
pub fn lesson(cause: Grievance) -> &'static str {
    fixed_english(&phrases::lesson(cause))
}

/// "Farm II"; the first level goes unnumbered.
pub fn building_at(building: Building, level: u8) -> String {
    english(&phrases::building_at(building, level))
}

/// "the farm", "the dig".
pub fn place(post: Post) -> String {
    english(&phrases::place(post))
}

/// "master farmer".
pub fn craft(trade: Profession, skill_percent: u32) -> String {
    english(&phrases::craft(trade, skill_percent))
}

pub fn mood(mood: u32) -> &'static str {
    fixed_english(&phrases::mood(mood))
}

/// A remark on the village as it stands. `turn` chooses among those that apply.
pub fn qat_aside(game: &Game, turn: u32) -> String {
    english(&phrases::qat_aside(game, turn))
}

pub fn refusal(refusal: &Refusal) -> String {
    english(&phrases::refusal(refusal))
}

/// "Maren, a master farmer," or just "Maren": ready to stand before a verb.
pub fn person(who: Person) -> String {
    english(&phrases::person(who))
}
