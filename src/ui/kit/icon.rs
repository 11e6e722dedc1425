//! Icons and the gods' emblems, from `assets/art.svg`. Both are decoration: the words beside them carry the meaning.

use leptos::prelude::*;

/// The sprite's address, up to the id of a drawing.
pub const SPRITE: &str = "#";

/// The stroke icon `i-{name}`, in the colour of the text around it.
#[component]
pub fn Icon(name: &'static str) -> impl IntoView {
    view! { <svg class="icon" aria-hidden="true"><use href=format!("{SPRITE}i-{name}") /></svg> }
}

/// The coloured emblem `god-{key}`.
#[component]
pub fn Emblem(key: &'static str) -> impl IntoView {
    view! { <svg class="emblem" aria-hidden="true"><use href=format!("{SPRITE}god-{key}") /></svg> }
}

#[cfg(test)]
mod tests {
    use emberwire_core::village::{Building, Good, Omen};
    use wasm_bindgen_test::wasm_bindgen_test;

    #[wasm_bindgen_test(unsupported = test)]
    fn every_building_omen_and_good_has_an_icon() {
        let keys = Building::all().map(Building::key).chain(Omen::all().map(Omen::key));
        for key in keys.chain(Good::all().map(Good::key)) {
            assert!(include_str!("../../../assets/art.svg").contains(&format!("id=\"i-{key}\"")), "{key}");
        }
    }
}
