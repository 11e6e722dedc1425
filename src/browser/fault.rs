//! After a panic nothing in memory can be trusted: `recovery.js` takes the page, and no more is written.

use std::cell::Cell;

use js_sys::Array;
use leptos::prelude::{document, window};
use web_sys::{CustomEvent, CustomEventInit};

type Rescue = Box<dyn Fn() -> Option<String>>;

thread_local!(static RESCUE: Cell<Option<Rescue>> = const { Cell::new(None) });

/// Says where the recovery page gets the last good save when storage does not hold it.
pub(super) fn set_rescue(rescue: Rescue) {
    RESCUE.set(Some(rescue));
}

pub(super) fn catch_panics() {
    let earlier_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        earlier_hook(panic);
        let fault = panic.to_string();
        leptos::leptos_dom::logging::console_error(&fault);
        let init = CustomEventInit::new();
        init.set_detail(&Array::of2(&fault.into(), &RESCUE.take().and_then(|rescue| rescue()).into()));
        if let Ok(event) = CustomEvent::new_with_event_init_dict("emberwire-panic", &init) {
            let _ = window().dispatch_event(&event);
        }
    }));
}

/// The mark is on the page and not in Rust, because a trap runs no panic hook.
pub(super) fn is_halted() -> bool {
    document().document_element().is_some_and(|root| root.has_attribute("data-halted"))
}
