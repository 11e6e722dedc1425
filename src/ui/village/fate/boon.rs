//! The year's choice of boons.

use emberwire_core::phrases::{self, Named};
use emberwire_core::village::{Boon, Command, Perk};
use leptos::prelude::*;

use crate::ui::kit::{
    Card, CommandButton, Controls, Footer, Frame, GoneSheet, Line, List, Look, Sheet, Tone, use_ui,
};
use crate::words::t;

#[component]
pub fn BoonNotice() -> impl IntoView {
    let ui = use_ui();
    view! {
        <Card
            icon="boon"
            title=t!(ui.village.boon.notice)
            frame=Frame::Notice
            tone=Tone::Gold
            on_press=move || ui.sheets.open(BoonSheet)
        />
    }
}

#[component]
pub fn BoonSheet() -> impl IntoView {
    let ui = use_ui();
    let offer = move || ui.game().village().boon_offer().to_vec();
    view! {
        <Show when=move || !offer().is_empty() fallback=GoneSheet>
            <Sheet title=t!(ui.village.boon.title) subtitle=t!(ui.village.boon.about)>
                <List each=offer key=|boon| boon.key() let:boon>
                    <BoonCard boon />
                </List>
                <Footer slot>
                    <Show when=move || ui.game().village().has_perk(Perk::SecondThoughts)>
                        <CommandButton command=Command::Redraw label=t!(ui.village.boon.redraw) />
                    </Show>
                </Footer>
            </Sheet>
        </Show>
    }
}

#[component]
fn BoonCard(boon: Boon) -> impl IntoView {
    view! {
        <Card title=boon.name() subtitle=boon.about()>
            <Controls slot>
                <CommandButton
                    command=Command::Choose(boon)
                    label=t!(ui.village.boon.choose)
                    look=Look::Primary
                    closes_sheet=true
                />
            </Controls>
            <Line text=phrases::boon_effects(boon) />
        </Card>
    }
}
