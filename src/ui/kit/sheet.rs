//! A sheet rises over the screen. A swipe down, Back, Escape or a tap outside closes it.

use leptos::ev::{MouseEvent, PointerEvent};
use leptos::prelude::*;
use web_sys::Element;

use super::sheet_stack::{Dismissal, SheetHandle};
use super::{Button, Footer, Live, Look, Note, Toast, focus, use_sheet};
use crate::words::t;

const SWIPE_PIXELS: i32 = 70;

fn this_sheet() -> SheetHandle {
    use_sheet().expect("a sheet is opened through `Ui::sheets`")
}

#[component]
pub fn Sheet(
    #[prop(into)] title: Live<String>,
    #[prop(optional, into)] subtitle: Live<String>,
    /// Fills the height, for content that shrinks as the player types.
    #[prop(optional)]
    tall: bool,
    #[prop(optional)] footer: Option<Footer>,
    children: Children,
) -> impl IntoView {
    let sheet = this_sheet();
    let can_close = !matches!(sheet.dismissal, Dismissal::Refused);
    let (title_id, body) = (format!("sheet-title-{}", sheet.id), NodeRef::new());
    focus::take_while_on_top(body, move || sheet.is_on_top());

    let swipe = Swipe::default();
    let tap_outside = move |event: MouseEvent| {
        if event.target() == event.current_target() {
            sheet.dismiss();
        }
    };
    view! {
        <div
            class="backdrop"
            role="dialog"
            aria-modal="true"
            aria-labelledby=title_id.clone()
            hidden=move || !sheet.is_on_top()
            data-backdrop
            on:click=tap_outside
        >
            <div class="sheet" class:tall=tall class:closable=can_close style:translate=move || swipe.translation()>
                <div class="sheet-top">
                    <div
                        class="titles"
                        on:pointerdown=move |event| swipe.begin(&event)
                        on:pointermove=move |event| swipe.follow(&event)
                        on:pointerup=move |_| swipe.end(sheet)
                        on:pointercancel=move |_| swipe.let_go()
                    >
                        <h2 id=title_id.clone() dir="auto" prop:textContent=move || title.get() />
                        <p prop:textContent=move || subtitle.get() />
                    </div>
                    {can_close.then(|| view! { <CloseButton label=t!(ui.kit.close) look=Look::IconOnly /> })}
                </div>
                <div class="sheet-body" tabindex="0" data-scroller node_ref=body>
                    <div class="cards">{children()}</div>
                </div>
                {footer.map(Footer::draw)}
            </div>
            <Toast is_on_top=move || sheet.is_on_top() />
        </div>
    }
}

/// Dismisses the sheet that it is on.
#[component]
pub fn CloseButton(label: String, #[prop(optional)] look: Look) -> impl IntoView {
    let sheet = this_sheet();
    let icon = (look == Look::IconOnly).then_some("close");
    view! { <Button label look nostrip:icon=icon on_press=move || sheet.dismiss() /> }
}

/// Stands in for a sheet whose subject went while it was open.
#[component]
pub fn GoneSheet() -> impl IntoView {
    view! {
        <Sheet title=t!(ui.kit.gone.title)>
            <Note text=t!(ui.kit.gone.text) />
        </Sheet>
    }
}

#[derive(Clone, Copy)]
struct Grip {
    pointer: i32,
    y: i32,
}

/// A drag on the sheet's title, which belongs to the finger that began it.
#[derive(Clone, Copy, Default)]
struct Swipe {
    grip: StoredValue<Option<Grip>>,
    pixels: RwSignal<i32>,
}

impl Swipe {
    fn begin(self, event: &PointerEvent) {
        if event.is_primary() {
            self.grip.set_value(Some(Grip { pointer: event.pointer_id(), y: event.client_y() }));
            _ = event_target::<Element>(event).set_pointer_capture(event.pointer_id());
        }
    }

    fn follow(self, event: &PointerEvent) {
        if let Some(grip) = self.grip.get_value().filter(|grip| grip.pointer == event.pointer_id()) {
            self.pixels.set((event.client_y() - grip.y).max(0));
        }
    }

    fn end(self, sheet: SheetHandle) {
        if self.pixels.get_untracked() > SWIPE_PIXELS {
            sheet.dismiss();
        }
        self.let_go();
    }

    fn let_go(self) {
        self.grip.set_value(None);
        self.pixels.set(0);
    }

    fn translation(self) -> String {
        format!("0 {}px", self.pixels.get())
    }
}
