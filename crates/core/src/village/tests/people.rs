//! Work, breaks, professions, traits and newcomers.

use super::Command::*;
use super::*;

const FARM: Post = Post::At(Building::Farm);

fn alone(resting: bool, fatigue: i32) -> Village {
    let mut village = Village::quiet(0).with(Building::Farm, 1, 1).under(Stat::Spoilage, -100);
    (village.people.roll[0].resting, village.people.roll[0].fatigue) = (resting, fatigue);
    village
}

#[test]
fn a_resting_villager_recovers_and_eats_and_makes_nothing() {
    let mut village = alone(true, EXHAUSTED);
    let food = village.stock(Good::Food);
    village.work(1);
    assert!(village.villagers()[0].fatigue < EXHAUSTED);
    assert_eq!(village.stock(Good::Food), food - MEAL);
}

#[test]
fn a_working_villager_tires_and_takes_a_break_when_exhausted() {
    let rested = alone(false, 0).after(1).villagers()[0];
    assert!(rested.fatigue > 0 && !rested.is_resting());
    assert!(alone(false, EXHAUSTED - 1).after(1).villagers()[0].is_resting());
    assert!(!alone(true, 1).after(1).villagers()[0].is_resting());
}

#[test]
fn villagers_eat_before_buildings_produce() {
    let mut village = alone(true, EXHAUSTED).with(Building::Farm, 1, 2).holding(Good::Food, 0);
    assert!(village.work(1).contains(&Event::RanOut(Good::Food)));
    assert!(village.villagers()[0].is_hungry() && !village.stock(Good::Food).is_zero());
}

#[test]
fn hunger_slows_work_and_lasts_until_there_is_a_meal() {
    let hungry = alone(true, 1).holding(Good::Food, 0).after(1);
    let fed = hungry.clone().holding(Good::Food, 50).after(1);
    assert!(hungry.villagers()[0].is_hungry() && !fed.villagers()[0].is_hungry());
    assert!(hungry.villagers()[0].effort_at(FARM) < fed.villagers()[0].effort_at(FARM));
    assert!(hungry.mood(&hungry.villagers()[0]) < fed.mood(&fed.villagers()[0]));
}

#[test]
fn breaks_do_not_fall_together_even_after_winters() {
    let mut village = Village::quiet(60).under(Stat::FoodUsed, -100).under(Stat::Grievances, -100);
    for _year in 0..3 {
        for _ in 0..TICKS_A_YEAR {
            village.work(1);
            assert!(village.survey().resting(Post::Forager) <= village.population() * 6 / 10);
        }
        (0..32).for_each(|_| _ = village.tick(true, &mut Vec::new()));
    }
}

#[test]
fn every_profession_has_a_post_where_it_works_better_and_grows_to_mastery() {
    for trade in Profession::all() {
        let post = Post::all().find(|post| post.trade() == Some(trade)).expect("a post for each trade");
        let mut village = Village::quiet(1)
            .under(Stat::Grievances, -100)
            .under(Stat::FoodUsed, -100)
            .under(Stat::WoodUsed, -100);
        village.people.roll[0].post = post;
        if let Post::At(building) = post {
            village.sites[building].level = 1;
        }
        let effort = |village: &Village| village.villagers()[0].effort_at(post);
        let untrained = effort(&village);
        village.obey(Train(vec![village.first_id()], trade));
        assert_eq!(effort(&village), untrained, "{trade:?} counts only once it is learned");
        village.work(TRAINING_TICKS - 1);
        assert_eq!(effort(&village), untrained, "{trade:?} is a tick short of learned");
        village.work(1);
        let trained = effort(&village);
        let events = village.work(3 * FULL_SKILL / LEARNING);
        assert!(untrained < trained && trained < effort(&village), "{trade:?}");
        assert!(events.contains(&Event::Mastered(village.villagers()[0].person())), "{trade:?}");
    }
}

#[test]
fn skill_grows_only_in_ones_own_trade_and_retraining_takes_time_and_skill() {
    let mut village = alone(false, 0);
    (village.people.roll[0].profession, village.people.roll[0].skill) = (Some(Profession::Smith), 5000);
    village.work(3);
    assert_eq!(village.villagers()[0].skill, 5000);
    village.refuses(Train(vec![village.first_id()], Profession::Smith), Refusal::Already);
    let (ticks, loss) = village.survey().retraining();
    village.obey(Train(vec![village.first_id()], Profession::Farmer));
    let pupil = village.villagers()[0];
    assert!(ticks > 0 && loss > 0);
    assert_eq!((pupil.training_ticks(), pupil.skill), (ticks, 50 * (100 - loss)));
}

#[test]
fn training_for_posts_leaves_foragers_and_the_trained_alone() {
    let mut village = Village::quiet(1).with(Building::Farm, 1, 2);
    village.people.roll[2].profession = Some(Profession::Smith);
    village.obey(TrainForPosts);
    let trades: Vec<_> = village.villagers().iter().map(Villager::profession).collect();
    assert_eq!(trades, [None, Some(Profession::Farmer), Some(Profession::Smith)]);
    village.refuses(TrainForPosts, Refusal::Already);
}

#[test]
fn no_two_traits_live_alike() {
    let life = |nature| {
        let mut village = alone(false, 0).upset(50).under(Stat::WasteGrievance, -100);
        village.people.roll[0].traits = (nature, None);
        village.people.roll[0].profession = Some(Profession::Farmer);
        village.work(14);
        let villager = village.villagers()[0];
        let efforts: Vec<u32> = Post::all().map(|post| villager.effort_at(post)).collect();
        let inner = (villager.fatigue, villager.skill, village.mood(&villager));
        (efforts, inner, village.stores, village.temper.discontent)
    };
    let lives: Vec<_> = Trait::all().map(life).collect();
    for (index, nature) in Trait::all().enumerate() {
        assert!(!lives[..index].contains(&lives[index]), "{nature:?}");
    }
}

#[test]
fn a_move_takes_those_who_suit_the_post_and_never_overfills_it() {
    let mut village = Village::quiet(20).with(Building::Farm, 1, 0);
    village.people.roll[7].profession = Some(Profession::Farmer);
    let (from, posts) = (Post::Forager, village.survey().posts(FARM));
    village.refuses(Move { from, to: FARM, count: posts + 1 }, Refusal::PostsFull);
    village.refuses(Move { from, to: Post::At(Building::Mine), count: 1 }, Refusal::NotBuilt);
    village.refuses(Move { from: FARM, to: from, count: 1 }, Refusal::NobodyAt(FARM));
    village.obey(Move { from, to: FARM, count: 1 });
    assert_eq!((village.villagers()[7].post(), village.crew(FARM)), (FARM, 1));
}

#[test]
fn many_are_assigned_at_once_and_a_name_given_twice_counts_once() {
    let mut village = Village::quiet(20).with(Building::Farm, 1, 0);
    let ids: Vec<_> = village.villagers().iter().map(Villager::id).collect();
    let posts = village.survey().posts(FARM) as usize;
    village.refuses(Assign(vec![ids[0], VillagerId(9999)], FARM), Refusal::Gone);
    village.obey(Assign([&ids[..posts], &ids[..posts]].concat(), FARM));
    assert_eq!(village.crew(FARM), posts as u32);
}

#[test]
fn only_someone_with_another_profession_is_out_of_their_trade() {
    let mut village = Village::quiet(0).with(Building::Farm, 1, 3);
    village.people.roll[1].profession = Some(Profession::Farmer);
    village.people.roll[2].profession = Some(Profession::Smith);
    let answers: Vec<_> = village.villagers().iter().map(Villager::is_out_of_trade).collect();
    assert_eq!(answers, [false, false, true]);
}

#[test]
fn what_keeps_newcomers_away_is_named() {
    let beds = Village::quiet(1).survey().beds();
    let mut hungry = Village::quiet(beds - 1);
    hungry.temper.lacking.push(Good::Food);
    assert_eq!(hungry.survey().deterrent(), Some(Deterrent::Hunger));
    assert_eq!(Village::quiet(beds - 1).upset(100).survey().deterrent(), Some(Deterrent::Anger));
    assert_eq!(Village::quiet(beds).survey().deterrent(), Some(Deterrent::NoBed));
    assert_eq!(Village::quiet(beds - 1).survey().deterrent(), None);
}

#[test]
fn newcomers_arrive_as_foragers_while_there_are_beds() {
    let beds = Village::quiet(1).survey().beds();
    let village = Village::quiet(beds - 1).under(Stat::Arrivals, 100).after(ARRIVAL_TICKS * 2);
    assert_eq!(village.crew(Post::Forager), beds);
}
