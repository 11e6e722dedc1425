//! Giving a notable another name.

use emberwire_core::game::Command;
use emberwire_core::phrases;
use leptos::prelude::*;

use crate::ui::kit::{
    Choice, CommandButton, Fields, Footer, Look, Panel, Select, Sheet, TextField, use_sheet, use_ui,
};
use crate::words::t;

#[component]
pub fn NamingSheet(seed: u32) -> impl IntoView {
    let (ui, sheet) = (use_ui(), use_sheet());
    let given = ui.game_untracked().given_names().iter().find(|given| given.seed == seed).cloned();
    let is_she = RwSignal::new(given.as_ref().map_or(phrases::is_she(seed), |given| given.is_she));
    let own = phrases::first_name(seed);
    let name = RwSignal::new(given.and_then(|given| given.name).unwrap_or_else(|| own.into()));
    // Their first name alone would take their family's away.
    let typed = move || Some(name.get()).filter(|name| name.trim() != own).unwrap_or_default();
    let command = move || Command::Name { seed, name: typed(), is_she: is_she.get() };
    let save = move || _ = sheet.filter(|_| ui.send(untrack(command))).map(|sheet| sheet.close());
    let pronoun = |value: bool| Choice { value, label: t!(ui.people.naming.pronoun, is_she = value) };
    view! {
        <Sheet title=t!(ui.people.naming.title, name = phrases::name_of(seed))>
            <Panel>
                <Fields>
                    <TextField
                        label=t!(ui.settings.rename.label)
                        placeholder=own.to_owned()
                        value=name
                        on_input=Callback::new(move |typed| name.set(typed))
                        on_enter=save
                    />
                    <Select
                        label=t!(ui.people.naming.in_stories)
                        choices=vec![pronoun(true), pronoun(false)]
                        value=move || is_she.get()
                        on_change=move |chosen| is_she.set(chosen)
                    />
                </Fields>
            </Panel>
            <Footer slot>
                <CommandButton command label=t!(ui.settings.rename.save) look=Look::Primary closes_sheet=true />
            </Footer>
        </Sheet>
    }
}
