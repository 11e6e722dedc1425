//! How long the village can be left, what goes wrong first, and what would help.

use emberwire_core::game::{Command, Step};
use emberwire_core::village::{Event, Grievance, TICKS_A_YEAR};
use emberwire_core::words::{self, Named};

use crate::ui::kit::{Button, Card, Chart, Line, Page, Tone};
use crate::ui::{Intent, Sheet, View};

/// A reminder comes this long before the first departure.
const NOTICE_MILLIS: i64 = 2 * 3_600_000;

fn headline(view: &View) -> String {
    match view.forecast.safe_until() {
        _ if view.game.is_winter_called() => "Safe in winter".into(),
        Some(moment) if view.is_quick() => format!("Safe for {}", view.wait(moment)),
        Some(moment) => format!("Safe until {}", view.clock(moment)),
        None if view.is_quick() => "Safe for a year".into(),
        None => "Safe for a day or more".into(),
    }
}

/// "The woodpile overflows at 18:30.", if the forecast holds that trouble.
pub fn trouble(view: &View, trouble: Event) -> Option<String> {
    let onset = view.forecast.onset(trouble)?;
    let has_begun = onset <= view.game.next_tick_at() && !view.game.is_winter_called();
    Some(if has_begun {
        words::trouble(trouble, true) + "."
    } else {
        format!("{} {}.", words::trouble(trouble, false), view.when(onset))
    })
}

fn story(view: &View) -> String {
    let forecast = view.forecast;
    let first = forecast
        .present_trouble()
        .or(forecast.troubles().first().map(|trouble| trouble.1))
        .and_then(|first| trouble(view, first));
    match (first, forecast.departure()) {
        (first, Some(departure)) => {
            first.map_or(String::new(), |first| first + " ") + &words::departure(departure) + "."
        }
        (Some(first), None) => first,
        (None, None) => unrest(view).unwrap_or_else(|| "No trouble in sight.".into()),
    }
}

/// Discontent that climbs with no new trouble, as under an omen that has already struck.
fn unrest(view: &View) -> Option<String> {
    let &peak = view
        .forecast
        .discontent()
        .iter()
        .max()
        .filter(|&&peak| u32::from(peak) > view.village.discontent())?;
    let ledger = view.forecast.next_ledger();
    let felt = Grievance::all().filter(|&each| !ledger.grievance(each).is_zero());
    Some(match felt.max_by_key(|&each| ledger.grievance(each)) {
        Some(cause) => format!("Discontent climbs to {peak} over {}, but nobody leaves.", cause.noun()),
        None => format!("Discontent climbs to {peak}, but nobody leaves."),
    })
}

/// The remedy as a button, or a line to say that there is none.
fn with_advice(view: &View, card: Card) -> Card {
    match view.game.advice(view.forecast).filter(|_| view.game.opening().is_none()) {
        Some(command) => card.button(view.action(command).link().icon("next")),
        None if view.forecast.departure().is_some() => {
            card.toned_line("No single action puts this off.", Tone::Quiet)
        }
        None => card,
    }
}

fn tone(view: &View) -> Tone {
    match view.forecast.departure() {
        Some(_) => Tone::Bad,
        None if view.forecast.troubles().is_empty() && unrest(view).is_none() => Tone::Good,
        None => Tone::Gold,
    }
}

pub fn card(view: &View) -> Card {
    let card =
        Card::new("forecast", &headline(view)).look("notice wide").tone(tone(view)).opens(Sheet::Forecast);
    let card = card.aside(&format!("Discontent\u{a0}{}", view.village.discontent())).line(&story(view));
    with_advice(view, card.beckon(view.is_step(Step::Forecast)))
}

pub fn forecast(view: &View) -> Page {
    let (forecast, village) = (view.forecast, view.village);
    let last = forecast.discontent().last().copied().unwrap_or_default();
    let end = view.due(village.working_ticks() + forecast.discontent().len() as u32);
    let summary = format!("Discontent goes from {} now to {last} {end}", village.discontent());
    let chart = Chart::new(summary, forecast.discontent(), 100, Tone::Bad)
        .labels(vec!["now".into(), end.trim_start_matches("at ").trim_start_matches("on ").into()]);
    let curve =
        Card::new("curve", "Discontent").aside(&format!("{} → {last}", village.discontent())).chart(chart);
    let stakes = format!("At 100, {} will leave.", words::count(village.next_walkout(), "person"));
    let mut cards = vec![
        with_advice(view, Card::new("story", "").look("notice").tone(tone(view)).line(&story(view))),
        curve.line(&stakes),
    ];

    let mut lines: Vec<Line> = forecast
        .troubles()
        .iter()
        .filter_map(|each| trouble(view, each.1))
        .map(|text| Line { text, ..Line::default() })
        .collect();
    lines.extend(forecast.departure().map(|first| Line {
        text: format!("{} {}.", words::departure(first), view.when(first.at)),
        tone: Tone::Bad,
        ..Line::default()
    }));
    cards.extend(
        (lines.len() > 1).then(|| Card { lines, ..Card::new("troubles", "Left alone").look("table") }),
    );

    let ledger = forecast.next_ledger();
    let grievances =
        Grievance::all().map(|each| (each.name(), i64::from(ledger.grievance(each).hundredths())));
    let changes = grievances
        .chain([("All is well", -i64::from(ledger.eased().hundredths()))])
        .filter(|change| change.1 != 0);
    cards.extend(Card::table(
        "Discontent in the next working tick",
        changes.map(|(name, points)| (name.into(), words::signed_decimal(points))).collect(),
    ));
    cards.extend(Card::table("What changes it", words::temper_influences(&view.survey)));

    let footer = if view.is_step(Step::Forecast) {
        vec![view.button("Start the clock", Command::Step).closing().primary().beckon(true)]
    } else {
        [Button::opening("Almanac", Sheet::Almanac).icon("hardship")]
            .into_iter()
            .chain(reminder(view))
            .collect()
    };
    Page::new(&headline(view), cards).subtitle("Left alone, this is exactly what happens.").footer(footer)
}

fn reminder(view: &View) -> Option<Button> {
    let safe_until = view
        .forecast
        .safe_until()
        .unwrap_or_else(|| view.game.moment_of(view.village.working_ticks() + TICKS_A_YEAR));
    let at = emberwire_core::game::Moment::from_millis(safe_until.millis() - NOTICE_MILLIS);
    let is_of_use = at > view.game.at() && !view.is_quick() && !view.game.is_winter_called();
    is_of_use.then(|| {
        Button::new("Remind me", Intent::Remind(at, format!("{}. {}", headline(view), story(view))))
            .icon("calendar")
    })
}

/// What the opening ends on: the pace from here, and when to come back.
pub fn begun(view: &View) -> Page {
    let (pace, advice) = if view.is_quick() {
        (
            "A tick every 5 seconds",
            "Tap the timer to pause while you think. The village waits whenever you look away.".into(),
        )
    } else {
        let first = view.forecast.present_trouble().and_then(|first| view.forecast.onset(first));
        let back =
            first.unwrap_or_else(|| view.game.moment_of(view.village.working_ticks() + TICKS_A_YEAR / 2));
        let back = back.max(view.game.moment_of(view.village.working_ticks() + TICKS_A_YEAR / 4));
        (
            "A tick every 15 minutes",
            format!(
                "Choose a boon, queue some buildings, and put the phone away. Come back {}; two or three visits a day are plenty.",
                view.when(back)
            ),
        )
    };
    let cards = vec![
        Card::icon("clock", pace).line(&advice),
        Card::icon("forecast", &headline(view)).line(&story(view)),
        Card::icon("circuit", "Qat never waits")
            .line("The circuit is always open, and each map won is current for the village."),
    ];
    let footer = reminder(view)
        .into_iter()
        .chain([Button::new("To the village", Intent::Go(crate::ui::Route::Village)).primary()])
        .collect();
    Page::new(&format!("{} is founded", words::village_name(view.game)), cards)
        .subtitle("From now on it lives by the clock.")
        .footer(footer)
}
