//! The sheet of one building or job.

use emberwire_core::phrases::Named;
use emberwire_core::village::{Post, Villager};
use leptos::prelude::*;

use super::building::{BuildingCards, Closing};
use super::dig::Cutaway;
use super::post_card::{PostCard, post_title};
use crate::ui::kit::{Heading, List, Sheet, Ui, deferred, use_ui};
use crate::ui::people::VillagerCard;
use crate::words::{say, t};

const CREW_SHOWN: usize = 20;

pub fn open_post(ui: Ui, post: Post) {
    ui.sheets.open(move || deferred!(PostSheet, post: Post));
}

#[component]
fn PostSheet(post: Post) -> impl IntoView {
    let ui = use_ui();
    let building = if let Post::At(building) = post { Some(building) } else { None };
    let has_posts = move || ui.game().village().survey().posts(post) > 0;
    view! {
        <Sheet title=move || say(post_title(ui.game().village(), post)) subtitle=post.about()>
            <Show when=has_posts>
                <PostCard post />
            </Show>
            {building.map(|building| view! { <BuildingCards building /> })}
            {(post == Post::Digger).then(|| view! { <Cutaway /> })}
            <Crew post />
            {building.map(|building| view! { <Closing building /> })}
        </Sheet>
    }
}

#[component]
fn Crew(post: Post) -> impl IntoView {
    let ui = use_ui();
    let crew = Memo::new(move |_| {
        let game = ui.game();
        let crew = game.village().villagers().iter().filter(|villager| villager.post() == post);
        crew.take(CREW_SHOWN).map(Villager::id).collect::<Vec<_>>()
    });
    view! {
        <Show when=move || !crew.read().is_empty()>
            <Heading text=t!(ui.village.post.crew) />
        </Show>
        <List each=move || crew.get() key=|id| id.number() let:id>
            <VillagerCard id />
        </List>
    }
}
