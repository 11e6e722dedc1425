//! Undo, for as long as the Wires view is open.

use emberwire_core::village::{Command, Node, Plot};
use leptos::prelude::*;

use crate::ui::kit::{Button, Ui, use_ui};
use crate::words::t;

type Laid = Vec<(Plot, Node)>;

#[component]
pub fn UndoButton() -> impl IntoView {
    let ui = use_ui();
    let laid = Memo::new(move |_| {
        let game = ui.game();
        Plot::all().filter_map(|plot| Some((plot, game.village().node_on(plot)?))).collect::<Laid>()
    });
    // The last is the present one.
    let history = RwSignal::new(Vec::<Laid>::new());
    Effect::new(move || {
        let laid = laid.get();
        if history.read_untracked().last() != Some(&laid) {
            history.write().push(laid);
        }
    });
    let undo = move || {
        history.write().pop();
        let earlier = history.read_untracked().last().cloned();
        restore(ui, &laid.get_untracked(), &earlier.unwrap_or_default());
    };
    let refusal =
        move || if history.read().len() > 1 { String::new() } else { t!(ui.village.wires.nothing_to_undo) };
    view! { <Button label=t!(ui.village.wires.undo) icon="undo" refusal quick=true on_press=undo /> }
}

fn restore(ui: Ui, present: &Laid, earlier: &Laid) {
    for &(plot, _) in present.iter().filter(|laid| !earlier.contains(laid)) {
        ui.send_silently(Command::Lift(plot));
    }
    for &(plot, node) in earlier.iter().filter(|laid| !present.contains(laid)) {
        ui.send_silently(Command::Lay(plot, node));
    }
}
