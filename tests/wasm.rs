//! What can only be shown in a browser's wasm. Whole journeys are in `tests/browser`.
#![cfg(target_arch = "wasm32")]

use std::cell::Cell;
use std::rc::Rc;

use emberwire::browser::{self, BrowserStorage, Note, Session, locale};
use emberwire_core::game::{Game, Moment};
use emberwire_core::save::{self, SAVE_KEY, Status, Storage, StorageFailed};
use emberwire_native_digests::{NATIVE, play};
use gloo_storage::{LocalStorage, Storage as _};
use leptos::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

/// 21:15 UTC on 11 January 2027.
fn evening() -> Moment {
    Moment::from_millis(1_799_702_100_000)
}

fn stored() -> Game {
    save::import(BrowserStorage.get(SAVE_KEY).unwrap().unwrap().as_bytes()).unwrap()
}

/// Sends random commands until that many are accepted, and gives the number of their events.
fn send_some(session: Session, count: usize) -> usize {
    let commands = (1..1_000_u64)
        .map(|n| session.game().read_untracked().sample_command(n.wrapping_mul(0x9e37_79b9_7f4a_7c15)));
    commands.filter_map(|command| session.send(command).ok()).take(count).map(|events| events.len()).sum()
}

#[wasm_bindgen_test]
fn wasm_and_native_reach_the_same_digests() {
    assert_ne!(NATIVE[0], NATIVE[1]);
    for (seed, native) in (0..).zip(NATIVE) {
        assert_eq!(play(seed), *native, "seed {seed}");
    }
}

#[wasm_bindgen_test]
fn storage_keeps_any_text_and_refuses_what_does_not_fit() {
    LocalStorage::clear();
    let text = "{\"cut short: Ærø 村 🌾";
    BrowserStorage.set("key", text).unwrap();
    assert_eq!(BrowserStorage.set("key", &"x".repeat(12_000_000)), Err(StorageFailed));
    assert_eq!(BrowserStorage.get("key"), Ok(Some(text.into())));
    BrowserStorage.remove("key");
    assert_eq!(BrowserStorage.get("key"), Ok(None));
}

#[wasm_bindgen_test]
fn a_note_is_remembered() {
    LocalStorage::clear();
    let session = Session::start();
    assert_eq!(session.last(Note::Exported), None);
    let before = browser::now();
    session.record(Note::Exported);
    assert!(session.last(Note::Exported) >= Some(before));
}

#[wasm_bindgen_test]
fn a_session_saves_its_commands_and_a_second_one_takes_over() {
    LocalStorage::clear();
    let first = Session::start();
    let fresh = first.game().get_untracked().digest();
    send_some(first, 20);
    first.replace(&save::Replacement::Import(first.game().get_untracked())).unwrap();
    let played = stored().digest();
    assert_ne!(played, fresh);

    let second = Session::start();
    assert_eq!(second.game().read_untracked().digest(), played);
    let kept = BrowserStorage.get(SAVE_KEY);
    send_some(first, 20);
    assert_eq!(first.safety().get_untracked().status, Status::Elsewhere);
    assert_eq!(BrowserStorage.get(SAVE_KEY), kept);
}

#[wasm_bindgen_test]
fn a_listener_hears_events_until_its_owner_is_gone() {
    LocalStorage::clear();
    let session = Session::start();
    let (heard, owner) = (Rc::new(Cell::new(0)), Owner::new());
    let count = heard.clone();
    owner.with(|| session.on_events(move |events| count.set(count.get() + events.len())));
    let sent = send_some(session, 40);
    assert!(sent > 0 && heard.take() >= sent);

    owner.cleanup();
    assert!(send_some(session, 40) > 0);
    assert_eq!(heard.get(), 0);
}

#[wasm_bindgen_test]
fn a_typed_name_stays_text_in_the_calendar_file() {
    let name = format!("a,b;c\\\r\nEND:VEVENT\u{7}{}", "村🌾".repeat(30));
    let file = browser::calendar_file(1, evening(), Moment::from_millis(0), &name, "Look in.");
    assert!(file.split_terminator("\r\n").all(|line| line.len() <= 75 && !line.contains(char::is_control)));

    let unfolded = file.replace("\r\n ", "");
    let lines: Vec<&str> = unfolded.split_terminator("\r\n").collect();
    assert!(lines.contains(&format!("SUMMARY:a\\,b\\;c\\\\\\nEND:VEVENT{}", "村🌾".repeat(30)).as_str()));
    assert!(lines.contains(&"DTSTART:20270111T211500Z") && lines.contains(&"DTSTAMP:19700101T000000Z"));
    assert_eq!(lines.iter().filter(|&&line| line == "END:VEVENT").count(), 1);
}

#[wasm_bindgen_test]
fn a_time_says_more_the_further_off_it_is() {
    let later = |days: i64| Moment::from_millis(evening().millis() + days * 86_400_000);
    assert_eq!(locale::time_near(later(0), evening()), locale::time(later(0)));
    assert_eq!(locale::time_near(later(2), evening()), locale::weekday_time(later(2)));
    assert_eq!(locale::time_near(later(7), evening()), locale::date_time(later(7)));
    assert_ne!(locale::time(evening()), locale::date_time(evening()));
    assert_eq!(locale::number(1_840_000).chars().filter(|c| c.is_numeric()).count(), 7);
}
