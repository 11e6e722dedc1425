//! The choice of language.

use leptos::prelude::*;

use crate::ui::kit::{Choice, Fields, Line, Panel, Select, Tone, use_ui};
use crate::words::{Language, choose_language, language, languages, t};

#[component]
pub fn LanguagePanel() -> impl IntoView {
    let ui = use_ui();
    let choices: Vec<_> =
        languages().into_iter().map(|Language { tag, name }| Choice { value: tag, label: name }).collect();
    let is_english = untrack(language) == choices[0].value;
    let choose = move |tag: String| {
        choose_language(&tag, move |has_come| {
            if !has_come {
                ui.refuse(t!(ui.settings.language.failed));
            }
        });
    };
    view! {
        <Panel class="wide">
            <Fields>
                <Select label=t!(ui.settings.language.label) choices value=language on_change=choose />
            </Fields>
            <Line text=t!(ui.settings.language.machine, is_english) tone=Tone::Quiet />
        </Panel>
    }
}
