use leptos::prelude::*;

use crate::ui::kit::{
    Choice, Disclosure, Fields, FileField, Heading, Panel, Select, Slider, Switch, TextArea, TextField,
};

#[component]
pub fn AllFields() -> impl IntoView {
    let text = String::from;
    let (typed, number) = (RwSignal::new(text("Typed")), RwSignal::new(1));
    let (is_on, percent) = (RwSignal::new(true), RwSignal::new(60));
    let choices: Vec<_> = (1..=3).map(|value| Choice { value, label: format!("Choice {value}") }).collect();
    let switch = move || {
        let on_toggle = move || *is_on.write() ^= true;
        view! { <Switch label=text("Switch") about=text("What it does") is_on on_toggle /> }
    };
    view! {
        <Heading text=text("Fields") />
        <Panel>
            <Fields>
                <TextField label=text("Text field") value=typed on_input=Callback::new(move |new| typed.set(new)) />
                <Select label=text("Select") choices value=move || number.get() on_change=move |new| number.set(new) />
                <TextArea label=text("Text area, to be copied") value=typed />
                <FileField label=text("File field") on_choose=|_| () />
            </Fields>
        </Panel>
        <Panel class="options">
            {switch()}
            <Slider label=text("Slider") percent on_change=move |new| percent.set(u32::from(new)) />
        </Panel>
        <Disclosure icon="settings" title=text("Disclosure")>{switch()}</Disclosure>
    }
}
