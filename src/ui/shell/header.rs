//! The top of every screen above ground. On the valley, it stands against the sky.

use emberwire_core::game::{Command, Game, Pace, Season};
use emberwire_core::phrases::{self, Named};
use emberwire_core::words::village_name;
use leptos::prelude::*;

use super::menu::MenuSheet;
use super::timer::Timer;
use crate::browser::locale;
use crate::ui::kit::{Button, CommandButton, Look, Route, use_ui, wording};
use crate::ui::opening;
use crate::words::t;

#[component]
pub fn Header() -> impl IntoView {
    let ui = use_ui();
    let title =
        move || if ui.route() == Route::Village { village_name(&ui.game()) } else { ui.route().title() };
    let open_menu = move || ui.sheets.open(MenuSheet);
    view! {
        <header class="top" data-season=move || ui.game().season().key()>
            <div class="titles">
                <h1 dir="auto" prop:textContent=title />
                <p prop:textContent=move || season_line(&ui.game()) />
            </div>
            <Button label=t!(ui.shell.menu.open) icon="menu" look=Look::IconOnly on_press=open_menu />
            <Show when=move || ui.game().check(&Command::SkipAhead).is_ok() && ui.route().shows_village()>
                <CommandButton command=Command::SkipAhead label=t!(ui.shell.skip) icon="skip" look=Look::IconOnly />
            </Show>
            <Timer />
        </header>
    }
}

fn season_line(game: &Game) -> String {
    let (village, season) = (game.village(), game.season().name());
    let (year, turn) = (village.year(), game.next_turn_of_winter());
    if !village.is_alive() {
        t!(ui.shell.season.ruins, years = phrases::years(village.working_ticks()))
    } else if !opening::is_over(game) {
        t!(ui.shell.season.founding, land = village.land().name())
    } else if game.is_winter_called() {
        t!(ui.shell.season.called_winter)
    } else if game.is_paused() {
        t!(ui.shell.season.paused, season, year)
    } else if game.pace() == Pace::Quick {
        t!(ui.shell.season.quick, season, year)
    } else if game.season() == Season::Winter {
        t!(ui.shell.season.winter, time = locale::time(turn))
    } else {
        t!(ui.shell.season.working, season, year, when = wording::when(game, turn))
    }
}
