//! The guide: every rule, with its numbers taken from the tables that the rules read.

use super::*;
use crate::circuit::{FUSES, Idea, MAPS_BEFORE_BOARDS, PAID_A_DAY};
use crate::game::{ACHIEVEMENT_BLESSINGS, AGE_LEGACY, Game, QUICK_LEGACY, RATE_TICKS, USABLE_AMPERAGE};
use crate::village::content::*;
use crate::village::{
    BEARABLE_TICKS, CALM, DISMISSAL_DISCONTENT, HOLDING_ON_TICKS, MOST_NODES, MOST_PIPS, MOST_RISE,
    MOST_RISE_AFTER_WALKOUT, MOST_WASTE, MOURNING_TICKS, SHUNNED, Survey,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Article {
    pub chapter: Phrase,
    pub title: Phrase,
    pub text: Phrase,
}

/// An article's title and text.
type Entry = (Phrase, Phrase);

pub fn guide(game: &Game) -> Vec<Article> {
    let survey = game.village().survey();
    let chapters = [
        (t!(guide.chapter.time), time_rules()),
        (t!(guide.chapter.village), village_rules()),
        (t!(guide.chapter.valley), valley_rules()),
        (t!(guide.chapter.wires), wire_rules()),
        (t!(guide.chapter.fate), fate_rules()),
        (t!(guide.chapter.goods), entries(Good::all(), good)),
        (t!(guide.chapter.buildings), entries(Building::all(), building)),
        (t!(guide.chapter.professions), entries(Profession::all(), |each| stopped(each.about()))),
        (t!(guide.chapter.traits), entries(Trait::all(), nature)),
        (t!(guide.chapter.gods), entries(God::all(), god)),
        (t!(guide.chapter.spells), entries(Spell::all(), |each| spell(each, &survey))),
        (t!(guide.chapter.upgrades), entries(Upgrade::all(), upgrade)),
        (t!(guide.chapter.omens), entries(Omen::all(), omen)),
        (t!(guide.chapter.trials), entries(Trial::all(), trial)),
        (t!(guide.chapter.boons), entries(Boon::all(), |each| stopped(boon_effects(each)))),
        (t!(guide.chapter.lands), entries(Land::all(), land)),
        (t!(guide.chapter.circuit), circuit_rules()),
        (t!(guide.chapter.saves), save_rules()),
    ];
    let articles = |(chapter, entries): (Phrase, Vec<Entry>)| {
        entries.into_iter().map(move |(title, text)| Article { chapter: chapter.clone(), title, text })
    };
    chapters.into_iter().flat_map(articles).collect()
}

fn entries<Row: Named>(rows: impl Iterator<Item = Row>, text: impl Fn(Row) -> Phrase) -> Vec<Entry> {
    rows.map(|row| (row.name(), text(row))).collect()
}

fn good(good: Good) -> Phrase {
    let need = good.needed_from_year().map(|year| t!(guide.needed_from, year));
    Phrase::sentences([good.about(), need.into()])
}

fn building(building: Building) -> Phrase {
    let effects = in_sentences(building_effects(building));
    Phrase::sentences([
        building.about(),
        effects,
        neighbour_rules(building),
        gifts(building),
        unlock(building.row().unlock),
    ])
}

fn gifts(building: Building) -> Phrase {
    let own = Gift::all().filter(|gift| gift.building() == building);
    Phrase::sentences(own.map(gift_terms))
}

fn nature(nature: Trait) -> Phrase {
    Phrase::sentences([nature.about(), stopped(trait_effects(nature))])
}

fn god(god: God) -> Phrase {
    let (gift, wrath) = (gift_effects(god), wrath_effects(god));
    t!(guide.god, places = loves(god), rival = god.rival().name(), gift, wrath)
}

fn spell(spell: Spell, survey: &Survey) -> Phrase {
    Phrase::sentences([stopped(spell_effects(spell, survey)), unlock(spell.row().unlock)])
}

fn upgrade(upgrade: Upgrade) -> Phrase {
    Phrase::sentences([stopped(upgrade_effects(upgrade)), unlock(Unlock::Year(upgrade.row().from_year))])
}

fn omen(omen: Omen) -> Phrase {
    Phrase::sentences([t!(guide.full_force), in_sentences(outcomes(omen.row().outcomes, 100))])
}

fn trial(trial: Trial) -> Phrase {
    let ways = Phrase::semicolons(trial.row().ways.iter().map(|&each| way(each)));
    t!(
        guide.trial,
        rule = trial_rule(trial),
        ways,
        prize = aftermath(trial, true),
        scar = aftermath(trial, false)
    )
}

fn land(land: Land) -> Phrase {
    Phrase::sentences([land.about(), stopped(land_effects(land)), land_rule(land)])
}

fn time_rules() -> Vec<Entry> {
    vec![
        (t!(guide.ticks.title), t!(guide.ticks.text, ticks = TICKS_A_YEAR)),
        (t!(guide.winter.title), t!(guide.winter.text)),
        (t!(guide.call_winter.title), t!(guide.call_winter.text)),
        (t!(guide.holidays.title), t!(guide.holidays.text)),
        (t!(guide.forecast.title), t!(guide.forecast.text)),
        (t!(guide.rates.title), t!(guide.rates.text, ticks = RATE_TICKS)),
        (t!(guide.quick_pace.title), t!(guide.quick_pace.text, legacy = QUICK_LEGACY)),
    ]
}

pub fn waste_rule() -> Phrase {
    t!(guide.waste.text, most = Number::hundredths(MOST_WASTE.hundredths().into()))
}

fn village_rules() -> Vec<Entry> {
    vec![
        (
            t!(guide.discontent.title),
            t!(guide.discontent.text, rise = MOST_RISE.units(), shunned = SHUNNED, ticks = BEARABLE_TICKS),
        ),
        (
            t!(guide.walkouts.title),
            t!(
                guide.walkouts.text,
                calm = CALM,
                rise = Number::hundredths(MOST_RISE_AFTER_WALKOUT.hundredths().into()),
                mourning = MOURNING_TICKS,
                ticks = HOLDING_ON_TICKS
            ),
        ),
        (t!(guide.waste.title), waste_rule()),
        (t!(guide.empty_workplaces.title), t!(guide.empty_workplaces.text, wood = BOARDING_WOOD)),
        (t!(guide.fatigue.title), t!(guide.fatigue.text, effort = HUNGRY_EFFORT)),
        (
            t!(guide.skill.title),
            t!(
                guide.skill.text,
                trained = TRAINED_EFFORT,
                skilled = SKILL_EFFORT,
                training = TRAINING_TICKS,
                retraining = RETRAINING_TICKS,
                loss = RETRAINING_LOSS
            ),
        ),
        (t!(guide.newcomers.title), t!(guide.newcomers.text, ticks = ARRIVAL_TICKS)),
        (t!(guide.queue.title), t!(guide.queue.text, slots = QUEUE_SLOTS)),
        (t!(guide.market.title), t!(guide.market.text, discontent = DISMISSAL_DISCONTENT)),
        (t!(guide.orders.title), t!(guide.orders.text)),
        (
            t!(guide.dig.title),
            t!(guide.dig.text, sentience = SENTIENCE_DEPTH, enlightenment = ENLIGHTENMENT_DEPTH),
        ),
    ]
}

fn valley_rules() -> Vec<Entry> {
    let pips = t!(guide.pips.text, percent = PIP, most = MOST_PIPS);
    vec![
        (t!(guide.pips.title), Phrase::sentences([pips, noise_rule()])),
        (t!(guide.plots.title), t!(guide.plots.text)),
        (t!(guide.relocating.title), t!(guide.relocating.text)),
        (t!(guide.perils.title), t!(guide.perils.text)),
        (t!(guide.damage.title), t!(guide.damage.text)),
    ]
}

fn wire_rules() -> Vec<Entry> {
    let list = |draws: &[u32]| Phrase::and(draws.iter().map(|&draw| number(draw)));
    let speaker = |each: Signal| {
        let speaks = move |building: &Building| {
            t!(guide.switches.speaker, building = building.noun(), when = signal(each))
        };
        each.speakers().iter().map(speaks)
    };
    let (low, high) = LOW_STORE;
    let speakers = Phrase::semicolons(Signal::all().flat_map(speaker));
    vec![
        (t!(guide.wires.title), t!(guide.wires.text, gain = WIRE_POWER)),
        (
            t!(guide.sharing_current.title),
            t!(guide.sharing_current.text, draws = list(&DRAWS[..5]), usable = USABLE_AMPERAGE),
        ),
        (t!(guide.switches.title), t!(guide.switches.text, speakers, low, high, surge = SURGE)),
        (t!(guide.nodes.title), t!(guide.nodes.text, most = MOST_NODES)),
        (t!(guide.copper.title), t!(guide.copper.text, gain = WIRE_POWER, draws = list(&WIRE_DRAW[1..]))),
    ]
}

fn fate_rules() -> Vec<Entry> {
    let favour =
        [t!(guide.favour.drift), favour_rule(), t!(guide.favour.blessings, blessings = BLESSINGS_A_YEAR)];
    vec![
        (t!(guide.hardship.title), t!(guide.hardship.text)),
        (t!(guide.omens.title), t!(guide.omens.text, ticks = OMEN_TICKS, most_ward = MOST_WARD)),
        (
            t!(guide.trials.title),
            Phrase::sentences([
                t!(guide.trials.text, first = FIRST_TRIAL_YEAR, years = YEARS_OF_BOONS),
                trial_hardship(),
                dread(),
            ]),
        ),
        (t!(guide.last_night.title), t!(guide.last_night.text)),
        (t!(guide.notables.title), t!(guide.notables.text, more = GLADNESS)),
        (t!(guide.dilemmas.title), t!(guide.dilemmas.text, ticks = DILEMMA_TICKS)),
        (t!(guide.favour.title), Phrase::sentences(favour)),
        (t!(guide.demands.title), t!(guide.demands.text, ticks = DEMAND_TICKS)),
        (t!(guide.spell_prices.title), t!(guide.spell_prices.text)),
        (t!(guide.legacy.title), t!(guide.legacy.text, blessings = ACHIEVEMENT_BLESSINGS)),
        (t!(guide.ending.title), t!(guide.ending.text, hardship = AGE_HARDSHIP, legacy = AGE_LEGACY)),
    ]
}

fn save_rules() -> Vec<Entry> {
    vec![
        (t!(guide.saving.title), t!(guide.saving.text)),
        (t!(guide.moving.title), t!(guide.moving.text)),
        (t!(guide.installing.title), t!(guide.installing.text)),
    ]
}

fn circuit_rules() -> Vec<Entry> {
    let sharing = Phrase::sentences([circuit::editor_help(), t!(guide.sharing.text)]);
    let rules = [
        (t!(guide.amperage.title), t!(guide.amperage.text, fuses = FUSES)),
        (t!(guide.daily.title), t!(guide.daily.text, maps = MAPS_BEFORE_BOARDS)),
        (t!(guide.endless.title), t!(guide.endless.text, paid = PAID_A_DAY)),
        (t!(guide.sharing.title), sharing),
    ];
    let ideas = Idea::ALL.iter().map(|&idea| (circuit::idea_title(idea), circuit::idea(idea)));
    rules.into_iter().chain(ideas).collect()
}
