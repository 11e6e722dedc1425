//! How a villager is shown and described, wherever they are met.

use emberwire_core::game::Game;
use emberwire_core::phrases::{self, Named, Phrase};
use emberwire_core::village::{Villager, VillagerId};
use leptos::prelude::*;

use crate::ui::kit::{Face, Live, passing_memo, use_ui};
use crate::words::t;

/// Something about one villager, as the game goes on. Once they have gone, it is the default.
pub fn follow<T: Default>(
    id: VillagerId,
    read: impl Fn(&Game, &Villager) -> T + Send + Sync + 'static,
) -> Live<T> {
    let ui = use_ui();
    Live::from(move || {
        let game = ui.game();
        game.village().villager(id).map(|villager| read(&game, villager)).unwrap_or_default()
    })
}

pub fn mood_of(id: VillagerId) -> Live<u32> {
    follow(id, |game, villager| game.village().mood(villager))
}

#[component]
pub fn Portrait(seed: u32, #[prop(into)] mood: Live<u32>) -> impl IntoView {
    // An ordinary mood is well under 100, and should still smile.
    let cheer = passing_memo(move || (mood.get() * 5 / 4).min(100) as u8);
    move || cheer.try_get().map(|mood| view! { <Face seed mood /> })
}

/// Of someone who may have gone, and is then remembered unsmiling.
#[component]
pub fn Likeness(seed: u32) -> impl IntoView {
    const REMEMBERED_MOOD: u32 = 25;
    let ui = use_ui();
    let mood = move || {
        let game = ui.game();
        game.village()
            .villager_with_seed(seed)
            .map_or(REMEMBERED_MOOD, |villager| game.village().mood(villager))
    };
    view! { <Portrait seed mood /> }
}

/// "Master farmer 100%".
pub fn calling(villager: &Villager) -> String {
    let skill = villager.skill_percent();
    match villager.profession() {
        Some(trade) if villager.training_ticks() > 0 => t!(ui.people.calling.learning, trade = trade.noun()),
        Some(trade) => t!(ui.people.calling.craft, craft = phrases::craft(trade, skill).capitalised(), skill),
        None => t!(ui.people.calling.none),
    }
}

/// Calling and traits: all that is known of a stranger.
pub fn introduction(villager: &Villager) -> String {
    let traits = Phrase::commas(villager.traits().map(Named::name));
    t!(ui.people.introduction, calling = calling(villager), traits)
}
