use emberwire_core::game::Command;
use emberwire_core::village::{self, Building, Good};
use leptos::prelude::*;

use crate::ui::kit::{
    Button, Buttons, Card, Chips, CloseButton, Coin, Coins, CommandButton, Controls, Footer, GoneSheet,
    Heading, Look, Note, Pressable, Question, Sheet, Stepper, use_ui,
};

#[component]
pub fn AllButtons() -> impl IntoView {
    let (ui, text) = (use_ui(), String::from);
    let (count, chip) = (RwSignal::new(2), RwSignal::new(1));
    let step = move |label, icon, by: i32| {
        view! { <Button label=text(label) icon look=Look::IconOnly on_press=move || *count.write() += by /> }
    };
    let choice = move |number| {
        let (label, pressed) = (format!("Chip {number}"), move || chip.get() == number);
        view! { <Button label pressed on_press=move || chip.set(number) /> }
    };
    let question = Question { title: text("Give up?"), terms: text("This really does.") };
    view! {
        <Heading text=text("Buttons") />
        <Buttons>
            <Button label=text("Toast") on_press=move || ui.toast(text("A toast.")) />
            <Button label=text("Sheet") look=Look::Primary on_press=move || ui.sheets.open(SampleSheet) />
            <Button label=text("Link") look=Look::Link on_press=move || ui.sheets.open(GoneSheet) />
            <Button label=text("Refused") refusal=text("It says why.") on_press=|| () />
            <CommandButton command=Command::GiveUp label=text("Asks first") look=Look::Danger question />
        </Buttons>
        <Chips>{[1, 2, 3].map(choice)}</Chips>
        <Card title=text("Command") subtitle=text("With its price, and its refusal")>
            <Controls slot>
                <CommandButton command=village::Command::Build(Building::Beacon) label=text("Build") />
            </Controls>
        </Card>
        <Card title=text("Stepper")>
            <Controls slot>
                <Stepper
                    count=move || count.get().to_string()
                    fewer=move || step("Fewer", "minus", -1)
                    more=move || step("More", "plus", 1)
                />
            </Controls>
        </Card>
        <Card title=text("Coins")>
            <Coins coins=vec![Coin::change(Good::Food, 40), Coin::change(Good::Wood, -12)] />
        </Card>
        <Pressable class:card=true on_press=|| ()>"A pressable has a face of its own."</Pressable>
    }
}

#[component]
fn SampleSheet() -> impl IntoView {
    let text = String::from;
    view! {
        <Sheet title=text("Sheet") subtitle=text("Its subtitle")>
            <Note text=text("Swipe it down, or tap outside it.") />
            <Footer slot>
                <CloseButton label=text("Done") look=Look::Primary />
            </Footer>
        </Sheet>
    }
}
