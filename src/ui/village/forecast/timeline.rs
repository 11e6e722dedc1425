//! What lies ahead, to the fall: as a strip to glance at, and as a list.

use emberwire_core::game::{Game, Moment, Pace, Timeline};
use emberwire_core::phrases;
use emberwire_core::village::Event;
use leptos::prelude::*;

use crate::ui::kit::{Card, Icon, use_ui, wording};
use crate::words::{say, t};

fn icon(event: Event) -> &'static str {
    match event {
        Event::RanOut(good) | Event::Overflowed(good) => good.key(),
        Event::StoodEmpty(building) => building.key(),
        Event::Struck(omen, _) => omen.key(),
        Event::TrialBegan(_) | Event::Judged(_) => "trial",
        Event::VigilEnded { .. } => "beacon",
        Event::Left(..) => "people",
        Event::Died => "fall",
        _ => "angry",
    }
}

/// Percent of the way from now to its end.
fn along(game: &Game, timeline: &Timeline, moment: Moment) -> i64 {
    moment.millis_since(game.at()) * 100 / timeline.end().millis_since(game.at()).max(1)
}

#[derive(Clone, PartialEq)]
struct Strip {
    trouble: i64,
    departure: i64,
    pins: Vec<(i64, &'static str)>,
}

impl Strip {
    /// Percent, so that no two pins overlap on a narrow screen.
    const PIN_GAP: i64 = 8;

    fn of(game: &Game, timeline: &Timeline) -> Self {
        let entries = || timeline.entries().iter().map(|&(at, event)| (along(game, timeline, at), event));
        let departure = timeline.departure().map_or(100, |first| along(game, timeline, first.at));
        let trouble =
            entries().find(|entry| matches!(entry.1, Event::RanOut(_))).map_or(departure, |entry| entry.0);
        let mut pins: Vec<(i64, &str)> = Vec::new();
        let weightiest_first: [fn(Event) -> bool; 3] = [
            |event| matches!(event, Event::Died | Event::Left(..)),
            |event| matches!(event, Event::TrialBegan(_) | Event::Struck(..)),
            |event| matches!(event, Event::RanOut(_)),
        ];
        for (at, event) in
            weightiest_first.into_iter().flat_map(|is| entries().filter(move |entry| is(entry.1)))
        {
            if pins.iter().all(|pin| (pin.0 - at).abs() >= Self::PIN_GAP) {
                pins.push((at, icon(event)));
            }
        }
        Self { trouble, departure, pins }
    }
}

/// Decoration: the sheet that it leads to says the same.
#[component]
pub fn TimelineStrip() -> impl IntoView {
    let ui = use_ui();
    let strip = Memo::new(move |_| Strip::of(&ui.game(), &ui.timeline()));
    let style =
        move || format!("--trouble:{}%;--departure:{}%", strip.read().trouble, strip.read().departure);
    let pin = |(at, name)| view! { <span style=format!("left:{at}%")><Icon name /></span> };
    view! {
        <div class="strip" aria-hidden="true" style=style>
            {move || strip.get().pins.into_iter().map(pin).collect_view()}
        </div>
    }
}

#[derive(Clone, PartialEq)]
struct Row {
    time: String,
    icon: &'static str,
    text: String,
    class: &'static str,
}

fn rows(game: &Game, timeline: &Timeline) -> Vec<Row> {
    let by_the_clock = game.pace() == Pace::Real && !game.is_winter_called();
    let row = |&(at, event): &(Moment, Event)| Row {
        time: if by_the_clock { wording::clock(game, at) } else { wording::wait(game, at) },
        icon: icon(event),
        text: say(match (event, timeline.departure()) {
            (Event::Left(..), Some(first)) => phrases::departure_from(game.village(), first),
            _ => phrases::trouble_in(game.village(), event, false),
        }),
        class: match event {
            Event::Left(..) | Event::Died => "grave",
            Event::Judged(_) | Event::VigilEnded { .. } if !event.is_ill() => "welcome",
            _ => "",
        },
    };
    timeline.entries().iter().map(row).collect()
}

#[component]
pub fn TimelineCard() -> impl IntoView {
    let ui = use_ui();
    let rows = Memo::new(move |_| rows(&ui.game(), &ui.timeline()));
    let row = |Row { time, icon, text, class }| {
        view! {
            <li class=class>
                <small prop:textContent=time />
                <Icon name=icon />
                <span prop:textContent=text />
            </li>
        }
    };
    let subtitle = move || match ui.timeline().entries().last() {
        Some((_, Event::Died)) => t!(ui.village.forecast.to_the_fall),
        _ => t!(ui.village.forecast.still_stands, when = wording::when(&ui.game(), ui.timeline().end())),
    };
    view! {
        <Card title=t!(ui.village.forecast.left_alone) subtitle>
            <TimelineStrip />
            <ol class="timeline">{move || rows.get().into_iter().map(row).collect_view()}</ol>
        </Card>
    }
}
