//! The lists of boards, under one row of tabs.

use emberwire_core::circuit::BoardsView;
use emberwire_core::words;
use leptos::prelude::*;

use super::section::Section;
use super::widgets::{button, changing, group, heading, icon, nothing, text};
use super::{campaign, daily, endless, options, scene, workshop};
use crate::ui::Ui;

pub(super) fn overview(ui: Ui, section: Memo<Option<Section>>) -> AnyView {
    let game = ui.session.game();
    // Midnight can pass with nothing else to tell.
    let today = Memo::new(move |_| {
        ui.session.now().track();
        game.read().day()
    });
    let boards = Memo::new(move |_| {
        today.track();
        game.with(|game| game.circuit().boards(game.access()))
    });
    let maps_to_go = Memo::new(move |_| boards.read().maps_to_go);
    let body = move || {
        let (section, maps_to_go) = (section.get(), maps_to_go.get());
        let parts = untrack(|| match section {
            Some(Section::Maps) => campaign::campaign(ui),
            Some(Section::Daily | Section::Endless) if maps_to_go > 0 => vec![shut(ui, maps_to_go)],
            Some(Section::Daily) => daily::daily(ui, boards),
            Some(Section::Endless) => endless::endless(ui, boards),
            _ => workshop::workshop(ui, boards),
        });
        group("c-section", parts)
    };
    let page = vec![
        scene::title_bar("Below ground", "The circuit", Vec::new(), nothing()),
        group("c-tabs", Section::TABS.into_iter().map(|each| tab(each, section, boards)).collect()),
        changing(Box::new(body)),
        options::options(ui),
        options::rules(ui),
    ];
    group("circuit overview", vec![group("c-page", page)])
}

fn tab(tab: Section, section: Memo<Option<Section>>, boards: Memo<BoardsView>) -> AnyView {
    let (symbol, name) =
        [("circuit", "Maps"), ("daily", "Daily"), ("endless", "Endless"), ("edit", "Workshop")][tab as usize];
    let class = move || {
        let boards = boards.read();
        if tab == Section::Daily && boards.maps_to_go == 0 && boards.days[0].result.is_none() {
            "waiting"
        } else {
            ""
        }
    };
    view! {
        <a href=tab.href() class=class aria-current=move || (section.get() == Some(tab)).then_some("page")>
            {icon(symbol)}
            {name}
        </a>
    }
    .into_any()
}

fn shut(ui: Ui, maps_to_go: u32) -> AnyView {
    let parts = vec![
        icon("lock"),
        heading(&format!("{} to go", words::count(maps_to_go, "map"))),
        text("c-small", "Then Qat dreams up a new board every day, and as many more as you ask for."),
        button("c-button main", "play", "To the maps", Box::new(move || Section::Maps.open(ui))),
    ];
    group("c-panel hero", parts)
}
