//! What each step of the opening shows, and what it points at. Screens ask here, and name no step.

use emberwire_core::game::{Command, Game, Step};
use emberwire_core::village::TICKS_A_YEAR;

use super::kit::Route;

/// A part of the screens that a new player does not see at first.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Posts,
    Digging,
    Wires,
    Temple,
    Market,
    Forecast,
}

/// A control that pulses while a step waits on it.
#[derive(Clone, Copy, PartialEq)]
pub enum Cue {
    Berries,
    Build,
    AddFarmer,
    AddDigger,
    LayNode,
    Hours,
    Forecast,
}

enum Lesson {
    Taught {
        screen: Route,
        reveals: Option<Part>,
        cue: Option<Cue>,
    },
    /// It has no choice in it, or can wait for the goals. The command goes on from it.
    Untaught {
        command: Command,
        reveals: Option<Part>,
    },
}

/// The player has kept a village before, and is asked only to confirm the founding and place two buildings.
pub fn is_old_hand(game: &Game) -> bool {
    game.legacy().chronicle().iter().any(|life| life.working_ticks() >= TICKS_A_YEAR)
}

fn lesson(game: &Game, step: Step) -> Lesson {
    match (first_lesson(step), step) {
        (Lesson::Taught { reveals, .. }, _)
            if is_old_hand(game) && !matches!(step, Step::Gather | Step::Farm | Step::Woodlot) =>
        {
            Lesson::Untaught {
                command: if step == Step::Wire { Command::PassStep } else { Command::Step },
                reveals,
            }
        }
        (lesson, _) => lesson,
    }
}

fn first_lesson(step: Step) -> Lesson {
    let in_valley = |reveals, cue| Lesson::Taught { screen: Route::Village, reveals, cue: Some(cue) };
    match step {
        Step::Gather => in_valley(None, Cue::Berries),
        Step::Farm => in_valley(Some(Part::Posts), Cue::Build),
        Step::Assign => in_valley(None, Cue::AddFarmer),
        Step::Woodlot => in_valley(None, Cue::Build),
        Step::Dig => in_valley(Some(Part::Digging), Cue::AddDigger),
        Step::Map => Lesson::Taught { screen: Route::Circuit, reveals: None, cue: None },
        Step::Wire => in_valley(Some(Part::Wires), Cue::LayNode),
        Step::Spell => Lesson::Untaught { command: Command::PassStep, reveals: Some(Part::Temple) },
        Step::Trade => Lesson::Untaught { command: Command::PassStep, reveals: Some(Part::Market) },
        Step::Hours => in_valley(None, Cue::Hours),
        Step::Forecast => in_valley(Some(Part::Forecast), Cue::Forecast),
        _ => Lesson::Untaught { command: Command::Step, reveals: None },
    }
}

/// Whatever no step reveals waits for this.
pub fn is_over(game: &Game) -> bool {
    game.opening().is_none()
}

pub fn shows(game: &Game, part: Part) -> bool {
    let reveals = |step| {
        let (Lesson::Taught { reveals, .. } | Lesson::Untaught { reveals, .. }) = lesson(game, step);
        reveals == Some(part)
    };
    game.opening().is_none_or(|present| Step::all().any(|step| step <= present && reveals(step)))
}

pub fn points_at(game: &Game, wanted: Cue) -> bool {
    matches!(game.opening().map(|step| lesson(game, step)), Some(Lesson::Taught { cue, .. }) if cue == Some(wanted))
}

/// Where the step is taken.
pub fn screen_of(step: Step) -> Route {
    if let Lesson::Taught { screen, .. } = first_lesson(step) { screen } else { Route::Village }
}

/// For a step that the player is not shown.
pub fn way_past(game: &Game, step: Step) -> Option<Command> {
    if let Lesson::Untaught { command, .. } = lesson(game, step) { Some(command) } else { None }
}

pub fn taught_steps(game: &Game) -> impl Iterator<Item = Step> + Clone {
    Step::all().filter(|&step| way_past(game, step).is_none())
}
