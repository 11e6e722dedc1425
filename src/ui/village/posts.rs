//! The list of places: a card for each where people work, and a chip for each other building.

use emberwire_core::game::Game;
use emberwire_core::phrases;
use emberwire_core::village::{Building, Post};
use leptos::prelude::*;

use super::post_card::PostCard;
use super::post_sheet::open_post;
use crate::ui::kit::{Button, Chips, List, use_ui};
use crate::ui::opening::{self, Part};
use crate::words::{say, t};

#[component]
pub fn Posts() -> impl IntoView {
    let ui = use_ui();
    let posts = move || Post::all().filter(|&post| has_card(&ui.game(), post)).collect::<Vec<_>>();
    view! {
        <List each=posts key=|post| post.key() let:post>
            <PostCard post on_press=move || open_post(ui, post) />
        </List>
    }
}

fn has_card(game: &Game, post: Post) -> bool {
    let village = game.village();
    match post {
        Post::At(building) => building.is_workplace() && village.site(building).is_open(),
        Post::Builder => opening::is_over(game) || village.survey().crew(post) > 0,
        Post::Digger => village.can_dig() && opening::shows(game, Part::Digging),
        _ => opening::shows(game, Part::Posts),
    }
}

#[component]
pub fn OtherBuildings() -> impl IntoView {
    let ui = use_ui();
    let buildings = move || {
        let game = ui.game();
        let is_built = |&building: &Building| game.village().site(building).level() > 0;
        Building::all().filter(is_built).filter(|&each| !has_card(&game, Post::At(each))).collect::<Vec<_>>()
    };
    let label = move |building| {
        let site = ui.game().village().site(building);
        let building = phrases::building_at(building, site.level());
        if site.is_boarded() { t!(ui.village.post.boarded, building) } else { say(building) }
    };
    view! {
        <Chips>
            <List each=buildings key=|building| building.key() let:building>
                <Button
                    icon=building.key()
                    label=move || label(building)
                    on_press=move || open_post(ui, Post::At(building))
                />
            </List>
        </Chips>
    }
}
