//! What is said while the device's clock is behind the village.

use emberwire_core::game::{Command, Game};
use emberwire_core::save::Replacement;
use emberwire_core::words;
use leptos::prelude::*;

use super::Panel;
use crate::browser::{self, Session, locale};
use crate::ui::Sheet;
use crate::ui::kit::{Button, Card, Tone};

pub(super) fn card(session: Session) -> Option<Card> {
    let behind = words::duration(session.game().with(Game::clock_behind_millis)?);
    let mut card = Card::icon("warning", "The clock has gone back").tone(Tone::Gold).line(&format!(
        "It is {behind} behind your village. Nothing is lost, and it is safe to put the clock right. Until then the village lives only while you watch."
    ));
    if let Some(backup) = session.before_clock_ran_ahead() {
        let (name, then) = (words::village_name(&backup.game), locale::date_time(backup.taken_at));
        card = card
            .line(&format!("If the clock was ahead until now, you can have {name} back as it was on {then}."))
            .button(
                Panel::Preview(Replacement::UndoClock(backup).into()).button("See it as it was").primary(),
            );
    }
    let trust = Sheet::Confirm {
        question: format!("Is today {}?", locale::date(browser::now())),
        terms: "If so, the village will live while you are away again. If the clock is wrong, putting it right would then count as an absence.".into(),
        label: "It is".into(),
        command: Command::TrustClock,
    };
    Some(card.button(Button::opening("The clock is right", trust)))
}
