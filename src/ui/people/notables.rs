//! The notables: first on the screen, and with more to their sheets.

use emberwire_core::phrases::{self, Phrase};
use emberwire_core::village::{Notable, VillagerId};
use leptos::prelude::*;

use super::naming::NamingSheet;
use super::portrait::Likeness;
use crate::ui::kit::{Button, Card, Entry, Frame, List, Pressable, Tone, Ui, use_ui};
use crate::words::{say, t};

/// Something about one notable, as the game goes on. Once they have gone, it is the default.
fn read<T: Default>(ui: Ui, seed: u32, part: impl FnOnce(&Notable) -> T) -> T {
    ui.game().village().notable(seed).map(part).unwrap_or_default()
}

fn saying(ui: Ui, seed: u32, phrase: fn(&Notable) -> Phrase) -> impl Fn() -> String + Copy + Send + Sync {
    move || say(read(ui, seed, phrase))
}

#[component]
pub fn Notables(#[prop(into)] on_open: Callback<(VillagerId,)>) -> impl IntoView {
    let ui = use_ui();
    let all = move || {
        ui.game().village().notables().iter().map(|each| (each.id(), each.seed())).collect::<Vec<_>>()
    };
    let notable = move |(id, seed): (VillagerId, u32)| {
        view! {
            <Pressable class:notable=true on_press=move || on_open.run((id,))>
                <Likeness seed />
                <b class="title" prop:textContent=move || say(phrases::name_of(seed)) />
                " "
                <small prop:textContent=saying(ui, seed, phrases::bond) />
                " "
                <span
                    class:met=move || read(ui, seed, Notable::is_fulfilled)
                    prop:textContent=saying(ui, seed, phrases::want)
                />
            </Pressable>
        }
    };
    view! {
        <div class="notables wide" role="group" aria-label=t!(ui.people.notables.title)>
            <List each=all key=|(id, _)| id.number() children=notable />
        </div>
    }
}

/// For the top of a villager's sheet. There are none for anyone but a notable.
#[component]
pub fn NotableCards(seed: u32) -> impl IntoView {
    let ui = use_ui();
    let partner = move || read(ui, seed, |notable| notable.bond().map(|(_, partner)| partner));
    let lines = move || {
        let entry = |(lead, text): (Phrase, Phrase)| view! { <Entry lead text=move || say(text.clone()) /> };
        read(ui, seed, phrases::biography).into_iter().map(entry).collect_view()
    };
    let rename = move || ui.sheets.open(move || view! { <NamingSheet seed /> });
    view! {
        <Show when=move || ui.game().village().notable(seed).is_some()>
            <div class="likeness">
                <Likeness seed />
                <List each=partner key=|&partner| partner let:partner>
                    <Likeness seed=partner />
                </List>
                <p prop:textContent=saying(ui, seed, phrases::bond) />
                <Button label=t!(ui.people.naming.open) icon="edit" on_press=rename />
            </div>
            <Card
                icon="goal"
                title=saying(ui, seed, phrases::want)
                subtitle=saying(ui, seed, phrases::want_terms)
                frame=Frame::Notice
                tone=move || if read(ui, seed, Notable::is_fulfilled) { Tone::Good } else { Tone::Gold }
            />
            <Card icon="chronicle" title=t!(ui.people.notables.biography) frame=Frame::Table class="biography">
                {lines}
            </Card>
        </Show>
    }
}
