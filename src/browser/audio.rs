//! Sound effects, made from a table of notes, and vibration. Where either is missing, nothing happens.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Timeout;
use js_sys::{Promise, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

use super::{device, page};

/// A running context keeps the audio hardware awake, so it rests after this long without a sound.
const IDLE_MS: u32 = 8_000;
/// A sound waits this long, this many times, for the context to wake. Later it would be confusing.
const WAKE_POLL_MS: u32 = 15;
const WAKE_POLLS: u8 = 20;
/// Lets the audio thread see a note before it is due, so that its start is not clipped.
const LEAD_SECONDS: f64 = 0.01;
const ATTACK_SECONDS: f64 = 0.006;
/// An exponential fade cannot reach zero.
const SILENCE: f32 = 0.0001;

/// Something that the player hears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Tap,
    Refuse,
    Tick,
    Build,
    Finished,
    Coin,
    Spell,
    Blessing,
    Arrive,
    Leave,
    Omen,
    Death,
    Achievement,
    Select,
    Place,
    Lift,
    Spark,
    Bonus,
    Fuse,
    Win,
    Fail,
    Shatter,
    Letter,
}

/// How a note is played.
#[derive(Clone, Copy)]
enum Voice {
    /// Pure, with a faint overtone.
    Bell,
    Pluck,
    /// Drops in pitch, like a tap on wood.
    Knock,
    /// Rises in pitch.
    Chirp,
    Rasp,
}

/// One oscillator of a voice: its wave, its start and end pitch as multiples of the note's, and its level.
type Partial = (OscillatorType, f32, f32, f32);

impl Voice {
    fn partials(self) -> &'static [Partial] {
        use OscillatorType::{Sawtooth, Sine, Triangle};
        match self {
            Self::Bell => &[(Sine, 1.0, 1.0, 0.8), (Sine, 3.0, 3.0, 0.1)],
            Self::Pluck => &[(Triangle, 1.0, 1.0, 1.0)],
            Self::Knock => &[(Triangle, 1.0, 0.5, 1.0)],
            Self::Chirp => &[(Sine, 1.0, 1.5, 0.8)],
            Self::Rasp => &[(Sawtooth, 1.0, 0.4, 0.4), (Sawtooth, 1.07, 0.5, 0.3)],
        }
    }
}

/// Notes of one voice and length, played in turn.
struct Phrase {
    voice: Voice,
    /// MIDI numbers: 60 is middle C.
    notes: &'static [u8],
    step_ms: u16,
    ring_ms: u16,
    level_percent: u8,
}

impl Sound {
    /// Good news keeps to C major's pentatonic scale, so that sounds which overlap agree.
    fn phrase(self) -> Phrase {
        use Voice::{Bell, Chirp, Knock, Pluck, Rasp};
        let (voice, notes, step_ms, ring_ms, level_percent): (_, &[u8], _, _, _) = match self {
            Self::Tap => (Knock, &[79], 0, 60, 20),
            Self::Refuse => (Pluck, &[58, 55], 90, 160, 32),
            Self::Tick => (Bell, &[79, 84], 110, 400, 10),
            Self::Build => (Knock, &[67, 67, 72], 120, 110, 40),
            Self::Finished => (Pluck, &[67, 72, 76, 79], 85, 550, 26),
            Self::Coin => (Bell, &[88, 93], 65, 380, 18),
            Self::Spell => (Chirp, &[72, 76, 79, 84, 88, 91], 50, 450, 14),
            Self::Blessing => (Bell, &[76, 79, 86, 84], 130, 1100, 18),
            Self::Arrive => (Pluck, &[72, 79], 120, 420, 26),
            Self::Leave => (Pluck, &[69, 65, 62], 180, 550, 26),
            Self::Omen => (Bell, &[57, 51, 57, 51], 330, 1400, 36),
            Self::Death => (Bell, &[64, 60, 59, 57, 45], 450, 2200, 34),
            Self::Achievement => (Bell, &[72, 76, 79, 84, 79, 84, 88], 90, 800, 18),
            Self::Select => (Bell, &[81], 0, 90, 16),
            Self::Place => (Knock, &[64, 76], 35, 100, 34),
            Self::Lift => (Chirp, &[67], 0, 130, 24),
            Self::Spark => (Chirp, &[88], 0, 60, 9),
            Self::Bonus => (Bell, &[84, 88, 91], 60, 550, 18),
            Self::Fuse => (Rasp, &[57, 64, 45], 45, 240, 24),
            Self::Win => (Bell, &[60, 67, 72, 76, 79, 84], 95, 1300, 20),
            Self::Fail => (Pluck, &[63, 60, 56, 55], 190, 700, 28),
            Self::Shatter => (Bell, &[98, 91, 100, 88, 95, 86, 93], 32, 200, 10),
            Self::Letter => (Pluck, &[74], 0, 35, 7),
        };
        Phrase { voice, notes, step_ms, ring_ms, level_percent }
    }

    /// Sounds that repeat quickly, or come unasked every tick, are not felt.
    fn buzz_ms(self) -> Option<u32> {
        match self {
            Self::Tick | Self::Spark | Self::Letter => None,
            Self::Refuse | Self::Leave | Self::Shatter => Some(35),
            Self::Win | Self::Achievement | Self::Finished => Some(50),
            Self::Fuse | Self::Fail | Self::Omen | Self::Death => Some(110),
            _ => Some(10),
        }
    }
}

thread_local! {
    static CONTEXT: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
    static IDLE_TIMER: Cell<Option<Timeout>> = const { Cell::new(None) };
    static GESTURE_SEEN: Cell<bool> = const { Cell::new(false) };
    static WATCHES_HIDING: Cell<bool> = const { Cell::new(false) };
    static IGNORE: Closure<dyn FnMut(JsValue)> = Closure::new(|_| ());
}

/// Plays a sound, unless the page is hidden or the player has not yet touched it.
pub fn play(sound: Sound, volume_percent: u8) {
    if volume_percent == 0 || !is_welcome() {
        return;
    }
    let Some(context) = context() else { return };
    if context.state() != AudioContextState::Running {
        let_settle(context.resume());
    }
    let resting = context.clone();
    // Replacing the timer cancels the last one.
    IDLE_TIMER.set(Some(Timeout::new(IDLE_MS, move || let_settle(resting.suspend()))));
    play_when_awake(context, sound, f32::from(volume_percent.min(100)) / 100.0, WAKE_POLLS);
}

/// Vibrates to match a sound, on devices that can.
pub fn buzz(sound: Sound) {
    let (Some(window), Some(duration_ms)) = (web_sys::window(), sound.buzz_ms()) else { return };
    if is_welcome() && device::can_vibrate() {
        window.navigator().vibrate_with_duration(duration_ms);
    }
}

/// Browsers log a warning for audio or vibration that comes before the first gesture.
fn is_welcome() -> bool {
    let Some(window) = web_sys::window() else { return false };
    let activated = property(&property(&window.navigator(), "userActivation"), "hasBeenActive").as_bool();
    let activated = activated.unwrap_or_else(|| {
        // Older browsers do not say, so look at the event being handled.
        let event = property(&property(&window, "event"), "type").as_string();
        GESTURE_SEEN.get() || matches!(event.as_deref(), Some("click" | "pointerup" | "keydown"))
    });
    GESTURE_SEEN.set(activated);
    activated && window.document().is_some_and(|document| !document.hidden())
}

fn context() -> Option<AudioContext> {
    if !WATCHES_HIDING.replace(true) {
        page::listen(&leptos::prelude::document(), "visibilitychange", || {
            if !page::is_visible() {
                drop_context();
            }
        });
    }
    // A phone call leaves it "interrupted" on iOS, without hiding the page.
    let state = CONTEXT.with_borrow(|context| context.as_ref().map(AudioContext::state));
    if !matches!(state, Some(AudioContextState::Running | AudioContextState::Suspended)) {
        drop_context();
    }
    CONTEXT.with_borrow_mut(|context| {
        if context.is_none() {
            // On iOS an ambient session obeys the silent switch and leaves the player's music playing.
            let session = property(&web_sys::window()?.navigator(), "audioSession");
            if session.is_object() {
                _ = Reflect::set(&session, &"type".into(), &"ambient".into());
            }
            *context = AudioContext::new().ok();
        }
        context.clone()
    })
}

/// After a switch of apps on iOS a context may never wake, or run with a frozen clock. A new one works.
fn drop_context() {
    IDLE_TIMER.set(None);
    if let Some(context) = CONTEXT.take() {
        let_settle(context.close());
    }
}

/// Polls, as `resume` may never settle, and notes queued on a stopped clock would all sound at once later.
fn play_when_awake(context: AudioContext, sound: Sound, volume: f32, polls_left: u8) {
    if context.state() == AudioContextState::Running {
        _ = schedule(&context, &sound.phrase(), volume);
    } else if polls_left > 0 {
        Timeout::new(WAKE_POLL_MS, move || play_when_awake(context, sound, volume, polls_left - 1)).forget();
    }
}

fn schedule(context: &AudioContext, phrase: &Phrase, volume: f32) -> Result<(), JsValue> {
    // Squared, because the ear hears a straight slider as all at one end.
    let level = volume * volume * f32::from(phrase.level_percent) / 100.0;
    let mut start = context.current_time() + LEAD_SECONDS;
    for &note in phrase.notes {
        let hertz = 440.0 * js_sys::Math::pow(2.0, (f64::from(note) - 69.0) / 12.0) as f32;
        let end = start + f64::from(phrase.ring_ms) / 1000.0;
        for &(wave, from, to, share) in phrase.voice.partials() {
            let oscillator = context.create_oscillator()?;
            oscillator.set_type(wave);
            oscillator
                .frequency()
                .set_value_at_time(hertz * from, start)?
                .exponential_ramp_to_value_at_time(hertz * to, end)?;
            let envelope = context.create_gain()?;
            envelope
                .gain()
                .set_value_at_time(0.0, start)?
                .linear_ramp_to_value_at_time(level * share, start + ATTACK_SECONDS)?
                .exponential_ramp_to_value_at_time(SILENCE, end)?;
            oscillator.connect_with_audio_node(&envelope)?.connect_with_audio_node(&context.destination())?;
            oscillator.start_with_when(start)?;
            oscillator.stop_with_when(end)?;
        }
        start += f64::from(phrase.step_ms) / 1000.0;
    }
    Ok(())
}

/// A rejected promise that nobody catches is logged as an error.
fn let_settle(promise: Result<Promise, JsValue>) {
    if let Ok(promise) = promise {
        IGNORE.with(|ignore| _ = promise.catch(ignore));
    }
}

/// `undefined` where the browser lacks the property or its owner.
fn property(owner: &JsValue, name: &str) -> JsValue {
    Reflect::get(owner, &name.into()).unwrap_or(JsValue::UNDEFINED)
}
