//! Putting another game in place of this one: the preview, and the question if there is no room for a backup.

use emberwire_core::game::Game;
use emberwire_core::phrases;
use emberwire_core::save::{NotReplaced, Replacement};
use emberwire_core::words::village_name;
use leptos::prelude::*;

use super::export::ExportButton;
use super::storage::DownloadUnreadable;
use crate::browser::locale;
use crate::ui::kit::{
    Button, Buttons, CloseButton, Facts, Footer, Look, Note, Route, Sheet, Ui, use_ui, wording,
};
use crate::words::{say, t};

pub fn replace(ui: Ui, replacement: Replacement) {
    match ui.session.replace(&replacement) {
        Ok(()) => welcome(ui),
        Err(NotReplaced::NoRoom) => ui.sheets.open(move || view! { <NoRoomSheet replacement /> }),
        // The sheet for a stopped game says why.
        Err(_) => {}
    }
}

fn welcome(ui: Ui) {
    ui.go(&Route::Village.href());
    ui.toast(t!(ui.safety.preview.welcome, name = village_name(&ui.game_untracked())));
}

/// "year 3, 14 villagers".
pub fn standing(game: &Game) -> String {
    let (year, villagers) = (game.village().year(), game.village().population());
    if villagers > 0 {
        t!(ui.safety.standing.alive, year, villagers)
    } else {
        t!(ui.safety.standing.fallen, year)
    }
}

#[component]
pub fn PreviewSheet(replacement: Replacement) -> impl IntoView {
    let ui = use_ui();
    let (name, replacement) = (village_name(replacement.game()), StoredValue::new(replacement));
    let incoming = move || {
        ui.session.game().track();
        replacement
            .with_value(|replacement| incoming_rows(replacement.game(), &ui.session.preview(replacement)))
    };
    let present = move || {
        let game = ui.game();
        [(t!(ui.safety.preview.village), standing(&game))]
            .into_iter()
            .chain(progress_rows(&game))
            .collect::<Vec<_>>()
    };
    let in_place_of = move || t!(ui.safety.preview.in_place_of, name = village_name(&ui.game()));
    view! {
        <Sheet title=t!(ui.safety.preview.title)>
            <Facts title=name rows=incoming />
            <Show when=move || ui.session.safety().read().status.is_playing()>
                <Facts title=in_place_of rows=present />
                <Note text=t!(ui.safety.preview.backup) />
            </Show>
            <Footer slot>
                <CloseButton label=t!(ui.kit.cancel) />
                <Button
                    label=t!(ui.safety.preview.replace)
                    look=Look::Primary
                    on_press=move || replace(ui, replacement.get_value())
                />
            </Footer>
        </Sheet>
    }
}

fn incoming_rows(then: &Game, now: &Game) -> Vec<(String, String)> {
    let mut rows = vec![
        (t!(ui.safety.preview.as_of), locale::date_time(then.at())),
        (t!(ui.safety.preview.village), standing(then)),
    ];
    if now.ticks() != then.ticks() || now.village().is_alive() != then.village().is_alive() {
        rows.push((t!(ui.safety.preview.by_now), standing(now)));
    }
    rows.extend(progress_rows(now));
    rows.push((t!(ui.safety.preview.winter), locale::time_of_day(now.winter_hours().start_minute())));
    rows
}

fn progress_rows(game: &Game) -> [(String, String); 3] {
    [
        (t!(ui.safety.preview.amperage), wording::amperes(game.circuit().amperage())),
        (t!(ui.safety.preview.maps), say(phrases::number(game.circuit().maps_won()))),
        (t!(ui.safety.preview.past_villages), say(phrases::number(game.legacy().villages_ended()))),
    ]
}

#[component]
fn NoRoomSheet(replacement: Replacement) -> impl IntoView {
    let ui = use_ui();
    let go_on = move || _ = ui.session.replace_accepting_loss(&replacement).map(|()| welcome(ui));
    let (terms, keep_a_copy) = if ui.session.safety().read_untracked().status.is_playing() {
        let terms = t!(ui.safety.no_room.village, name = village_name(&ui.game_untracked()));
        (terms, view! { <ExportButton label=t!(ui.safety.no_room.export) look=Look::Primary /> }.into_any())
    } else {
        (
            t!(ui.safety.no_room.unreadable),
            view! { <DownloadUnreadable label=t!(ui.safety.no_room.download) /> }.into_any(),
        )
    };
    view! {
        <Sheet title=t!(ui.safety.no_room.title)>
            <Note text=terms />
            <Buttons>
                <Button label=t!(ui.safety.no_room.go_on) look=Look::Danger on_press=go_on />
            </Buttons>
            <Footer slot>
                <CloseButton label=t!(ui.kit.cancel) />
                {keep_a_copy}
            </Footer>
        </Sheet>
    }
}
