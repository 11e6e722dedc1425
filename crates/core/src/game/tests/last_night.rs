//! The last night, and what the next village has of it.

use super::*;
use crate::village::Villager;

fn fallen() -> Game {
    let mut village =
        Village::quiet(10).peopled(Bond::Married).dug(60).in_year(4).starving().having_earned(100);
    village.inherit_boon(Boon::Oath);
    village.inherit_boon(Boon::Stilts);
    let game = Game::by_day(village).after(9 * DAY);
    assert!(!game.village.is_alive());
    game
}

fn seeds(game: &Game) -> Vec<u32> {
    game.village.leavers().map(|(villager, _)| villager.seed()).collect()
}

/// With a reload after every choice.
fn night(going: &[u32], burden: Burden, burial: Burial) -> Game {
    let farewells = [Farewell::Send(going.to_vec()), Farewell::Carry(burden), Farewell::Bury(burial)];
    farewells.into_iter().fold(fallen(), |game, farewell| {
        let told = game.told(Command::Farewell(farewell));
        assert!(told.reloaded() == told && told.validate());
        told.reloaded()
    })
}

fn found() -> Command {
    Command::Found(Founding::default())
}

#[test]
fn two_who_walked_out_found_the_next_village_as_themselves() {
    let before = fallen();
    let (_, married) = before
        .village
        .leavers()
        .find(|each| each.1.bond().is_some_and(|bond| bond.0 == Bond::Married))
        .unwrap();
    let going = [married.seed(), married.bond().unwrap().1];
    let next = night(&going, Burden::Boon(Boon::Stilts), Burial::Hearthstone).told(found());
    assert!(next.village.villagers().iter().take(2).map(Villager::seed).eq(going));
    assert_eq!(next.village.notable(going[0]).unwrap().bond(), Some((Bond::Married, going[1])));
    assert_eq!((next.village.population(), next.village.boons()), (FOUNDERS, &[Boon::Stilts][..]));
    assert_eq!(next.village.occasions()[0].0, village::Occasion::Hearthstone);
    assert!(next.validate() && next.village.valley().ruins_of() == Some(before.village.seed()));
}

#[test]
fn each_burden_and_burial_gives_what_it_offered_once_however_often_the_founding_is_made() {
    let (before, going) = (fallen(), seeds(&fallen()));
    let plain = before.clone().told(found());
    let next = night(&going[..2], Burden::Relic(Relic::WarmStone), Burial::Spade).told(found()).told(found());
    assert_eq!((next.village.relics(), next.village.depth_metres()), (&[Relic::WarmStone][..], 80));
    assert_eq!(next.village.villagers()[0].seed(), going[0]);
    let named = night(&going[..2], Burden::Cart, Burial::Names);
    assert_eq!(named.legacy.blessings() - before.legacy.blessings(), before.legacy_for_names());
    named.refuses(Command::Farewell(Farewell::Bury(Burial::Names)), Refusal::Already);
    assert!(named.told(found()).village.stock(Good::Stone) > plain.village.stock(Good::Stone));
}

#[test]
fn a_choice_out_of_turn_or_not_on_offer_is_refused_and_one_can_be_taken_back() {
    let (game, all) = (fallen(), seeds(&fallen()));
    let (say, gone) = (Command::Farewell, || Refusal::Village(village::Refusal::Gone));
    for wrong in [vec![all[0]], vec![all[0], all[0]], vec![all[0], 7], all.clone()] {
        game.refuses(say(Farewell::Send(wrong)), Refusal::Emigrants(2));
    }
    game.refuses(say(Farewell::Carry(Burden::Cart)), gone());
    let sent = game.clone().told(say(Farewell::Send(all[..2].to_vec())));
    sent.refuses(say(Farewell::Carry(Burden::Relic(Relic::Lodestone))), gone());
    let carrying = sent.clone().told(say(Farewell::Carry(Burden::Cart)));
    assert!(carrying.told(say(Farewell::Reconsider)) == sent && sent.told(say(Farewell::Reconsider)) == game);
}

#[test]
fn a_village_that_is_given_up_has_no_last_night() {
    assert!(Game::by_day(enduring().peopled(Bond::Friends)).told(Command::GiveUp).last_night().is_none());
}

#[test]
fn a_first_fall_always_buys_a_perk_and_the_epitaph_remembers_its_people() {
    let mut game = Game::new(1, utc(0, 8, 0), Offsets::utc()).told(Command::SkipOpening).after(9 * DAY);
    assert_eq!(game.life.memories.len(), NOTABLES);
    game.obey(Command::BuyPerk(Perk::Stewardship));
    let poorest = Game::quick(Village::quiet(2).starving()).tap_to_the_end();
    assert!(poorest.check(&Command::BuyPerk(Perk::Stewardship)).is_ok());
}

impl Game {
    fn tap_to_the_end(mut self) -> Self {
        while self.execute(&Command::SkipAhead).is_ok() {}
        self
    }
}

#[test]
fn an_heir_is_no_legend_in_the_village_where_they_live() {
    let card = village::Card::with_id("wedding_word").unwrap();
    let village = Village::quiet(6).peopled(Bond::Married).in_year(4).asking(card, 9);
    let parent = village.villagers()[0].person();
    let fallen = Game::by_day(village).told(village::Command::Answer(0)).told(Command::GiveUp);
    let hears_legend = |perks| {
        let mut game = fallen.clone();
        (game.legacy.heir, game.legacy.perks) = (Some(parent), perks);
        serde_json::to_string(&game.told(found()).village).unwrap().contains("wedding_grown")
    };
    assert!(hears_legend(Vec::new()) && !hears_legend(vec![Perk::Heirs]));
}

#[test]
fn emigrants_bring_their_tales_and_are_not_remembered_by_them_twice() {
    let card = village::Card::with_id("wedding").unwrap();
    let village = Village::quiet(6).peopled(Bond::Sweethearts).in_year(4).asking(card, 9).starving();
    let couple: Vec<_> = village.villagers()[..2].iter().map(Villager::seed).collect();
    let fallen = Game::by_day(village).told(village::Command::Answer(1)).after(9 * DAY);
    let next = fallen.told(Command::Farewell(Farewell::Send(couple.clone()))).told(found());
    for &seed in &couple {
        let lines = crate::phrases::biography(next.village.notable(seed).unwrap());
        let years: Vec<_> = lines.iter().map(|line| crate::phrases::english(&line.0)).collect();
        assert_eq!(years, ["Before", "Year 1"]);
    }
    let ended = next.told(Command::SkipOpening).after(30 * DAY);
    let is_old = |line| matches!(line, village::Line::Told(telling) if telling.card == card);
    let memories = ended.village.memories();
    assert!(
        !memories.is_empty()
            && !memories.iter().any(|memory| couple.contains(&memory.seed) && is_old(memory.line))
    );
}
