//! Choosing several people from the roll, to move or train them together.

use std::collections::BTreeSet;

use emberwire_core::village::VillagerId;
use leptos::prelude::*;

use super::group::Group;
use super::posts::PostsSheet;
use super::professions::ProfessionsSheet;
use super::roll::Roll;
use crate::ui::kit::{Button, Look, use_ui};
use crate::words::t;

#[derive(Default)]
struct Ticks {
    ids: BTreeSet<VillagerId>,
    /// The player asked for all who are listed, and so means those not yet drawn too.
    reach_past_drawn: bool,
}

#[derive(Clone, Copy)]
pub struct Selection {
    roll: Roll,
    is_open: RwSignal<bool>,
    ticks: RwSignal<Ticks>,
}

impl Selection {
    pub fn new(roll: Roll) -> Self {
        Self { roll, is_open: RwSignal::default(), ticks: RwSignal::default() }
    }

    /// Whether a tap on a row ticks it.
    pub fn is_open(self) -> bool {
        self.is_open.try_get().unwrap_or_default()
    }

    pub fn is_ticked(self, id: VillagerId) -> bool {
        self.ticks.try_with(|ticks| ticks.ids.contains(&id)).unwrap_or_default()
    }

    pub fn toggle(self, id: VillagerId) {
        let mut ticks = self.ticks.write();
        if !ticks.ids.remove(&id) {
            ticks.ids.insert(id);
        }
    }

    pub fn clear(self) {
        self.ticks.try_set(Ticks::default());
    }

    fn tick_all(self) {
        self.ticks.set(Ticks { ids: self.roll.listed().into_iter().collect(), reach_past_drawn: true });
    }

    fn close(self) {
        self.clear();
        self.is_open.set(false);
    }

    /// A tick counts only while it can be seen: time and the sort can both take a row out of the list.
    fn chosen(self) -> Vec<VillagerId> {
        let chosen = |ticks: &Ticks| {
            let seen = if ticks.reach_past_drawn { self.roll.listed() } else { self.roll.drawn() };
            seen.into_iter().filter(|id| ticks.ids.contains(id)).collect()
        };
        self.ticks.try_with(chosen).unwrap_or_default()
    }
}

#[component]
pub fn SelectionButtons(selection: Selection) -> impl IntoView {
    let count = move || selection.chosen().len();
    let begin = move || {
        let open = move || selection.is_open.set(true);
        view! { <Button label=t!(ui.people.selection.begin) icon="check" on_press=open /> }
    };
    let tick_all = move || {
        view! { <Button label=t!(ui.people.selection.all) on_press=move || selection.tick_all() /> }
    };
    view! {
        <Show when=move || selection.is_open() fallback=begin>
            <Show when=move || { count() > 0 } fallback=tick_all>
                <AssignOrTrain selection />
            </Show>
            <Button label=t!(ui.people.selection.done) on_press=move || selection.close() />
        </Show>
    }
}

#[component]
fn AssignOrTrain(selection: Selection) -> impl IntoView {
    let ui = use_ui();
    let count = move || selection.chosen().len();
    // Made by the sheet, which may outlast these buttons.
    let group = move || Group::of(selection.chosen());
    let on_done = move || Callback::new(move |()| selection.clear());
    let posts = move || view! { <PostsSheet group=group() on_done=on_done() /> };
    let professions = move || view! { <ProfessionsSheet group=group() on_done=on_done() /> };
    view! {
        <Button
            label=move || t!(ui.people.selection.assign, count = count())
            look=Look::Primary
            on_press=move || ui.sheets.open(posts)
        />
        <Button
            label=move || t!(ui.people.selection.train, count = count())
            look=Look::Primary
            on_press=move || ui.sheets.open(professions)
        />
    }
}
