//! The picture's components.

use emberwire_core::game::Season;
use emberwire_core::village::{Building, Card, Land};
use leptos::prelude::*;

use super::model::Scene;
use super::piece::Piece;
use super::{buildings, picture, tableau, weather};
use crate::ui::kit::{List, Live, passing_memo};

/// Its plots fill the nearest positioned box exactly. The sky and the country round about overflow that box,
/// for an ancestor to clip.
#[component]
pub fn Landscape(#[prop(into)] scene: Live<Scene>) -> impl IntoView {
    let scene = passing_memo(move || scene.get());
    let land = move || scene.read().land.key();
    let season = move || scene.read().season.key();
    let weather = move || weather::key(&scene.read());
    let pieces = move || picture::pieces(&scene.read());
    view! {
        <div class="landscape" aria-hidden="true" data-land=land data-season=season data-weather=weather>
            <List each=pieces key=Piece::key let:piece>
                <div data-kind=piece.kind style=piece.style inner_html=piece.markup />
            </List>
        </div>
    }
}

/// One building alone, on a summer's day, filling its box.
#[component]
pub fn BuildingPicture(building: Building, level: u8) -> impl IntoView {
    let markup = buildings::framed(building, level);
    view! { <span class="building-picture" aria-hidden="true" inner_html=markup /> }
}

/// A card's scene, filling the nearest positioned box.
#[component]
pub fn Tableau(card: Card, land: Land, season: Season) -> impl IntoView {
    let markup = tableau::markup(card, land, card.is_at_night() || season == Season::Winter);
    view! {
        <div
            class="landscape tableau"
            class:night=card.is_at_night() && season != Season::Winter
            aria-hidden="true"
            data-land=land.key()
            data-season=season.key()
            inner_html=markup
        />
    }
}
