//! People for hire.

use emberwire_core::game::Game;
use emberwire_core::phrases::{self, Named};
use emberwire_core::village::{Command, Trait, Villager};
use emberwire_core::words::full_name;
use leptos::prelude::*;

use crate::ui::kit::{
    Card, CommandButton, Consequences, Controls, Heading, Line, List, Note, Picture, Route, Tone, use_ui,
    wording,
};
use crate::ui::people::{Portrait, introduction};
use crate::words::t;

/// The mood that a stranger is drawn in.
const HOPEFUL: u32 = 70;

#[component]
pub fn Recruits() -> impl IntoView {
    let ui = use_ui();
    let free_beds = move || {
        let game = ui.game();
        let beds = game.village().survey().beds().saturating_sub(game.village().population());
        t!(ui.market.recruits.free_beds, beds)
    };
    let recruits = move || ui.game().village().recruits().to_vec();
    view! {
        <Heading text=t!(ui.market.recruits.title) aside=free_beds />
        <Note text=move || turnover(&ui.game()) />
        <List each=recruits key=|recruit| recruit.id().number() let:recruit>
            <RecruitCard recruit />
        </List>
        <Card
            icon="people"
            title=t!(ui.market.send_away.title)
            subtitle=t!(ui.market.send_away.text)
            on_press=move || ui.go(&Route::People.href())
        />
    }
}

fn turnover(game: &Game) -> String {
    let when = wording::due(game, game.village().recruits_leave());
    t!(ui.market.recruits.turnover, waiting = game.village().recruits().len(), when)
}

#[component]
fn RecruitCard(recruit: Villager) -> impl IntoView {
    let line = |nature: Trait| {
        let effects = phrases::trait_effects(nature);
        view! { <Line text=t!(ui.market.recruits.nature, nature = nature.name(), effects) /> }
    };
    view! {
        <Card title=full_name(recruit.seed()) subtitle=introduction(&recruit)>
            <Picture slot>
                <Portrait seed=recruit.seed() mood=HOPEFUL />
            </Picture>
            <Controls slot>
                <CommandButton command=Command::Recruit(recruit.id()) label=t!(ui.market.recruits.hire) />
            </Controls>
            {recruit.traits().map(line).collect_view()}
            <Consequences command=Command::Recruit(recruit.id()) tone=Tone::Quiet />
        </Card>
    }
}
