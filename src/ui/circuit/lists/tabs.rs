//! The row of tabs above the lists.

use emberwire_core::circuit::BoardsView;
use leptos::ev::MouseEvent;
use leptos::prelude::*;

use crate::ui::circuit::common::Section;
use crate::ui::kit::{Icon, Live, use_ui};
use crate::words::t;

#[component]
pub fn Tabs(section: Memo<Option<Section>>, boards: Memo<BoardsView>) -> impl IntoView {
    let has_news = move || {
        let boards = boards.read();
        boards.maps_to_go == 0 && boards.days.first().is_some_and(|today| today.result.is_none())
    };
    view! {
        <div class="c-tabs">
            <Tab section leads_to=Section::Maps icon="circuit" name=t!(ui.circuit.tab.maps) />
            <Tab section leads_to=Section::Daily icon="daily" name=t!(ui.circuit.tab.daily) has_news />
            <Tab section leads_to=Section::Endless icon="endless" name=t!(ui.circuit.tab.endless) />
            <Tab section leads_to=Section::Workshop icon="edit" name=t!(ui.circuit.tab.workshop) />
        </div>
    }
}

#[component]
fn Tab(
    section: Memo<Option<Section>>,
    leads_to: Section,
    icon: &'static str,
    name: String,
    #[prop(optional, into)] has_news: Live<bool>,
) -> impl IntoView {
    let ui = use_ui();
    let is_current = move || section.get() == Some(leads_to);
    // The browser would follow a link to the present address, which the history takes for Back.
    let open = move |event: MouseEvent| {
        if event.ctrl_key() || event.meta_key() || event.shift_key() {
            return;
        }
        event.prevent_default();
        if !is_current() {
            leads_to.open(ui);
        }
    };
    view! {
        <a
            href=leads_to.href()
            class:waiting=move || has_news.get()
            aria-current=move || is_current().then_some("page")
            on:click=open
        >
            <Icon name=icon />
            {name}
        </a>
    }
}
