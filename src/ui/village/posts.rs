//! A row for each place that people work, with its stepper; the build queue; and the other buildings.

use emberwire_core::game::Step;
use emberwire_core::village::{Building, Command, Flow, Post, Project};
use emberwire_core::words::{self, Named};

use crate::ui::kit::{Art, Button, Card, Page, Tone};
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
        let fewer = view.button(
            &format!("One fewer at {name}"),
            Command::Move { from: post, to: Post::Forager, count: 1 },
        );
        card.controls =
            vec![fewer.only_icon("minus"), one_more(view, post).only_icon("plus").beckon(beckons)];
    } else {
        card = card.aside(&format!("{crew} free"));
        card.count.clear();
    }
    card
}

/// Takes a forager or an idle builder; with neither, it asks where to take someone from.
fn one_more(view: &View, to: Post) -> Button {
    let (label, crew) = (format!("One more at {}", words::place(to)), |post| view.survey.crew(post));
    let builders_are_idle = view.village.queue().is_empty() && to != Post::Builder;
    let free = [Post::Forager]
        .into_iter()
        .chain(builders_are_idle.then_some(Post::Builder))
        .find(|&post| crew(post) > 0);
    match free {
        None if crew(to) < view.survey.posts(to) => Button::opening(&label, Sheet::TakeFrom(to)),
        _ => view.button(&label, Command::Move { from: free.unwrap_or(Post::Forager), to, count: 1 }),
    }
}

pub fn take_from(view: &View, to: Post) -> Page {
    let donor = |from: Post| {
        let made = view.outlook.flows().filter(|flow| flow.1 == Flow::From(from));
        let balances: Vec<String> =
            made.map(|(good, ..)| format!("{} {}", good.name(), view.rate(view.outlook.net(good)))).collect();
        let crew = view.survey.crew(from);
        let card =
            Card::icon(from.key(), from.name()).aside(&crew.to_string()).subtitle(&balances.join(" · "));
        let card = if crew == 1 && matches!(from, Post::At(_)) {
            card.toned_line("It would stand empty.", Tone::Bad)
        } else {
            card
        };
        card.control(view.button("Take one", Command::Move { from, to, count: 1 }))
    };
    let donors = Post::all().filter(|&from| from != to && view.survey.crew(from) > 0);
    let title = format!("Hands for {}: {}", words::place(to), view.survey.crew(to));
    Page::new(&title, donors.map(donor).collect())
        .subtitle("Nobody is free. Under each post is how its stores are doing.")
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
    parts.extend((resting > 0).then(|| format!("{resting}\u{a0}resting")));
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
            _ => {
                let due = view.due(village.working_ticks() + labour_ahead.div_ceil(effort).max(1));
                match due.split_once(' ') {
                    Some(("in", wait)) => format!("ready in about {wait}"),
                    Some(("at" | "on", time)) => format!("ready about {time}"),
                    _ => format!("ready about {due}"),
                }
            }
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
