//! What happened while the player was away, and why.

use emberwire_core::village::{Event, Good, Grievance};
use emberwire_core::words::{self, Named};

use crate::browser::locale;
use crate::ui::kit::{Button, Card, Chart, Coin, Line, Page, Tone};
use crate::ui::{Intent, View};

pub fn report(view: &View) -> Option<Page> {
    let (report, village) = (view.game.report()?, view.village);
    let (from, to) = report.span();
    let is_one_day = view.clock(from) == locale::time(from);
    let stamp = if is_one_day { locale::time } else { locale::weekday_time };
    let people = match i64::from(village.population()) - i64::from(report.population_before()) {
        _ if !village.is_alive() => "nobody is left".into(),
        0 => words::count(village.population(), "person"),
        change => format!(
            "{}, {} {}",
            words::count(village.population(), "person"),
            change.abs(),
            if change < 0 { "fewer" } else { "more" }
        ),
    };
    let subtitle = format!(
        "{} · {} · {people}",
        words::duration(view.game.at().millis_since(from)),
        words::count(report.ticks(), "tick")
    );

    let points = report.discontent().points();
    let (before, after) = (
        points.first().copied().unwrap_or_default(),
        if village.is_alive() { village.discontent() } else { 100 },
    );
    let mut chart = Chart::new(format!("Discontent went from {before} to {after}"), points, 100, Tone::Bad);
    chart.shaded = report.winter().points().iter().map(|&winter| winter == 1).collect();
    let winter = chart.shaded.contains(&true).then(|| "winter is shaded".into());
    chart.labels = [Some(stamp(from)), winter, Some(stamp(to))].into_iter().flatten().collect();
    let causes = Grievance::all().filter(|&each| report.blame(each).units() > 0);
    let causes: Vec<String> =
        causes.map(|each| format!("{} +{}", each.name(), report.blame(each).units())).collect();
    let mut cards = vec![
        Card::new("discontent", "Discontent")
            .aside(&format!("{before} → {after}"))
            .chart(chart)
            .line(&causes.join(" · ")),
    ];

    let entry = |&(at, event): &(_, Event)| {
        let waste = match event {
            Event::Overflowed(good) => format!(
                " {} {} went to waste.",
                words::decimal(report.wasted(good).hundredths()),
                good.noun()
            ),
            _ => String::new(),
        };
        Line {
            lead: stamp(at),
            text: words::event(event) + &waste,
            tone: Tone::bad_if(words::is_ill(event)),
            ..Line::default()
        }
    };
    let lines: Vec<Line> = report.entries().iter().map(entry).collect();
    cards.push(if lines.is_empty() {
        Card::note("log", "Nothing out of the ordinary.")
    } else {
        Card { lines, ..Card::new("log", "").look("table") }
    });

    let change =
        |good: Good| i64::from(village.stock(good).units()) - i64::from(report.stock_before(good).units());
    let changed = Good::all().filter(|&good| change(good) != 0 && village.is_alive());
    let coin = |good| Coin { good, amount: words::signed(change(good)), is_short: change(good) < 0 };
    let coins: Vec<Coin> = changed.map(coin).collect();
    cards.extend((!coins.is_empty()).then(|| Card { coins, ..Card::new("stores", "Stores") }));
    let back = Button::new(
        if village.is_alive() { "Back to the village" } else { "See what remains" },
        Intent::Close,
    )
    .primary();
    Some(Page::new("While you were away", cards).subtitle(&subtitle).footer(vec![back]))
}
