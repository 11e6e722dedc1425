//! The grid on the page. There is one at a time.

use emberwire_core::circuit::Cell;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::gesture::Point;
use super::size::Size;
use crate::ui::kit::{List, Live};
use crate::words::t;

const GRID_ID: &str = "board";

/// The focus stays on the grid, and a screen reader follows the cursor.
#[component]
pub fn Grid(
    #[prop(into)] size: Live<Size>,
    #[prop(into)] cursor: Live<Cell>,
    /// Gives a `gridcell` that has the [`cell_id`].
    #[prop(into)]
    cell: Callback<(Cell,), AnyView>,
) -> impl IntoView {
    let rows = move |Size { width, height }| {
        let cells = move |y| (0..width).map(|x| cell.run((Cell::new(x, y),))).collect_view();
        (0..height).map(|y| view! { <div role="row">{cells(y)}</div> }).collect_view()
    };
    view! {
        <div
            role="grid"
            id=GRID_ID
            tabindex="0"
            aria-label=t!(ui.circuit.board.name)
            aria-activedescendant=move || cell_id(cursor.get())
            data-quick
        >
            <List each=move || [size.get()] key=|size: &Size| size.style() children=rows />
        </div>
    }
}

pub fn cell_id(at: Cell) -> String {
    format!("cell-{}-{}", at.x, at.y)
}

pub fn cell_under(point: Point, size: Size) -> Option<Cell> {
    let grid = element()?.get_bounding_client_rect();
    let along = |at: i32, start: f64, length: f64, cells: u8| {
        let share = (f64::from(at) - start) / length;
        (0.0..1.0).contains(&share).then_some((share * f64::from(cells)) as u8)
    };
    let x = along(point.x, grid.left(), grid.width(), size.width)?;
    Some(Cell::new(x, along(point.y, grid.top(), grid.height(), size.height)?))
}

pub fn focus_grid() {
    _ = element().map(|grid| grid.focus());
}

pub fn is_on_grid(event: &KeyboardEvent) -> bool {
    event_target::<Element>(event).id() == GRID_ID
}

fn element() -> Option<HtmlElement> {
    document().get_element_by_id(GRID_ID)?.dyn_into().ok()
}
