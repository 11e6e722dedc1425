//! The circuit's options, and its rules to look up.

use emberwire_core::circuit::{Command, Deduction, Idea};
use emberwire_core::phrases;
use leptos::prelude::*;

use crate::ui::circuit::drawing::Picture;
use crate::ui::kit::{Disclosure, Switch, use_ui};
use crate::ui::settings::{CircuitSwitches, VolumeSlider};
use crate::ui::tiles;
use crate::words::{say, t};

#[component]
pub fn Options() -> impl IntoView {
    let ui = use_ui();
    let is_untimed = move || ui.game().circuit().is_untimed();
    let toggle = move || _ = ui.send_silently(Command::SetUntimed(!untrack(is_untimed)));
    view! {
        <Disclosure title=t!(ui.circuit.options.title) icon="settings">
            <CircuitSwitches />
            <Switch label=t!(ui.circuit.options.untimed) is_on=is_untimed on_toggle=toggle />
            <VolumeSlider />
        </Disclosure>
    }
}

/// Every idea met so far, the newest first, the keys, and the deductions that hints name.
#[component]
pub fn Rules() -> impl IntoView {
    let met = use_ui().game_untracked().circuit().ideas_met();
    let deduction = |&deduction| {
        view! {
            <dt>{say(phrases::circuit::deduction(deduction))}</dt>
            <dd>{say(phrases::circuit::deduction_about(deduction))}</dd>
        }
    };
    view! {
        <Disclosure title=t!(ui.circuit.rules.title) icon="guide">
            {met.into_iter().rev().map(|idea| view! { <IdeaEntry idea /> }).collect_view()}
            <p class="c-small">{say(phrases::circuit::keys())}</p>
        </Disclosure>
        <Disclosure title=t!(ui.circuit.rules.reasoning) icon="hint">
            <p class="c-small">{t!(ui.circuit.rules.about_reasoning)}</p>
            <dl class="deductions">{Deduction::ALL.iter().map(deduction).collect_view()}</dl>
        </Disclosure>
    }
}

#[component]
pub fn IdeaEntry(idea: Idea, #[prop(optional)] is_new: bool) -> impl IntoView {
    view! {
        <div class="idea" class:new=is_new>
            <Picture class="glyph sample" markup=example(idea).parse().map(tiles::node).unwrap_or_default() />
            <p class="idea-title">
                {say(phrases::circuit::idea_title(idea))}
                {is_new.then(|| view! { " " <small>{t!(ui.circuit.rules.new)}</small> })}
            </p>
            <p>{say(phrases::circuit::idea(idea))}</p>
        </div>
    }
}

/// A tile that shows the idea, as a map file writes it.
fn example(idea: Idea) -> &'static str {
    match idea {
        Idea::Walls => "#",
        Idea::Splitters => "┬",
        Idea::Bonuses => "*─",
        Idea::Sealed => "X╴",
        Idea::PreLaid => "┐",
        Idea::Hazards => "!╴",
        Idea::Bridges => "%┼",
        Idea::Currents => "S╶f",
        Idea::Diodes => "D─>",
        Idea::Gates => "&┴^",
        Idea::Locks => "=┴^",
        Idea::Delays => "~─",
        _ => "S╶",
    }
}
