//! The terms that a writer types, such as `pay food 25`, as the core's Rust.
//!
//! A name that the core lacks is left for the compiler, whose error shows the card.

#[derive(Clone, Copy)]
enum Slot {
    /// A variant of this enum.
    One(&'static str),
    /// All the words that are left, as variants of this enum. `any` is none.
    Some(&'static str),
    Number,
    Post,
    /// A building, a kind of ground, or the road.
    Place,
}
use Slot::{Number, One, Place, Post};

/// Terms that become the variants of one enum.
pub struct Kind {
    name: &'static str,
    verbs: &'static [(&'static str, &'static [Slot])],
}

pub const WHEN: Kind = Kind {
    name: "When",
    verbs: &[
        ("staffed", &[One("Building")]),
        ("has", &[One("Building")]),
        ("rich", &[One("Good")]),
        ("poor", &[One("Good")]),
        ("pleased", &[One("God")]),
        ("slighted", &[One("God")]),
        ("ground", &[One("Ground")]),
        ("from_year", &[Number]),
        ("people", &[Number]),
        ("restless", &[]),
        ("welcoming", &[]),
        ("crowded", &[]),
        ("constructing", &[]),
        ("digging", &[]),
        ("wired", &[]),
        ("foretold", &[]),
    ],
};

pub const CASTING: Kind = Kind {
    name: "Casting",
    verbs: &[("anyone", &[]), ("at", &[Post]), ("bond", &[Slot::Some("Bond")]), ("gone", &[])],
};

pub const NEEDS: Kind = Kind {
    name: "Needs",
    verbs: &[("is", &[One("Role"), Slot::Some("Trait")]), ("bond", &[Slot::Some("Bond")])],
};

pub const OUTCOME: Kind = Kind {
    name: "Outcome",
    verbs: &[
        ("pay", &[One("Good"), Number]),
        ("gain", &[One("Good"), Number]),
        ("lose", &[One("Good"), Number]),
        ("discontent", &[Number]),
        ("favour", &[One("God"), Number]),
        ("for", &[Number, One("Stat"), Number]),
        ("join", &[Number]),
        ("expert", &[One("Profession")]),
        ("teach", &[Number]),
        ("dig", &[Number]),
        ("prepare", &[Number]),
        ("refresh", &[]),
        ("exhaust", &[]),
        ("finish_building", &[]),
        ("call_caravan", &[]),
    ],
};

pub const TWIST: Kind = Kind {
    name: "Twist",
    verbs: &[
        ("leaves", &[One("Role")]),
        ("skill", &[One("Role"), Number]),
        ("becomes", &[One("Role"), One("Trait")]),
        ("bond", &[One("Bond")]),
        ("lasting", &[One("Stat"), Number]),
        ("mark", &[One("Keepsake"), Place]),
        ("unmark", &[One("Keepsake")]),
        ("fell", &[]),
        ("grow", &[]),
    ],
};

impl Kind {
    pub fn has(&self, term: &str) -> bool {
        self.verbs.iter().any(|(verb, _)| term.split_whitespace().next() == Some(verb))
    }

    pub fn code(&self, term: &str) -> Result<String, String> {
        let mut words: Vec<&str> = term.split_whitespace().collect();
        // "a is devout" reads better than "is a devout".
        if words.get(1) == Some(&"is") {
            words.swap(0, 1);
        }
        self.variant_of(&mut words.into_iter()).ok_or(format!("“{term}” is not understood"))
    }

    fn variant_of<'a>(&self, words: &mut impl Iterator<Item = &'a str>) -> Option<String> {
        let first = words.next()?;
        let (verb, slots) = self.verbs.iter().find(|(verb, _)| *verb == first)?;
        let values = slots.iter().map(|slot| slot.fill(words)).collect::<Option<Vec<_>>>()?;
        let values = if values.is_empty() { String::new() } else { format!("({})", values.join(", ")) };
        words.next().is_none().then(|| variant(self.name, verb) + &values)
    }
}

impl Slot {
    fn fill<'a>(self, words: &mut impl Iterator<Item = &'a str>) -> Option<String> {
        let word = words.next()?;
        Some(match (self, word) {
            (One(name), _) => variant(name, word),
            (Self::Some(_), "any") => "&[]".into(),
            (Self::Some(name), _) => {
                let all: Vec<_> = [word].into_iter().chain(words).map(|word| variant(name, word)).collect();
                format!("&[{}]", all.join(", "))
            }
            (Number, _) => word.parse::<i32>().ok()?.to_string(),
            (Post, "builder" | "digger" | "forager") => variant("Post", word),
            (Post, _) => format!("Post::At({})", variant("Building", word)),
            (Place, "road") => variant("Neighbour", word),
            (Place, "water" | "wood" | "rock" | "spring" | "shaft" | "stumps") => {
                format!("Neighbour::Ground({})", variant("Ground", word))
            }
            (Place, _) => format!("Neighbour::Building({})", variant("Building", word)),
        })
    }
}

/// `trading_post` of `Building` as `Building::TradingPost`.
pub fn variant(name: &str, key: &str) -> String {
    let words = key.split('_').filter_map(|word| word.split_at_checked(1));
    format!("{name}::") + &words.map(|(first, rest)| first.to_ascii_uppercase() + rest).collect::<String>()
}
