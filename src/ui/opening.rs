//! What each step of the opening shows, and what it points at. Screens ask here, and name no step.

use emberwire_core::game::{Game, Step};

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
    Build,
    AddFarmer,
    TrainForPosts,
    AddDigger,
    WireFarm,
    CastBounty,
    SellFood,
    Hours,
    Forecast,
}

struct Lesson {
    screen: Route,
    reveals: Option<Part>,
    cue: Option<Cue>,
}

fn lesson(step: Step) -> Lesson {
    let (screen, reveals, cue) = match step {
        Step::Farm => (Route::Village, Some(Part::Posts), Some(Cue::Build)),
        Step::Assign => (Route::Village, None, Some(Cue::AddFarmer)),
        Step::Woodlot => (Route::Village, None, Some(Cue::Build)),
        Step::Train => (Route::People, None, Some(Cue::TrainForPosts)),
        Step::Dig => (Route::Village, Some(Part::Digging), Some(Cue::AddDigger)),
        Step::Map => (Route::Circuit, None, None),
        Step::Wire => (Route::Village, Some(Part::Wires), Some(Cue::WireFarm)),
        Step::Spell => (Route::Temple, Some(Part::Temple), Some(Cue::CastBounty)),
        Step::Trade => (Route::Market, Some(Part::Market), Some(Cue::SellFood)),
        Step::Hours => (Route::Village, None, Some(Cue::Hours)),
        Step::Forecast => (Route::Village, Some(Part::Forecast), Some(Cue::Forecast)),
        _ => (Route::Village, None, None),
    };
    Lesson { screen, reveals, cue }
}

/// Whatever no step reveals waits for this.
pub fn is_over(game: &Game) -> bool {
    game.opening().is_none()
}

pub fn shows(game: &Game, part: Part) -> bool {
    let reveals_it = |present| Step::all().any(|step| step <= present && lesson(step).reveals == Some(part));
    game.opening().is_none_or(reveals_it)
}

pub fn points_at(game: &Game, cue: Cue) -> bool {
    game.opening().is_some_and(|step| lesson(step).cue == Some(cue))
}

/// Where the step is taken.
pub fn screen_of(step: Step) -> Route {
    lesson(step).screen
}
