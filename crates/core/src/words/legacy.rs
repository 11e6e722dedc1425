//! Perks, achievements, epitaphs and the ending.

use super::{Named, count, effects, event, life_name, wording, years};
use crate::game::{Achievement, Life, Pace};
use crate::village::content::PATRON_FAVOUR;
use crate::village::{Event, Grievance, Perk, TICKS_A_YEAR};

wording!(Perk {
    Stewardship => "Stewardship", "Give standing orders from the first day.";
    LongPlans => "Long plans", "Queue a whole day's building.";
    Surveyors => "Surveyors", "Choose the land that each village is founded on.";
    Pleading => "Pleading", "Talk a god out of a demand, at no loss of favour.";
    SecondThoughts => "Second thoughts", "Redraw each year's boons once.";
    Heirs => "Heirs", "The most skilled villager of the last village joins the next.";
    OldRoads => "Old roads", "Learn Open road, the spell that calls a caravan.";
    Charcoal => "Charcoal", "Build the kiln, which makes wood go further.";
    Letters => "Letters", "Build the school, which teaches every trade.";
    WiderFates => "Wider fates", "See more of what a year could bring.";
    Patronage => "Patronage", "Dedicate each village to one god.";
    OldSongs => "Old songs", "Learn Insight, the spell that teaches everyone at once.";
    Foundations => "Foundations", "Build on what the last village left.";
    SeedVault => "Seed vault", "The best grain of every village.";
    ThickWalls => "Thick walls", "The ruins show which ones stood.";
    Heirlooms => "Heirlooms", "Made to be handed down.";
    Remembrance => "Remembrance", "The gods know your name by now.";
    Stoics => "Stoics", "They have heard how it ends, and came anyway.";
    Conductors => "Conductors", "Qat shows you where to put the wires.";
    Endurance => "Endurance", "The years weigh less.";
});

pub fn perk_effects(perk: Perk) -> String {
    if perk == Perk::Patronage {
        format!("+{PATRON_FAVOUR} favour with that god")
    } else {
        effects(perk.row().effects, 1)
    }
}

wording!(Achievement {
    FirstSpring => "First spring", "Live a year.";
    Settled => "Settled", "Live five years.";
    Decade => "A decade", "Live ten years.";
    OldStones => "Old stones", "Live twenty years.";
    Hamlet => "Hamlet", "House 20 people.";
    Town => "Town", "House 40 people.";
    Hermitage => "Hermitage", "Live six years with never more than 12 people.";
    Master => "Master", "Have a villager master a profession.";
    Guild => "Guild", "Have ten masters at once.";
    EveryTrade => "Every trade", "Have all ten professions at once.";
    Landmark => "Landmark", "Raise a building to level V.";
    Skyline => "Skyline", "Have 16 buildings standing.";
    Hoard => "Hoard", "Hold 2,000 gold.";
    Haggler => "Haggler", "Make 30 trades in one life.";
    CaravanFriend => "Friend of the road", "Deal with caravans six times in one life.";
    Beloved => "Beloved", "Reach 90 favour with a god.";
    Pantheon => "Pantheon", "Please three gods at once.";
    Dutiful => "Dutiful", "Meet eight demands in one life.";
    Unbowed => "Unbowed", "Live through the gods' wrath three times.";
    Sorcerer => "Sorcerer", "Cast 15 spells in one life.";
    CivicPride => "Civic pride", "Bring a city upgrade to its top rank.";
    Forewarned => "Forewarned", "Turn aside most of three omens in one life.";
    Judge => "Judge", "Answer 12 dilemmas in one life.";
    BackFromTheBrink => "Back from the brink", "Restore calm after a walkout.";
    NobodyLeft => "Nobody left", "Live eight years with no walkout and nobody sent away.";
    Spark => "Spark", "Wire a building.";
    PowerGrid => "Power grid", "Draw half of the campaign's amperage.";
    Deep => "Deep", "Dig 100 metres.";
    Awake => "Awake", "Win every map of the campaign.";
    Lineage => "Lineage", "Bring a fourth village through three years.";
    Inheritance => "Inheritance", "Own ten perks.";
    Lighthouse => "Lighthouse", "Light the Beacon.";
});

pub fn epitaph(life: &Life) -> String {
    let end = life.cause.map_or("was given up", Named::about);
    format!(
        "{} stood for {} and grew to {}. It {end}.",
        life_name(life),
        years(life.working_ticks),
        count(life.peak, "person")
    )
}

/// "Meadow · quick pace · age 2".
pub fn life_setting(life: &Life) -> String {
    let pace = (life.pace == Pace::Quick).then(|| "quick pace".into());
    let age = (life.age > 0).then(|| format!("age {}", u32::from(life.age) + 1));
    [Some(life.land.name().to_owned()), pace, age].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// How the end came, link by link: when, and what.
pub fn chain_of_causes(life: &Life) -> Vec<(String, String)> {
    let year = |tick: u32| format!("Year {}", tick / TICKS_A_YEAR + 1);
    let has_told = |link: &&(u32, Event)| match link.1 {
        Event::NeedBegan(good) => life.trail.iter().any(|other| other.1 == Event::RanOut(good)),
        _ => true,
    };
    let mut chain: Vec<_> =
        life.trail.iter().filter(has_told).map(|&(tick, link)| (year(tick), event(link))).collect();
    if life.cause.is_some() {
        chain.push((
            year(life.working_ticks),
            "Each walkout was twice the last, until nobody was left.".into(),
        ));
    }
    chain
}

/// What the next village might do otherwise.
pub fn lesson(cause: Grievance) -> &'static str {
    match cause {
        Grievance::Hunger => {
            "Appetites grow every year. Upgrade and wire the farm, train farmers early, and stop adding beds that you cannot feed."
        }
        Grievance::Cold => {
            "Hearths burn more every year, and building takes from the same pile. Grow the woodlot with the cottages."
        }
        Grievance::Disrepair => {
            "Every level of every building needs stone in the end. Keep masons at the quarry, or board up what you do not use."
        }
        Grievance::BluntTools => {
            "Tools take a chain of three: quarry, mine, smithy. Start it a year before the need, or buy them."
        }
        Grievance::Rags => {
            "Build the weavery or the lodge before clothes wear out, or set an order to buy cloth."
        }
        Grievance::Waste => {
            "A full store angers those who filled it. Move hands to other work, build storage, or set an order to sell."
        }
        Grievance::EmptyPosts => "Keep one worker in every workplace, or board it up.",
        Grievance::Fear => {
            "Omens give a year's notice. Take precautions, build the defence, and meet them with low discontent."
        }
        Grievance::Wrath => {
            "A missed demand can tip a jealous god over. Make the offering, or give that god some workers to love."
        }
        Grievance::Resentment => {
            "People remember what you choose. Let discontent ease between hard decisions."
        }
    }
}

pub const ENDING: [&str; 4] = [
    "The last wire is made fast, and for a moment nothing happens.",
    "Then the light goes up: out of the shaft, through every wall that you wired, and into the sky, where it stays.",
    "On a hill three valleys away, another answers. Then another. Qat was never the only one buried.",
    "This village will still fall one day. It will fall having been seen. A harder age is now open to the next.",
];
