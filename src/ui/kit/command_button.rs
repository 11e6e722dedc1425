//! A button that gives a command. From the command's preview it shows the price and the gain, and asks
//! before a loss. If the command would be refused, it says why.

use emberwire_core::game::{Command, Game};
use emberwire_core::phrases::{self, Named};
use emberwire_core::village::{self, Change, Good, Preview};
use leptos::prelude::*;

use super::{Button, CloseButton, Footer, Icon, Live, Look, Note, Sheet, use_sheet, use_ui};
use crate::words::{say, t};

/// An amount of a good, beside its icon.
#[derive(Clone, PartialEq)]
pub struct Coin {
    pub good: Good,
    pub amount: String,
    pub is_bad: bool,
}

impl Coin {
    /// With its sign.
    pub fn change(good: Good, units: i64) -> Self {
        Self { good, amount: say(phrases::signed(units)), is_bad: units < 0 }
    }
}

/// What is asked before a command that destroys something.
#[derive(Clone, PartialEq)]
pub struct Question {
    pub title: String,
    /// Names what would be lost.
    pub terms: String,
}

#[component]
pub fn CommandButton(
    #[prop(into)] command: Live<Command>,
    #[prop(into)] label: Live<String>,
    #[prop(optional)] look: Look,
    #[prop(optional, into)] icon: Option<&'static str>,
    #[prop(optional, into)] beckons: Live<bool>,
    /// The price of a command that is not the village's, and so has no preview.
    #[prop(optional, into)]
    coins: Option<Live<Vec<Coin>>>,
    /// Asked first, whenever there is one, for such a command.
    #[prop(optional, into)]
    question: Live<Option<Question>>,
    /// [`super::Consequences`] beside the button names any loss, so that nothing need be asked.
    #[prop(optional)]
    is_explained: bool,
    /// The label that says yes to the question, if this button's own would not do.
    #[prop(optional)]
    answer: Option<String>,
    /// Once the command is done, closes the sheet that the button is on.
    #[prop(optional, into)]
    closes_sheet: Live<bool>,
    #[prop(optional, into)] on_done: Option<Callback<()>>,
) -> impl IntoView {
    let (ui, sheet) = (use_ui(), use_sheet());
    let finish = Callback::new(move |()| {
        on_done.and_then(|on_done| on_done.try_run(()));
        sheet.filter(|_| closes_sheet.get_untracked()).inspect(|sheet| sheet.close());
    });
    let (checked, priced, asked) = (command.clone(), command.clone(), label.clone());
    let press = move || {
        let command = command.get_untracked();
        let about_loss = || question_about(&ui.game_untracked(), &command).filter(|_| !is_explained);
        if let Some(question) = question.get_untracked().or_else(about_loss) {
            let label = answer.clone().unwrap_or_else(|| asked.get_untracked());
            ui.sheets.open(move || view! { <QuestionSheet question command label on_done=finish /> });
        } else if ui.send(command) {
            finish.try_run(());
        }
    };
    let refusal =
        move || say(ui.game().check(&checked.get()).err().map(|refusal| phrases::refusal(&refusal)));
    let coins = coins.unwrap_or_else(|| (move || exchange(&ui.game(), &priced.get())).into());
    view! {
        <Button label look nostrip:icon=icon beckons refusal on_press=press silent=true>
            <Coins coins />
        </Button>
    }
}

fn question_about(game: &Game, command: &Command) -> Option<Question> {
    phrases::loss_question(game, command)
        .map(|(title, terms)| Question { title: say(title), terms: say(terms) })
}

/// What goes, and what comes.
pub fn exchange(game: &Game, command: &Command) -> Vec<Coin> {
    let Command::Village(command) = command else { return Vec::new() };
    let Preview { price, changes, .. } = game.village().survey().preview(command);
    let label_says_price = matches!(command, village::Command::Sell(..) | village::Command::Barter { .. });
    let paid = price.parts().filter(|_| !label_says_price).map(|(good, units)| Coin {
        good,
        amount: say(phrases::number(units)),
        is_bad: game.village().stock(good).units() < units,
    });
    let gained = changes.into_iter().filter_map(|change| match change {
        Change::Gain(good, units) => Some(Coin::change(good, units.into())),
        _ => None,
    });
    paid.chain(gained).collect()
}

#[component]
fn QuestionSheet(
    question: Question,
    command: Command,
    label: String,
    on_done: Callback<()>,
) -> impl IntoView {
    view! {
        <Sheet title=question.title>
            <Note text=question.terms />
            <Footer slot>
                <CloseButton label=t!(ui.kit.cancel) />
                <CommandButton command label look=Look::Primary is_explained=true closes_sheet=true on_done />
            </Footer>
        </Sheet>
    }
    .into_any()
}

#[component]
pub fn Coins(#[prop(into)] coins: Live<Vec<Coin>>) -> impl IntoView {
    let coins = super::passing_memo(move || coins.get());
    let coin = |Coin { good, amount, is_bad }| {
        view! {
            <span class="coin" class:bad=is_bad>
                <Icon name=good.key() />
                <span prop:textContent=format!(" {amount}") />
                <span class="visually-hidden" prop:textContent=format!(" {}", say(good.noun())) />
            </span>
        }
    };
    let coins = move || coins.try_get().unwrap_or_default().into_iter().map(coin).collect_view();
    view! { <span class="price">{coins}</span> }
}
