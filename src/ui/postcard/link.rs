//! `#/valley/SEED/LAND`: an invitation to found a village where the sender's stands.

use emberwire_core::game::{Command, Founding, Game, Postmark};
use emberwire_core::phrases::Named;
use emberwire_core::village::Land;
use emberwire_core::words::village_name;
use leptos::prelude::*;

use crate::ui::kit::{
    Button, Buttons, CommandButton, Footer, Look, Note, Question, Route, Sheet, Ui, deferred, use_ui,
};
use crate::words::t;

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
            Some(postmark) => ui.sheets.open(move || deferred!(InvitationSheet, postmark: Postmark)),
            None => ui.refuse(t!(ui.postcard.bad_link)),
        }
    });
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
    let found = move || {
        _ = ui.send(Command::KeepPostmark(Some(postmark))) && ui.send(Command::Found(Founding::default()))
    };
    let question = Question {
        title: t!(ui.postcard.give_up_question, name = name.clone()),
        terms: t!(ui.postcard.give_up_terms, blessings = ui.game_untracked().bequest()),
    };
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
            {give_up}
            <Footer slot>{accept}</Footer>
        </Sheet>
    }
}
