//! The build list, and the sheet of one building or job.

use emberwire_core::circuit::Area;
use emberwire_core::game::{self, Game, Step};
use emberwire_core::village::{Building, Command, Flow, Good, Post, Source};
use emberwire_core::words::{self, Named};

use super::posts;
use crate::ui::kit::{Button, Card, Page, Tone};
use crate::ui::{Intent, Route, View, people};

const CREW_SHOWN: usize = 20;

pub fn build(view: &View) -> Page {
    let village = view.village;
    let level = |building| village.site(building).level();
    let script = view.game.opening().and_then(Step::script);
    let is_listed = |&building: &Building| {
        let is_asked = script.as_ref().is_none_or(|script| *script == Command::Build(building));
        is_asked
            && village.is_offered(building)
            && level(building) < building.top_level()
            && !village.is_queued(building)
    };
    let mut cards = Vec::new();
    for (heading, is_new) in [("New buildings", true), ("Upgrades", false)] {
        let mut group =
            Building::all().filter(is_listed).filter(|&building| (level(building) == 0) == is_new).peekable();
        cards.extend(group.peek().map(|_| Card::heading(heading)));
        cards.extend(group.map(|building| offer(view, building)));
    }
    if script.is_none() {
        let locked = Building::all().filter(|&building| !village.is_offered(building));
        let reason = |building: Building| {
            (building.name().into(), view.button("", Command::Build(building)).refusal.unwrap_or_default())
        };
        cards.extend(Card::table("Later", locked.map(reason).collect()));
    }
    let queued: Vec<String> = village.queue().iter().map(|project| project.building().noun()).collect();
    let queue = format!(
        "Queue {} of {}{}{}",
        queued.len(),
        view.survey.queue_slots(),
        if queued.is_empty() { "" } else { ": " },
        words::list(&queued)
    );
    let held = [Good::Wood, Good::Stone, Good::Tools].into_iter().filter(|&good| view.knows(good));
    let held: Vec<String> = held.map(|good| words::quantity(good, village.stock(good).units())).collect();
    Page::new("Build", cards).subtitle(&format!("You have {}. {queue}.", words::list(&held)))
}

/// The building's next level, with its price.
fn offer(view: &View, building: Building) -> Card {
    let level = view.village.site(building).level();
    let effects = words::building_effects(building);
    let what = if level == 0 {
        building.about()
    } else {
        effects.last().map_or("", |line| line.trim_start_matches("Each level: "))
    };
    let button = view.button(if level == 0 { "Build" } else { "Upgrade" }, Command::Build(building));
    let button = if view.game.opening().is_some() { button.closing().beckon(true) } else { button };
    let card = Card::new(&["next ", building.key()].concat(), &words::building_at(building, level + 1));
    let card = card.art(crate::ui::kit::Art::Icon(building.key())).subtitle(what).control(if level == 0 {
        button.primary()
    } else {
        button
    });
    if level == 0 { card.toned_line(&effects[0], Tone::Quiet) } else { card }
}

pub fn post(view: &View, post: Post) -> Page {
    let mut cards = Vec::new();
    let mut title = post.name().to_owned();
    if view.survey.posts(post) > 0 {
        cards.push(posts::row(view, post).beckon(false));
    }
    match post {
        Post::At(building) => {
            title = words::building_at(building, view.village.site(building).level());
            cards.extend(works(view, building));
        }
        Post::Digger => cards.extend(dig(view)),
        _ => {}
    }
    let crew: Vec<_> =
        view.village.villagers().iter().filter(|each| each.post() == post).take(CREW_SHOWN).collect();
    cards.extend((!crew.is_empty()).then(|| Card::heading("Crew")));
    cards.extend(crew.into_iter().map(|villager| people::row(view, villager)));
    if let Post::At(building) = post {
        cards.extend(closing(view, building));
    }
    Page::new(&title, cards).subtitle(post.about())
}

fn works(view: &View, building: Building) -> Vec<Card> {
    let (village, site) = (view.village, view.village.site(building));
    let mut cards = Vec::new();
    if !village.is_alive() {
        return cards;
    }
    if site.is_boarded() {
        cards.push(
            Card::icon("lock", "Boarded up")
                .subtitle("It does nothing, and upsets nobody.")
                .control(view.button("Reopen", Command::Reopen(building)).primary()),
        );
    }
    if building == Building::Beacon
        && site.level() == building.top_level()
        && !view.game.life().is_beacon_lit()
    {
        cards.push(
            Card::new("light", "")
                .look("note")
                .button(view.button("Light the Beacon", game::Command::LightBeacon).primary()),
        );
    }
    if site.is_open() && view.has_reached(Step::Wire) {
        cards.push(wires(view, building));
    }
    if village.is_queued(building) {
        let first = village.queue()[0].building() != building;
        let mut card = Card::icon("builder", "In the build queue")
            .button(view.button("Cancel and refund", Command::CancelBuild(building)));
        card.buttons.extend(first.then(|| view.button("Build it first", Command::BuildFirst(building))));
        cards.push(card);
    } else if site.level() < building.top_level() && view.game.opening().is_none() {
        cards.push(offer(view, building));
    }
    let flows = view
        .outlook
        .flows()
        .filter(|flow| flow.1 == Flow::From(Post::At(building)) || flow.1 == Flow::To(building));
    let mut now: Vec<String> =
        flows.map(|(good, flow, amount)| view.rate_of(good, amount, flow.is_income())).collect();
    now.extend(
        [Source::Building(building), Source::Crew(building)]
            .map(|source| words::doings(&view.survey, source)),
    );
    now.retain(|part| !part.is_empty());
    let card = Card::icon("info", "What it does").toned_line(&now.join(" · "), Tone::Good);
    cards.push(card.lines(words::building_effects(building)));
    cards
}

fn wires(view: &View, building: Building) -> Card {
    let (village, site) = (view.village, view.village.site(building));
    let free = format!(
        "{} of {} A free",
        words::number(village.amperage() - village.draw()),
        words::number(village.amperage())
    );
    let label =
        site.next_draw().map_or("Fully wired".into(), |draw| format!("Wire it: {} A", words::number(draw)));
    let wire = view.button(&label, Command::Wire(building)).icon("circuit");
    let title = if site.wires() == 0 { "No wires".into() } else { words::count(site.wires().into(), "wire") };
    let mut card = Card::icon("circuit", &title).aside(&free).line(&words::wire_terms(&view.survey));
    card.buttons.push(if view.is_step(Step::Wire) { wire.closing().primary().beckon(true) } else { wire });
    card.buttons.extend((site.wires() > 0).then(|| view.button("Take one off", Command::Unwire(building))));
    card
}

fn closing(view: &View, building: Building) -> Option<Card> {
    let site = view.village.site(building);
    let question = format!("Pull down the {}?", building.noun());
    let mut buttons = vec![view.confirm(
        "Pull down",
        question,
        words::pull_down_terms(building),
        Command::PullDown(building).into(),
    )];
    if site.is_open() && building.is_workplace() {
        buttons.insert(0, view.button("Board up", Command::BoardUp(building)));
    }
    let can_close = site.level() > 0 && view.game.opening().is_none() && view.village.is_alive();
    can_close.then(|| Card { buttons, ..Card::new("closing", "").look("note") })
}

fn dig(view: &View) -> Vec<Card> {
    let (depth, speed) = (view.village.depth_metres(), view.outlook.digging_centimetres());
    let area = |area: Area| {
        let goal = Game::depth_of(area);
        let card = Card::new(words::circuit::area(area), words::circuit::area(area))
            .meter(depth * 100 / goal, Tone::Gold);
        match (goal.saturating_sub(depth), speed) {
            (0, _) => card.aside("Open").button(Button::new("Go down", Intent::Go(Route::Circuit))),
            (left, 0) => card.subtitle(&format!("{left} m to go, and nobody digs")),
            (left, _) => card.subtitle(&format!(
                "{left} m to go: about {} at this rate",
                words::years((left * 100).div_ceil(speed).max(7))
            )),
        }
    };
    [Area::Sentience, Area::Enlightenment].map(area).into()
}
