//! The screens that have an address.

use crate::words::t;

#[derive(Clone, Copy, PartialEq)]
pub enum Route {
    Village,
    People,
    Temple,
    Market,
    Circuit,
    Chronicle,
    Settings,
    #[cfg(debug_assertions)]
    Gallery,
}

impl Route {
    pub const TABS: [Self; 5] = [Self::Village, Self::People, Self::Temple, Self::Market, Self::Circuit];
    const OTHERS: &[Self] = &[
        Self::Chronicle,
        Self::Settings,
        #[cfg(debug_assertions)]
        Self::Gallery,
    ];

    /// Any other address is the village's.
    pub fn of(hash: &str) -> Self {
        let key = Self::segment(hash, 0);
        let mut all = Self::TABS.iter().chain(Self::OTHERS).copied();
        all.find(|route| route.key() == key).unwrap_or(Self::Village)
    }

    /// One of the words between an address's slashes, from 0. A link may arrive escaped, or in capitals.
    pub fn segment(hash: &str, index: usize) -> String {
        let plain = js_sys::decode_uri_component(hash).map_or_else(|_| hash.into(), String::from);
        plain.split('/').nth(index + 1).unwrap_or_default().to_ascii_lowercase()
    }

    /// In the address, and the name of its icon.
    pub fn key(self) -> &'static str {
        match self {
            Self::Village => "village",
            Self::People => "people",
            Self::Temple => "temple",
            Self::Market => "market",
            Self::Circuit => "circuit",
            Self::Chronicle => "chronicle",
            Self::Settings => "settings",
            #[cfg(debug_assertions)]
            Self::Gallery => "gallery",
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Village => t!(ui.route.village),
            Self::People => t!(ui.route.people),
            Self::Temple => t!(ui.route.temple),
            Self::Market => t!(ui.route.market),
            Self::Circuit => t!(ui.route.circuit),
            Self::Chronicle => t!(ui.route.chronicle),
            Self::Settings => t!(ui.route.settings),
            #[cfg(debug_assertions)]
            Self::Gallery => "Gallery".into(),
        }
    }

    /// Whether the village's life goes on in sight of this screen.
    pub fn shows_village(self) -> bool {
        matches!(self, Self::Village | Self::People | Self::Temple | Self::Market)
    }

    pub fn href(self) -> String {
        format!("#/{}", self.key())
    }
}
