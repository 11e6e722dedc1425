//! Sorting and filtering the roll.

use emberwire_core::village::{Post, Villager};
use emberwire_core::words::{self, Named};

use crate::ui::View;
use crate::ui::kit::Field;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Sort {
    #[default]
    Arrival,
    Name,
    Post,
    Mood,
    Skill,
    Fatigue,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Filter {
    #[default]
    Everyone,
    Untrained,
    OutOfTrade,
    Resting,
    At(Post),
}

pub fn listed<'a>(view: &View<'a>) -> Vec<&'a Villager> {
    let passes = |villager: &&Villager| match view.draft.filter {
        Filter::Everyone => true,
        Filter::Untrained => villager.profession().is_none(),
        Filter::OutOfTrade => {
            villager.profession().is_some() && villager.profession() != villager.post().trade()
        }
        Filter::Resting => villager.is_resting(),
        Filter::At(post) => villager.post() == post,
    };
    let rank = |villager: &Villager| match view.draft.sort {
        Sort::Arrival => 0,
        Sort::Name => words::name_rank(villager.seed()),
        Sort::Post => Post::all().take_while(|&post| post != villager.post()).count() as u32,
        Sort::Mood => view.village.mood(villager),
        Sort::Skill => 100 - villager.skill_percent(),
        Sort::Fatigue => 100 - villager.fatigue_percent(),
    };
    // Every rank is small, so buckets sort them without the bytes of a general sort.
    let mut buckets: Vec<Vec<&Villager>> = vec![Vec::new(); 128];
    view.village
        .villagers()
        .iter()
        .filter(passes)
        .for_each(|villager| buckets[rank(villager) as usize % 128].push(villager));
    buckets.concat()
}

pub fn fields(view: &View) -> Vec<Field> {
    let sorts = [
        (Sort::Arrival, "Arrival"),
        (Sort::Name, "Name"),
        (Sort::Post, "Post"),
        (Sort::Mood, "Unhappiest"),
        (Sort::Skill, "Most skilled"),
        (Sort::Fatigue, "Most tired"),
    ];
    let filters = [
        (Filter::Everyone, "Everyone"),
        (Filter::Untrained, "No profession"),
        (Filter::OutOfTrade, "Out of their trade"),
        (Filter::Resting, "Resting"),
    ];
    let posts =
        Post::all().filter(|&post| view.survey.crew(post) > 0 || view.draft.filter == Filter::At(post));
    let filters = filters.into_iter().chain(posts.map(|post| (Filter::At(post), post.name())));
    let sort = |(sort, name): (Sort, &str)| {
        (name.into(), view.draft.sort == sort, view.edit(&|draft| draft.sort = sort))
    };
    let filter = |(filter, name): (Filter, &str)| {
        (
            name.into(),
            view.draft.filter == filter,
            view.edit(&|draft| (draft.filter, draft.more_people) = (filter, 0)),
        )
    };
    vec![
        Field::Choice { label: "Sort by", options: sorts.map(sort).into() },
        Field::Choice { label: "Show", options: filters.map(filter).collect() },
    ]
}
