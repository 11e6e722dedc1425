//! Says phrases in the language of the catalogue that the page loaded. See docs/words.md.

use emberwire_core::game::GivenName;
use emberwire_core::phrases::Phrase;
use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Source, ToAnySource};
use wasm_bindgen::prelude::*;

/// A struct for each `ui.` key. One that is never built is a key that nothing says.
#[deny(dead_code)]
pub(crate) mod keys {
    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

// A global and not a snippet, since `words.js` imports a package and the wasm tests are not bundled.
#[wasm_bindgen]
extern "C" {
    /// `load.js` sets these before the app starts.
    #[wasm_bindgen(js_name = emberwireSay)]
    fn say_json(phrase: &str) -> String;

    /// A number, or the word for why there is none.
    #[wasm_bindgen(js_name = emberwireReadNumber)]
    fn read_number(typed: &str) -> JsValue;

    /// Each tag, and then its name.
    #[wasm_bindgen(js_name = emberwireLanguages)]
    fn tags_and_names() -> Vec<String>;

    #[wasm_bindgen(js_name = emberwireChooseLanguage)]
    fn load_language(tag: &str, done: JsValue);
}

pub enum BadNumber {
    Empty,
    NotWhole,
    Unreadable,
}

/// As the device's language writes numbers.
pub fn read_whole_number(typed: &str) -> Result<f64, BadNumber> {
    let read = read_number(typed);
    read.as_f64().ok_or_else(|| match read.as_string().as_deref() {
        Some("empty") => BadNumber::Empty,
        Some("not_whole") => BadNumber::NotWhole,
        _ => BadNumber::Unreadable,
    })
}

pub struct Language {
    pub tag: String,
    /// In itself.
    pub name: String,
}

pub fn languages() -> Vec<Language> {
    tags_and_names().as_chunks().0.iter().cloned().map(|[tag, name]| Language { tag, name }).collect()
}

/// The tag of the one that is spoken. It subscribes to [`choose_language`].
pub fn language() -> String {
    LANGUAGE_CHANGED.with(|changed| changed.track());
    document().document_element().and_then(|root| root.get_attribute("lang")).unwrap_or_default()
}

/// If its catalogue cannot be fetched, the present language stays.
pub fn choose_language(tag: &str, done: impl FnOnce(bool) + 'static) {
    load_language(
        tag,
        Closure::once_into_js(move |has_come: bool| {
            LANGUAGE_CHANGED.with(|changed| changed.notify());
            done(has_come);
        }),
    );
}

thread_local! {
    static LANGUAGE_CHANGED: ArcTrigger = ArcTrigger::new();
    /// Kept here, so that no sentence anywhere can use a name that the player has changed.
    static GIVEN_NAMES: ArcRwSignal<Vec<GivenName>> = ArcRwSignal::default();
}

pub fn use_given_names(names: Vec<GivenName>) {
    GIVEN_NAMES.with(|given| given.set(names));
}

fn given_name(seed: u32) -> Option<GivenName> {
    GIVEN_NAMES.with(|all| {
        // The signal outlives every screen, and would remember each reader for good.
        if let Some(reader) = Observer::get() {
            let names = all.to_any_source();
            on_cleanup(move || names.remove_subscriber(&reader));
        }
        all.read().iter().find(|given| given.seed == seed).cloned()
    })
}

pub fn say(phrase: impl Into<Phrase>) -> String {
    say_phrase(phrase.into())
}

fn say_phrase(mut phrase: Phrase) -> String {
    // Outside a closure there is nothing to keep up to date, and that is no mistake.
    let _zone = leptos::reactive::diagnostics::SpecialNonReactiveZone::enter();
    phrase.use_names(&given_name);
    say_json(&serde_json::to_string(&phrase).expect("a phrase is plain data"))
}

/// The text for a key: `t!(ui.village.title, name = x)`. A name alone is short for `name = name`.
macro_rules! t {
    ($($key_and_arguments:tt)+) => {
        $crate::words::say(emberwire_core::phrase_from!(crate::words::keys; $($key_and_arguments)+))
    };
}
pub(crate) use t;
