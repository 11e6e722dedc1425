//! One place where people work: what it brings in, and how many are there.

use emberwire_core::game::Season;
use emberwire_core::phrases::{self, Named, Phrase};
use emberwire_core::village::{Building, Flow, Grievance, Post, Source, Survey, Village};
use leptos::prelude::*;

use super::hands::CrewStepper;
use crate::ui::kit::{Card, Controls, Tone, Ui, use_ui, wording};
use crate::words::{say, t};

#[component]
pub fn PostCard(post: Post, #[prop(optional, into)] on_press: Option<Callback<()>>) -> impl IntoView {
    let ui = use_ui();
    let title = move || say(post_title(ui.game().village(), post));
    let status = Memo::new(move |_| Status::of(ui, post));
    let subtitle = move || status.read().summary.clone();
    if post == Post::Forager {
        let aside = move || t!(ui.village.post.free, count = status.read().crew);
        return view! { <Card icon=post.key() title subtitle aside nostrip:on_press=on_press /> }.into_any();
    }
    let tone = move || Tone::bad_if(status.read().upsets);
    view! {
        <Card icon=post.key() title subtitle tone nostrip:on_press=on_press>
            <Controls slot>
                <CrewStepper post />
            </Controls>
        </Card>
    }
    .into_any()
}

/// "Farm II", "Diggers".
pub fn post_title(village: &Village, post: Post) -> Phrase {
    match post {
        Post::At(building) => phrases::building_at(building, village.site(building).level()),
        _ => post.name(),
    }
}

#[derive(PartialEq)]
struct Status {
    crew: u32,
    /// It stands empty, and the village minds.
    upsets: bool,
    /// "+60 food/h · 60 A · 1 resting".
    summary: String,
}

impl Status {
    fn of(ui: Ui, post: Post) -> Self {
        let game = ui.game();
        let (village, survey) = (game.village(), game.village().survey());
        let upsets = matches!(post, Post::At(building) if survey.is_empty(building))
            && !ui.forecast().next_ledger().grievance(Grievance::EmptyPosts).is_zero();
        let mut parts = match post {
            Post::At(building) => at_building(ui, &survey, building, upsets),
            Post::Digger => vec![t!(ui.village.post.depth, metres = village.depth_metres())],
            Post::Builder => vec![t!(ui.village.post.queued, count = village.queue().len())],
            _ => output(ui, post),
        };
        let resting = survey.resting(post);
        parts.extend((resting > 0).then(|| t!(ui.village.post.resting, count = resting)));
        let is_producing = ui.working_rates().flows().any(|(_, flow, _)| flow == Flow::From(post));
        parts.extend(
            (is_producing && game.season() == Season::Winter).then(|| t!(ui.village.post.after_winter)),
        );
        Self { crew: survey.crew(post), upsets, summary: say(Phrase::dotted(parts)) }
    }
}

fn output(ui: Ui, post: Post) -> Vec<String> {
    let (game, outlook) = (ui.game(), ui.working_rates());
    let made = outlook.flows().filter(|&(_, flow, _)| flow == Flow::From(post));
    made.map(|(good, _, amount)| wording::rate_of(&game, good, amount.hundredths().into())).collect()
}

fn at_building(ui: Ui, survey: &Survey, building: Building, upsets: bool) -> Vec<String> {
    let mut parts = output(ui, Post::At(building));
    let lacking = ui.working_rates().short_of(building);
    if survey.crew(Post::At(building)) == 0 {
        parts.push(t!(ui.village.post.empty, upsets));
    } else if parts.is_empty() && lacking.is_none() {
        parts.push(say(phrases::doings(survey, Source::Crew(building))));
    }
    parts.extend(lacking.map(|good| t!(ui.village.post.short_of, good = good.noun())));
    parts.extend(survey.village().gift_of(building).map(|gift| say(gift.name())));
    parts.extend((survey.village().damaged_percent(building) > 0).then(|| t!(ui.village.post.wrecked)));
    parts
}
