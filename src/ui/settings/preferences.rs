//! The controls for [`Settings`]. The circuit's pause card shows some of them too.

use emberwire_core::game::{Command, Settings, Theme};
use leptos::prelude::*;

use crate::browser::audio::Sound;
use crate::browser::device;
use crate::ui::kit::{Choice, Fields, Panel, Select, Slider, Switch, Ui, use_ui, wording};
use crate::words::t;

/// Percent.
const TEXT_SIZES: [u8; 5] = [100, 115, 130, 150, 200];

fn configure(ui: Ui, change: impl FnOnce(&mut Settings)) {
    let mut settings = ui.game_untracked().settings();
    change(&mut settings);
    ui.send_silently(Command::Configure(settings));
}

#[component]
fn SettingSwitch(label: String, about: String, flag: fn(&mut Settings) -> &mut bool) -> impl IntoView {
    let ui = use_ui();
    let is_on = move || *flag(&mut ui.game().settings());
    view! { <Switch label about is_on on_toggle=move || configure(ui, |settings| *flag(settings) ^= true) /> }
}

#[component]
pub fn LookAndSound() -> impl IntoView {
    let ui = use_ui();
    let themes = vec![
        Choice { value: Theme::System, label: t!(ui.settings.theme.system) },
        Choice { value: Theme::Light, label: t!(ui.settings.theme.light) },
        Choice { value: Theme::Dark, label: t!(ui.settings.theme.dark) },
    ];
    let size = |percent: u8| Choice { value: percent, label: wording::percent(percent.into()) };
    view! {
        <Panel>
            <Fields>
                <Select
                    label=t!(ui.settings.theme.label)
                    choices=themes
                    value=move || ui.game().settings().theme
                    on_change=move |theme| configure(ui, |settings| settings.theme = theme)
                />
                <Select
                    label=t!(ui.settings.text_size)
                    choices=Vec::from(TEXT_SIZES.map(size))
                    value=move || ui.game().settings().text_size
                    on_change=move |size| configure(ui, |settings| settings.text_size = size)
                />
            </Fields>
        </Panel>
        <Panel class="options">
            <VolumeSlider />
            <Show when=device::can_vibrate>
                <SettingSwitch
                    label=t!(ui.settings.vibration.label)
                    about=t!(ui.settings.vibration.about)
                    flag=|settings| &mut settings.haptics
                />
            </Show>
        </Panel>
    }
}

#[component]
pub fn VolumeSlider() -> impl IntoView {
    let ui = use_ui();
    let set_volume = move |volume| {
        configure(ui, |settings| settings.volume = volume);
        ui.sound(Sound::Bonus);
    };
    let percent = move || u32::from(ui.game().settings().volume);
    view! { <Slider label=t!(ui.settings.volume) percent on_change=set_volume /> }
}

#[component]
pub fn CircuitSwitches() -> impl IntoView {
    view! {
        <SettingSwitch
            label=t!(ui.settings.tooltips.label)
            about=t!(ui.settings.tooltips.about)
            flag=|settings| &mut settings.tooltips
        />
        <SettingSwitch
            label=t!(ui.settings.orbit.label)
            about=t!(ui.settings.orbit.about)
            flag=|settings| &mut settings.orbit
        />
    }
}

#[component]
pub fn PuzzlesAlone() -> impl IntoView {
    view! {
        <SettingSwitch
            label=t!(ui.settings.open_areas.label)
            about=t!(ui.settings.open_areas.about)
            flag=|settings| &mut settings.open_areas
        />
    }
}
