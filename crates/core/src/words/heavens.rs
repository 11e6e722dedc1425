//! Gods, spells, city upgrades, omens and boons.

use super::wording;
use crate::village::{Boon, God, Omen, Spell, Upgrade};

wording!(God {
    Harvest => "The Harvest Mother", "Fields and looms";
    Wild => "The Antlered One", "Forest and hunt";
    Forge => "Old Anvil", "Stone, ore and fire";
    Hearth => "The Kettle Aunt", "Rest, care and prayer";
    Road => "The Grey Pedlar", "Trade and watchfulness";
});

/// What a god says at this favour, or when waiting on a demand.
pub fn god_voice(god: God, favour: i32, is_demanding: bool) -> &'static str {
    let [cold, even, warm, demand] = match god {
        God::Harvest => [
            "I fed your grandmothers. Who taught you to turn your back on a field?",
            "Sow, child, and we shall see.",
            "There now. Eat. You are all too thin.",
            "Set a place for me. I have set enough for you.",
        ],
        God::Wild => [
            "I hear hammers. I am counting them.",
            "Tread softly.",
            "Run with me. The thickets will open.",
            "Leave it at the treeline. Do not look back.",
        ],
        God::Forge => {
            ["Soft. All of you. Soft.", "Make something.", "Good. That will hold.", "Bring it. No speeches."]
        }
        God::Hearth => [
            "All this coming and going, and nobody wipes their feet.",
            "Sit down, dear, you look worn out.",
            "The kettle is on. It is always on, for you.",
            "I hate to ask, dear. But I am asking.",
        ],
        God::Road => [
            "Rooted like turnips. Turnips get pulled.",
            "Everything is cheap somewhere.",
            "For you, my friend, a special price.",
            "A small toll. Everyone pays it, sooner or later.",
        ],
    };
    match favour {
        _ if is_demanding => demand,
        ..-15 => cold,
        -15..crate::village::content::PLEASED => even,
        _ => warm,
    }
}

wording!(Spell {
    Bounty => "Bounty", "The ears hang heavy.";
    Hasten => "Hasten", "The sun jumps.";
    Solace => "Solace", "Old quarrels seem small.";
    SecondWind => "Second wind", "Nobody feels like sitting down.";
    Raise => "Raise", "The beams find their own places.";
    Aegis => "Aegis", "A hand is held over the valley.";
    Plenty => "Plenty", "Too much is just enough.";
    Ember => "Ember", "One log burns all day.";
    Mending => "Mending", "Edges stay keen and seams stay shut.";
    Beckon => "Beckon", "Far away, someone dreams of your fields.";
    Windfall => "Windfall", "The plough turns up a pot.";
    OpenRoad => "Open road", "Every signpost points here.";
    Insight => "Insight", "Hands remember what they never learned.";
});

wording!(Upgrade {
    Irrigation => "Irrigation", "";
    Chimneys => "Chimneys", "";
    Cellars => "Cellars", "";
    Council => "Council", "";
    Terraces => "Terraces", "";
    Festivals => "Festivals", "";
    Bellows => "Bellows", "";
    Walls => "Walls", "";
    Library => "Library", "";
    Cranes => "Cranes", "";
    Bathhouse => "Bathhouse", "";
    Highway => "Highway", "";
    Bells => "Bells", "";
});

wording!(Omen {
    Drought => "Drought", "The swallows have left early, and the stream runs thin.";
    Blight => "Blight", "There is a grey bloom on the wild barley.";
    Plague => "Plague", "The last pedlar would not stop coughing.";
    Raid => "Raid", "Smoke rises from the next valley, and nobody comes from there.";
    Frost => "Frost", "The hares have turned white in summer.";
    Wildfire => "Wildfire", "The pines tick in the heat, and the moss is tinder.";
    Flood => "Flood", "The ants are carrying their eggs uphill.";
    Quake => "Quake", "The well water shivers when nothing is moving.";
});

wording!(Boon {
    FruitTrees => "Fruit trees", "Plant an apple for every pine you fell.";
    FlaxFields => "Flax fields", "Blue flowers between the barley.";
    RichVeins => "Rich veins", "The quarry bleeds rust.";
    Gleaners => "Gleaners", "Every hedge is a larder.";
    BurntOfferings => "Burnt offerings", "What will not fit goes on the altar.";
    Peddlers => "Peddlers", "Someone, somewhere, wants your leftovers.";
    LongShifts => "Long shifts", "Dawn to dusk, and then a little more.";
    Siesta => "Siesta", "Nothing is so urgent at noon.";
    Fasting => "Fasting", "Thin soup and short tempers.";
    OpenGates => "Open gates", "There is always room in the loft.";
    Apprentices => "Apprentices", "Every master has a shadow.";
    Journeymen => "Journeymen", "A trade is a coat: change it with the weather.";
    DryStone => "Dry stone", "Walls that lean on nothing but each other.";
    Menders => "Menders", "Nothing is broken, only resting.";
    Furs => "Furs", "Warm backs, and an emptier forest.";
    FreePort => "Free port", "No tolls and no questions.";
    Strongbox => "Strongbox", "Gold breeds in the dark.";
    Zealots => "Zealots", "Loud prayers, and every god hears whom they are for.";
    Truce => "Truce", "Five altars, all the same height.";
    Watchful => "Watchful", "Somebody is always awake.";
    HardLessons => "Hard lessons", "What does not end us is written down.";
    BarnRaising => "Barn raising", "Everyone brings a hammer and a pie.";
    Caretakers => "Caretakers", "An empty room is only waiting.";
    LiveWires => "Live wires", "The children have learned not to lick them.";
    SlashAndBurn => "Slash and burn", "Ash makes good bread.";
    Oath => "The oath", "We said that we would stay.";
});
