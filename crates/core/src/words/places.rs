//! Goods, buildings, lands, posts and the people who fill them.

use super::{Named, capital, roman, wording};
use crate::game::Season;
use crate::village::{Building, Feeling, Good, Grievance, Land, Post, Profession, Trait};

wording!(Good {
    Food => "Food", "Eaten on every break. Without it people go hungry, work badly and anger fast.";
    Wood => "Wood", "Burned in every hearth, and the stuff of most buildings.";
    Stone => "Stone", "Raises the higher levels, and in time every wall needs it for repairs.";
    Ore => "Ore", "No use until a smith has had it.";
    Tools => "Tools", "Forged from ore and wood. In time all work wears them out.";
    Cloth => "Cloth", "Woven from the fields or cut from hides. In time everyone needs new clothes.";
    Gold => "Gold", "Buys goods and recruits. It never spoils and never overflows.";
    Blessings => "Blessings", "Given by pleased gods, priests and offerings. A share of all you earn outlives the village.";
});

wording!(Building {
    Farm => "Farm", "Fields of barley and flax.";
    Woodlot => "Woodlot", "Axes, and a stack of logs.";
    Quarry => "Quarry", "Cuts stone for upgrades, and opens the way to the mine.";
    Lodge => "Lodge", "Hunters bring meat and hides, and keep an eye on the road.";
    Mine => "Mine", "Ore for the smithy. The props take wood.";
    Smithy => "Smithy", "Turns ore and wood into tools.";
    Weavery => "Weavery", "Turns part of the harvest into cloth.";
    Shrine => "Shrine", "Priests earn blessings, and soften every god.";
    TradingPost => "Trading post", "Merchants earn gold, and trade while you are away.";
    Tavern => "Tavern", "A place to grumble instead of leaving.";
    Watchtower => "Watchtower", "Sees trouble coming, raiders most of all.";
    Infirmary => "Infirmary", "Healers keep people on their feet.";
    Cottages => "Cottages", "Newcomers arrive while there are beds and calm.";
    Granary => "Granary", "Holds more food, for longer.";
    Storehouse => "Storehouse", "Holds more of everything but food.";
    Well => "Well", "Water against drought and fire.";
    Mill => "Mill", "Flour goes further than grain, and the wind works for nothing.";
    Kiln => "Kiln", "Charcoal burns hotter and longer.";
    School => "School", "Every trade is learned faster.";
    Beacon => "Beacon", "The tower that Qat dreams of. At its full height it can be lit.";
});

wording!(Land {
    Meadow => "Meadow", "Deep soil and few trees.";
    Forest => "Forest", "Timber to the horizon.";
    Highland => "Highland", "Rich rock and bitter nights.";
    Fen => "Fen", "Good flax, wet feet and sinking walls.";
    Crossroads => "Crossroads", "Everyone passes through, and not all are friends.";
});

wording!(Profession {
    Farmer => "Farmer", "Farm";
    Forester => "Forester", "Woodlot";
    Mason => "Mason", "Quarry, building";
    Hunter => "Hunter", "Lodge, watchtower, foraging";
    Miner => "Miner", "Mine, digging";
    Smith => "Smith", "Smithy";
    Weaver => "Weaver", "Weavery";
    Priest => "Priest", "Shrine";
    Merchant => "Merchant", "Trading post, tavern";
    Healer => "Healer", "Infirmary";
});

wording!(Trait {
    Hardy => "Hardy", "Seldom needs a break.";
    Glutton => "Glutton", "Works like two, eats like three.";
    Frugal => "Frugal", "Lives on crusts.";
    Quick => "Quick", "Needs showing once.";
    Stubborn => "Stubborn", "Has one way of doing things.";
    Driven => "Driven", "Works until they drop.";
    Cheerful => "Cheerful", "Sings at work.";
    Grumbler => "Grumbler", "Works hard and says so.";
    Loyal => "Loyal", "Will be among the last to leave.";
    GreenThumb => "Green thumb", "Things grow for them.";
    Wildling => "Wildling", "Happier outside the fence.";
    Mole => "Mole", "At home in the dark.";
    Devout => "Devout", "Hears the gods clearly.";
    Shrewd => "Shrewd", "Never loses a bargain or a grudge.";
    Handy => "Handy", "Can mend anything.";
});

wording!(Grievance {
    Hunger => "Hunger", "starved";
    Cold => "Cold", "froze";
    Disrepair => "Disrepair", "crumbled";
    BluntTools => "Blunt tools", "wore out its last tool";
    Rags => "Rags", "went in rags";
    Waste => "Waste", "rotted in its own plenty";
    EmptyPosts => "Empty workplaces", "stood idle";
    Fear => "Fear", "lost its nerve";
    Wrath => "The gods' wrath", "was forsaken by its gods";
    Resentment => "Resentment", "turned on its keeper";
});

wording!(Season {
    Spring => "Spring", "";
    Summer => "Summer", "";
    Autumn => "Autumn", "";
    Winter => "Winter", "";
});

impl Named for Post {
    fn wording(self) -> (&'static str, &'static str) {
        match self {
            Self::Forager => {
                ("Foragers", "Anyone without a post gathers a little food and wood, and wastes none.")
            }
            Self::Builder => ("Builders", "They work through the queue, and forage when it is empty."),
            Self::Digger => (
                "Diggers",
                "They dig towards Qat and bring up a little stone. The depth outlives the village.",
            ),
            Self::At(building) => building.wording(),
        }
    }
}

/// "Farm II"; the first level goes unnumbered.
pub fn building_at(building: Building, level: u8) -> String {
    if level > 1 { format!("{} {}", building.name(), roman(level)) } else { building.name().into() }
}

/// "the farm", "the dig".
pub fn place(post: Post) -> String {
    match post {
        Post::Forager => "foraging".into(),
        Post::Builder => "building".into(),
        Post::Digger => "the dig".into(),
        Post::At(building) => format!("the {}", building.noun()),
    }
}

/// "master farmer".
pub fn craft(trade: Profession, skill_percent: u32) -> String {
    let rank = match skill_percent {
        ..25 => "novice ",
        25..60 => "",
        60..100 => "skilled ",
        _ => "master ",
    };
    [rank, &trade.noun()].concat()
}

pub fn mood(mood: u32) -> &'static str {
    ["Wretched", "Unhappy", "Uneasy", "Content", "Happy"]
        [[15, 30, 45, 70].iter().filter(|&&least| mood >= least).count()]
}

pub(crate) fn feeling(feeling: Feeling) -> String {
    match feeling {
        Feeling::Nature(nature) => format!("{} by nature", nature.name()),
        Feeling::Hungry => "Missed a meal".into(),
        Feeling::Weary => "Tired".into(),
        Feeling::OwnTrade => "Works in their own trade".into(),
        Feeling::WrongTrade => "Works outside their trade".into(),
        Feeling::Hardship(grievance) => capital(&format!("{} in the village", grievance.noun())),
        Feeling::Discontent => "The village's discontent".into(),
    }
}
