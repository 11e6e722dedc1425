//! The document's title, its theme and size of text, and the colour of the browser's own bars.

use emberwire_core::game::Theme;
use leptos::prelude::*;

use crate::ui::kit::{Route, Ui};
use crate::ui::village::{View, view_on_screen};
use crate::words::{language, t};

pub fn dress(ui: Ui) {
    let look =
        Memo::new(move |_| (ui.route(), view_on_screen(ui), ui.game().settings().theme, ui.game().season()));
    let text_size = Memo::new(move |_| ui.game().settings().text_size);
    Effect::new(move || {
        let style = format!("font-size:{}%", text_size.get());
        _ = document().document_element().map(|root| root.set_attribute("style", &style));
    });
    Effect::new(move || {
        let (route, view, theme, _) = look.get();
        _ = language();
        let is_below = route == Route::Circuit || view == Some(View::Wires);
        document().set_title(&t!(ui.shell.document_title, screen = route.title()));
        let Some(root) = document().document_element() else { return };
        _ = root.set_attribute("data-theme", if is_below { Theme::Dark } else { theme }.key());
        // Reading a style is dear until the frame's own styling is due.
        request_animation_frame(move || _ = tint_bars(view));
    });
}

fn tint_bars(view: Option<View>) -> Option<()> {
    let top =
        document().query_selector(if view == Some(View::Valley) { ".landscape" } else { ".app" }).ok()??;
    let colour = window().get_computed_style(&top).ok()??.get_property_value("--sky-top").ok()?;
    document().query_selector("meta[name=theme-color]").ok()??.set_attribute("content", &colour).ok()
}
