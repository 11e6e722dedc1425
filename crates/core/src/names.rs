//! Names of people and places, from their seeds. They are the same in every language.

use crate::game::{Game, Life};

/// One for each value of a seed's low seven bits.
const FIRST: &str = "\
    Ada Alder Anik Ansa Arlo Asha Aster Bea Benno Birk Bram Brida Cade Calla Cato Cedric Cora Dag Dara \
    Davi Delia Dorin Ebba Edda Eli Elin Emre Enno Esme Eyrun Falk Fenna Finn Freya Gale Garth Gero Gisla \
    Greta Hale Hana Hedda Hob Hugo Ida Idris Ilse Imre Inga Ivo Jarl Jessa Joren Juna Kai Kara Keld Kester \
    Kira Lark Leif Lena Linus Liv Lorn Lotte Mads Maren Marit Matis Mira Moss Nadia Nell Nils Noor Nye Oda \
    Odo Olin Orin Oskar Ottla Pell Perrin Petra Pia Quill Rafe Rasa Remy Rhea Rolf Romy Rowan Runa Sable \
    Sami Sanna Sefa Sorrel Sten Sunna Tam Tarn Tessa Thea Tilda Tobin Tove Udo Ulla Una Vera Vidar Viggo \
    Wade Wenna Wilf Wren Wynn Xan Yara Ylva Yorick Zara Zev Zora";
/// Besides those that end in "a".
const WOMEN: &str =
    "Aster Elin Esme Eyrun Gale Ilse Lark Liv Lotte Maren Marit Nell Noor Romy Sable Sorrel Tove Wren Wynn";
const FAMILY: &str = "\
    Ashby Barrow Brook Carr Cobb Dunn Fallow Fenn Garner Hale Heath Holt Marsh Mead Nettle Orchard Pike \
    Reed Rook Sedge Shaw Thorne Weir";
const PLACE_STARTS: &str = "\
    Alder Ash Birch Bram Cinder Crow Elder Ember Fern Hare Hazel Kestrel Lark Moss Oak Otter Rook Rush \
    Sloe Thorn Willow Wren Yarrow";
const PLACE_ENDS: &str = "fen ford holt mere wick stead dale combe field hollow by ley ness";

fn nth(list: &'static str, number: u32) -> &'static str {
    list.split(' ').nth(number as usize % list.split(' ').count()).unwrap_or_default()
}

pub fn first_name(seed: u32) -> &'static str {
    nth(FIRST, seed)
}

/// As their first name has it.
pub fn is_she(seed: u32) -> bool {
    let name = first_name(seed);
    name.ends_with('a') || WOMEN.split(' ').any(|each| each == name)
}

/// Where the first name stands in the alphabet, from 0 to 127.
pub fn name_rank(seed: u32) -> u32 {
    seed % crate::village::FIRST_NAMES
}

pub fn full_name(seed: u32) -> String {
    format!("{} {}", first_name(seed), nth(FAMILY, seed >> 7))
}

pub fn life_name(life: &Life) -> String {
    life.name
        .clone()
        .unwrap_or_else(|| [nth(PLACE_STARTS, life.seed), nth(PLACE_ENDS, life.seed / 23)].concat())
}

pub fn village_name(game: &Game) -> String {
    life_name(game.life())
}

#[cfg(test)]
mod tests {
    use crate::village::FIRST_NAMES;

    #[test]
    fn every_first_name_that_the_rules_keep_apart_is_different() {
        let names: std::collections::BTreeSet<_> = super::FIRST.split(' ').collect();
        assert_eq!(names.len(), FIRST_NAMES as usize);
        assert!(super::FIRST.split(' ').eq(names), "sorting by name relies on the order");
    }
}
