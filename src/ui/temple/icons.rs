//! Spells and city upgrades borrow the icon of what they act on. A new one starts with a general icon.

use emberwire_core::village::{Spell, Upgrade};

pub fn of_spell(spell: Spell) -> &'static str {
    match spell {
        Spell::Bounty => "food",
        Spell::Hasten => "clock",
        Spell::Solace => "calm",
        Spell::SecondWind => "rest",
        Spell::Raise => "builder",
        Spell::Aegis => "watchtower",
        Spell::Plenty => "granary",
        Spell::Ember => "kiln",
        Spell::Mending => "tools",
        Spell::Beckon => "people",
        Spell::Windfall => "gold",
        Spell::OpenRoad => "caravan",
        Spell::Insight => "school",
        _ => "spell",
    }
}

pub fn of_upgrade(upgrade: Upgrade) -> &'static str {
    match upgrade {
        Upgrade::Irrigation => "well",
        Upgrade::Chimneys => "cottages",
        Upgrade::Cellars => "storehouse",
        Upgrade::Council => "chronicle",
        Upgrade::Terraces => "village",
        Upgrade::Festivals => "tavern",
        Upgrade::Bellows => "smithy",
        Upgrade::Walls => "watchtower",
        Upgrade::Library => "guide",
        Upgrade::Cranes => "quarry",
        Upgrade::Bathhouse => "infirmary",
        Upgrade::Highway => "caravan",
        Upgrade::Bells => "shrine",
        _ => "upgrade",
    }
}
