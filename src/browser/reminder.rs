//! A calendar file (RFC 5545), the only timed reminder that a page without a server can give.

use emberwire_core::game::Moment;

use super::clock;
use super::transfer::{self, Delivery};

const MAX_LINE_BYTES: usize = 75;

pub fn download_reminder(
    village_seed: u32,
    at: Moment,
    title: &str,
    description: &str,
    done: impl Fn(Delivery) + 'static,
) {
    let text = calendar_file(village_seed, at, clock::now(), title, description);
    transfer::save_files("emberwire-reminder.ics", "text/calendar", vec![text], done);
}

/// One event with an alarm at `at`. The texts may hold anything that a player has typed.
/// Its UID is the village and the time, so that a calendar given it twice keeps one.
pub fn calendar_file(village_seed: u32, at: Moment, now: Moment, title: &str, description: &str) -> String {
    let (at, now, title, description) = (stamp(at), stamp(now), escape(title), escape(description));
    let lines = format!(
        "BEGIN:VCALENDAR\nVERSION:2.0\nPRODID:-//Emberwire//EN\nBEGIN:VEVENT\n\
         UID:emberwire-{village_seed}-{at}\n\
         DTSTAMP:{now}\nDTSTART:{at}\nDURATION:PT5M\nSUMMARY:{title}\nDESCRIPTION:{description}\n\
         BEGIN:VALARM\nACTION:DISPLAY\nDESCRIPTION:{title}\nTRIGGER:PT0M\nEND:VALARM\nEND:VEVENT\nEND:VCALENDAR"
    );
    lines.split('\n').map(fold).collect()
}

/// `20270111T211500Z`.
fn stamp(moment: Moment) -> String {
    let iso = String::from(clock::to_date(moment).to_iso_string());
    iso.chars().take_while(|&c| c != '.').filter(char::is_ascii_alphanumeric).chain(['Z']).collect()
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '\\' | ';' | ',' => escaped.extend(['\\', c]),
            '\n' | '\u{2028}' | '\u{2029}' => escaped.push_str("\\n"),
            _ if c.is_control() => {}
            _ => escaped.push(c),
        }
    }
    escaped
}

/// Breaks between characters, never inside one.
fn fold(line: &str) -> String {
    let (mut folded, mut width) = (String::new(), 0);
    for c in line.chars() {
        if width + c.len_utf8() > MAX_LINE_BYTES {
            folded.push_str("\r\n ");
            width = 1;
        }
        folded.push(c);
        width += c.len_utf8();
    }
    folded + "\r\n"
}
