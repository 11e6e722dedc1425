//! Winter's hours, calling it, and staying up.

use emberwire_core::game::{Command, Pace, Season, WinterHours};
use emberwire_core::phrases::{self, Phrase};
use leptos::prelude::*;

use crate::browser::locale;
use crate::ui::kit::{
    Buttons, Card, Choice, CommandButton, Controls, Fields, Footer, Look, Select, Sheet, use_ui, wording,
};
use crate::ui::opening::{self, Cue};
use crate::words::t;

const MINUTES_A_DAY: u16 = 24 * 60;

/// What the timer opens.
#[component]
pub fn ClockSheet() -> impl IntoView {
    let ui = use_ui();
    let subtitle = move || match ui.game() {
        game if opening::is_over(&game) => {
            t!(ui.settings.clock.next_tick, when = wording::when(&game, game.next_tick_at()))
        }
        _ => t!(ui.settings.clock.founding),
    };
    view! {
        <Sheet title=t!(ui.settings.clock.title) subtitle>
            <WinterControls />
            <NightCard />
            <Footer slot>
                <Show when=move || opening::points_at(&ui.game(), Cue::Hours)>
                    <CommandButton
                        command=Command::Step
                        label=t!(ui.settings.clock.done)
                        look=Look::Primary
                        beckons=true
                        closes_sheet=true
                    />
                </Show>
            </Footer>
        </Sheet>
    }
}

#[component]
pub fn NightCard() -> impl IntoView {
    let ui = use_ui();
    let night = Memo::new(move |_| ui.game().winter_hours());
    let set = move |start, hours| {
        _ = WinterHours::new(start, hours).map(|night| ui.send(Command::SetWinter(night)))
    };
    // From noon to noon, so that the evening's hours stand together.
    let starts = (0..MINUTES_A_DAY).step_by(30).map(|minute| (minute + MINUTES_A_DAY / 2) % MINUTES_A_DAY);
    let starts: Vec<_> = starts.map(|value| Choice { value, label: locale::time_of_day(value) }).collect();
    let length = |hours: u8| Choice { value: hours, label: t!(ui.settings.night.hours, hours) };
    let lengths: Vec<_> = WinterHours::LENGTHS.map(length).collect();
    let subtitle = move || {
        let (start, hours) = (night.get().start_minute(), night.get().hours());
        let end = locale::time_of_day((start + u16::from(hours) * 60) % MINUTES_A_DAY);
        let is_put_off = ui.game().check(&Command::UndoStayUp).is_ok();
        t!(ui.settings.night.safe, start = locale::time_of_day(start), end, is_put_off)
    };
    view! {
        <Card icon="rest" title=t!(ui.settings.night.title) subtitle>
            <Fields>
                <Select
                    label=t!(ui.settings.night.start)
                    choices=starts
                    value=move || night.get().start_minute()
                    on_change=move |start| set(start, night.get_untracked().hours())
                />
                <Select
                    label=t!(ui.settings.night.length)
                    choices=lengths
                    value=move || night.get().hours()
                    on_change=move |hours| set(night.get_untracked().start_minute(), hours)
                />
            </Fields>
        </Card>
    }
}

#[component]
pub fn WinterControls() -> impl IntoView {
    let ui = use_ui();
    let keeps_hours = move || {
        let game = ui.game();
        game.pace() == Pace::Real && opening::is_over(&game) && game.village().is_alive()
    };
    let tonight = move || {
        let game = ui.game();
        let time = wording::clock(&game, game.next_turn_of_winter());
        match game.season() {
            Season::Winter => t!(ui.settings.stay_up.winter_ends, time),
            _ => t!(ui.settings.stay_up.winter_starts, time),
        }
    };
    view! {
        <Show when=keeps_hours>
            <Show when=move || !ui.game().is_winter_called() fallback=CalledWinterCard>
                <Card icon="winter" title=t!(ui.settings.call.title) subtitle=t!(ui.settings.call.about)>
                    <Controls slot>
                        <CommandButton command=Command::CallWinter(true) label=t!(ui.settings.call.label) />
                    </Controls>
                </Card>
                <Card icon="sun" title=t!(ui.settings.stay_up.title) subtitle=tonight>
                    <Controls slot>
                        <CommandButton command=Command::StayUp label=t!(ui.settings.stay_up.label) />
                    </Controls>
                    <Show when=move || ui.game().check(&Command::UndoStayUp).is_ok()>
                        <Buttons>
                            <CommandButton command=Command::UndoStayUp label=t!(ui.settings.stay_up.undo) />
                        </Buttons>
                    </Show>
                </Card>
            </Show>
        </Show>
    }
}

#[component]
pub fn CalledWinterCard() -> impl IntoView {
    let ui = use_ui();
    let subtitle = move || {
        let used = ui.game().winter_use().into_iter().map(|(good, units)| phrases::quantity(good, units));
        match Phrase::and(used) {
            goods if goods.is_empty() => t!(ui.settings.called.asleep),
            goods => t!(ui.settings.called.eating, goods),
        }
    };
    view! {
        <Card icon="winter" title=t!(ui.settings.called.title) subtitle>
            <Controls slot>
                <CommandButton command=Command::CallWinter(false) label=t!(ui.settings.called.end) look=Look::Primary />
            </Controls>
        </Card>
    }
}
