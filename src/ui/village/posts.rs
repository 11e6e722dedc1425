//! A row for each place that people work, with its stepper; the build queue; and the other buildings.

use emberwire_core::game::Step;
use emberwire_core::village::{Building, Command, Flow, Post, Project};
use emberwire_core::words::{self, Named};

use crate::ui::kit::{Art, Button, Card, Tone};
use crate::ui::{Sheet, View};

pub fn cards(view: &View) -> Vec<Card> {
    let village = view.village;
    let is_shown = |&post: &Post| match post {
        Post::At(building) => village.site(building).is_open(),
        Post::Builder => view.game.opening().is_none() || view.survey.crew(post) > 0,
        Post::Digger => village.can_dig() && view.has_reached(Step::Dig),
        _ => view.has_reached(Step::Farm),
    };
    let mut cards: Vec<Card> =
        Post::all().filter(is_shown).map(|post| row(view, post).opens(Sheet::Post(post))).collect();
    cards.extend(queue(view));

    let others = Building::all().filter(|&building| {
        village.site(building).level() > 0 && !is_shown(&Post::At(building)) || is_passive(view, building)
    });
    let chip = |building: Building| {
        let site = village.site(building);
        let label =
            words::building_at(building, site.level()) + if site.is_boarded() { " (boarded up)" } else { "" };
        Button::opening(&label, Sheet::Post(Post::At(building))).icon(building.key())
    };
    if view.game.opening().is_none() {
        cards
            .push(Card { buttons: others.map(chip).collect(), ..Card::new("others", "").look("note chips") });
    }
    cards
}

fn is_passive(view: &View, building: Building) -> bool {
    !building.is_workplace() && view.village.site(building).level() > 0
}

pub fn row(view: &View, post: Post) -> Card {
    let (crew, name) = (view.survey.crew(post), words::place(post));
    let mut card = Card::icon(post.key(), post.name()).subtitle(&doing(view, post));
    card.count = crew.to_string();
    if let Post::At(building) = post {
        card.title = words::building_at(building, view.village.site(building).level());
        card.count = format!("{crew}/{}", view.survey.posts(post));
        card.tone = Tone::bad_if(view.survey.is_empty(building));
        card.beckons = view.is_step(Step::Wire) && building == Building::Farm;
    }
    if post != Post::Forager {
        let beckons = match post {
            Post::Digger => view.is_step(Step::Dig),
            _ => view.is_step(Step::Assign) && post == Post::At(Building::Farm),
        };
        card.controls = vec![
            view.button(
                &format!("One fewer at {name}"),
                Command::Move { from: post, to: Post::Forager, count: 1 },
            )
            .only_icon("minus"),
            view.button(
                &format!("One more at {name}"),
                Command::Move { from: free_hands(view, post), to: post, count: 1 },
            )
            .only_icon("plus")
            .beckon(beckons),
        ];
    } else {
        card = card.aside(&format!("{crew} free"));
        card.count.clear();
    }
    card
}

/// Builders with nothing to build are as free as foragers.
fn free_hands(view: &View, to: Post) -> Post {
    let builders_are_idle =
        view.village.queue().is_empty() && view.survey.crew(Post::Builder) > 0 && to != Post::Builder;
    if view.survey.crew(Post::Forager) == 0 && builders_are_idle { Post::Builder } else { Post::Forager }
}

/// "+60 food/h · 1 resting · 60 A".
fn doing(view: &View, post: Post) -> String {
    let made = view.outlook.flows().filter(|flow| flow.1 == Flow::From(post));
    let mut parts: Vec<String> = made.map(|(good, _, amount)| view.rate_of(good, amount, true)).collect();
    let (crew, resting) = (view.survey.crew(post), view.survey.resting(post));
    match post {
        Post::At(building) => {
            if crew == 0 {
                parts.push("Empty: raises discontent".into());
            } else if parts.is_empty() && view.outlook.short_of(building).is_none() {
                parts.push(words::doings(&view.survey, emberwire_core::village::Source::Crew(building)));
            }
            parts.extend(view.outlook.short_of(building).map(|good| format!("short of {}", good.noun())));
            let draw = view.village.site(building).draw();
            parts.extend((draw > 0).then(|| format!("{} A", words::number(draw))));
        }
        Post::Digger => parts = vec![format!("{} m deep", view.village.depth_metres())],
        Post::Builder if view.village.queue().is_empty() => parts = vec!["Foraging until you build".into()],
        Post::Builder => parts.push(format!("{} in the queue", view.village.queue().len())),
        _ => {}
    }
    parts.extend((resting > 0).then(|| format!("{resting} resting")));
    parts.join(" · ")
}

fn queue(view: &View) -> Vec<Card> {
    let (village, effort) = (view.village, view.outlook.building_effort());
    let mut labour_ahead = 0;
    let card = |&project: &Project| {
        let (building, percent) = (project.building(), village.progress_percent(project));
        labour_ahead += village.labour(building) * (100 - percent) / 100;
        let ready = match effort {
            0 => "needs a builder".into(),
            _ => format!(
                "ready about {}",
                view.due(village.working_ticks() + labour_ahead.div_ceil(effort).max(1))
                    .trim_start_matches("at ")
            ),
        };
        Card::new(
            &["queue ", building.key()].concat(),
            &words::building_at(building, village.site(building).level() + 1),
        )
        .art(Art::Icon(building.key()))
        .aside(&ready)
        .tone(Tone::bad_if(effort == 0))
        .meter(percent, Tone::Gold)
        .opens(Sheet::Post(Post::At(building)))
    };
    village.queue().iter().map(card).collect()
}
