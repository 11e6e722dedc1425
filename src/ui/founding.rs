//! The choices that a village begins with.

use emberwire_core::game::{Command, Founding, Game, Pace};
use emberwire_core::phrases::{self, Named, Phrase};
use emberwire_core::village::{Land, Perk};
use emberwire_core::words::village_name;
use leptos::prelude::*;

use crate::ui::kit::{
    Card, Choice, CommandButton, Controls, Fields, Footer, Line, List, Look, Panel, Select, Sheet, TextField,
    use_sheet, use_ui,
};
use crate::words::{say, t};

/// What has been chosen so far.
#[derive(Clone, Copy)]
struct FoundingForm(RwSignal<Founding>);

impl FoundingForm {
    /// A living village is being founded over again, so its own choices are the ones to change.
    fn new(game: &Game) -> Self {
        let mut founding = Founding::default();
        if game.village().is_alive() {
            founding.name = village_name(game);
            founding.pace = game.pace();
            founding.land = game.legacy().has_perk(Perk::Surveyors).then(|| game.village().land());
            founding.age = game.village().age();
        }
        Self(RwSignal::new(founding))
    }

    fn get(self) -> Founding {
        self.0.try_get().unwrap_or_default()
    }

    fn edit(self, change: impl FnOnce(&mut Founding)) {
        self.0.update(change);
    }
}

#[component]
pub fn FoundingSheet(
    /// The one that is chosen to begin with.
    #[prop(optional)]
    pace: Option<Pace>,
) -> impl IntoView {
    let (ui, sheet) = (use_ui(), use_sheet());
    let form = FoundingForm::new(&ui.game_untracked());
    form.edit(|founding| founding.pace = pace.unwrap_or(founding.pace));
    let can_choose_land = ui.game_untracked().legacy().has_perk(Perk::Surveyors);
    let ages_open = ui.game_untracked().legacy().ages_open();
    let command = move || Command::Found(form.get());
    let found = move || {
        if ui.send(untrack(command)) {
            sheet.inspect(|sheet| sheet.close());
        }
    };
    view! {
        <Sheet title=t!(ui.chronicle.founding.title)>
            <Panel>
                <Fields>
                    <TextField
                        label=t!(ui.chronicle.founding.name)
                        placeholder=t!(ui.chronicle.founding.no_name)
                        value=move || form.get().name
                        on_input=Callback::new(move |name| form.edit(|founding| founding.name = name))
                        on_enter=found
                    />
                </Fields>
            </Panel>
            <PaceCard
                form
                pace=Pace::Real
                icon="clock"
                title=t!(ui.chronicle.founding.real.title)
                about=t!(ui.chronicle.founding.real.about)
            />
            <PaceCard
                form
                pace=Pace::Quick
                icon="play"
                title=t!(ui.chronicle.founding.quick.title)
                about=t!(ui.chronicle.founding.quick.about)
            />
            <List each=move || ui.game().kept_postmark() key=|postmark| postmark.seed let:postmark>
                <Card icon="share" title=t!(ui.postcard.next_valley) subtitle=postmark.land.name()>
                    <Controls slot>
                        <CommandButton command=Command::KeepPostmark(None) label=t!(ui.postcard.forget) />
                    </Controls>
                </Card>
            </List>
            <Show when=move || can_choose_land && ui.game().kept_postmark().is_none()>
                <LandPanel form />
            </Show>
            {(ages_open > 0).then(|| view! { <AgePanel form ages_open /> })}
            <Footer slot>
                <CommandButton
                    command
                    label=t!(ui.chronicle.founding.found)
                    look=Look::Primary
                    closes_sheet=true
                />
            </Footer>
        </Sheet>
    }
}

#[component]
fn PaceCard(
    form: FoundingForm,
    pace: Pace,
    icon: &'static str,
    title: String,
    about: String,
) -> impl IntoView {
    let choose = move || form.edit(|founding| founding.pace = pace);
    view! { <Card icon title subtitle=about chosen=move || form.get().pace == pace on_press=choose /> }
}

#[component]
fn LandPanel(form: FoundingForm) -> impl IntoView {
    let anywhere = Choice { value: None, label: t!(ui.chronicle.founding.any_land) };
    let lands = Land::all().map(|land| Choice { value: Some(land), label: say(land.name()) });
    let choices: Vec<_> = [anywhere].into_iter().chain(lands).collect();
    let land = move || form.get().land;
    let choose = move |land| form.edit(|founding| founding.land = land);
    view! {
        <Panel>
            <Fields>
                <Select label=t!(ui.chronicle.founding.land) choices value=land on_change=choose />
            </Fields>
            <Line text=move || say(Phrase::from(land().map(phrases::land_effects))) />
        </Panel>
    }
}

#[component]
fn AgePanel(form: FoundingForm, ages_open: u8) -> impl IntoView {
    let choice =
        |age| Choice { value: age, label: t!(ui.chronicle.founding.nth_age, age = u32::from(age) + 1) };
    let choices: Vec<_> = (0..=ages_open).map(choice).collect();
    let age = move || form.get().age;
    let choose = move |age| form.edit(|founding| founding.age = age);
    view! {
        <Panel>
            <Fields>
                <Select label=t!(ui.chronicle.founding.age) choices value=age on_change=choose />
            </Fields>
            <Line text=t!(ui.chronicle.founding.age_terms) />
        </Panel>
    }
}
