//! Buildings, posts and the people who fill them.

use super::{Named, Phrase, name_of, roman, t};
use crate::village::{Building, Feeling, Person, Post, Profession};

/// "Farm II"; the first level goes unnumbered.
pub fn building_at(building: Building, level: u8) -> Phrase {
    match level {
        ..=1 => building.name(),
        _ => t!(level.of_building, building = building.name(), level = roman(level)),
    }
}

/// "the farm", "the dig".
pub fn place(post: Post) -> Phrase {
    match post {
        Post::Forager => t!(post.forager.place),
        Post::Builder => t!(post.builder.place),
        Post::Digger => t!(post.digger.place),
        Post::At(building) => t!(post.at.place, building = building.noun()),
    }
}

/// "master farmer".
pub fn craft(trade: Profession, skill_percent: u32) -> Phrase {
    let trade = trade.noun();
    match skill_percent {
        ..25 => t!(craft.novice, trade),
        25..60 => trade,
        60..100 => t!(craft.skilled, trade),
        _ => t!(craft.master, trade),
    }
}

/// "Maren, a master farmer," or just "Maren": ready to stand before a verb.
pub fn person(Person(seed, profession, skill): Person) -> Phrase {
    let name = name_of(seed);
    match profession {
        Some(trade) => t!(person.with_craft, name, craft = craft(trade, skill)),
        None => name,
    }
}

pub fn mood(mood: u32) -> Phrase {
    match mood {
        ..15 => t!(mood.wretched),
        15..30 => t!(mood.unhappy),
        30..45 => t!(mood.uneasy),
        45..70 => t!(mood.content),
        _ => t!(mood.happy),
    }
}

pub(super) fn feeling(feeling: Feeling) -> Phrase {
    match feeling {
        Feeling::Nature(nature) => t!(feeling.nature, nature = nature.name()),
        Feeling::Hungry => t!(feeling.hungry),
        Feeling::Weary => t!(feeling.weary),
        Feeling::OwnTrade => t!(feeling.own_trade),
        Feeling::WrongTrade => t!(feeling.wrong_trade),
        Feeling::Hardship(grievance) => t!(feeling.hardship, grievance = grievance.noun()).capitalised(),
        Feeling::Fulfilled => t!(feeling.fulfilled),
        Feeling::Discontent => t!(feeling.discontent),
    }
}
