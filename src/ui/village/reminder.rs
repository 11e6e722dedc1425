//! What to do with the calendar file that "Remind me" gives.

use emberwire_core::game::Moment;

use crate::browser::device;
use crate::ui::View;
use crate::ui::kit::{Card, Page};

pub fn reminder_steps(view: &View, at: Moment) -> Page {
    let adding = match device::is_ios() {
        true => "If Calendar did not open, mail the file to yourself and tap it in Mail.",
        false => "Open emberwire-reminder.ics from your downloads, and choose your calendar.",
    };
    let cards = vec![
        Card::icon("calendar", "1. Add the file to your calendar").line(adding),
        Card::icon("clock", "2. Check its alert")
            .line("Some calendars drop the alert. If yours has, add one, or set an alarm on your clock."),
    ];
    Page::new("Set the reminder", cards).subtitle(&format!("Look in {}.", view.when(at)))
}
