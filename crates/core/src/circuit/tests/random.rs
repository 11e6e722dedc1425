//! Seeded random boards, dense enough that every part gets powered.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::circuit::grid::{Arms, CELLS};
use crate::circuit::{Board, Cell, Current, Part, Side, Stack, Tile};

pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Any well-formed tile of these parts. Listing a part twice makes it twice as likely.
pub fn tile(parts: &'static [Part]) -> impl Strategy<Value = Tile> {
    (prop::sample::select(parts), any::<prop::sample::Index>()).prop_map(|(part, pick)| {
        let mut forms = Vec::new();
        for arms in (0..16).map(Arms::from_bits) {
            for output in Side::ALL.map(Some).into_iter().chain([None]) {
                for current in [None, None, Some(Current::Ember), Some(Current::Ember), Some(Current::Frost)]
                {
                    let form = Tile { part, arms, output, current };
                    // More arms make more joins.
                    let weight = arms.count().pow(3).max(1) as usize;
                    forms.extend(std::iter::repeat_n(form, if form.is_well_formed() { weight } else { 0 }));
                }
            }
        }
        *pick.get(&forms)
    })
}

/// A board of `ground`, with an entrance, an exit, and a cache of `nodes` drawn from `cache`.
pub fn board(
    (width, height): (u8, u8),
    ground: &'static [Part],
    cache: &'static [Part],
    nodes: usize,
) -> impl Strategy<Value = Board> {
    let area = usize::from(width * height);
    let ends = (tile(&[Part::Entrance]), tile(&[Part::Exit]), 0..area, 1..area);
    let sealed = prop::bool::weighted(0.25);
    (prop::collection::vec(tile(ground), area), prop::collection::vec(tile(cache), nodes), ends, sealed)
        .prop_map(move |(mut ground, nodes, (entrance, exit, at, apart), sealed)| {
            (ground[at], ground[(at + apart) % area]) = (entrance, exit);
            let mut board =
                Board { width, height, tiles: [Tile::WALL; CELLS], placed: 0, cache: vec![], sealed };
            for (n, tile) in (0..).zip(ground) {
                board.tiles[Cell::new(n % width, n / width).index()] = tile;
            }
            for node in nodes {
                match board.cache.iter_mut().find(|stack| stack.node == node) {
                    Some(stack) => stack.count += 1,
                    None => board.cache.push(Stack { node, count: 1 }),
                }
            }
            board
        })
}
