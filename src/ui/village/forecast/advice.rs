//! The action or two that would help, as a button.

use emberwire_core::game;
use emberwire_core::phrases;
use emberwire_core::village::Command;
use leptos::prelude::*;

use crate::ui::kit::{Buttons, Coins, CommandButton, Line, List, Look, Tone, exchange, use_ui};
use crate::ui::opening;
use crate::ui::village::build_button::BuildButton;
use crate::words::{say, t};

#[component]
pub fn Advice() -> impl IntoView {
    let ui = use_ui();
    // Each remedy that is tried costs a forecast.
    let steps = Memo::new(move |_| {
        let game = ui.game();
        if opening::is_over(&game) { game.counsel(&ui.forecast()) } else { Vec::new() }
    });
    let advice = Memo::new(move |_| if let [only] = &steps.read()[..] { Some(only.clone()) } else { None });
    let pair = move || <[Command; 2]>::try_from(steps.get()).ok();
    view! {
        // One key for all advice, so that the button keeps the focus as one remedy follows another.
        <List each=move || advice.get() key=|_| "" let:first>
            <Remedy advice first />
        </List>
        <List each=pair key=|pair| format!("{pair:?}") let:pair>
            <TwoSteps pair />
        </List>
        <Show when=move || steps.read().is_empty() && ui.forecast().departure().is_some()>
            <Line text=t!(ui.village.forecast.no_advice) tone=Tone::Quiet />
        </Show>
    }
}

#[component]
fn Remedy(
    advice: Memo<Option<Command>>,
    /// Stands in between the advice going and the button going.
    first: Command,
) -> impl IntoView {
    let (ui, first) = (use_ui(), StoredValue::new(first));
    let command = move || advice.get().unwrap_or_else(|| first.get_value());
    let label = move || say(phrases::action(&command(), ui.game().village()));
    // The plot that it was tried on is offered first, and the player has the last word.
    let to_place = Memo::new(move |_| match command() {
        Command::Build(building) if ui.game().village().needs_plot(building) => Some(building),
        _ => None,
    });
    let button = move || match to_place.get() {
        Some(building) => {
            let suggested = Callback::new(move |()| ui.game().village().best_plot(building));
            view! { <BuildButton building label look=Look::Link suggested /> }.into_any()
        }
        None => {
            let command = move || game::Command::from(command());
            view! { <CommandButton command label icon="next" look=Look::Link /> }.into_any()
        }
    };
    view! {
        <Buttons>{button}</Buttons>
        <Line text=move || say(phrases::offence(ui.game().village(), &command())) tone=Tone::Bad />
    }
}

/// Each step with its own price. The second's is as the first would leave it.
#[component]
fn TwoSteps(pair: [Command; 2]) -> impl IntoView {
    let (ui, [first, second]) = (use_ui(), pair);
    let command = game::Command::Both(first.clone(), second.clone());
    let step = move |earlier: Option<Command>, step: Command| {
        let terms = Memo::new(move |_| {
            let game = earlier
                .clone()
                .map_or_else(|| Some(ui.game().clone()), |earlier| ui.game_after(&earlier.into()))?;
            let action = say(phrases::action(&step, game.village()));
            Some((
                action,
                exchange(&game, &step.clone().into()),
                say(phrases::offence(game.village(), &step)),
            ))
        });
        let terms = move || terms.try_get().flatten().unwrap_or_default();
        view! {
            <li>
                <span prop:textContent=move || terms().0 />" "<Coins coins=move || terms().1 />
                <Line text=move || terms().2 tone=Tone::Bad />
            </li>
        }
    };
    view! {
        <ol class="steps">{step(None, first.clone())} {step(Some(first), second)}</ol>
        <Buttons>
            <CommandButton command label=t!(ui.village.forecast.do_both) icon="next" look=Look::Link />
        </Buttons>
    }
}
