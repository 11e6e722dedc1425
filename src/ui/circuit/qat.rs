//! Qat's face, and its line typed letter by letter.

use std::rc::Rc;

use leptos::prelude::*;

use super::timers::{prefers_stillness, repeat};
use super::widgets::picture;
use crate::browser::audio::Sound;
use crate::ui::Ui;

const LETTER_MILLIS: u32 = 38;

/// The first and last stage at which a feature shows, and its markup.
type Feature = (u8, u8, &'static str);

/// One eye, about its own centre. These blink.
const EYE: &[Feature] = &[
    (
        0,
        0,
        r#"<path class="faint" d="M-20 0h7m26 0h7"/><g class="gaze"><path class="solid" d="M-4-2h8v4h-8z"/></g>"#,
    ),
    (1, 1, r#"<path d="M-28 0h10m36 0h10"/><g class="gaze"><path class="solid" d="M-6-6H6V6H-6z"/></g>"#),
    (2, 2, r#"<path d="M-32 0-16-11h32L32 0 16 10h-32z"/><g class="gaze"><circle class="solid" r="5"/></g>"#),
    (3, 6, r#"<path class="halo" d="M-34 0Q0-34 34 0 0 27-34 0z"/><path d="M-34 0Q0-34 34 0 0 27-34 0z"/>"#),
    (3, 3, r#"<g class="gaze"><circle class="solid" cy="-1" r="9"/></g>"#),
    (
        4,
        6,
        r#"<g class="gaze"><circle class="solid" cy="-2" r="11"/><circle class="pupil" cy="-2" r="5"/><circle class="glint" cx="4" cy="-6" r="2.5"/></g>"#,
    ),
];

/// The left half of the rest of the face.
const CHEEK: &[Feature] = &[
    (
        1,
        6,
        r#"<path class="trace" d="M-90 0h-34l-16 16h-38"/><circle class="trace" cx="-181" cy="16" r="3"/>"#,
    ),
    (
        3,
        6,
        r#"<path class="trace" d="M-92-10h-16l-12-12h-30"/><circle class="trace" cx="-153" cy="-22" r="3"/>"#,
    ),
    (4, 6, r#"<path d="M-80-21q24-15 52-7"/>"#),
    (5, 6, r#"<path class="faint" d="M-22-27q14 6 14 26l-3 13q4 6 11 6M-74 20h14l6 6"/>"#),
    (6, 6, r#"<path d="M-24 27q10 9 24 9"/><path class="faint" d="M-98-30q-4 44 34 66M-86-8l-7-6"/>"#),
];

/// A line that Qat is saying.
#[derive(Clone, Copy)]
pub(super) struct Speech {
    line: RwSignal<String>,
    /// How many bytes of it have been typed.
    typed: RwSignal<usize>,
}

impl Speech {
    pub(super) fn new(ui: Ui, in_sight: Memo<bool>) -> Self {
        let speech = Self { line: RwSignal::default(), typed: RwSignal::new(0) };
        let type_letter = move || {
            let typed = speech.typed.get();
            let Some(letter) = speech.line.read()[typed..].chars().next() else { return };
            speech.typed.set(typed + letter.len_utf8());
            if typed.is_multiple_of(2) && letter != ' ' {
                ui.sound(Sound::Letter);
            }
        };
        repeat(LETTER_MILLIS, Box::new(move || in_sight.get() && speech.is_typing()), Rc::new(type_letter));
        speech
    }

    pub(super) fn say(self, line: &str) {
        self.typed.set(if prefers_stillness() { line.len() } else { 0 });
        self.line.set(line.into());
    }

    pub(super) fn finish(self) {
        self.typed.set(self.line.read_untracked().len());
    }

    fn is_typing(self) -> bool {
        self.typed.get() < self.line.read().len()
    }
}

/// The eyes follow `--look-x` and `--look-y`, from -1 to 1.
pub(super) fn qat(speech: Speech) -> AnyView {
    let game = Ui::get().session.game();
    let Speech { line, typed } = speech;
    // The letters to come hold their places unseen, so the line never reflows as it is typed.
    view! {
        <div class="qat" class:typing=move || speech.is_typing() on:click=move |_| speech.finish()>
            {picture("qat-face", Box::new(move || face(game.read().circuit().qat_stage())))}
            <p class="qat-line" aria-hidden="true">
                <span>{move || line.read()[..typed.get()].to_owned()}</span>
                <span>{move || line.read()[typed.get()..].to_owned()}</span>
            </p>
            <p class="visually-hidden">{move || ["Qat: ", &line.read()].concat()}</p>
        </div>
    }
    .into_any()
}

fn face(stage: u8) -> String {
    let at_stage = |features: &[Feature]| -> String {
        features
            .iter()
            .filter(|(first, last, _)| (*first..=*last).contains(&stage))
            .map(|part| part.2)
            .collect()
    };
    let (eye, cheek, frame) = (at_stage(EYE), at_stage(CHEEK), r#"viewBox="-190 -40 380 80""#);
    format!(
        r#"<svg {frame}>{cheek}<g transform="scale(-1 1)">{cheek}</g></svg><svg class="eyes stage-{stage}" {frame}><g transform="translate(-52)">{eye}</g><g transform="translate(52)">{eye}</g></svg>"#
    )
}
