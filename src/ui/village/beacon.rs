//! The last puzzle: the lock under the Beacon, and its vigil.

use emberwire_core::game::{Command, Game};
use emberwire_core::phrases;
use emberwire_core::village::{Building, Vigil};
use leptos::prelude::*;

use super::viewpoint::{View, use_viewpoint};
use crate::ui::kit::{
    Button, Buttons, Card, CommandButton, Line, Look, Meter, Question, Tone, use_ui, wording,
};
use crate::words::{say, t};

/// The Beacon stands at its full height, and is not yet lit.
pub fn has_lock(game: &Game) -> bool {
    game.village().site(Building::Beacon).level() == Building::Beacon.top_level()
        && !game.life().is_beacon_lit()
}

#[component]
pub fn LockCard() -> impl IntoView {
    let (ui, viewpoint) = (use_ui(), use_viewpoint());
    let vigil = move || ui.game().village().vigil();
    let subtitle = move || match vigil() {
        Some(Vigil { until, held, .. }) => {
            t!(ui.village.beacon.held, held, wanted = Vigil::TO_HOLD, when = wording::due(&ui.game(), until))
        }
        None => t!(ui.village.beacon.about),
    };
    let tone = move || if ui.game().village().is_lock_in_step() { Tone::Good } else { Tone::Gold };
    let percent = move || vigil().map_or(0, |vigil| vigil.held.min(Vigil::TO_HOLD) * 100 / Vigil::TO_HOLD);
    let question =
        || Some(Question { title: t!(ui.village.beacon.question), terms: say(phrases::vigil_terms()) });
    let look_below = move || viewpoint.look_at(ui, View::Wires, None);
    view! {
        <Show when=move || has_lock(&ui.game())>
            <Card icon="beacon" title=move || t!(ui.village.beacon.title, is_kindled = vigil().is_some()) subtitle>
                <Show when=move || vigil().is_some()>
                    <Meter percent tone />
                </Show>
                <Line text=move || say(phrases::lock(ui.game().village())) tone />
                <Buttons>
                    <Show when=move || viewpoint.view() != View::Wires || ui.sheets.are_open()>
                        <Button label=t!(ui.village.wires.look) on_press=look_below />
                    </Show>
                    <Show when=move || vigil().is_none()>
                        <CommandButton
                            command=Command::Kindle
                            label=t!(ui.village.beacon.kindle)
                            look=Look::Primary
                            question
                        />
                    </Show>
                </Buttons>
            </Card>
        </Show>
    }
}
