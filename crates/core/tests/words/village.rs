//! Everything that can be said above ground.

use emberwire_core::game::{self, Achievement, Game, Goal, Season, Step};
use emberwire_core::save::{BackupKind, Unreadable};
use emberwire_core::village::*;
use serde_json::{from_value, json};

use crate::Samples;

macro_rules! names {
    ($out:ident, $method:ident: $($kind:ty),+) => {
        $(<$kind>::all().for_each(|row| say!($out, Named::$method(row)));)+
    };
}

/// What needs no game.
pub fn content(out: &mut Samples) {
    names!(out, name: Achievement, Boon, Dilemma, Goal, God, Perk, Spell, Step);
    names!(out, about: Achievement, Boon, Dilemma, Goal, God, Perk, Spell, Step);
    names!(out, name: Building, Good, Grievance, Land, Omen, Post, Profession, Season, Trait, Upgrade);
    names!(out, noun: Building, Good, Grievance, Land, Omen, Post, Profession, Season, Trait, Upgrade);
    names!(out, about: Building, Good, Grievance, Land, Omen, Post, Profession, Season, Trait, Upgrade);
    numbers(out);
    rows(out);
    for event in events() {
        say!(out, event(event));
        say!(out, trouble(event, false));
        say!(out, trouble(event, true));
    }
    refusals(out);
    saves(out);
    say!(out, favour_rule());
    say!(out, waste_rule());
    pair!(out, emberwire_core::words::ENDING, emberwire_core::phrases::ending());
}

fn numbers(out: &mut Samples) {
    for value in (0..1100).chain([123_456_700]) {
        say!(out, number(value));
        say!(out, decimal(value));
        say!(out, signed(value.min(2000)));
        say!(out, signed_decimal(-i64::from(value)));
        say!(out, years(value));
        say!(out, duration(i64::from(value) * 1000));
        say!(out, duration(i64::from(value) * 900_000));
        say!(out, mood(value));
    }
    (0..=6).for_each(|level| say!(out, roman(level)));
}

fn rows(out: &mut Samples) {
    for stat in Stat::all() {
        [-25, 130].into_iter().for_each(|change| say!(out, effect(stat, change)));
    }
    for good in Good::all() {
        [1, 3].into_iter().for_each(|units| say!(out, quantity(good, units)));
        let flows = [Flow::FromGods, Flow::To(Building::Smithy), Flow::ToVillage, Flow::ToSpoilage];
        flows.into_iter().chain([Flow::From(Post::Digger)]).for_each(|each| say!(out, flow(good, each)));
    }
    for god in God::all() {
        [-16, -15, 100].into_iter().for_each(|favour| say!(out, god_voice(god, favour, false)));
        say!(out, god_voice(god, 0, true));
        say!(out, gift_effects(god));
        say!(out, wrath_effects(god));
        say!(out, occasion(Occasion::Wrath(god)));
        say!(out, source(Source::Gift(god)));
    }
    for building in Building::all() {
        say!(out, building_effects(building));
        say!(out, pull_down_terms(building));
        say!(out, source(Source::Crew(building)));
    }
    for trade in Profession::all() {
        [24, 25, 59, 60, 99, 100].into_iter().for_each(|skill| say!(out, craft(trade, skill)));
    }
    [Source::Age, Source::Lack(Good::Tools)].into_iter().for_each(|each| say!(out, source(each)));
    Post::all().for_each(|post| say!(out, place(post)));
    Boon::all().for_each(|boon| say!(out, boon_effects(boon)));
    Land::all().for_each(|land| say!(out, land_effects(land)));
    Perk::all().for_each(|perk| say!(out, perk_effects(perk)));
    Trait::all().for_each(|nature| say!(out, trait_effects(nature)));
    Upgrade::all().for_each(|upgrade| say!(out, upgrade_effects(upgrade)));
    Grievance::all().for_each(|cause| say!(out, lesson(cause)));
    Dilemma::all().for_each(|dilemma| say!(out, default_answer(dilemma)));
}

fn events() -> Vec<Event> {
    use Event::*;
    let mut events = vec![Reprieved, Calmed, Died, NewYear(7), CaravanCame, BrokeThrough(40)];
    for who in [json!([3, null, 0]), json!([70, "smith", 65])] {
        let who: Person = from_value(who).unwrap();
        events.extend([Arrived(who), Mastered(who), Left(who, 1), Left(who, 2), Left(who, 8)]);
    }
    events.extend(Building::all().flat_map(|each| [Built(each, 1), Built(each, 4), StoodEmpty(each)]));
    events.extend(Good::all().flat_map(|good| [RanOut(good), Overflowed(good), NeedBegan(good)]));
    events.extend(Omen::all().flat_map(|omen| [Foretold(omen), Struck(omen, 0), Struck(omen, 35)]));
    events.extend(God::all().flat_map(|god| [Demanded(god), DemandMissed(god), Pleased(god), Wrath(god)]));
    events.extend(Dilemma::all().flat_map(|dilemma| [Asked(dilemma), Lapsed(dilemma)]));
    events.extend(Spell::all().map(Cast));
    events
}

fn refusals(out: &mut Samples) {
    use Refusal::*;
    use game::Refusal as Whole;
    let locks = [Unlock::Always, Unlock::After(Building::Mine), Unlock::Year(3), Unlock::Perk(Perk::Letters)];
    let village = [
        [Dead, Gone, Already, TopLevel, Queued, QueueFull, NothingQueued, NotBuilt, Boarded].as_slice(),
        &[PostsFull, NoDigging, NoBed, Angry, LastVillager, SoldOut, Glutted, TooLittle, NoOrderSlot],
        &[OrdersCross, NoOmen, Lacks(Good::Wood, 1200), NoRoom(Good::Ore), LacksAmperage(12)],
        &[NobodyAt(Post::Forager), NobodyAt(Post::Digger), Locked(Unlock::Depth(90))],
        &locks.map(Locked),
    ];
    let whole = [
        [Whole::Already, Whole::InOpening, Whole::InWinter, Whole::NotAtThisPace, Whole::NoNightLeft],
        [Whole::NameTooLong, Whole::StillAlive, Whole::AgeClosed, Whole::BeaconUnbuilt, Whole::QatAsleep],
    ];
    let village = village.concat().into_iter().map(Whole::Village);
    village.chain(whole.concat()).chain([Whole::LacksLegacy(5)]).for_each(|each| say!(out, refusal(&each)));
}

fn saves(out: &mut Samples) {
    use BackupKind::*;
    use Unreadable::*;
    for why in [Empty, NotASave, OtherGame, CutShort, Altered, Impossible, Newer, TooLarge, TooManyVillagers]
    {
        say!(out, save::unreadable(why));
    }
    for kind in [Recent, Daily, OnLeaving, BeforeReplacing, BeforeMigration, BeforeReplay] {
        say!(out, save::backup_kind(kind));
    }
}

/// What is said of this game.
pub fn state(out: &mut Samples, game: &Game) {
    accounts(out, game.village());
    actions(out, game.village());
    say!(out, guide(game).into_iter().map(|each| (each.chapter, each.title, each.text)).collect::<Vec<_>>());
    (0..3).for_each(|turn| say!(out, qat_aside(game, turn)));
    for life in game.legacy().chronicle().iter().chain([game.life()]) {
        say!(out, epitaph(life));
        say!(out, life_setting(life));
        say!(out, chain_of_causes(life));
    }
    let mut life = json!(game.life());
    for cause in Grievance::all() {
        (life["cause"], life["age"]) = (json!(cause), json!(1));
        let life = from_value(life.clone()).unwrap();
        say!(out, epitaph(&life));
        say!(out, life_setting(&life));
    }
    if let Some(mut leaving) = game.forecast().departure() {
        for cause in [None, Some(Grievance::Wrath)] {
            for count in [1, 2, 4] {
                (leaving.cause, leaving.count) = (cause, count);
                say!(out, departure(leaving));
            }
        }
    }
    // Each dilemma in turn is put to this village.
    let mut village = json!(game.village());
    for dilemma in Dilemma::all() {
        village["fate"]["question"] = json!({ "dilemma": dilemma, "due": 1, "stature": 150 });
        say!(out, answers(&from_value(village.clone()).unwrap()));
    }
}

fn accounts(out: &mut Samples, village: &Village) {
    let survey = &village.survey();
    say!(out, temper_influences(survey));
    say!(out, demand_terms(survey));
    say!(out, wire_terms(survey));
    Good::all().for_each(|good| say!(out, good_influences(survey, good)));
    God::all().for_each(|god| say!(out, favour_account(survey, god)));
    Spell::all().for_each(|spell| say!(out, spell_effects(spell, survey)));
    Building::all().for_each(|building| say!(out, price(survey.price(&Command::Build(building)))));
    survey.effects().into_iter().for_each(|(source, ..)| say!(out, doings(survey, source)));
    for &coming in village.omens() {
        say!(out, ward_account(survey, coming));
        say!(out, omen_effects(coming, survey));
    }
    for villager in village.villagers() {
        say!(out, person(villager.person()));
        say!(out, mood_account(survey, villager));
        say!(out, send_away_terms(survey, villager));
    }
}

fn actions(out: &mut Samples, village: &Village) {
    use Command::*;
    let (farm, good) = (Building::Farm, Good::Tools);
    let mut commands = vec![BuildFirst(farm), BoardUp(farm), Reopen(farm), Wire(farm), TrainForPosts, Redraw];
    commands.extend([Cast(Spell::Aegis), Enact(Upgrade::Walls), Offer(God::Road), Prepare(Omen::Raid)]);
    commands.extend([Buy(good, 1), Sell(good, 2), Deal(good, 1500)]);
    commands.extend([Order::SellAbove(good, 80), Order::BuyBelow(good, 20), Order::FillPosts].map(SetOrder));
    commands.extend(Building::all().map(Build));
    for from in [Post::Forager, Post::Digger] {
        commands.extend([1, 2].map(|count| Move { from, to: Post::At(farm), count }));
    }
    commands.iter().for_each(|command| say!(out, action(command, village)));
}
