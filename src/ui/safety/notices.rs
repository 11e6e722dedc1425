//! The strip above every screen. It shows every warning, and otherwise one piece of advice.

use emberwire_core::save::Status;
use leptos::prelude::*;

use super::clock::ClockCard;
use super::export::ExportButton;
use super::import;
use super::install::{InstallButton, UpdateCard, can_install};
use super::storage::{DamageCard, Trouble, TroubleCard};
use crate::browser::{self, Install, Note, device, transfer};
use crate::ui::kit::{Button, Buttons, Card, Controls, Frame, Line, List, Look, Route, Ui, use_ui};
use crate::words::t;

const HOUR_MILLIS: i64 = 3_600_000;
const FIRST_ADVICE_MILLIS: i64 = 20 * HOUR_MILLIS;
/// Short of the seven days after which Safari deletes a site's storage.
const ADVICE_EVERY_MILLIS: i64 = 5 * 24 * HOUR_MILLIS;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Notice {
    Storage(Trouble),
    Damage,
    Clock,
    CarryOver,
    Update,
    KeepSafe,
}

#[component]
pub fn Notices() -> impl IntoView {
    let ui = use_ui();
    let put_off = RwSignal::new(Vec::new());
    // The game changes at each burst of a puzzle, and the notes are read from storage.
    let progress = Memo::new(move |_| {
        let game = ui.game();
        (game.is_untouched(), game.clock_behind_millis().is_some(), game.ticks())
    });
    let due = move || {
        let (is_untouched, is_clock_behind, _) = progress.get();
        let is_new = |notice: &Notice| !put_off.read().contains(notice);
        let mut due: Vec<_> = warnings(ui, is_clock_behind).filter(is_new).collect();
        if due.is_empty() {
            due.extend(advice(ui, is_untouched).find(is_new));
        }
        due
    };
    view! {
        <section class="notices" aria-label=t!(ui.safety.notices.name) aria-live="polite">
            <List each=due key=|notice| format!("{notice:?}") let:notice>
                <NoticeCard notice put_off />
            </List>
        </section>
    }
}

fn warnings(ui: Ui, is_clock_behind: bool) -> impl Iterator<Item = Notice> {
    let safety = ui.session.safety().get();
    let is_damage_news =
        safety.fell_back_to.is_some() || (safety.has_damaged && ui.session.last(Note::DamageSeen).is_none());
    let warnings = [
        Trouble::of(safety).map(Notice::Storage),
        is_damage_news.then_some(Notice::Damage),
        is_clock_behind.then_some(Notice::Clock),
    ];
    warnings.into_iter().flatten().filter(move |_| safety.status.is_playing())
}

fn advice(ui: Ui, is_untouched: bool) -> impl Iterator<Item = Notice> {
    let safety = ui.session.safety().get();
    let is_past = |note, millis| {
        ui.session.last(note).is_none_or(|then| browser::now().millis_since(then).abs() >= millis)
    };
    let needs_a_copy = !is_untouched
        && ui.game_untracked().last_night().is_none()
        && is_past(Note::FirstSeen, FIRST_ADVICE_MILLIS)
        && is_past(Note::Exported, ADVICE_EVERY_MILLIS)
        && is_past(Note::AdviceDismissed, ADVICE_EVERY_MILLIS);
    let advice = [
        (device::is_ios_app() && is_untouched).then_some(Notice::CarryOver),
        safety.update_is_ready.then_some(Notice::Update),
        needs_a_copy.then_some(Notice::KeepSafe),
    ];
    // An update reloads, which only a stored game survives.
    let may_interrupt = safety.status == Status::Saved && ui.route() != Route::Circuit;
    advice.into_iter().flatten().filter(move |_| may_interrupt)
}

#[component]
fn NoticeCard(notice: Notice, put_off: RwSignal<Vec<Notice>>) -> impl IntoView {
    let ui = use_ui();
    let dismiss = move || {
        put_off.write().push(notice);
        // These two stay put off past a reload.
        match notice {
            Notice::Damage => ui.session.record(Note::DamageSeen),
            Notice::KeepSafe => ui.session.record(Note::AdviceDismissed),
            Notice::Storage(_) | Notice::Clock | Notice::CarryOver | Notice::Update => {}
        }
    };
    // Drawn among the card's controls, where it learns the title.
    let dismiss = move || {
        let label = t!(ui.safety.notices.dismiss);
        view! { <Button label icon="close" look=Look::IconOnly names_card=true on_press=dismiss /> }
    };
    match notice {
        // A failing save is never out of sight, as it would not be known to have failed again.
        Notice::Storage(trouble @ Trouble::WriteFailed) => view! { <TroubleCard trouble /> }.into_any(),
        Notice::Storage(trouble) => view! { <TroubleCard trouble>{dismiss()}</TroubleCard> }.into_any(),
        Notice::Damage => view! { <DamageCard>{dismiss()}</DamageCard> }.into_any(),
        Notice::Clock => view! { <ClockCard>{dismiss()}</ClockCard> }.into_any(),
        Notice::CarryOver => view! { <CarryOverCard>{dismiss()}</CarryOverCard> }.into_any(),
        Notice::Update => view! { <UpdateCard>{dismiss()}</UpdateCard> }.into_any(),
        Notice::KeepSafe => view! { <KeepSafeCard>{dismiss()}</KeepSafeCard> }.into_any(),
    }
}

#[component]
fn CarryOverCard(children: Children) -> impl IntoView {
    let ui = use_ui();
    let (label, bring): (_, fn(Ui)) = match transfer::can_paste() {
        true => (t!(ui.safety.carry_over.paste), import::carry_over),
        false => (t!(ui.safety.import.title), import::open),
    };
    view! {
        <Card icon="upload" title=t!(ui.safety.carry_over.title) frame=Frame::Notice>
            <Controls slot>{children()}</Controls>
            <Line text=t!(ui.safety.carry_over.text) />
            <Buttons>
                <Button label look=Look::Primary on_press=move || bring(ui) />
            </Buttons>
        </Card>
    }
}

#[component]
fn KeepSafeCard(children: Children) -> impl IntoView {
    let ui = use_ui();
    let text = move || match ui.session.safety().read().install {
        Install::Installed => t!(ui.safety.keep_safe.installed),
        Install::Offered | Install::ByHand | Install::Unavailable => t!(ui.safety.keep_safe.in_browser),
    };
    view! {
        <Card icon="download" title=t!(ui.safety.keep_safe.title) frame=Frame::Notice>
            <Controls slot>{children()}</Controls>
            <Line text />
            <Buttons>
                <Show when=move || can_install(ui)>
                    <InstallButton look=Look::Primary />
                </Show>
                <ExportButton label=t!(ui.safety.export.title) />
            </Buttons>
        </Card>
    }
}
