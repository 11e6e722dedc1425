//! A preview is the effect: all of it, and nothing else.

use emberwire_core::village::{Amount, Change, Preview, Village};

use super::*;

/// What the screens show of a village that a preview must account for.
#[derive(Debug, PartialEq)]
struct Shown {
    stores: Vec<i64>,
    favour: Vec<i32>,
    crews: Vec<u32>,
    levels: Vec<u8>,
    discontent: i32,
    population: usize,
    depth: u32,
    wards: Vec<u32>,
}

fn place(post: Post) -> usize {
    Post::all().position(|each| each == post).unwrap()
}

impl Shown {
    fn of(village: &Village) -> Self {
        let survey = village.survey();
        Self {
            stores: Good::all().map(|good| village.stock(good).units().into()).collect(),
            favour: God::all().map(|god| village.favour(god)).collect(),
            crews: Post::all().map(|post| survey.crew(post)).collect(),
            levels: Building::all().map(|building| village.site(building).level()).collect(),
            discontent: village.discontent() as i32,
            population: village.villagers().len(),
            depth: village.depth_metres(),
            wards: village.omens().iter().map(|&coming| survey.ward(coming)).collect(),
        }
    }

    /// As a player would work it out from the button.
    fn promised(village: &Village, preview: &Preview, room_after: impl Fn(Good) -> Amount) -> Self {
        let mut shown = Self::of(village);
        preview.price.parts().for_each(|(good, units)| shown.stores[good as usize] -= i64::from(units));
        for &change in &preview.changes {
            match change {
                Change::Gain(good, units) => shown.stores[good as usize] += i64::from(units),
                Change::Loss(good, units) => shown.stores[good as usize] -= i64::from(units),
                // A gift that spills was never in the store. What was leaves it only if the store has shrunk.
                Change::Spill(good, units) if room_after(good) < village.survey().room(good) => {
                    shown.stores[good as usize] -= i64::from(units);
                }
                Change::Discontent(points) => shown.discontent += points,
                Change::Favour(god, points) => shown.favour[god as usize] += points,
                Change::Joins(_, post) => {
                    shown.population += 1;
                    shown.crews[place(post)] += 1;
                }
                Change::Leaves(who) => {
                    let leaver = village.villagers().iter().find(|each| each.person() == who).unwrap();
                    shown.population -= 1;
                    shown.crews[place(leaver.post())] -= 1;
                }
                Change::Moves { people, from, to } => {
                    shown.crews[place(from)] -= people;
                    shown.crews[place(to)] += people;
                }
                Change::Finished(building, level) | Change::Lowered(building, level) => {
                    shown.levels[building as usize] = level;
                }
                Change::Razed(building) => shown.levels[building as usize] = 0,
                Change::Dug { metres } => shown.depth += metres,
                Change::Ward(omen, percent) => {
                    let coming = village.omens().iter().position(|coming| coming.omen() == omen).unwrap();
                    shown.wards[coming] = percent;
                }
                _ => {}
            }
        }
        shown
    }
}

/// Each command that is accepted, with the game before and after. Hasten's tick is the forecast's to tell.
fn trials() -> impl Iterator<Item = (&'static Game, Command, Game)> {
    VISITS.iter().flat_map(|game| {
        let plain = commands(game).into_iter().filter(|command| *command != Cast(Spell::Hasten));
        plain.filter_map(move |command| Some((game, command.clone(), after(game, command)?)))
    })
}

#[test]
fn the_preview_is_the_effect() {
    let mut kinds = Vec::new();
    for (game, command, after) in trials() {
        let (before, after) = (game.village(), after.village());
        let preview = before.survey().preview(&command);
        let promised = Shown::promised(before, &preview, |good| after.survey().room(good));
        assert_eq!(promised, Shown::of(after), "{command:?}: {preview:?}");
        let kind = std::mem::discriminant(&command);
        kinds.extend((!kinds.contains(&kind)).then_some(kind));
    }
    assert!(kinds.len() >= 26, "only {} kinds of command were accepted", kinds.len());
}

#[test]
fn a_command_that_is_accepted_changes_the_village_and_a_spell_changes_something_that_is_shown() {
    for (game, command, after) in trials() {
        assert!(game.village() != after.village(), "{command:?}");
        let is_bought = matches!(command, Cast(_) | Enact(_) | Prepare(_) | Offer(_) | Recruit(_));
        assert!(!is_bought || !game.village().survey().preview(&command).changes.is_empty(), "{command:?}");
    }
}

#[test]
fn whatever_is_destroyed_is_asked_about() {
    for (game, command, after) in trials() {
        let (before, after) = (game.village(), after.village());
        let loses = |building| {
            after.site(building).level() < before.site(building).level()
                || (before.percent_built(building) > 0 && command == CancelBuild(building))
        };
        let destroys = after.population() < before.population() || Building::all().any(loses);
        let is_asked = before.survey().preview(&command).changes.iter().any(|change| change.is_loss());
        assert!(is_asked || !destroys, "{command:?}");
    }
}

#[test]
fn wrath_is_foretold_of_exactly_the_offerings_that_bring_it() {
    let strikes = |game: &Game| {
        let mut game = game.clone();
        let goal = game.village().working_ticks() + 1;
        let mut gods = Vec::new();
        while game.village().working_ticks() < goal {
            gods.extend(next_tick(&mut game).into_iter().filter_map(|event| match event {
                Event::Village(emberwire_core::village::Event::Wrath(god)) => Some(god),
                _ => None,
            }));
        }
        gods
    };
    for (game, command, after) in trials().filter(|trial| matches!(trial.1, Offer(_))) {
        let changes = game.village().survey().preview(&command).changes;
        let lapses = |god| game.village().demands().iter().any(|demand| demand.god() == god);
        for god in God::all().filter(|&god| !lapses(god) && !strikes(game).contains(&god)) {
            assert_eq!(changes.contains(&Change::Wrath(god)), strikes(&after).contains(&god));
        }
    }
}

#[test]
fn a_rate_after_a_command_is_the_one_that_its_button_showed() {
    let mut shown = 0;
    for (game, command, after) in trials().filter(|trial| matches!(trial.1, Cast(_) | Wire(_) | Answer(_))) {
        for change in game.rate_changes(&command) {
            assert_eq!(change.from, game.working_rates().net(change.good));
            assert_eq!(change.to, after.working_rates().net(change.good));
            shown += 1;
        }
    }
    assert!(shown > 100);
}

#[test]
fn barter_is_never_worse_than_selling_and_buying() {
    for (game, command, bartered) in trials() {
        let Barter { give, units, get } = command else { continue };
        let fetched = bartered.village().stock(get).units() - game.village().stock(get).units();
        if let Some(traded) = after(game, Sell(give, units)).and_then(|sold| after(&sold, Buy(get, fetched)))
        {
            assert!(
                bartered.village().stock(Good::Gold) >= traded.village().stock(Good::Gold),
                "{command:?}"
            );
        }
    }
}
