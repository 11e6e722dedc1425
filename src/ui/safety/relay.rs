//! Moving a game to another phone: one shows it, and the other scans it.

use emberwire_core::save;
use leptos::html::{Img, Video};
use leptos::prelude::*;

use super::import;
use super::replace::PreviewSheet;
use crate::browser::relay::{self, News, Scan};
use crate::ui::kit::{Button, Card, Footer, Line, List, Meter, Note, Sheet, Tone, use_sheet, use_ui};
use crate::words::t;

#[component]
pub fn MoveSheet() -> impl IntoView {
    let ui = use_ui();
    view! {
        <Sheet title=t!(ui.safety.relay.title) subtitle=t!(ui.safety.relay.about)>
            <Card
                icon="share"
                title=t!(ui.safety.relay.show)
                subtitle=t!(ui.safety.relay.show_about)
                on_press=move || ui.sheets.open(ShowSheet)
            />
            <Card
                icon="search"
                title=t!(ui.safety.relay.scan)
                subtitle=t!(ui.safety.relay.scan_about)
                on_press=move || ui.sheets.open(ScanSheet)
            />
        </Sheet>
    }
}

#[component]
fn ShowSheet() -> impl IntoView {
    let (ui, picture, has_failed) = (use_ui(), NodeRef::<Img>::new(), RwSignal::new(false));
    // As it is now. A tick must not change the frames under the other phone's camera.
    let code = save::export(&ui.game_untracked());
    picture.on_load(move |picture| relay::show(&picture, &code, move || _ = has_failed.try_set(true)));
    let text =
        move || if has_failed.get() { t!(ui.safety.relay.not_loaded) } else { t!(ui.safety.relay.show_how) };
    view! {
        <Sheet title=t!(ui.safety.relay.show)>
            <img class="relay" alt=t!(ui.safety.relay.picture) hidden=has_failed node_ref=picture />
            <Note text />
        </Sheet>
    }
}

#[component]
fn ScanSheet() -> impl IntoView {
    let attempt = RwSignal::new(0u32);
    view! {
        <Sheet title=t!(ui.safety.relay.scan)>
            <List each=move || [attempt.get()] key=|&attempt| attempt children=|_| view! { <Scanner /> } />
            <Footer slot>
                <Button label=t!(ui.safety.relay.again) on_press=move || *attempt.write() += 1 />
            </Footer>
        </Sheet>
    }
}

#[component]
fn Scanner() -> impl IntoView {
    let (ui, sheet, video) = (use_ui(), use_sheet(), NodeRef::<Video>::new());
    let (scan, trouble) = (RwSignal::new(Scan::default()), RwSignal::new(String::new()));
    let follow = move |latest: Scan| {
        let is_progress = scan.try_get_untracked().is_some_and(|earlier| latest.read > earlier.read);
        match latest.code.clone().map(|code| import::read(Ok(code))) {
            Some(Ok(replacement)) => {
                sheet.inspect(|sheet| sheet.close());
                ui.sheets.open(move || view! { <PreviewSheet replacement /> });
            }
            Some(Err(why)) => _ = trouble.try_set(why),
            None if is_progress || latest.news != News::Taken => _ = trouble.try_set(explain(latest.news)),
            None => {}
        }
        scan.try_set(latest);
    };
    video.on_load(move |video| relay::scan(&video, follow));
    let is_blind = move || matches!(scan.read().news, News::Refused | News::NoCamera | News::NotLoaded);
    let progress = move || match scan.get() {
        Scan { count: 0, .. } => t!(ui.safety.relay.scan_how),
        Scan { read, count, .. } => t!(ui.safety.relay.progress, read, count),
    };
    let percent = move || (scan.read().read * 100).checked_div(scan.read().count).unwrap_or(0);
    view! {
        <div role="alert"><Line text=trouble tone=Tone::Bad /></div>
        <div hidden=is_blind>
            <video class="relay" aria-hidden="true" node_ref=video />
            <Meter percent tone=Tone::Good />
            <Line text=progress />
        </div>
    }
}

fn explain(news: News) -> String {
    match news {
        News::Taken => String::new(),
        News::Stranger => t!(ui.safety.relay.stranger),
        News::OtherGame => t!(ui.safety.relay.other_game),
        News::Refused => t!(ui.safety.relay.refused),
        News::NoCamera => t!(ui.safety.relay.no_camera),
        News::NotLoaded => t!(ui.safety.relay.not_loaded),
    }
}
