//! Qat's face, and its line typed letter by letter.

use leptos::prelude::*;

use super::timers::{prefers_stillness, repeat};
use crate::browser::audio::Sound;
use crate::ui::circuit::drawing::{Picture, face};
use crate::ui::kit::{Ui, use_ui};
use crate::words::t;

const LETTER_MILLIS: u32 = 38;

/// A line that Qat is saying.
#[derive(Clone, Copy)]
pub struct Speech {
    line: RwSignal<String>,
    /// How many bytes of it have been typed.
    typed: RwSignal<usize>,
}

impl Speech {
    pub fn new(ui: Ui, in_sight: Memo<bool>) -> Self {
        let speech = Self { line: RwSignal::default(), typed: RwSignal::new(0) };
        repeat(LETTER_MILLIS, move || in_sight.get() && speech.is_typing(), move || speech.type_letter(ui));
        speech
    }

    pub fn say(self, line: String) {
        self.typed.set(if prefers_stillness() { line.len() } else { 0 });
        self.line.set(line);
    }

    pub fn finish(self) {
        self.typed.set(self.line.read_untracked().len());
    }

    fn is_typing(self) -> bool {
        self.typed.get() < self.line.read().len()
    }

    fn type_letter(self, ui: Ui) {
        let typed = self.typed.get();
        let Some(letter) = self.line.read()[typed..].chars().next() else { return };
        self.typed.set(typed + letter.len_utf8());
        if typed.is_multiple_of(2) && letter != ' ' {
            ui.sound(Sound::Letter);
        }
    }
}

#[component]
pub fn Qat(speech: Speech) -> impl IntoView {
    let ui = use_ui();
    let stage = Memo::new(move |_| ui.game().circuit().qat_stage());
    let Speech { line, typed } = speech;
    // The letters to come hold their places unseen, so the line never reflows as it is typed.
    view! {
        <div class="qat" class:typing=move || speech.is_typing() data-live on:click=move |_| speech.finish()>
            <Picture class="qat-face" markup=move || face(stage.get()) />
            <p class="qat-line" aria-hidden="true">
                <span prop:textContent=move || line.read()[..typed.get()].to_owned() />
                <span prop:textContent=move || line.read()[typed.get()..].to_owned() />
            </p>
            <p class="visually-hidden" prop:textContent=move || t!(ui.circuit.qat_says, line = line.get()) />
        </div>
    }
}
