//! What the scene shows, as plain data.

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
