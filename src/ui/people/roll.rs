//! The roll: who is listed, in what order, and how many of them are drawn.

use emberwire_core::game::Game;
use emberwire_core::phrases::Named;
use emberwire_core::village::{Post, Villager, VillagerId};
use leptos::prelude::*;

use crate::ui::kit::{Choice, Fields, Select, use_ui};
use crate::words::{say, t};

/// Rows drawn at a time, so that a large village opens as fast as a small one.
const PAGE: usize = 15;

#[derive(Clone, Copy, Default, PartialEq)]
enum Sort {
    #[default]
    Arrival,
    Name,
    Post,
    Mood,
    Skill,
    Fatigue,
}

impl Sort {
    const ALL: [Self; 6] = [Self::Arrival, Self::Name, Self::Post, Self::Mood, Self::Skill, Self::Fatigue];

    fn label(self) -> String {
        match self {
            Self::Arrival => t!(ui.people.sort.arrival),
            Self::Name => t!(ui.people.sort.name),
            Self::Post => t!(ui.people.sort.post),
            Self::Mood => t!(ui.people.sort.mood),
            Self::Skill => t!(ui.people.sort.skill),
            Self::Fatigue => t!(ui.people.sort.fatigue),
        }
    }

    /// The lowest comes first, and equals stay in order of arrival.
    fn rank(self, game: &Game, villager: &Villager) -> u32 {
        let village = game.village();
        match self {
            Self::Arrival => 0,
            Self::Name => game.name_rank(villager.seed()),
            Self::Post => Post::all().take_while(|&post| post != villager.post()).count() as u32,
            Self::Mood => village.mood(villager),
            Self::Skill => 100 - villager.skill_percent(),
            Self::Fatigue => 100 - villager.fatigue_percent(),
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Filter {
    #[default]
    Everyone,
    Untrained,
    OutOfTrade,
    Resting,
    At(Post),
}

impl Filter {
    fn label(self) -> String {
        match self {
            Self::Everyone => t!(ui.people.filter.everyone),
            Self::Untrained => t!(ui.people.filter.untrained),
            Self::OutOfTrade => t!(ui.people.filter.out_of_trade),
            Self::Resting => t!(ui.people.filter.resting),
            Self::At(post) => say(post.name()),
        }
    }

    fn passes(self, villager: &Villager) -> bool {
        match self {
            Self::Everyone => true,
            Self::Untrained => villager.profession().is_none(),
            Self::OutOfTrade => villager.is_out_of_trade(),
            Self::Resting => villager.is_resting(),
            Self::At(post) => villager.post() == post,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Roll {
    sort: RwSignal<Sort>,
    filter: RwSignal<Filter>,
    most_drawn: RwSignal<usize>,
    listed: Memo<Vec<VillagerId>>,
}

impl Roll {
    pub fn new() -> Self {
        let (ui, sort, filter) = (use_ui(), RwSignal::default(), RwSignal::default());
        let listed = Memo::new(move |_| list(&ui.game(), filter.get(), sort.get()));
        Self { sort, filter, most_drawn: RwSignal::new(PAGE), listed }
    }

    /// Everyone who passes the filter.
    pub fn listed(self) -> Vec<VillagerId> {
        self.listed.try_get().unwrap_or_default()
    }

    /// The first of those listed.
    pub fn drawn(self) -> Vec<VillagerId> {
        self.listed().into_iter().take(self.most_drawn.try_get().unwrap_or_default()).collect()
    }

    pub fn draw_more(self) {
        *self.most_drawn.write() += PAGE;
    }
}

fn list(game: &Game, filter: Filter, sort: Sort) -> Vec<VillagerId> {
    let passing = game.village().villagers().iter().filter(|villager| filter.passes(villager));
    let mut ranked: Vec<_> = passing.map(|villager| (sort.rank(game, villager), villager.id())).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, id)| id).collect()
}

#[component]
pub fn RollFields(roll: Roll, #[prop(into)] on_filter: Callback<()>) -> impl IntoView {
    let ui = use_ui();
    let sort = move || roll.sort.try_get().unwrap_or_default();
    let filter = move || roll.filter.try_get().unwrap_or_default();
    let sorts = Vec::from(Sort::ALL.map(|value| Choice { value, label: value.label() }));
    let filters = move || {
        let game = ui.game();
        let survey = game.village().survey();
        let posts = Post::all().filter(|&post| survey.crew(post) > 0 || filter() == Filter::At(post));
        let general = [Filter::Everyone, Filter::Untrained, Filter::OutOfTrade, Filter::Resting];
        let all = general.into_iter().chain(posts.map(Filter::At));
        all.map(|value| Choice { value, label: value.label() }).collect::<Vec<_>>()
    };
    let set_filter = move |filter| {
        roll.filter.set(filter);
        roll.most_drawn.set(PAGE);
        on_filter.run(());
    };
    let set_sort = move |sort| roll.sort.set(sort);
    view! {
        <Fields>
            <Select label=t!(ui.people.sort.label) choices=sorts value=sort on_change=set_sort />
            <Select label=t!(ui.people.filter.label) choices=filters value=filter on_change=set_filter />
        </Fields>
    }
}
