//! The one dialog that shows the top sheet. A swipe down, Back, Escape or a tap outside closes it.

use leptos::ev::{Event, MouseEvent, PointerEvent};
use leptos::html::{Dialog, Div};
use leptos::prelude::*;

use super::feedback::Toast;
use crate::ui::kit::{Button, Cards, Page, buttons};
use crate::ui::{Intent, Ui};

const SWIPE_PIXELS: i32 = 70;

#[component]
pub fn Sheets() -> impl IntoView {
    let ui = Ui::get();
    let (dialog, body) = (NodeRef::<Dialog>::new(), NodeRef::<Div>::new());
    let page = Memo::new(move |_| {
        ui.top_sheet().map_or_else(Page::default, |sheet| ui.with_view(&|view| sheet.page(view)))
    });
    Effect::new(move || {
        let (Some(dialog), Some(body)) = (dialog.get(), body.get()) else { return };
        match (ui.is_covered(), dialog.open()) {
            (true, false) => _ = dialog.show_modal(),
            (false, true) => dialog.close(),
            _ => {}
        }
        // A new sheet is read from its top, and the button that opened it may be gone.
        if dialog.open() {
            body.set_scroll_top(0);
            _ = body.focus();
        }
    });

    let (grabbed_at, pulled) = (StoredValue::new(None::<i32>), RwSignal::new(0));
    let grab = move |event: PointerEvent| {
        grabbed_at.set_value(Some(event.client_y()));
        _ = event_target::<web_sys::Element>(&event).set_pointer_capture(event.pointer_id());
    };
    let pull = move |event: PointerEvent| {
        grabbed_at.get_value().inspect(|start| pulled.set((event.client_y() - start).max(0)));
    };
    let release = move |_: PointerEvent| {
        if pulled.get_untracked() > SWIPE_PIXELS {
            ui.close();
        }
        grabbed_at.set_value(None);
        pulled.set(0);
    };
    let cancel = move |event: Event| {
        // A file input's `cancel` bubbles up to here when its picker is dismissed.
        if event.target() == event.current_target() {
            event.prevent_default();
            ui.close();
        }
    };
    // A second Escape closes a dialog whatever the page says, even over a game that has stopped.
    let reopen = move |_: Event| {
        if untrack(|| ui.is_covered()) {
            _ = dialog.get_untracked().map(|dialog| dialog.show_modal());
        }
    };
    let tap_outside = move |event: MouseEvent| {
        if event.target() == event.current_target() {
            ui.close();
        }
    };
    view! {
        <dialog node_ref=dialog aria-labelledby="sheet-title" on:cancel=cancel on:close=reopen on:click=tap_outside>
            <div class="sheet" style:translate=move || format!("0 {}px", pulled.get())>
                <div class="sheet-top">
                    <div class="titles" on:pointerdown=grab on:pointermove=pull on:pointerup=release on:pointercancel=release>
                        <h2 id="sheet-title" dir="auto">{move || page.with(|page| page.title.clone())}</h2>
                        <p>{move || page.with(|page| page.subtitle.clone())}</p>
                    </div>
                    {buttons(ui, vec![Button::new("Close", Intent::Close).only_icon("close")])}
                </div>
                <div class="sheet-body" tabindex="0" node_ref=body><Cards page /></div>
                <div class="footer buttons">{move || buttons(ui, page.with(|page| page.footer.clone()))}</div>
            </div>
            <Toast is_in_sheet=true />
        </dialog>
    }
}
