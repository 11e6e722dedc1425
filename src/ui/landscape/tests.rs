use std::collections::HashSet;
use std::sync::LazyLock;

use emberwire_core::game::Season;
use emberwire_core::village::{Building, Card, Keepsake, Land, Omen};
use wasm_bindgen_test::wasm_bindgen_test;

use super::dice::Dice;
use super::geometry::{PLOT_HEIGHT, PLOT_WIDTH, Point, cell_of, foot, middle};
use super::ground::SHORE;
use super::lanes::Lanes;
use super::model::{COLUMNS, Current, Figure, Ground, PlotScene, ROWS, Scene, Standing, Structure, Wire};
use super::picture::pieces;
use super::piece::Piece;
use super::{buildings, outline, tableau};

const ART: &str = include_str!("../../../assets/art.svg");
const PLOTS: usize = COLUMNS * ROWS;
const GROUNDS: [Ground; 9] = [
    Ground::Water,
    Ground::Wood,
    Ground::Rock,
    Ground::Spring,
    Ground::Shaft { depth_metres: 0 },
    Ground::Shaft { depth_metres: 50 },
    Ground::Shaft { depth_metres: 5000 },
    Ground::Ruin,
    Ground::Stumps,
];
const STATES: [Standing; 6] = [
    Standing::Rising { percent: 50 },
    Standing::Growing,
    Standing::Open,
    Standing::Idle,
    Standing::Boarded,
    Standing::Damaged,
];

fn built(building: Building, level: u8) -> Structure {
    Structure { building, level, is_annex: false, state: Standing::Open, current: None }
}

/// A bit of everything, anywhere.
fn jumble(seed: u32) -> Scene {
    let dice = &mut Dice::new(seed, 0);
    let buildings: Vec<_> = Building::all().collect();
    let keepsakes: Vec<_> = Keepsake::all().collect();
    let mut plot = || {
        let current = dice.pick(&[Current::Ember, Current::Frost]);
        let structure = Structure {
            is_annex: dice.one_in(2),
            state: dice.pick(&STATES),
            current: dice.one_in(2).then_some(current),
            ..built(dice.pick(&buildings), dice.pick(&[0, 1, 2, 3, 4, 5, 6]))
        };
        let is_built = dice.one_in(2);
        PlotScene {
            ground: if is_built { Ground::Open } else { dice.pick(&GROUNDS) },
            structure: is_built.then_some(structure),
            wire: Some(Wire { sides: [(); 4].map(|()| dice.one_in(2)), current }),
            keepsake: dice.one_in(3).then(|| dice.pick(&keepsakes)),
            is_struck: dice.one_in(4),
        }
    };
    let plots = (0..PLOTS).map(|_| plot()).collect();
    let figure = |post| Figure { seed, home: 9, post, is_resting: post % 5 == 0 };
    Scene {
        seed,
        land: dice.pick(&Land::all().collect::<Vec<_>>()),
        season: dice.pick(&Season::all().collect::<Vec<_>>()),
        weather: Omen::all().nth(seed as usize % 12),
        is_fallen: dice.one_in(8),
        plots,
        figures: (0..PLOTS + 6).step_by(2).map(figure).collect(),
    }
}

/// The values that follow each `opening` in the markup.
fn quoted<'a>(markup: &'a str, opening: &'a str) -> impl Iterator<Item = &'a str> {
    markup.split(opening).skip(1).filter_map(|rest| rest.split('"').next())
}

fn assert_drawn(markup: &str) {
    static DRAWN: LazyLock<HashSet<&str>> = LazyLock::new(|| quoted(ART, " id=\"").collect());
    for id in quoted(markup, "href=\"#") {
        assert!(DRAWN.contains(id), "{id}");
    }
}

/// By the parity of the edges that a ray to the right crosses.
fn is_inside(rings: &[Vec<Point>], point: Point) -> bool {
    let edges = rings.iter().flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)));
    let crossed = edges.filter(|(a, b)| {
        (a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)
    });
    crossed.count() % 2 == 1
}

#[wasm_bindgen_test(unsupported = test)]
fn every_building_has_a_drawing_of_its_own_at_every_level() {
    for building in Building::all() {
        let looks: HashSet<_> =
            (1..=building.top_level()).map(|level| buildings::framed(building, level)).collect();
        assert_eq!(looks.len(), usize::from(building.top_level()));
        looks.iter().for_each(|look| assert_drawn(look));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_sprite_holds_every_drawing_and_no_two_pieces_share_a_key() {
    assert_drawn(ART);
    for pieces in (0..60).map(|seed| pieces(&jumble(seed))) {
        pieces.iter().for_each(|piece| assert_drawn(&piece.markup));
        assert_eq!(pieces.iter().map(Piece::key).collect::<HashSet<_>>().len(), pieces.len());
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_sprite_holds_every_cards_scene() {
    for (card, land) in Card::all().zip(Land::all().cycle()) {
        assert_drawn(&tableau::markup(card, land, card.is_at_night()));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn shores_close_round_any_set_of_water_plots_and_no_others() {
    for seed in 0..300 {
        let mut dice = Dice::new(seed, 0);
        let water: Vec<_> =
            (0..PLOTS).map(cell_of).filter(|_| dice.between(0, 9) <= seed as i32 % 10).collect();
        let rings = outline::rings(&water, SHORE, seed);
        for cell in (0..PLOTS).map(cell_of) {
            assert_eq!(is_inside(&rings, middle(cell)), water.contains(&cell), "seed {seed}, {cell}");
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_walk_goes_round_water_and_wades_only_if_it_must() {
    let (from, to) = (Point::new(1, 0), Point::new(1, 5));
    for (seed, lake_width) in (0..20).flat_map(|seed| (2..=COLUMNS).map(move |width| (seed, width))) {
        let mut scene = Scene { seed, ..Scene::default() };
        for plot in (2 * COLUMNS..4 * COLUMNS).filter(|plot| plot % COLUMNS < lake_width) {
            scene.plots[plot].ground = Ground::Water;
        }
        let walk = Lanes::of(&scene).walk(from, to);
        assert!(walk[walk.len() - 1].distance_to(foot(to)) < PLOT_HEIGHT / 2);
        let crossing = walk.iter().find(|point| point.y > 3 * PLOT_HEIGHT - PLOT_HEIGHT / 4).unwrap();
        let is_dry = crossing.x > lake_width as i32 * PLOT_WIDTH - PLOT_WIDTH / 4;
        assert_eq!(is_dry, lake_width < COLUMNS, "seed {seed}, {lake_width} wide");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_new_level_replaces_only_that_building() {
    let with_granary = |level| {
        let mut scene = Scene { is_fallen: false, ..jumble(1) };
        scene.plots[20] =
            PlotScene { structure: Some(built(Building::Granary, level)), ..PlotScene::default() };
        pieces(&scene)
    };
    let before = with_granary(1);
    assert_eq!(with_granary(2).iter().filter(|piece| !before.contains(piece)).count(), 1);
}

#[wasm_bindgen_test(unsupported = test)]
fn nobody_is_about_in_a_fallen_village() {
    let people = |is_fallen| {
        pieces(&Scene { is_fallen, ..jumble(1) })
            .iter()
            .filter(|piece| piece.style.contains("--coat"))
            .count()
    };
    assert!(people(false) > 0);
    assert_eq!(people(true), 0);
}
