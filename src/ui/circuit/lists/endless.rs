//! Endless boards: a panel for each grade.

use emberwire_core::circuit::{BoardCommand, BoardsView, EndlessView, Grade, Origin};
use emberwire_core::game::Errand;
use emberwire_core::phrases::{self, Phrase};
use leptos::prelude::*;

use super::grade_meter::GradeMeter;
use crate::ui::circuit::common::{Dealer, DealingNotice, prepare_boards};
use crate::ui::kit::{
    Button, CloseButton, Footer, Icon, List, Look, Note, Pressable, Sheet, use_sheet, use_ui,
};
use crate::words::{say, t};

#[component]
pub fn Endless(boards: Memo<BoardsView>) -> impl IntoView {
    let ui = use_ui();
    let dealer = Dealer::new(ui);
    prepare_boards(move || Grade::ALL.map(|grade| ui.game().circuit().endless_job(grade)).into());
    view! {
        <div class="c-list">
            <List each=move || boards.read().endless key=|endless| format!("{endless:?}") let:endless>
                <GradePanel endless dealer />
            </List>
        </div>
        <DealingNotice dealer />
    }
}

#[component]
fn GradePanel(endless: EndlessView, dealer: Dealer) -> impl IntoView {
    let ui = use_ui();
    let EndlessView { grade, in_progress, has_moves, won, .. } = endless;
    let play = move || match in_progress {
        true => _ = ui.send_silently(BoardCommand::Continue(Origin::Endless(grade))),
        false => dealer.deal_endless(grade),
    };
    let skip = move || match has_moves {
        true => ui.sheets.open(move || view! { <SkipSheet grade dealer /> }),
        false => dealer.deal_endless(grade),
    };
    let skip_label = move || t!(ui.circuit.endless.skip.label, grade = phrases::circuit::grade(grade));
    let begun = in_progress.then(|| t!(ui.circuit.standing.in_progress));
    let standing = Phrase::dotted([t!(ui.circuit.endless.won, won)].into_iter().chain(begun));
    let prize = move || {
        let game = ui.game();
        let node =
            game.wish().map(|wish| wish.node).filter(|&node| game.errand_for(node) == Errand::Endless(grade));
        node.map(|node| t!(ui.circuit.prize.offered, node = phrases::node(node)))
    };
    let class = match grade {
        Grade::Gentle | Grade::Steady => "c-panel",
        Grade::Tricky => "c-panel area-Sentience",
        Grade::Fierce => "c-panel area-Enlightenment",
    };
    view! {
        <div class=class>
            <Pressable on_press=play attr:class=move || if prize().is_some() { "c-entry beckon" } else { "c-entry" }>
                <GradeMeter grade />
                <span class="entry-name">{say(phrases::circuit::grade(grade))}</span>
                <span
                    class="c-small"
                    prop:textContent=move || prize().unwrap_or_else(|| say(phrases::circuit::grade_about(grade)))
                />
                <span class="c-eyebrow">{say(standing)}</span>
                <Icon name="play" />
            </Pressable>
            <Show when=move || in_progress>
                <Button label=skip_label icon="swap" look=Look::IconOnly on_press=skip />
            </Show>
        </div>
    }
}

/// No `CommandButton` can ask this, since there is no command until the next board has been made.
#[component]
fn SkipSheet(grade: Grade, dealer: Dealer) -> impl IntoView {
    let sheet = use_sheet();
    let skip = move || {
        dealer.deal_endless(grade);
        sheet.inspect(|sheet| sheet.close());
    };
    view! {
        <Sheet title=t!(ui.circuit.endless.skip.question)>
            <Note text=t!(ui.circuit.endless.skip.terms) />
            <Footer slot>
                <CloseButton label=t!(ui.kit.cancel) />
                <Button label=t!(ui.circuit.endless.skip.answer) look=Look::Primary on_press=skip />
            </Footer>
        </Sheet>
    }
}
