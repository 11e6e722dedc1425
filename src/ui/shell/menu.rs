//! The ways to what has no tab. It needs no part, so that a game can be exported when none will load.

use leptos::prelude::*;

use crate::ui::kit::{Card, Route, Sheet, deferred, use_ui};
use crate::ui::postcard::PostcardSheet;
use crate::ui::safety::ExportSheet;
use crate::ui::settings::GuideSheet;
use crate::ui::village::AlmanacSheet;
use crate::words::t;

#[component]
pub fn MenuSheet() -> impl IntoView {
    let ui = use_ui();
    view! {
        <Sheet title=t!(ui.shell.menu.title)>
            <Show when=move || ui.game().village().is_alive()>
                <Card
                    icon="hardship"
                    title=t!(ui.shell.menu.almanac)
                    subtitle=t!(ui.shell.menu.almanac_about)
                    on_press=move || ui.sheets.open(|| deferred!(AlmanacSheet))
                />
            </Show>
            <Card
                icon="share"
                title=t!(ui.postcard.title)
                subtitle=t!(ui.shell.menu.postcard_about)
                on_press=move || ui.sheets.open(|| deferred!(PostcardSheet))
            />
            <Card
                icon="guide"
                title=t!(ui.shell.menu.guide)
                subtitle=t!(ui.shell.menu.guide_about)
                on_press=move || ui.sheets.open(|| deferred!(GuideSheet))
            />
            <WayTo route=Route::Chronicle about=t!(ui.shell.menu.chronicle_about) />
            <WayTo route=Route::Settings about=t!(ui.shell.menu.settings_about) />
            <Card
                icon="download"
                title=t!(ui.safety.export.title)
                subtitle=t!(ui.shell.menu.export_about)
                on_press=move || ui.sheets.open(ExportSheet)
            />
        </Sheet>
    }
}

#[component]
fn WayTo(route: Route, about: String) -> impl IntoView {
    let ui = use_ui();
    view! { <Card icon=route.key() title=route.title() subtitle=about on_press=move || ui.go(&route.href()) /> }
}
