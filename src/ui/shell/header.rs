//! The top of every screen above ground. On the village's, it is the scene.

use emberwire_core::game::{Game, Pace, Season, Step};
use emberwire_core::village::{Building, Post};
use emberwire_core::words::{self, Named};
use leptos::prelude::*;

use super::timer::Timer;
use crate::browser::locale;
use crate::ui::art::{Scene, SceneModel, SiteModel};
use crate::ui::kit::{Button, buttons};
use crate::ui::{Intent, Route, Sheet, Ui};

#[component]
pub fn Header() -> impl IntoView {
    let ui = Ui::get();
    let read = move |read: fn(&Game) -> String| {
        ui.session.now().track();
        ui.session.game().with(read)
    };
    let title = Memo::new(move |_| {
        if ui.route() == Route::Village { read(words::village_name) } else { ui.route().title().into() }
    });
    let season_line = Memo::new(move |_| read(season_line));
    let season = Memo::new(move |_| read(|game| game.season().key().into()));
    let model = Memo::new(move |old: Option<&SceneModel>| {
        season.track();
        let unseen = old.filter(|_| ui.route() != Route::Village).cloned();
        unseen.unwrap_or_else(|| ui.session.game().with(scene))
    });
    let on_open = Callback::new(move |key: &str| {
        if let Some(building) = Building::all().find(|building| building.key() == key) {
            ui.act(Intent::Open(Sheet::Post(Post::At(building))));
        }
    });
    view! {
        <header class="top" data-season=move || season.get()>
            <div class="scene"><Scene model on_open can_wait=untrack(|| ui.is_covered()) /></div>
            <div class="titles">
                <h1 dir="auto">{move || title.get()}</h1>
                <p>{move || season_line.get()}</p>
            </div>
            {buttons(ui, vec![Button::opening("Menu", Sheet::Menu).only_icon("menu")])}
            <Timer />
        </header>
    }
}

fn season_line(game: &Game) -> String {
    let (village, season) = (game.village(), game.season());
    let turn = || locale::time(game.next_turn_of_winter());
    if !village.is_alive() {
        format!("In ruins after {}", words::years(village.working_ticks()))
    } else if game.opening().is_some() {
        format!("Founding · {}", village.land().name())
    } else if game.is_winter_called() {
        "Winter · safe until you end it".into()
    } else if game.pace() == Pace::Quick {
        format!(
            "{}, year {}{}",
            season.name(),
            village.year(),
            if game.is_paused() { " · paused" } else { "" }
        )
    } else if season == Season::Winter {
        format!("Winter · all is safe until {}", turn())
    } else {
        format!("{}, year {} · winter at {}", season.name(), village.year(), turn())
    }
}

fn scene(game: &Game) -> SceneModel {
    let (village, survey) = (game.village(), game.village().survey());
    let at_work = |post| survey.crew(post) - survey.resting(post);
    let sites =
        Building::all().filter(|&building| village.site(building).level() > 0 || village.is_queued(building));
    let site = |building: Building| {
        let site = village.site(building);
        SiteModel {
            key: building.key(),
            level: site.level(),
            scaffold: village.is_queued(building),
            boarded: site.is_boarded(),
            wired: site.wires() > 0,
            working: at_work(Post::At(building)),
        }
    };
    let (builders, idle) =
        if village.queue().is_empty() { (0, at_work(Post::Builder)) } else { (at_work(Post::Builder), 0) };
    SceneModel {
        season: game.season().key(),
        weather: village
            .weather()
            .filter(|_| village.is_alive() && game.season() != Season::Winter)
            .map(|omen| omen.key()),
        ruined: !village.is_alive(),
        beacon_lit: game.life().is_beacon_lit(),
        sites: sites.map(site).collect(),
        foragers: at_work(Post::Forager) + idle,
        diggers: at_work(Post::Digger),
        builders,
        resting: Post::all().map(|post| survey.resting(post)).sum(),
        dug: game.opening().is_none_or(|step| step > Step::Dig) || village.depth_metres() > 0,
        caravan: village.is_alive() && !village.lots().is_empty(),
    }
}
