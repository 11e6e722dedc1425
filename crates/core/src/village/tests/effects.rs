//! Every stat, and everything that turns one, changes how some scene plays out.

use super::Command::*;
use super::*;

/// Every building but the perks' own, staffed and wired, with every bed taken.
fn stage() -> Village {
    let mut village =
        Village::quiet(0).in_year(6).with(Building::Cottages, Building::Cottages.top_level(), 0);
    for building in Building::all().filter(|building| building.is_workplace()) {
        village = village.with(building, 1, 1).wired(building, 1);
    }
    village.people.roll.iter_mut().for_each(|each| each.profession = each.post.trade());
    village.add(2, Post::Builder);
    village.add(2, Post::Digger);
    village.add(village.survey().beds() - village.population(), Post::Forager);
    village.people.roll.iter_mut().skip(20).step_by(3).for_each(|each| each.resting = true);
    furnish(&mut village);
    village
        .under(Stat::OrderSlots, 1)
        .under(Stat::GoodsRoom, 200)
        .under(Stat::FoodRoom, 200)
        .stocked(50)
        .upset(20)
}

/// With some of everything that a boon or a city upgrade counts.
fn furnish(village: &mut Village) {
    for ground in [Ground::Water, Ground::Rock, Ground::Wood] {
        let plan = village.plan();
        village.valley.set((plan.taken().neighbours() & plan.free()).iter().take(1).collect(), ground);
    }
    village.valley.walls = village.sites[Building::Farm].plots;
    village.name_notables(Line::Founded);
    village.people.roll[0].skill = FULL_SKILL;
}

fn attempt(village: &mut Village, commands: impl IntoIterator<Item = Command>) {
    commands.into_iter().for_each(|command| _ = village.execute(&command, &mut Vec::new()));
}

const SCENES: &[fn(&mut Village)] = &[
    |_| {},
    |village| Good::wares().for_each(|good| village.stores[good] = Amount::whole(90_000)),
    |village| village.people.roll.retain(|each| each.post != Post::At(Building::Quarry)),
    |village| village.people.roll.truncate(20),
    |village| {
        village.people.roll.pop();
        village.people.arrival = 100 * ARRIVAL_TICKS;
    },
    |village| village.temper.discontent = Amount::whole(100),
    |village| village.market.next_caravan = 0,
    |village| village.working_ticks += TICKS_A_YEAR - 1,
    |village| village.owe_boon(),
    |village| {
        God::all().for_each(|god| village.temple.favour[god] = 100 * village.survey().deserved_favour(god))
    },
    |village| attempt(village, [Buy(Good::Wood, 20), Cast(Spell::Bounty)]),
    |village| attempt(village, Building::all().map(Build)),
    |village| attempt(village, [Build(Building::Farm), Cast(Spell::Raise)]),
    |village| attempt(village, Good::wares().map(|good| SetOrder(Order::SellAbove(good, 0)))),
    |village| attempt(village, [Train(vec![village.first_id()], Profession::Healer)]),
    |village| attempt(village, vec![Move { from: Post::Forager, to: Post::At(Building::Farm), count: 1 }; 9]),
];

/// What a player would see after each scene and after each omen, leaving out the effects themselves.
fn tour(stage: &Village) -> Vec<impl PartialEq + use<>> {
    let scenes = SCENES.iter().map(|scene| {
        let mut village = stage.clone();
        scene(&mut village);
        village
    });
    let omens = Omen::all().map(|omen| stage.clone().expecting(omen, 1));
    let see = |mut village: Village| {
        let events = village.work(3);
        let drift = God::all().map(|god| village.survey().deserved_favour(god)).collect::<Vec<_>>();
        let Village { stores, people, queue, temper, market, depth_centimetres, fate, .. } = village;
        (events, stores, people, queue, temper, market, depth_centimetres, fate.offer.len(), drift)
    };
    scenes.chain(omens).map(see).collect()
}

/// The changed stage plays differently, and names `source` as the reason.
#[track_caller]
fn matters(source: Source, change: impl Fn(&mut Village)) {
    let mut changed = stage();
    change(&mut changed);
    assert!(changed.survey().effects().iter().any(|effect| effect.0 == source), "{source:?} is not shown");
    assert!(tour(&changed) != tour(&stage()), "{source:?} changes nothing");
}

#[test]
fn every_stat_changes_some_outcome() {
    let plain = tour(&stage());
    assert!(plain == tour(&stage().under(Stat::Work, 0)));
    for stat in Stat::all() {
        assert!(tour(&stage().under(stat, 50)) != plain, "{stat:?}");
    }
}

#[test]
fn every_boon_has_its_effect() {
    // A rule alone is tested in `terms.rs`.
    for boon in Boon::all().filter(|boon| !boon.row().effects.is_empty() || boon.row().each.is_some()) {
        matters(Source::Boon(boon), |village| village.fate.boons.push(boon));
    }
}

#[test]
fn every_city_upgrade_has_its_effect() {
    Upgrade::all().for_each(|each| matters(Source::Upgrade(each), |village| village.temple.ranks[each] = 1));
}

#[test]
fn every_pleased_god_gives_a_gift() {
    God::all().for_each(|god| matters(Source::Gift(god), |village| village.shift_favour(god, PLEASED + 5)));
}

#[test]
fn every_land_plays_differently() {
    for land in Land::all().filter(|&land| land != stage().land) {
        matters(Source::Land(land), |village| village.land = land);
    }
}

#[test]
fn every_building_without_a_crew_has_its_effect_and_more_of_it_when_wired() {
    for building in Building::all().filter(|building| !building.is_workplace()) {
        let built = stage().with(building, 2, 0);
        matters(Source::Building(building), |village| village.sites[building].level = 2);
        assert!(tour(&built.clone().wired(building, 3)) != tour(&built), "{building:?}");
    }
}

#[test]
fn every_service_grows_with_its_crew() {
    for building in Building::all().filter(|building| !building.row().service.is_empty()) {
        let service = |crew| {
            let effects = Village::quiet(1).with(building, 3, crew).survey().effects();
            effects
                .iter()
                .filter(|each| each.0 == Source::Crew(building))
                .map(|each| each.2.abs())
                .sum::<i32>()
        };
        assert!(service(0) == 0 && 0 < service(1) && service(1) < service(2), "{building:?}");
    }
}

#[test]
fn every_perk_has_an_effect_or_opens_a_command() {
    let mut without = stage();
    without.fate.boons_owed = 1;
    without.draw_boons();
    without.temple.demands.push(Demand { god: God::Wild, good: Good::Food, units: 1, due: NEVER });
    let commands = Building::all().map(Build).chain(Spell::all().map(Cast));
    let commands: Vec<_> = commands.chain([Plead(God::Wild), Dedicate(God::Wild), Redraw]).collect();
    // The other two act at the founding, where they are tested.
    for perk in Perk::all().filter(|perk| ![Perk::Surveyors, Perk::Heirs].contains(perk)) {
        if perk.row().effects.is_empty() {
            let locked = Err(Refusal::Locked(Unlock::Perk(perk)));
            let opened = commands.iter().find(|command| without.survey().check(command) == locked);
            without.clone().with_perk(perk).obey(opened.expect("a command that the perk opens").clone());
        } else {
            matters(Source::Perk(perk), |village| village.perks.push(perk));
        }
    }
}

/// Checks each outcome against the village as it was before.
#[track_caller]
fn came_about(outcomes: &[Outcome], occasion: Occasion, before: &Village, after: &Village) {
    let total =
        |village: &Village, part: fn(&Villager) -> i64| village.villagers().iter().map(part).sum::<i64>();
    let change = |part| total(after, part) - total(before, part);
    for &outcome in outcomes {
        let happened = match outcome {
            Outcome::Pay(good, _) | Outcome::Lose(good, _) => after.stock(good) < before.stock(good),
            Outcome::Gain(good, _) => after.stock(good) > before.stock(good),
            Outcome::Discontent(points) => after.discontent() as i32 == before.discontent() as i32 + points,
            Outcome::Favour(god, points) => after.favour(god) == before.favour(god) + points,
            Outcome::For(ticks, stat, size) => {
                let effect = (Source::Passing(occasion), stat, size);
                let lasts = |ticks| after.clone().after(ticks).survey().effects().contains(&effect);
                lasts(0)
                    && !lasts(ticks)
                    && after.occasions().contains(&(occasion, before.working_ticks + ticks))
            }
            Outcome::Join(count) => after.population() == before.population() + count,
            Outcome::Expert(trade) => after.villagers().last().unwrap().profession() == Some(trade),
            Outcome::Teach(_) => change(|each| each.skill.into()) > 0,
            Outcome::Refresh => total(after, |each| each.resting.into()) == 0,
            Outcome::Exhaust => after.villagers().iter().all(|each| each.fatigue_percent() == 100),
            Outcome::Dig(metres) => after.depth_metres() == before.depth_metres() + metres,
            Outcome::Prepare(_) => {
                after.survey().ward(after.omens()[0]) > before.survey().ward(before.omens()[0])
            }
            Outcome::FinishBuilding => after.queue().is_empty() && after.site(Building::Woodlot).level() == 2,
            Outcome::CallCaravan => !after.lots().is_empty(),
            // These choose where to fall, and `miracles.rs` has a scene for each.
            Outcome::Share | Outcome::Recall | Outcome::Mend | Outcome::WallPath => continue,
            Outcome::RaiseWalls(_) | Outcome::Land(_) => false,
            Outcome::Reap(..) => after.stock(Good::Food) > before.stock(Good::Food),
            Outcome::GainEach(_, good, _) => after.stock(good) > before.stock(good),
            Outcome::Helper => after.population() == before.population() + 1,
            Outcome::Mastery => after.count(Tally::Masters) > before.count(Tally::Masters),
            // The calendar runs it, and is tested for it.
            Outcome::NextTick => occasion == Occasion::Spell(Spell::Hasten),
        };
        assert!(happened, "{occasion:?}: {outcome:?}");
    }
}

/// A stage on which any outcome is possible, and that outlasts any passing effect.
fn eventful() -> Village {
    let mut village = stage().upset(SHUNNED - 5).expecting(Omen::Flood, 900).told(Build(Building::Woodlot));
    village.perks = Perk::all().filter(|perk| perk.row().effects.is_empty()).collect();
    village.under(Stat::Grievances, -100)
}

#[test]
fn every_spell_costs_blessings_does_what_it_says_and_is_dearer_until_the_new_year() {
    for spell in Spell::all() {
        let (before, after) = (eventful(), eventful().told(Cast(spell)));
        came_about(spell.row().outcomes, Occasion::Spell(spell), &before, &after);
        let price = |village: &Village| village.survey().price(&Cast(spell)).units(Good::Blessings);
        assert_eq!(
            before.stock(Good::Blessings) - after.stock(Good::Blessings),
            Amount::whole(price(&before))
        );
        assert!(0 < price(&before) && price(&before) < price(&after), "{spell:?}");
        assert_eq!(price(&after.aged(7 * TICKS_A_YEAR - 1).after(1)), price(&before));
    }
}

#[test]
fn every_answer_to_every_card_can_be_reached_and_does_what_it_says() {
    for card in Card::all() {
        for (answer, row) in card.row().answers.iter().enumerate() {
            let before = ready_for(row).asking(card, 9);
            let after = before.clone().told(Answer(answer));
            let occasion = match card.dilemma() {
                Dilemma::Story => Occasion::Card(card),
                released => Occasion::Dilemma(released),
            };
            assert!(after.dilemma().is_none() && after.is_valid(), "{}", card.id());
            came_about(row.outcomes, occasion, &before, &after);
            row.twists.iter().for_each(|&twist| {
                assert!(was_twisted(twist, card, &before, &after), "{}: {twist:?}", card.id())
            });
        }
    }
}

/// With a wood to fell, and a cast that opens the answer.
fn ready_for(row: &AnswerRow) -> Village {
    let mut village =
        eventful().peopled(if let Some(Needs::Bond(kinds)) = row.needs { kinds[0] } else { Bond::Siblings });
    village.valley.set(village.plan().free().iter().last().into_iter().collect(), Ground::Wood);
    village.people.roll.iter_mut().for_each(|each| each.skill = FULL_SKILL / 2);
    if let Some(Needs::Is(role, natures)) = row.needs {
        village.people.roll[role as usize].traits = (natures[0], None);
    }
    village
}

fn was_twisted(twist: Twist, card: Card, before: &Village, after: &Village) -> bool {
    let was = |role: Role| before.villagers()[role as usize];
    let is = |role| after.villager(was(role).id);
    let woods = |village: &Village| village.valley.woods().count();
    match twist {
        Twist::Leaves(role) => is(role).is_none(),
        Twist::Skill(role, points) => {
            is(role).unwrap().skill_percent() as i32 == was(role).skill_percent() as i32 + points
        }
        Twist::Becomes(role, nature) => is(role).unwrap().traits().any(|own| own == nature),
        Twist::Bond(bond) => {
            after.notable(was(Role::B).seed).unwrap().bond() == Some((bond, was(Role::A).seed))
        }
        Twist::Lasting(stat, change) => {
            after.clone().after(TICKS_A_YEAR).survey().effects().contains(&(Source::Tale(card), stat, change))
        }
        Twist::Mark(keepsake, _) => after.marks().iter().map(|mark| mark.keepsake).eq([keepsake]),
        Twist::Unmark(keepsake) => after.marks().iter().all(|mark| mark.keepsake != keepsake),
        Twist::Fell => woods(after) + 1 == woods(before),
        Twist::Grow => woods(after) == woods(before) + 1,
    }
}
