//! The forecast in a sentence or two.

use emberwire_core::game::{Forecast, Game, Pace};
use emberwire_core::phrases::{self, Named, Phrase};
use emberwire_core::village::{Event, Grievance};

use crate::ui::kit::{Tone, Ui, wording};
use crate::words::{say, t};

/// "Safe until 21:15".
pub fn headline(ui: Ui) -> String {
    let (game, timeline) = (ui.game(), ui.timeline());
    match (timeline.departure(), game.pace()) {
        _ if game.is_winter_called() => t!(ui.village.safe.in_winter),
        (Some(first), Pace::Quick) => t!(ui.village.safe.for_a_while, wait = wording::wait(&game, first.at)),
        (Some(first), _) => t!(ui.village.safe.until, time = wording::clock(&game, first.at)),
        (None, Pace::Quick) => t!(ui.village.safe.for_years),
        (None, _) => t!(ui.village.safe.until_or_later, time = wording::clock(&game, timeline.end())),
    }
}

/// What goes wrong first, and who leaves over it.
pub fn story(ui: Ui) -> String {
    let (game, forecast) = (ui.game(), ui.forecast());
    let first = forecast.present_trouble().or(forecast.troubles().first().map(|&(_, first)| first));
    let first = first.and_then(|first| trouble(ui, first));
    let departure = forecast.departure().map(|first| phrases::departure_from(game.village(), first));
    let departure = departure.map(|event| t!(ui.village.story.now, event));
    if first.is_none() && departure.is_none() {
        return unrest(&game, &forecast).unwrap_or_else(|| calm(ui));
    }
    say(Phrase::sentences(first.into_iter().chain(departure)))
}

/// With whatever comes first beyond the year ahead.
fn calm(ui: Ui) -> String {
    let later = ui.timeline().entries().iter().copied().find(|entry| !matches!(entry.1, Event::Left(..)));
    match later {
        Some((at, event)) => {
            t!(
                ui.village.story.later,
                event = phrases::trouble_in(ui.game().village(), event, false),
                when = wording::when(&ui.game(), at)
            )
        }
        None => t!(ui.village.story.calm),
    }
}

/// "The woodpile overflows at 18:30.", if the forecast holds that trouble.
pub fn trouble(ui: Ui, trouble: Event) -> Option<String> {
    let (game, onset) = (ui.game(), ui.forecast().onset(trouble)?);
    let is_any_left = match trouble {
        Event::RanOut(good) => game.village().stock(good).units() > 0 && !game.village().lacks(good),
        _ => false,
    };
    let has_begun = onset <= game.next_tick_at() && !game.is_winter_called() && !is_any_left;
    let event = phrases::trouble_in(game.village(), trouble, has_begun);
    Some(if has_begun {
        t!(ui.village.story.now, event)
    } else {
        t!(ui.village.story.later, event, when = wording::when(&game, onset))
    })
}

/// Discontent that climbs with no new trouble, as under an omen that has already struck.
fn unrest(game: &Game, forecast: &Forecast) -> Option<String> {
    let peak = forecast.discontent().iter().copied().map(u32::from).max();
    let peak = peak.filter(|&peak| peak > game.village().discontent())?;
    let ledger = forecast.next_ledger();
    let felt = Grievance::all().filter(|&grievance| !ledger.grievance(grievance).is_zero());
    Some(match felt.max_by_key(|&grievance| ledger.grievance(grievance)) {
        Some(cause) => t!(ui.village.story.unrest_over, peak, cause = cause.noun()),
        None => t!(ui.village.story.unrest, peak),
    })
}

pub fn tone(ui: Ui) -> Tone {
    let forecast = ui.forecast();
    match forecast.departure() {
        Some(_) => Tone::Bad,
        None if forecast.troubles().is_empty() && unrest(&ui.game(), &forecast).is_none() => Tone::Good,
        None => Tone::Gold,
    }
}
