//! A button that gives a command. It shows the price, and the reason if the command would be refused.

use emberwire_core::game::{Command, Game};
use emberwire_core::phrases::{self, Named};
use emberwire_core::village::{self, Good};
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
    /// In place of the price, for a command that is better told by what it brings.
    #[prop(optional, into)]
    coins: Option<Live<Vec<Coin>>>,
    /// Asked first, whenever there is one.
    #[prop(optional, into)]
    question: Live<Option<Question>>,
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
    let press = move || match (command.get_untracked(), question.get_untracked()) {
        (command, Some(question)) => {
            let label = answer.clone().unwrap_or_else(|| asked.get_untracked());
            ui.sheets.open(move || view! { <QuestionSheet question command label on_done=finish /> });
        }
        (command, None) => {
            if ui.send(command) {
                finish.try_run(());
            }
        }
    };
    let refusal = move || {
        let refusal = ui.game().check(&checked.get()).err();
        refusal.map(|refusal| say(phrases::refusal(&refusal))).unwrap_or_default()
    };
    let coins = coins.unwrap_or_else(|| (move || price(&ui.game(), &priced.get())).into());
    view! {
        <Button label look nostrip:icon=icon beckons refusal on_press=press silent=true>
            <Coins coins />
        </Button>
    }
}

/// A sale's label says what goes, so its button shows what comes.
fn price(game: &Game, command: &Command) -> Vec<Coin> {
    let Command::Village(command) = command else { return Vec::new() };
    let (village, survey) = (game.village(), game.village().survey());
    if let village::Command::Sell(good, units) = *command {
        return vec![Coin::change(Good::Gold, survey.proceeds(good, units).into())];
    }
    let coin = |(good, units)| Coin {
        good,
        amount: say(phrases::number(units)),
        is_bad: village.stock(good).units() < units,
    };
    survey.price(command).parts().map(coin).collect()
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
                <CommandButton command label look=Look::Primary closes_sheet=true on_done />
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
