//! The card with the board's size and seal, and the editor's help.

use emberwire_core::circuit::{BoardCommand, DraftView, Edit, Part};
use emberwire_core::game::Command;
use emberwire_core::phrases::{self, Phrase};
use leptos::prelude::*;

use super::state::Editing;
use crate::ui::circuit::common::{Actions, Cover};
use crate::ui::circuit::grid::Size;
use crate::ui::kit::{Button, CommandButton, Look, Panel, Question, Stepper, Switch};
use crate::words::{say, t};

#[component]
pub fn SetupCard(editing: Editing) -> impl IntoView {
    let is_sealed = move || editing.view.read().sealed;
    let seal = move || _ = editing.edit(Edit::Seal(!is_sealed()));
    let clear = move || {
        if editing.edit(Edit::Replace(Box::default())) {
            editing.close_card();
            editing.ui.toast(t!(ui.circuit.setup.cleared));
        }
    };
    let done = move || editing.close_card();
    view! {
        <Cover name=t!(ui.circuit.your_board)>
            <h2>{t!(ui.circuit.your_board)}</h2>
            <Panel class="options">
                <MeasureRow editing measure=Measure::Width name=t!(ui.circuit.setup.width) />
                <MeasureRow editing measure=Measure::Height name=t!(ui.circuit.setup.height) />
                <Switch label=t!(ui.circuit.setup.sealed) is_on=is_sealed on_toggle=seal />
            </Panel>
            <p>{say(phrases::circuit::editor_help())}</p>
            <p class="c-small">{say(phrases::circuit::editor_keys())}</p>
            <Actions slot>
                <Button label=t!(ui.circuit.editor.done) icon="check" look=Look::Primary on_press=done />
                <Button label=t!(ui.circuit.setup.clear) icon="trash" look=Look::Danger on_press=clear />
            </Actions>
        </Cover>
    }
}

#[derive(Clone, Copy)]
enum Measure {
    Width,
    Height,
}

impl Measure {
    fn of(self, size: Size) -> u8 {
        match self {
            Self::Width => size.width,
            Self::Height => size.height,
        }
    }

    fn changed(self, size: Size, by: i8) -> Size {
        let cells = self.of(size).saturating_add_signed(by);
        match self {
            Self::Width => Size { width: cells, ..size },
            Self::Height => Size { height: cells, ..size },
        }
    }
}

#[component]
fn MeasureRow(editing: Editing, measure: Measure, name: String) -> impl IntoView {
    let (less, more) = match measure {
        Measure::Width => (t!(ui.circuit.setup.narrower), t!(ui.circuit.setup.wider)),
        Measure::Height => (t!(ui.circuit.setup.shorter), t!(ui.circuit.setup.taller)),
    };
    view! {
        <div class="option e-measure">
            <span>{name}</span>
            <Stepper
                count=move || say(phrases::number(measure.of(editing.size.get())))
                fewer=move || view! { <Resize editing measure by={-1} icon="minus" label=less.clone() /> }
                more=move || view! { <Resize editing measure by=1 icon="plus" label=more.clone() /> }
            />
        </div>
    }
}

#[component]
fn Resize(editing: Editing, measure: Measure, by: i8, icon: &'static str, label: String) -> impl IntoView {
    let size = move || measure.changed(editing.size.get(), by);
    let command = move || {
        let Size { width, height } = size();
        Command::from(BoardCommand::Edit(Edit::Resize { width, height }))
    };
    let question = move || ask_before_cutting(&editing.view.read(), size());
    let answer = t!(ui.circuit.setup.cut.answer);
    view! { <CommandButton command label icon look=Look::IconOnly question answer /> }
}

/// Names the tiles that lie outside `size`, if any do.
fn ask_before_cutting(board: &DraftView, size: Size) -> Option<Question> {
    let outside = board.cells.iter().filter(|cell| !size.contains(cell.cell));
    let cut: Vec<_> = outside.map(|cell| cell.tile.part()).filter(|&part| part != Part::Empty).collect();
    let count = |wanted| cut.iter().filter(|&&part| part == wanted).count();
    let (entrances, exits) = (count(Part::Entrance), count(Part::Exit));
    let others = cut.len() - entrances - exits;
    let named = [
        (entrances > 0).then(|| t!(ui.circuit.setup.cut.entrances, count = entrances)),
        (exits > 0).then(|| t!(ui.circuit.setup.cut.exits, count = exits)),
        (others > 0).then(|| t!(ui.circuit.setup.cut.tiles, count = others, is_all = others == cut.len())),
    ];
    (!cut.is_empty()).then(|| Question {
        title: t!(ui.circuit.setup.cut.question),
        terms: t!(ui.circuit.setup.cut.terms, tiles = Phrase::and(named.into_iter().flatten())),
    })
}
