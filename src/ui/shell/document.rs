//! The document's title, its theme and size of text, and the colour of the browser's own bars.

use emberwire_core::game::Theme;
use leptos::prelude::*;

use crate::ui::kit::{Route, Ui};
use crate::words::t;

pub fn dress(ui: Ui) {
    let look = Memo::new(move |_| (ui.route(), ui.game().settings().theme, ui.game().season()));
    let text_size = Memo::new(move |_| ui.game().settings().text_size);
    Effect::new(move || {
        let style = format!("font-size:{}%", text_size.get());
        _ = document().document_element().map(|root| root.set_attribute("style", &style));
    });
    Effect::new(move || {
        let (route, theme, _) = look.get();
        document().set_title(&t!(ui.shell.document_title, screen = route.title()));
        let Some(root) = document().document_element() else { return };
        _ = root.set_attribute("data-theme", if route == Route::Circuit { Theme::Dark } else { theme }.key());
        // Reading a style is dear until the frame's own styling is due.
        request_animation_frame(move || _ = tint_bars(route));
    });
}

fn tint_bars(route: Route) -> Option<()> {
    let top =
        document().query_selector(if route == Route::Village { ".scene-art" } else { ".app" }).ok()??;
    let colour = window().get_computed_style(&top).ok()??.get_property_value("--sky-top").ok()?;
    document().query_selector("meta[name=theme-color]").ok()??.set_attribute("content", &colour).ok()
}
