//! `#/valley/SEED/LAND`: an invitation to found a village where the sender's stands.

use emberwire_core::game::{Command, Founding, Game, Postmark};
use emberwire_core::phrases::{Named, Phrase};
use emberwire_core::village::Land;
use emberwire_core::words::village_name;
use leptos::prelude::*;

use crate::browser::{device, transfer};
use crate::ui::kit::{
    Button, Buttons, CommandButton, Footer, Line, Look, Note, Panel, Question, Route, Sheet, TextField, Tone,
    Ui, deferred, use_ui,
};
use crate::ui::settings::give_up_question;
use crate::words::{say, t};

const SEGMENT: &str = "valley";

pub fn address(Postmark { seed, land }: Postmark) -> String {
    let page = window().location().href().unwrap_or_default();
    format!("{}#/{SEGMENT}/{seed}/{}", page.split(['#', '?']).next().unwrap_or_default(), land.key())
}

/// Chat apps leave a link with the full stop or the bracket that followed it.
fn postmark_in(hash: &str) -> Option<Postmark> {
    let land = Route::segment(hash, 2);
    let land = land.split(|letter: char| !letter.is_ascii_alphabetic()).next()?;
    Some(Postmark {
        seed: Route::segment(hash, 1).parse().ok()?,
        land: Land::all().find(|each| each.key() == land)?,
    })
}

pub fn open_postcard_links(ui: Ui) {
    Effect::new(move || {
        let hash = ui.hash();
        if Route::segment(&hash, 0) != SEGMENT {
            return;
        }
        // So that a reload does not ask again.
        ui.go(&Route::Village.href());
        match postmark_in(&hash) {
            Some(postmark) => invite(ui, postmark),
            None => ui.refuse(t!(ui.postcard.bad_link)),
        }
    });
}

fn invite(ui: Ui, postmark: Postmark) {
    ui.sheets.open(move || deferred!(InvitationSheet, postmark: Postmark));
}

/// Nothing has happened in it yet, so that founding another in its place loses nothing.
fn is_unbegun(game: &Game) -> bool {
    game.village().is_alive() && game.check(&Command::Found(Founding::default())).is_ok()
}

#[component]
fn InvitationSheet(postmark: Postmark) -> impl IntoView {
    let ui = use_ui();
    let (is_unbegun, is_alive) = (is_unbegun(&ui.game_untracked()), ui.game_untracked().village().is_alive());
    let (keep, name) = (Command::KeepPostmark(Some(postmark)), village_name(&ui.game_untracked()));
    let founding = StoredValue::new(ui.game_untracked().founding_elsewhere());
    let found = move || {
        _ = ui.send(Command::KeepPostmark(Some(postmark))) && ui.send(Command::Found(founding.get_value()))
    };
    let question = move || {
        let Question { title, terms } = give_up_question(ui)?;
        Some(Question { title, terms: say(Phrase::sentences([terms, t!(ui.postcard.founded_there)])) })
    };
    let is_beside_the_app = device::is_ios() && !device::is_ios_app();
    let give_up = (is_alive && !is_unbegun).then(|| {
        let label = t!(ui.postcard.give_up, name = name.clone());
        view! {
            <Note text=t!(ui.postcard.still_living, name) />
            <Buttons>
                <CommandButton command=Command::GiveUp label look=Look::Danger question on_done=found />
            </Buttons>
        }
    });
    let kept = move || ui.toast(t!(ui.postcard.kept));
    let accept = match is_unbegun {
        true => view! { <Button label=t!(ui.postcard.found) look=Look::Primary on_press=found /> }.into_any(),
        false => {
            let label = t!(ui.postcard.keep);
            view! { <CommandButton command=keep label look=Look::Primary closes_sheet=true on_done=kept /> }
                .into_any()
        }
    };
    view! {
        <Sheet title=t!(ui.postcard.invitation) subtitle=postmark.land.name()>
            <Note text=t!(ui.postcard.invitation_about) />
            {is_beside_the_app.then(|| view! { <WayToTheApp postmark /> })}
            {give_up}
            <Footer slot>{accept}</Footer>
        </Sheet>
    }
}

/// On iOS a link opens in the browser, whose storage is not the installed app's.
#[component]
fn WayToTheApp(postmark: Postmark) -> impl IntoView {
    let ui = use_ui();
    let copy = move || {
        transfer::copy(&address(postmark), move |is_copied| match is_copied {
            true => ui.toast(t!(ui.postcard.copied_for_app)),
            false => ui.refuse(t!(ui.postcard.not_copied)),
        });
    };
    view! {
        <Note text=t!(ui.circuit.link.app.about) />
        <Buttons>
            <Button label=t!(ui.circuit.link.app.copy) icon="copy" on_press=copy />
        </Buttons>
    }
}

/// For an installed game, which links do not reach. It takes the link or the whole message.
#[component]
pub fn PasteLink() -> impl IntoView {
    let (ui, pasted) = (use_ui(), RwSignal::new(String::new()));
    let on_input = Callback::new(move |text: String| {
        match text.find(&format!("#/{SEGMENT}/")).and_then(|start| postmark_in(&text[start..])) {
            Some(postmark) => {
                ui.sheets.close_all();
                invite(ui, postmark);
            }
            None => pasted.set(text),
        }
    });
    let warning =
        move || if pasted.read().trim().is_empty() { String::new() } else { t!(ui.postcard.bad_link) };
    view! {
        <Panel>
            <TextField label=t!(ui.postcard.paste) value=pasted on_input />
            <div role="status"><Line text=warning tone=Tone::Bad /></div>
        </Panel>
    }
}
