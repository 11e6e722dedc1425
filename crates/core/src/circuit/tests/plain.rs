//! What should be lit, worked out the slow and obvious way, sharing no logic with the game.

use std::collections::{BTreeMap, BTreeSet};

use crate::circuit::{Board, Cell, Current, Part, Side};

/// A cell, and whether this is the east-west lane of a bridge.
pub type Spot = (Cell, bool);

/// Every pair in which the first can feed the second.
fn links(board: &Board) -> Vec<(Spot, Spot)> {
    let mut links = Vec::new();
    for from in (0..board.height).flat_map(|y| (0..board.width).map(move |x| Cell::new(x, y))) {
        for side in Side::ALL {
            let to = from.beside(side);
            let (giver, taker) = (board.tile(from), board.tile(to));
            let meet = giver.arms.has(side) && taker.arms.has(side.opposite());
            let leaves = !matches!(giver.part, Part::Exit | Part::Hazard)
                && giver.output.is_none_or(|out| out == side);
            if meet && leaves && taker.output != Some(side.opposite()) {
                let spot = |cell| (cell, board.tile(cell).part == Part::Bridge && from.y == to.y);
                links.push((spot(from), spot(to)));
            }
        }
    }
    links
}

fn entrances(board: &Board) -> impl Iterator<Item = Spot> {
    (0..64)
        .map(Cell::from_index)
        .filter(|&cell| board.tile(cell).part == Part::Entrance)
        .map(|cell| (cell, false))
}

/// The rank of each lit spot, found by asking of every spot, for each rank in turn, if it is the one.
pub fn ranks(board: &Board) -> BTreeMap<Spot, u8> {
    let mut feeders: BTreeMap<Spot, Vec<Spot>> = BTreeMap::new();
    for (from, to) in links(board) {
        feeders.entry(to).or_default().push(from);
    }
    let mut ranks: BTreeMap<Spot, u8> = entrances(board).map(|spot| (spot, 0)).collect();
    let mut rank = 1;
    while ranks.values().any(|&known| known + 2 >= rank) {
        for (&spot, feeders) in &feeders {
            let feeds: Vec<u8> = feeders.iter().filter_map(|from| ranks.get(from).copied()).collect();
            let due = match (board.tile(spot.0).part, &feeds[..]) {
                (Part::Gate, &[a, b]) => Some(a.max(b) + 1),
                (Part::Lock, &[a, b]) if a == b => Some(a + 1),
                (Part::Gate | Part::Lock, _) => None,
                (Part::Delay, _) => feeds.iter().min().map(|first| first + 2),
                _ => feeds.iter().min().map(|first| first + 1),
            };
            if due == Some(rank) {
                ranks.entry(spot).or_insert(rank);
            }
        }
        rank += 1;
    }
    ranks
}

/// The spots that `current` gets into, through lit ones.
pub fn touched_by(board: &Board, current: Current) -> BTreeSet<Spot> {
    let (links, lit) = (links(board), ranks(board));
    let mut touched: BTreeSet<Spot> =
        entrances(board).filter(|spot| board.tile(spot.0).current == Some(current)).collect();
    while let Some(&(_, to)) = links
        .iter()
        .find(|(from, to)| touched.contains(from) && lit.contains_key(from) && !touched.contains(to))
    {
        touched.insert(to);
    }
    touched
}

pub fn currents_mix(board: &Board) -> bool {
    let (ember, frost) = (touched_by(board, Current::Ember), touched_by(board, Current::Frost));
    let marked =
        |spots: &BTreeSet<Spot>, other| spots.iter().any(|spot| board.tile(spot.0).current == Some(other));
    !ember.is_disjoint(&frost) || marked(&ember, Current::Frost) || marked(&frost, Current::Ember)
}

pub fn leaks(board: &Board) -> bool {
    ranks(board).into_keys().any(|(cell, level)| {
        let tile = board.tile(cell);
        let carries = |side: Side| match tile.part {
            Part::Exit | Part::Hazard => false,
            Part::Bridge => level == matches!(side, Side::East | Side::West),
            _ => tile.output.is_none_or(|output| output == side),
        };
        tile.arms
            .sides()
            .any(|side| carries(side) && !board.tile(cell.beside(side)).arms.has(side.opposite()))
    })
}
