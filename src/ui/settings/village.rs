//! Renaming the village, and giving it up.

use emberwire_core::game::Command;
use emberwire_core::words::village_name;
use leptos::prelude::*;

use crate::ui::kit::{
    Button, Buttons, Card, CommandButton, Fields, Footer, Look, Panel, Question, Sheet, TextField, Ui,
    use_sheet, use_ui,
};
use crate::words::t;

pub fn give_up_question(ui: Ui) -> Option<Question> {
    let (game, after) = (ui.game(), ui.game_after(&Command::GiveUp)?);
    let metres = game.village().depth_metres() - after.village().depth_metres();
    Some(Question {
        title: t!(ui.settings.give_up.question, name = village_name(&game)),
        terms: t!(ui.settings.give_up.terms, blessings = after.life().legacy(), metres),
    })
}

#[component]
pub fn VillageCard() -> impl IntoView {
    let ui = use_ui();
    let question = move || give_up_question(ui);
    view! {
        <Card icon="village" title=move || village_name(&ui.game())>
            <Buttons>
                <Button label=t!(ui.settings.rename.open) on_press=move || ui.sheets.open(RenameSheet) />
                <CommandButton command=Command::GiveUp label=t!(ui.settings.give_up.label) look=Look::Danger question />
            </Buttons>
        </Card>
    }
}

#[component]
fn RenameSheet() -> impl IntoView {
    let (ui, sheet) = (use_ui(), use_sheet());
    let name = RwSignal::new(village_name(&ui.game_untracked()));
    let rename = move || Command::Rename(name.get());
    let save = move || _ = sheet.filter(|_| ui.send(untrack(rename))).map(|sheet| sheet.close());
    view! {
        <Sheet title=t!(ui.settings.rename.title)>
            <Panel>
                <Fields>
                    <TextField
                        label=t!(ui.settings.rename.label)
                        placeholder=t!(ui.settings.rename.placeholder)
                        value=name
                        on_input=Callback::new(move |typed| name.set(typed))
                        on_enter=save
                    />
                </Fields>
            </Panel>
            <Footer slot>
                <CommandButton command=rename label=t!(ui.settings.rename.save) look=Look::Primary closes_sheet=true />
            </Footer>
        </Sheet>
    }
}
