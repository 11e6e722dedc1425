//! What the scene shows, as plain data.

use emberwire_core::game::{Game, Season};
use emberwire_core::village::{Building, Omen, Post};

use crate::ui::opening::{self, Cue, Part};

#[derive(Clone, PartialEq)]
pub struct SceneModel {
    /// `spring`, `summer`, `autumn` or `winter`. The sky is dark in winter and light otherwise.
    pub season: &'static str,
    /// The key of the omen that is striking.
    pub weather: Option<&'static str>,
    pub ruined: bool,
    pub beacon_lit: bool,
    /// At most one of each building.
    pub sites: Vec<SiteModel>,
    pub foragers: u32,
    pub diggers: u32,
    pub builders: u32,
    pub resting: u32,
    /// Whether the dig has a shaft.
    pub dug: bool,
    pub caravan: bool,
}

#[derive(Clone, PartialEq)]
pub struct SiteModel {
    pub key: &'static str,
    /// 0 while first being built, up to 5.
    pub level: u8,
    pub scaffold: bool,
    pub boarded: bool,
    pub wired: bool,
    pub working: u32,
}

impl SceneModel {
    pub fn of(game: &Game) -> Self {
        let (village, survey) = (game.village(), game.village().survey());
        let at_work = |post| survey.crew(post) - survey.resting(post);
        let is_begun =
            |&building: &Building| village.site(building).level() > 0 || village.is_queued(building);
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
        let idle_builders = if village.queue().is_empty() { at_work(Post::Builder) } else { 0 };
        let has_weather = village.is_alive() && game.season() != Season::Winter;
        let has_sent_digger =
            opening::shows(game, Part::Digging) && !opening::points_at(game, Cue::AddDigger);
        Self {
            season: game.season().key(),
            weather: village.weather().filter(|_| has_weather).map(Omen::key),
            ruined: !village.is_alive(),
            beacon_lit: game.life().is_beacon_lit(),
            sites: Building::all().filter(is_begun).map(site).collect(),
            foragers: at_work(Post::Forager) + idle_builders,
            diggers: at_work(Post::Digger),
            builders: at_work(Post::Builder) - idle_builders,
            resting: Post::all().map(|post| survey.resting(post)).sum(),
            dug: has_sent_digger || village.depth_metres() > 0,
            caravan: village.is_alive() && !village.lots().is_empty(),
        }
    }
}
