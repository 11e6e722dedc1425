//! Onto the home screen, and into a new version.

use leptos::prelude::*;

use super::export::copy_code;
use crate::browser::{self, Install};
use crate::ui::kit::{Button, Buttons, Card, Controls, Frame, Line, Look, Note, Sheet, Tone, Ui, use_ui};
use crate::words::t;

pub fn can_install(ui: Ui) -> bool {
    matches!(ui.session.safety().read().install, Install::Offered | Install::ByHand)
}

#[component]
pub fn InstallButton(#[prop(optional)] look: Look) -> impl IntoView {
    let ui = use_ui();
    let install = move || match ui.session.safety().get_untracked().install {
        Install::Offered => browser::install(),
        Install::ByHand => ui.sheets.open(ByHandSheet),
        Install::Installed | Install::Unavailable => {}
    };
    view! { <Button label=t!(ui.safety.install.label) look on_press=install /> }
}

#[component]
fn ByHandSheet() -> impl IntoView {
    let ui = use_ui();
    view! {
        <Sheet title=t!(ui.safety.install.title)>
            <Note text=t!(ui.safety.install.why) />
            <Card icon="copy" title=t!(ui.safety.install.copy.title)>
                <Buttons>
                    <Button label=t!(ui.safety.install.copy.label) look=Look::Primary on_press=move || copy_code(ui) />
                </Buttons>
            </Card>
            <Card icon="share" title=t!(ui.safety.install.add.title)>
                <Line text=t!(ui.safety.install.add.text) />
            </Card>
            <Card icon="village" title=t!(ui.safety.install.open.title)>
                <Line text=t!(ui.safety.install.open.text) />
            </Card>
        </Sheet>
    }
}

#[component]
pub fn UpdateCard(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <Card icon="upgrade" title=t!(ui.safety.update.title) frame=Frame::Notice tone=Tone::Good>
            <Controls slot>{children.map(|children| children())}</Controls>
            <Buttons>
                <UpdateButton />
            </Buttons>
        </Card>
    }
}

#[component]
pub fn UpdateButton() -> impl IntoView {
    let ui = use_ui();
    let update = move || {
        ui.toast(t!(ui.safety.update.updating));
        ui.session.apply_update();
    };
    view! { <Button label=t!(ui.safety.update.label) look=Look::Primary on_press=update /> }
}
