//! The opening's steps, and the goals that follow them.

use super::wording;
use crate::game::{Goal, Step};

wording!(Step {
    Gather => "Six people, one fire", "They have walked a long way, and they are hungry.";
    Farm => "Berries will not last", "Tap Build, and start a farm.";
    Assign => "Many hands", "The farm stands. Tap + to give it a second worker.";
    Woodlot => "The fire eats too", "Build a woodlot before the woodpile is gone.";
    Train => "A trade for life", "Workers do more in their own profession. Train them under People.";
    Dig => "Something hums", "The ground is warm under the firepit. Tap + to send a digger.";
    Map => "The spade rings on copper", "There is a room down there, and something in it opens an eye. Go down to the Circuit.";
    Wire => "Current", "Qat's amperage can power the village. Open the farm, and wire it.";
    Spell => "Others have noticed", "Five gods watch this valley. Spend a few blessings on a spell at the Temple.";
    Trade => "A cart on the road", "Sell some food at the Market. A store that overflows angers those who filled it.";
    Hours => "Sleep is safe", "The village lives on while you are away, but your night is its winter, when nothing can go wrong. Set your hours.";
    Forecast => "It will fall one day", "But never by surprise. The forecast is exact: it says how long you can stay away. Tap it.";
});

wording!(Goal {
    Quarry => "Build a quarry", "Every upgrade takes stone.";
    Beds => "Upgrade the cottages", "Newcomers need beds, and you need hands.";
    Tools => "Build a mine, then a smithy", "Tools will soon wear out.";
    Cloth => "Build a weavery", "Clothes will soon wear out.";
    Stores => "Build a granary and a storehouse", "Larger stores let you stay away longer.";
    FourMaps => "Win four maps", "More amperage, and the daily board opens.";
    Shrine => "Build a shrine", "Blessings buy spells now and perks later.";
    Sentience => "Dig down to Sentience", "Twelve more maps lie there.";
    Order => "Set a standing order", "With a trading post, the village trades while you are away.";
    Offering => "Meet a god's demand", "They pay in blessings.";
    CityUpgrade => "Enact a city upgrade", "It lasts as long as the village.";
    Record => "Outlive your oldest village", "The longer the life, the larger its legacy.";
    Town => "Grow to 30 people", "Enough hands for every trade.";
    Enlightenment => "Dig down to Enlightenment", "The last maps, and the plans for the Beacon.";
    Campaign => "Wake Qat", "Win every map of the campaign.";
    Beacon => "Raise and light the Beacon", "Qat has something to say, to someone far away.";
});
