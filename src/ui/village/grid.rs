//! The 42 plots as buttons. One is in the tab order, and the arrow keys move among them.

use emberwire_core::village::Plot;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::viewpoint::use_viewpoint;
use crate::ui::kit::Pressable;
use crate::words::t;

/// What is shown of one plot, besides the picture beneath.
#[derive(Clone, Default, PartialEq)]
pub struct Face {
    /// For those who cannot see it.
    pub label: String,
    pub class: String,
}

impl Face {
    /// Those that apply.
    pub fn classes(all: &[(bool, &str)]) -> String {
        all.iter().filter(|class| class.0).map(|class| class.1).collect::<Vec<_>>().join(" ")
    }
}

#[component]
pub fn Grid(
    name: String,
    #[prop(into)] face: Callback<(Plot,), Face>,
    #[prop(into)] content: Callback<(Plot,), AnyView>,
    #[prop(into)] on_press: Callback<(Plot,)>,
) -> impl IntoView {
    let viewpoint = use_viewpoint();
    let cursor = RwSignal::new(Plot::at(2, 3));
    let key_down = move |event: KeyboardEvent| {
        if let Some(next) = cursor.get_untracked().and_then(|plot| step(plot, &event.key())) {
            event.prevent_default();
            focus(next);
        }
    };
    let cell = move |plot: Plot| {
        let face = Memo::new(move |_| face.run((plot,)));
        let label = move || {
            t!(
                ui.village.plot.label,
                what = face.get().label,
                column = plot.column() + 1,
                row = plot.row() + 1
            )
        };
        let is_chosen = Memo::new(move |_| viewpoint.chosen() == Some(plot));
        view! {
            <Pressable
                quick=true
                on_press=move || on_press.run((plot,))
                attr:role="gridcell"
                attr:id=id(plot)
                attr:class=move || format!("plot {}", face.get().class)
                attr:aria-label=label
                attr:aria-selected=move || is_chosen.get().to_string()
                attr:tabindex=move || if cursor.get() == Some(plot) { "0" } else { "-1" }
                on:focus=move |_| cursor.set(Some(plot))
            >
                {content.run((plot,))}
            </Pressable>
        }
    };
    let row = move |row| {
        let cells = Plot::all().filter(|plot| plot.row() == row).map(cell).collect_view();
        view! { <div role="row">{cells}</div> }
    };
    view! {
        <div class="plots" role="grid" aria-label=name on:keydown=key_down>
            {(0..Plot::ROWS).map(row).collect_view()}
        </div>
    }
}

fn id(plot: Plot) -> String {
    format!("plot-{}", plot.index())
}

fn step(plot: Plot, key: &str) -> Option<Plot> {
    let (column, row) = (plot.column(), plot.row());
    match key {
        "ArrowUp" => Plot::at(column, row.checked_sub(1)?),
        "ArrowDown" => Plot::at(column, row + 1),
        "ArrowLeft" => Plot::at(column.checked_sub(1)?, row),
        "ArrowRight" => Plot::at(column + 1, row),
        _ => None,
    }
}

pub fn focus(plot: Plot) {
    let button =
        document().get_element_by_id(&id(plot)).and_then(|button| button.dyn_into::<HtmlElement>().ok());
    _ = button.map(|button| button.focus());
}
