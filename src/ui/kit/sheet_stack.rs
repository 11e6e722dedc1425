//! The sheets that are open. A feature opens one of its own components, and only the top one is seen.
//! Those beneath stay as they are, with their scroll and whatever was typed.

use std::sync::{Arc, Mutex};

use leptos::prelude::*;

use super::toast::Toasts;
use super::{Lasting, List, use_ui};

/// What Back, Escape, a swipe down, a tap outside and the close button do.
#[derive(Clone, Copy)]
pub enum Dismissal {
    Closes,
    /// For a sheet that stands for a state of the game: this must end that state.
    Runs(Callback<()>),
    /// There is nothing behind it to go back to.
    Refused,
}

type Draw = Box<dyn FnOnce() -> AnyView + Send>;

#[derive(Clone)]
struct Stacked {
    handle: SheetHandle,
    /// Taken when it is first drawn.
    draw: Arc<Mutex<Option<Draw>>>,
}

#[derive(Clone, Copy)]
pub struct Sheets {
    stack: Lasting<Vec<Stacked>>,
    last_id: StoredValue<u32>,
    toasts: Toasts,
}

/// One open sheet.
#[derive(Clone, Copy)]
pub struct SheetHandle {
    sheets: Sheets,
    pub(super) id: u32,
    pub(super) dismissal: Dismissal,
}

/// The sheet that the calling component is on, if it is on one.
pub fn use_sheet() -> Option<SheetHandle> {
    use_context()
}

impl Sheets {
    pub(super) fn new(toasts: Toasts) -> Self {
        Self { stack: Lasting::default(), last_id: StoredValue::default(), toasts }
    }

    /// `draw` gives a component whose root is a [`super::Sheet`].
    pub fn open<V: IntoView + 'static>(self, draw: impl FnOnce() -> V + Send + 'static) {
        self.push(Dismissal::Closes, Box::new(move || draw().into_any()));
    }

    /// Keeps a sheet open for as long as something holds, whatever screen is shown.
    pub fn keep_open_while<V: IntoView + 'static>(
        self,
        is_wanted: impl Fn() -> bool + 'static,
        dismissal: Dismissal,
        draw: fn() -> V,
    ) {
        // At once, so that a sheet which is due at the start is in the first frame.
        let effect =
            RenderEffect::new(move |open: Option<Option<SheetHandle>>| match (open.flatten(), is_wanted()) {
                (None, true) => Some(self.push(dismissal, Box::new(move || draw().into_any()))),
                (Some(open), false) => {
                    open.close();
                    None
                }
                (open, _) => open,
            });
        StoredValue::new_local(effect);
    }

    pub fn are_open(self) -> bool {
        !self.stack.read().is_empty()
    }

    /// All but those that are kept open.
    pub fn close_all(self) {
        self.stack.update(|stack| stack.retain(|sheet| !matches!(sheet.handle.dismissal, Dismissal::Closes)));
    }

    /// False if none is open.
    pub(super) fn dismiss_top(self) -> bool {
        let top = self.stack.read_untracked().last().map(|top| top.handle);
        top.inspect(|top| top.dismiss()).is_some()
    }

    fn push(self, dismissal: Dismissal, draw: Draw) -> SheetHandle {
        self.toasts.clear();
        *self.last_id.write_value() += 1;
        let handle = SheetHandle { sheets: self, id: self.last_id.get_value(), dismissal };
        self.stack.update(|stack| stack.push(Stacked { handle, draw: Arc::new(Mutex::new(Some(draw))) }));
        handle
    }
}

impl SheetHandle {
    pub fn close(self) {
        self.sheets.stack.update(|stack| stack.retain(|sheet| sheet.handle.id != self.id));
    }

    pub(super) fn dismiss(self) {
        self.sheets.toasts.clear();
        match self.dismissal {
            Dismissal::Closes => self.close(),
            Dismissal::Runs(end) => end.run(()),
            Dismissal::Refused => {}
        }
    }

    pub(super) fn is_on_top(self) -> bool {
        self.sheets.stack.read().last().is_some_and(|top| top.handle.id == self.id)
    }
}

/// Draws the open sheets, and makes what they cover inert.
#[component]
pub fn SheetStack(
    /// The page beneath them.
    children: Children,
) -> impl IntoView {
    let sheets = use_ui().sheets;
    let listener = window_event_listener(leptos::ev::keydown, move |event| {
        if event.key() == "Escape" && !event.repeat() && sheets.dismiss_top() {
            event.prevent_default();
        }
    });
    on_cleanup(move || listener.remove());

    let page = NodeRef::new();
    super::focus::cover_while(page, move || sheets.are_open());
    let draw = |sheet: Stacked| {
        provide_context(sheet.handle);
        sheet.draw.lock().ok().and_then(|mut draw| draw.take()).map(|draw| draw())
    };
    view! {
        <div class="page" node_ref=page>{children()}</div>
        <List each=move || sheets.stack.get() key=|sheet: &Stacked| sheet.handle.id children=draw />
    }
}
