//! The whole picture, from back to front.

use super::lanes::Lanes;
use super::model::{Current, Scene};
use super::piece::Piece;
use super::{backdrop, figures, ground, plots, weather, wire};

const CURRENTS: [Current; 2] = [Current::Frost, Current::Ember];

/// All that is still comes before all that moves, so that the browser keeps the former in one layer.
pub fn pieces(scene: &Scene) -> Vec<Piece> {
    let lanes = Lanes::of(scene);
    let each_plot = 0..scene.plots.len();
    let mut pieces = vec![weather::heavens(scene), backdrop::backdrop(scene.seed, scene.land)];
    pieces.extend(weather::horizon(scene));
    pieces.push(ground::ground(scene, &lanes));
    pieces.extend(backdrop::surroundings(scene.seed, scene.land, &ground::thoroughfares(scene, &lanes)));
    pieces.extend(CURRENTS.map(|current| wire::wires(scene, current)));
    pieces.extend(each_plot.clone().flat_map(|plot| plots::still(scene, plot)));

    pieces.extend(CURRENTS.into_iter().flat_map(|current| wire::sparks(scene, current)));
    // Twins would share a key, and be drawn as one anyway.
    for figure in figures::figures(scene, &lanes) {
        if !pieces.contains(&figure) {
            pieces.push(figure);
        }
    }
    pieces.extend(each_plot.flat_map(|plot| plots::moving(scene, plot)));
    pieces.extend(weather::air(scene));
    pieces
}
