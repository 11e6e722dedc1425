//! The strip above every screen. It shows every warning, and otherwise one piece of advice.

use emberwire_core::save::Status;
use leptos::prelude::*;

use super::{Action, Panel, clock, settings, stopped};
use crate::browser::{self, Install, Note, Safety, Session, device, locale, transfer};
use crate::ui::kit::{Card, Cards, Page, Tone};
use crate::ui::{Route, Ui};

const HOUR_MILLIS: i64 = 3_600_000;
const FIRST_ADVICE_MILLIS: i64 = 20 * HOUR_MILLIS;
/// Short of the seven days after which Safari deletes a site's storage.
const ADVICE_EVERY_MILLIS: i64 = 5 * 24 * HOUR_MILLIS;

#[derive(Clone, Copy, PartialEq)]
pub enum Banner {
    WriteFailed,
    Blocked,
    Damaged,
    BackupsFailing,
    Clock,
    CarryOver,
    Update,
    Advice,
}

use Banner::*;

#[component]
pub fn Banners() -> impl IntoView {
    let ui = Ui::get();
    let progress = Memo::new(move |_| {
        ui.session.game().with(|game| (game.is_untouched(), game.clock_behind_millis(), game.ticks()))
    });
    let page = Memo::new(move |_| {
        let (safety, (is_untouched, behind, _)) = (ui.session.safety().get(), progress.get());
        let is_due = |banner: &Banner| {
            !ui.safety.put_off.read().contains(banner)
                && banner.applies(safety, is_untouched, behind.is_some())
        };
        let mut banners: Vec<_> =
            [WriteFailed, Blocked, Damaged, BackupsFailing, Clock].into_iter().filter(is_due).collect();
        if banners.is_empty() && ui.route() != Route::Circuit {
            banners.extend([CarryOver, Update, Advice].into_iter().find(is_due));
        }
        Page::new("", banners.into_iter().filter_map(|banner| untrack(|| banner.card(ui.session))).collect())
    });
    view! { <section class="banners" aria-label="Notices" aria-live="polite"><Cards page /></section> }
}

impl Banner {
    /// What remembers, past a reload, that it was put off.
    pub(super) fn note(self) -> Option<Note> {
        match self {
            Damaged => Some(Note::DamageSeen),
            Advice => Some(Note::AdviceDismissed),
            _ => None,
        }
    }

    fn applies(self, safety: Safety, is_untouched: bool, is_clock_behind: bool) -> bool {
        let is_past = |note: Note, millis| {
            note.last().is_none_or(|then| browser::now().millis_since(then).abs() >= millis)
        };
        match self {
            WriteFailed => safety.status == Status::WriteFailed,
            Blocked => safety.status == Status::Blocked,
            Damaged => {
                let is_unseen = safety.has_damaged && Note::DamageSeen.last().is_none();
                safety.status.is_playing() && (safety.fell_back_to.is_some() || is_unseen)
            }
            Clock => safety.status.is_playing() && is_clock_behind,
            // An update reloads, which only a stored game survives.
            _ if safety.status != Status::Saved => false,
            BackupsFailing => safety.are_backups_failing,
            CarryOver => device::is_ios_app() && is_untouched,
            Update => safety.update_is_ready,
            Advice => {
                !is_untouched
                    && is_past(Note::FirstSeen, FIRST_ADVICE_MILLIS)
                    && is_past(Note::Exported, ADVICE_EVERY_MILLIS)
                    && is_past(Note::AdviceDismissed, ADVICE_EVERY_MILLIS)
            }
        }
    }

    fn card(self, session: Session) -> Option<Card> {
        let safety = session.safety().get();
        let card = match self {
            Clock => clock::card(session)?,
            WriteFailed | Blocked | BackupsFailing => {
                settings::storage(safety).button(Panel::Export.button("Export").primary())
            }
            Damaged => damaged(safety).toned_line(&stopped::fault(session), Tone::Quiet),
            CarryOver => {
                let card = Card::icon("upload", "Played in the browser?")
                    .line("Your village may have stayed there. Copy its code from Settings in the browser, and bring it here.");
                card.button(match transfer::can_paste() {
                    true => Action::CarryOver.button("Paste my village").primary(),
                    false => Action::OpenImport.button("Import").primary(),
                })
            }
            Update => settings::update(),
            Advice => {
                let risk = match safety.install {
                    Install::Installed => "Removing the app or clearing the browser's data can delete it.",
                    _ => "A browser may clear it after a week away. Installing makes that less likely.",
                };
                let card = Card::icon("download", "Keep your village safe")
                    .line(&format!("{risk} An export is a copy that you keep."));
                let install = settings::install_button(safety.install).map(|button| button.primary());
                install.into_iter().chain([Panel::Export.button("Export")]).fold(card, Card::button)
            }
        };
        // A failing save is never out of sight, as it would not be known to have failed again.
        let card = Card { key: (self as u8).to_string(), ..card.look("notice") };
        Some(match self {
            WriteFailed => card,
            _ => card.control(Action::PutOff(self).button("Dismiss").only_icon("close")),
        })
    }
}

fn damaged(safety: Safety) -> Card {
    let title = if safety.has_damaged { "The save was damaged" } else { "The save was missing" };
    let card = Card::icon("warning", title).tone(Tone::Bad).line(&match safety.fell_back_to {
        Some(taken) => format!("The backup from {} has taken its place.", locale::date_time(taken)),
        None => "It has been set aside, and the game that you see is stored in its place.".into(),
    });
    if safety.has_damaged {
        card.button(Action::DownloadUnreadable.button("Download the damaged save"))
    } else {
        card
    }
}
