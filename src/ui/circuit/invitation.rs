//! What a link opens: the board and the solver's word on it. Nothing changes until the player accepts.

use emberwire_core::circuit::{BoardCommand, Draft, Puzzle};
use emberwire_core::words::circuit as say;
use leptos::prelude::*;

use super::section::Section;
use super::widgets::{button, group, heading, icon, nothing, text, try_command};
use super::{board, editor, scene, sharing};
use crate::ui::Ui;

pub(super) fn invitation(ui: Ui, link: &str) -> AnyView {
    let parts = match Puzzle::read(link) {
        Ok(puzzle) => offer(ui, puzzle),
        Err(error) => vec![
            icon("warning"),
            heading("This link does not open"),
            text("", say::code_error(error)),
            text("c-small", "If a chat app broke the link in two, paste the whole message in the workshop."),
            button("c-button main", "edit", "To the workshop", Box::new(move || Section::Workshop.open(ui))),
        ],
    };
    let page = vec![
        scene::title_bar("Below ground", "A shared board", Vec::new(), nothing()),
        group("c-panel hero", parts),
    ];
    group("circuit invitation", vec![group("c-page", page)])
}

fn offer(ui: Ui, puzzle: Puzzle) -> Vec<AnyView> {
    let draft = Draft::from(puzzle.clone());
    let open = ui.session.game().read().circuit().attempt();
    let way_back = open.map_or(Section::Maps, |attempt| Section::listing(attempt.origin));
    let others = vec![
        editor::build_on_button(ui, puzzle.clone()),
        button("c-button", "close", "Not now", Box::new(move || way_back.open(ui))),
    ];
    let to_the_app = sharing::way_to_the_app(ui, &puzzle);
    let play = move || {
        if try_command(ui, BoardCommand::from(puzzle.clone()).into()) {
            Section::Workshop.open(ui);
        }
    };
    let mut parts = vec![
        heading(say::board_title(draft.title())),
        board::miniature(&draft.view()),
        text("c-tally", &say::assessment(draft.assess())),
        text("c-small", "Your village and your other boards stay as they are."),
        button("c-button main", "play", "Play this board", Box::new(play)),
        group("c-row", others),
    ];
    parts.extend(to_the_app);
    parts
}
