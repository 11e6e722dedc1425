//! Given names, the report's scene, and how much a long history weighs.

use super::*;
use crate::phrases::{Phrase, card_text, english, event, event_in, scene};
use crate::village::{Bond, Card};

fn said(game: &Game, mut phrase: Phrase) -> String {
    phrase.use_names(&|seed| game.given_names().iter().find(|given| given.seed == seed).cloned());
    english(&phrase)
}

fn naming(game: &Game, name: &str, is_she: bool) -> Command {
    Command::Name { seed: game.village.notables()[0].seed(), name: name.into(), is_she }
}

fn told_of(id: &str) -> Game {
    Game::by_day(enduring().peopled(Bond::Friends).asking(Card::with_id(id).unwrap(), 9))
}

#[test]
fn a_new_name_and_pronoun_are_used_in_mid_story_and_after_its_bearer_has_gone() {
    let mut game = told_of("summons");
    for (is_she, pronoun) in [(true, "her"), (false, "him")] {
        game.obey(naming(&game, " <b>{b}</b> ", is_she));
        let text = said(&game, card_text(game.village.hand().unwrap()));
        assert!(
            text.starts_with(&format!("The duke has heard of <b>{{b}}</b>. He will pay for {pronoun},")),
            "{text}"
        );
    }
    let events = game.execute(&village::Command::Answer(0).into()).unwrap();
    let lines = events
        .iter()
        .filter_map(|each| if let &Event::Village(each) = each { Some(event(each)) } else { None });
    assert!(lines.map(|line| said(&game, line)).all(|line| line.starts_with("<b>{b}</b> ")));
}

#[test]
fn a_name_in_any_script_is_kept_whole_and_one_too_long_is_refused() {
    let mut game = told_of("goose");
    for name in ["Þóra", "مريم", "小雨", "👩‍👩‍👧‍👦"] {
        game.obey(naming(&game, name, true));
        assert!(
            said(&game, card_text(game.village.hand().unwrap())).contains(&format!("\u{2068}{name}\u{2069}"))
        );
    }
    assert_eq!(game.check(&naming(&game, &"é".repeat(LONGEST_NAME + 1), true)), Err(Refusal::NameTooLong));
    game.obey(naming(&game, " \u{200b}", true));
    assert_eq!(game.given_names()[0].name, None);
}

#[test]
fn the_report_opens_on_a_notable_who_has_left_and_otherwise_on_someone_who_is_there() {
    let opening = |village: Village, hours: i64| {
        let mut game = Game::by_day(village.peopled(Bond::Friends));
        game.wake(game.at().plus(hours * 4 * TICK), &Offsets::utc());
        let scene = scene(&game.village, game.report().unwrap()).unwrap();
        assert!(english(&scene.text).contains(crate::names::first_name(scene.who)));
        (scene.event, game.village.villager_with_seed(scene.who).is_some())
    };
    assert!(opening(enduring(), 1).1);
    let (event, is_there) = opening(Village::quiet(6).starving().upset(95), 3);
    assert!(matches!(event, Some(village::Event::Parted(_, Some(_)))) && !is_there);
}

#[test]
fn the_save_stays_under_200_kb_after_100_villages() {
    let mut game = Game::new(1, utc(0, 8, 0), Offsets::utc());
    for _village in 0..100 {
        game.obey(Command::SkipOpening);
        for notable in game.village.notables().to_vec() {
            game.obey(Command::Name { seed: notable.seed(), name: "語".repeat(LONGEST_NAME), is_she: true });
        }
        while game.village.is_alive() {
            _ = [0, 1]
                .into_iter()
                .find(|&answer| game.execute(&village::Command::Answer(answer).into()).is_ok());
            game.wait(16 * TICK);
        }
        game.obey(Command::Found(Founding::default()));
    }
    let bytes = serde_json::to_string(&game).unwrap().len();
    assert!(game.validate() && bytes < 200_000, "{bytes}");
}

#[test]
fn the_report_and_the_biography_tell_a_trial_of_the_same_person() {
    for late in 0..6 {
        let village = enduring().peopled(Bond::Friends).tried_by(village::Trial::Levy);
        let mut game = Game::by_day(village);
        game.wake(game.at().plus(DAY + late * TICK), &Offsets::utc());
        let scene = scene(&game.village, game.report().unwrap()).unwrap();
        let Some(village::Event::Judged(verdict)) = scene.event else { panic!("{:?}", scene.event) };
        let biography = game.village.notable(scene.who).unwrap().biography();
        assert!(biography.iter().any(|entry| entry.1 == village::Line::Tried(verdict)));
    }
}

#[test]
fn only_the_first_notable_to_walk_out_has_the_line_of_the_cause() {
    let mut village = Village::quiet(12).peopled(Bond::Friends).starving();
    let mut partings = Vec::new();
    (0..3 * TICKS_A_YEAR).for_each(|_| _ = village.tick(false, &mut partings));
    partings.retain(|event| matches!(event, village::Event::Parted(..)));
    let told: Vec<_> = partings.iter().map(|&parting| english(&event_in(&village, parting))).collect();
    assert_eq!(told.iter().filter(|line| line.contains("on an empty stomach")).count(), 1);
    assert_eq!(told.iter().filter(|line| line.contains("left over hunger.")).count(), told.len() - 1);
}
