//! A villager's portrait: a few flat shapes chosen by their seed.

use emberwire_core::phrases::{is_she, name_rank};
use leptos::prelude::*;

const BACKDROPS: [&str; 6] = ["#f5d9a0", "#cfe0b0", "#bcdde0", "#f3c7b0", "#d9cdea", "#c5d3ee"];
const SKINS: [&str; 6] = ["#fbdcbc", "#f2c79c", "#e3ab7c", "#cb9060", "#b07748", "#96623c"];
const HAIRS: [&str; 7] = ["#2b2118", "#4a2c1c", "#6e4222", "#a8461c", "#e6bb55", "#e8e2d6", "#33303f"];
const CLOTHES: [&str; 7] = ["#b8431c", "#2f6288", "#7a4a8c", "#b87d1c", "#2a8578", "#a83250", "#4f7a3a"];
const INK: &str = "#2b1a12";

const BODY: &str = "M4 41q1-9 12-10h8q11 1 12 10z";
const HEAD: &str =
    "M11 18a9 9.5 0 0 1 18 0c3-1 3 5-.4 5q-1.6 4.5-5.1 6v3q-3.5 4-7 0v-3Q13 27.5 11.4 23C8 23 8 17 11 18";
const CHEEKS: &str = "M12.5 23.5a2 1.5 0 1 0 0-.1zm11 0a2 1.5 0 1 0 0-.1zM19 22h2q0 1.5-1 1.5T19 22";
const EYES: &str = "M14.8 19.5a1.2 1.5 0 1 0 0-.1zm8 0a1.2 1.5 0 1 0 0-.1z";

const PARTED: &str = "M10 20C7 3 33 3 30 20q-7-2-10-8-3 6-10 8";
const SWEPT: &str = "M10 19C6 9 15 4 22 7c8-1 10 6 8 12l-4-6q-6 4-13 2z";
const FRINGE: &str = "M10 19C7 3 33 3 30 19l-2-3.5H12z";
const CROPPED: &str = "M10.5 18C8 4 32 4 29.5 18L27 13q-7-2-14 0z";
const LONG: &str = "M9 17C8 2 32 2 31 17l2 16H7z";
const BRAIDS: &str = "M10 18q-4 6-2 9-2 4 1 8 4-3 2-7l3-5h12l3 5q-2 4 2 7 3-4 1-8 2-3-2-9z";
const CURLS: &str = "M10 24Q3 21 6 15q-1-7 6-8 3-5 8-3 5-2 8 3 7 1 6 8 3 6-4 9z";

/// What is behind the head, and what is in front of it.
const HAIRSTYLES: [(&str, &str); 10] = [
    ("", SWEPT),
    ("", CROPPED),
    ("", "M10 19Q7 12 11 9l-1-3 5 1 3-4 3 3 5-2v4q6 2 4 11l-3-5-4 1-2-2-4 2-4-1z"),
    ("", FRINGE),
    (CURLS, CROPPED),
    (LONG, PARTED),
    (LONG, SWEPT),
    (BRAIDS, PARTED),
    ("M15.5 6a4.5 4 0 1 0 0-.1z", PARTED),
    ("M9 17C8 2 32 2 31 17q3 12-5 11H14q-8 1-5-11", FRINGE),
];
/// The men's come first, and may go with a beard.
const STYLES_EACH: usize = HAIRSTYLES.len() / 2;
const BEARDS: [&str; 4] = [
    "",
    "",
    "M11 20q2 4 4 4 5-2 10 0 2 0 4-4c1 18-19 18-18 0m5 5c0 4.5 8 4.5 8 0q-4-1-8 0",
    "M14 26q2-4 6-2.5 4-1.5 6 2.5-4-1-6-1.5-2 .5-6 1.5",
];
const HATS: [&str; 3] = [
    "M3 14q3-2 8-3c0-10 18-10 18 0q5 1 8 3-17 3-34 0",
    "M9 15C8 1 28 0 33 9l-2 2v4q-11-3-22 0",
    "M9.5 15l1-3.5q9.5-3 19 0l5-2-1 5-3 .5q-10.5-3-21 0",
];
/// One villager in this many wears each hat.
const HAT_ODDS: usize = 9;

/// From wretched to delighted. The lowest two knit or raise the brows as well.
const MOUTHS: [&str; 5] = [
    "M17 27.5q3-4.5 6 0-3-2-6 0M14 16l4.5 1.5-.3 1-4.5-1.5zm12 0-4.5 1.5.3 1 4.5-1.5z",
    "M17.3 27q2.7-3 5.4 0-2.7-1-5.4 0M14 17l3.5-1.2.3.9-3.5 1.2zm12 0-3.5-1.2-.3.9 3.5 1.2z",
    "M18 25.5h4a.5.5 0 0 1 0 1h-4a.5.5 0 0 1 0-1",
    "M16.8 25q3.2 1.6 6.4 0-3.2 4-6.4 0",
    "M16.7 24.8h6.6c-.6 4.2-6 4.2-6.6 0",
];

/// The same seed always gives the same person. `mood` runs from 0 to 100.
#[component]
pub fn Face(seed: u32, mood: u8) -> impl IntoView {
    let shapes = shapes(seed, mood).into_iter().filter(|(outline, _)| !outline.is_empty());
    view! {
        <svg class="face" viewBox="0 0 40 40" aria-hidden="true">
            {shapes.map(|(outline, fill)| view! { <path d=outline fill=fill /> }).collect_view()}
        </svg>
    }
}

/// Outlines and their colours, from back to front.
fn shapes(seed: u32, mood: u8) -> [(&'static str, &'static str); 10] {
    let mut dice = Dice(seed);
    // A village's first names all differ, so no two in it share hair, its colour and their clothes.
    let rank = name_rank(seed) as usize;
    let (behind, in_front) = HAIRSTYLES[rank % STYLES_EACH + STYLES_EACH * usize::from(is_she(seed))];
    let hair = HAIRS[rank % HAIRS.len()];
    let clothes = CLOTHES[(rank + rank / (STYLES_EACH * HAIRS.len())) % CLOTHES.len()];
    let beard = if is_she(seed) { "" } else { dice.pick(&BEARDS) };
    let hat = HATS.get(dice.below(HAT_ODDS)).copied().unwrap_or_default();
    // A hat hides the hair, so it tells the hair's colour in its own.
    let hat_colour = CLOTHES[rank % HAIRS.len()];
    let mouth = MOUTHS[usize::from(mood.min(99)) * MOUTHS.len() / 100];
    [
        ("M0 0h40v40H0z", dice.pick(&BACKDROPS)),
        (behind, hair),
        (BODY, clothes),
        (HEAD, dice.pick(&SKINS)),
        (CHEEKS, "#d8452c44"),
        (beard, hair),
        (in_front, hair),
        (hat, hat_colour),
        (EYES, INK),
        (mouth, INK),
    ]
}

/// Scatters a seed, so that neighbouring seeds do not look like family.
struct Dice(u32);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = (self.0 ^ (self.0 >> 15)).wrapping_add(0x9e37_79b9).wrapping_mul(0x85eb_ca6b);
        (self.0 >> 16) as usize % limit
    }

    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices[self.below(choices.len())]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use wasm_bindgen_test::wasm_bindgen_test;

    use super::shapes;

    #[wasm_bindgen_test(unsupported = test)]
    fn no_two_first_names_share_hair_and_clothes_and_mood_shows() {
        let looks = |seed| [1, 2, 6].map(|shape| shapes(seed, 50)[shape]);
        assert_eq!((0..128).map(looks).collect::<BTreeSet<_>>().len(), 128);
        let moods: BTreeSet<_> = (0..=u8::MAX).map(|mood| shapes(7, mood)).collect();
        assert_eq!(moods.len(), 5);
    }
}
