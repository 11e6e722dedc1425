//! Where the keyboard's focus goes as sheets come and go.
//!
//! A modal `<dialog>` would do this, but it restyles the whole page before the sheet's first frame.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

fn focused() -> Option<HtmlElement> {
    document().active_element()?.dyn_into().ok()
}

#[wasm_bindgen]
extern "C" {
    type Focusable;

    #[wasm_bindgen(method)]
    fn focus(this: &Focusable, options: &JsValue);
}

/// A sticky control lies within its scroller's padding, so a plain `focus` would scroll the page under it.
fn focus_in_place(element: &HtmlElement) {
    let options = js_sys::JSON::parse(r#"{"preventScroll":true}"#).unwrap_or_default();
    element.unchecked_ref::<Focusable>().focus(&options);
}

fn after_next_frame(action: impl FnOnce() + 'static) {
    request_animation_frame(move || set_timeout(action, std::time::Duration::ZERO));
}

/// Once a sheet that is closing has given the page back, and the focus with it.
pub fn once_uncovered(action: impl FnOnce() + 'static) {
    after_next_frame(|| after_next_frame(action));
}

/// Makes `page` inert while it is covered, and then gives the focus back to what had it.
pub(super) fn cover_while(page: NodeRef<Div>, is_covered: impl Fn() -> bool + Copy + 'static) {
    let opener = StoredValue::new_local(None::<HtmlElement>);
    Effect::new(move |was_covered: Option<bool>| {
        let is_covered_now = is_covered();
        if is_covered_now && was_covered != Some(true) {
            opener.set_value(focused());
        }
        after_next_frame(move || {
            let (Some(page), is_covered) = (page.get_untracked(), untrack(is_covered)) else { return };
            _ = page.toggle_attribute_with_force("inert", is_covered);
            if !is_covered && let Some(opener) = opener.write_value().take() {
                focus_in_place(&opener);
            }
        });
        is_covered_now
    });
}

/// Focuses `body` each time that its sheet comes to the top.
pub(super) fn take_while_on_top(body: NodeRef<Div>, is_on_top: impl Fn() -> bool + 'static) {
    Effect::new(move |was_on_top: Option<bool>| {
        let is_on_top = is_on_top();
        if is_on_top && was_on_top != Some(true) {
            // Focusing forces a layout, which the frame is about to do anyway.
            request_animation_frame(move || _ = body.try_get_untracked().flatten().map(|body| body.focus()));
        }
        is_on_top
    });
}
