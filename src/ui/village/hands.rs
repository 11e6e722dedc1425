//! Moving workers: a post's stepper, and the sheet that asks where to take one from.

use emberwire_core::game;
use emberwire_core::phrases::{self, Named, Phrase};
use emberwire_core::village::{Building, Command, Flow, Post, Survey};
use leptos::prelude::*;

use crate::browser::audio::Sound;
use crate::ui::kit::{
    Button, Card, CommandButton, Controls, Line, List, Look, Sheet, Stepper, Tone, deferred,
};
use crate::ui::kit::{use_ui, wording};
use crate::ui::opening::{self, Cue};
use crate::words::{say, t};

fn move_one(from: Post, to: Post) -> Command {
    Command::Move { from, to, count: 1 }
}

#[component]
pub fn CrewStepper(post: Post) -> impl IntoView {
    let ui = use_ui();
    let count = move || {
        let game = ui.game();
        let survey = game.village().survey();
        match post {
            Post::At(_) => t!(ui.village.hands.count, crew = survey.crew(post), posts = survey.posts(post)),
            _ => say(phrases::number(survey.crew(post))),
        }
    };
    let fewer = move || {
        let label = t!(ui.village.hands.fewer, place = phrases::place(post));
        let command = move_one(post, Post::Forager);
        view! { <CommandButton command label icon="minus" look=Look::IconOnly /> }
    };
    view! { <Stepper count fewer more=move || view! { <OneMore to=post /> } /> }
}

/// One button whether it moves someone or asks whom, so that it keeps the focus as the spare hands run out.
#[component]
fn OneMore(to: Post) -> impl IntoView {
    let ui = use_ui();
    let refusal = move || {
        let game = ui.game();
        let survey = game.village().survey();
        let refusal = move_to(&survey, to).and_then(|command| survey.check(&command).err());
        refusal.map(|refusal| say(phrases::refusal(&game::Refusal::Village(refusal)))).unwrap_or_default()
    };
    let press = move || {
        let command = move_to(&ui.game_untracked().village().survey(), to);
        if let Some(command) = command {
            ui.send(command);
        } else {
            ui.sound(Sound::Tap);
            ui.sheets.open(move || deferred!(TakeFromSheet, to: Post));
        }
    };
    let beckons = move || match to {
        Post::At(Building::Farm) => opening::points_at(&ui.game(), Cue::AddFarmer),
        Post::Digger => opening::points_at(&ui.game(), Cue::AddDigger),
        _ => false,
    };
    let label = t!(ui.village.hands.more, place = phrases::place(to));
    view! { <Button label icon="plus" look=Look::IconOnly refusal beckons silent=true on_press=press /> }
}

/// `None` if there is room but nobody to spare, so that the player must choose.
fn move_to(survey: &Survey, to: Post) -> Option<Command> {
    let is_full = survey.crew(to) >= survey.posts(to);
    survey.spare_hand(to).or(is_full.then_some(Post::Forager)).map(|from| move_one(from, to))
}

#[component]
pub fn TakeFromSheet(to: Post) -> impl IntoView {
    let ui = use_ui();
    let title = move || {
        t!(ui.village.hands.title, place = phrases::place(to), crew = ui.game().village().survey().crew(to))
    };
    let subtitle = move || {
        t!(ui.village.hands.subtitle, is_anyone_free = ui.game().village().survey().spare_hand(to).is_some())
    };
    // A post that is emptied keeps its card, so that the next does not slide under the finger.
    let donors = Memo::new(move |listed: Option<&Vec<Post>>| {
        let game = ui.game();
        let survey = game.village().survey();
        let is_donor =
            |from: &Post| survey.crew(*from) > 0 || listed.is_some_and(|listed| listed.contains(from));
        Post::all().filter(|&from| from != to).filter(is_donor).collect()
    });
    view! {
        <Sheet title subtitle>
            <List each=move || donors.get() key=|from| from.key() let:from>
                <Donor from to />
            </List>
        </Sheet>
    }
}

#[component]
fn Donor(from: Post, to: Post) -> impl IntoView {
    let ui = use_ui();
    let crew = Memo::new(move |_| ui.game().village().survey().crew(from));
    let balances = move || {
        let (game, outlook) = (ui.game(), ui.working_rates());
        let made = outlook.flows().filter(|&(_, flow, _)| flow == Flow::From(from));
        say(Phrase::dotted(made.map(|(good, ..)| {
            t!(ui.village.hands.balance, good = good.name(), rate = wording::rate(&game, outlook.net(good)))
        })))
    };
    let aside = move || say(phrases::number(crew.get()));
    let is_last = move || crew.get() == 1 && matches!(from, Post::At(_));
    view! {
        <Card icon=from.key() title=from.name() subtitle=balances aside>
            <Controls slot>
                <CommandButton command=move_one(from, to) label=t!(ui.village.hands.take) />
            </Controls>
            <Show when=is_last>
                <Line text=t!(ui.village.hands.would_empty) tone=Tone::Bad />
            </Show>
        </Card>
    }
}
