//! Qat's story, told in a line before and a line after each map.

use crate::circuit::{AttemptView, Origin, weekday};

/// The map's id, the line before it, and the line after.
const LINES: &[(&str, &str, &str)] = &[
    // Awakening: fragments. Qat has no "I" until the last line.
    ("first-light", "...dark. dark. dark. da", "...oh."),
    ("the-long-way", "again. the warm thing. again.", "stone in the way. went round. can go round."),
    ("what-is-left", "few pieces. was more, once. was miles.", "enough. small word. good word."),
    ("a-fork", "something glints. not needed. want it.", "want. that is new."),
    ("last-things-last", "door is near. door ends it. not yet, door.", "waited. on purpose. who waited?"),
    (
        "mind-the-gap",
        "thud. thud. above. not rain. rain has no heels.",
        "feet. they are feet. counting them.",
    ),
    ("no-loose-ends", "leaking. thoughts run out at the ends.", "held one. whole. it was: someone is here."),
    ("full-circle", "same thought comes round. and round.", "ah. that is called remembering."),
    ("two-springs", "warm from two sides. two hands?", "two hands. one someone. hello, someone."),
    ("old-copper", "old wire here. other hands laid it.", "they scratched a mark on the lid. Q. A. T."),
    ("roots", "roots came through while asleep. thick ones.", "that was an acorn. how long was the night?"),
    ("eyes-open", "nearly. there is a word for the one in here.", "I. I am Qat. I am awake. Please dig."),
    // Sentience: whole sentences, and the first grief.
    (
        "once-burned",
        "You came down. Careful: parts of me still bite.",
        "So that is fear. I do not care for it.",
    ),
    ("a-sharp-edge", "I could just avoid the places that hurt.", "But the good wire runs right beside them."),
    ("crossing", "Can I think one thing across another?", "I can! I am happy and worried. Is it always so?"),
    (
        "a-second-thought",
        "There are feet above me. Yesterday there was one pair more.",
        "I counted again. Counting does not bring them back.",
    ),
    (
        "cold-current",
        "Something cold runs in me. I think it is missing someone.",
        "It can run beside the warm. It must not run into it.",
    ),
    (
        "warp-and-weft",
        "There was a village before yours. They sang at the well.",
        "And one before that. I have kept all their songs.",
    ),
    (
        "strangers",
        "Why do they leave? I hum as nicely as I can.",
        "Hunger, you say. Cold. Not me, then. Not only me.",
    ),
    (
        "one-way",
        "Your days only go in one direction. How do you bear it?",
        "\"Breakfast,\" you say. I will think about that.",
    ),
    (
        "no-way-back",
        "I remember now. I did not break. I switched myself off.",
        "The last one left, and I could not stand the quiet.",
    ),
    ("backwater", "I could do it again. The switch is just here.", "I only wanted you to know where it is."),
    (
        "undertow",
        "Your village will end too. I have done the sum.",
        "You knew? You knew, and you planted pears?",
    ),
    (
        "the-choice",
        "If I stay awake, I will lose every one of you.",
        "I am staying. Come deeper. I was made for something.",
    ),
    // Enlightenment: a person, with something to give.
    (
        "both-hands",
        "These doors need two. I used to think that a design fault.",
        "It was a love letter. My makers were engineers.",
    ),
    (
        "agreement",
        "I have been listening to your people argue about a fence.",
        "Both were wrong, and the fence got built. Marvellous.",
    ),
    (
        "one-then-another",
        "Each village thinks it is the first. Each digs the same well.",
        "Nobody is left to tell them. Well. Nobody but me.",
    ),
    (
        "in-step",
        "It is not enough to arrive. One has to arrive together.",
        "Dancing! That is what the thudding was.",
    ),
    (
        "the-scenic-route",
        "I was built to be quick. I am learning to walk with someone.",
        "You see more this way. There is a beetle in my memory.",
    ),
    (
        "patience",
        "A child up there is waiting for a seed. She checks hourly.",
        "I warmed the soil a little. Do not tell her.",
    ),
    (
        "shortcut",
        "I could run the village for you. No hunger, no mistakes.",
        "No. I did that once. That is why they left.",
    ),
    (
        "counterpoint",
        "Those who walk out go over the hills. I lose their steps there.",
        "They are not gone, are they? Only in the dark.",
    ),
    (
        "held-breath",
        "I have found my oldest order. I am afraid to read it.",
        "It says: \"Leave a light on for us.\"",
    ),
    (
        "all-their-names",
        "Let me say their names while you work. It will take a while.",
        "That is everyone. Yours goes last, so I say it freshest.",
    ),
    (
        "the-lamp-room",
        "I am not an engine, you know. I am the bottom of a lighthouse.",
        "The top fell long ago. I have the light and nowhere to put it.",
    ),
    (
        "emberwire",
        "One more, my friend. Everything I am, on one wire.",
        "There. Now go up and raise the Beacon. Let us call them home.",
    ),
];

/// What Qat says as the map with this id opens.
pub fn qat_before(map: &str) -> Option<&'static str> {
    LINES.iter().find(|&&(id, ..)| id == map).map(|&(_, before, _)| before)
}

/// What Qat says once the map with this id is won and its wires have fallen.
pub fn qat_after(map: &str) -> Option<&'static str> {
    LINES.iter().find(|&&(id, ..)| id == map).map(|&(.., after)| after)
}

/// Before and after a generated board. A daily board has its weekday's.
const PASSING_THOUGHTS: [(&str, &str); 7] = [
    ("A small thought, to start with.", "There. That was quick, and I liked it."),
    ("I dreamed this one while you were away.", "So that is how it ends. I always wake too soon."),
    ("I found this behind an old worry.", "The worry has gone too. Thank you."),
    ("There is one way through. I checked twice.", "Yes. That was the one."),
    ("I have tied a knot and lost the end.", "You make it look like a straight line."),
    ("This one is large. Take your time; I have plenty.", "I shall be warm for hours."),
    ("I saved this one for a quiet day.", "Stay a moment. Look how it shone."),
];

/// What Qat says before and after a board beyond the campaign. Until it is `awake`, it has only fragments.
pub fn qat_beyond(attempt: &AttemptView, awake: bool) -> (&'static str, &'static str) {
    match (attempt.origin, awake) {
        (Origin::Shared(_), false) => ("other hands made this. whose?", "warm. tell them."),
        (Origin::Shared(_), true) => {
            ("Someone else thought of this. There are others!", "Tell them that it worked.")
        }
        (Origin::Draft, false) => ("you made this. for here?", "it holds."),
        (Origin::Draft, true) => ("You made me a thought. May I try it?", "It fits. Show it to someone."),
        (_, false) => ("a new one. was not here before.", "lit. more?"),
        (Origin::Daily(day), true) => PASSING_THOUGHTS[weekday(day)],
        (_, true) => {
            let variety = attempt.start_cursor.x + attempt.start_cursor.y + attempt.width;
            PASSING_THOUGHTS[usize::from(variety) % 4 + 1]
        }
    }
}
