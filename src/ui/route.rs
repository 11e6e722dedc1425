//! The screens that have an address.

#[derive(Clone, Copy, PartialEq)]
pub enum Route {
    Village,
    People,
    Temple,
    Market,
    Circuit,
    Chronicle,
    Settings,
}

impl Route {
    pub const TABS: [Self; 5] = [Self::Village, Self::People, Self::Temple, Self::Market, Self::Circuit];

    /// Any other address is the village's.
    pub fn of(hash: &str) -> Self {
        let key = Self::segment(hash, 0);
        let mut all = Self::TABS.into_iter().chain([Self::Chronicle, Self::Settings]);
        all.find(|route| route.key() == key).unwrap_or(Self::Village)
    }

    /// One of the words between an address's slashes, from 0. A link may arrive escaped, or in capitals.
    pub fn segment(hash: &str, index: usize) -> String {
        let plain = js_sys::decode_uri_component(hash).map_or_else(|_| hash.into(), String::from);
        plain.split('/').nth(index + 1).unwrap_or_default().to_ascii_lowercase()
    }

    pub fn key(self) -> &'static str {
        self.wording().0
    }

    pub fn title(self) -> &'static str {
        self.wording().1
    }

    pub fn href(self) -> String {
        ["#/", self.key()].concat()
    }

    fn wording(self) -> (&'static str, &'static str) {
        match self {
            Self::Village => ("village", "Village"),
            Self::People => ("people", "People"),
            Self::Temple => ("temple", "Temple"),
            Self::Market => ("market", "Market"),
            Self::Circuit => ("circuit", "Circuit"),
            Self::Chronicle => ("chronicle", "Chronicle"),
            Self::Settings => ("settings", "Settings"),
        }
    }
}
