use std::collections::{BTreeSet, HashSet};

use emberwire_core::village::{Building, Good, Omen};
use wasm_bindgen_test::wasm_bindgen_test;

use super::layout::{self, Prop};
use super::model::{SceneModel, SiteModel};
use super::places::PLACES;

const ART: &str = include_str!("../../../../assets/art.svg");

/// Every building at one level, and crowds at every job.
fn town(level: u8) -> SceneModel {
    let site = |key| SiteModel { key, level, scaffold: false, boarded: false, wired: true, working: 600 };
    SceneModel {
        season: "summer",
        weather: None,
        ruined: false,
        beacon_lit: true,
        sites: PLACES.iter().map(|place| site(place.key)).collect(),
        foragers: 600,
        diggers: 600,
        builders: 600,
        resting: 600,
        dug: true,
        caravan: true,
    }
}

fn varied_towns() -> Vec<SceneModel> {
    let mut towns = vec![SceneModel { sites: Vec::new(), dug: false, ..town(0) }];
    for level in 0..=5 {
        let mut troubled = town(level);
        troubled.sites.iter_mut().for_each(|site| (site.scaffold, site.boarded) = (true, true));
        let winter = SceneModel { season: "winter", ..town(level) };
        towns.extend([town(level), troubled, winter, SceneModel { ruined: true, ..town(level) }]);
    }
    towns.extend(Omen::all().map(|omen| SceneModel { weather: Some(omen.key()), ..town(1) }));
    towns
}

fn is_drawn(id: &str) -> bool {
    ART.contains(&format!(" id=\"{id}\""))
}

fn people(model: &SceneModel) -> usize {
    layout::props(model).iter().filter(|prop| prop.class.contains("person")).count()
}

#[wasm_bindgen_test(unsupported = test)]
fn the_sprite_holds_every_drawing() {
    for prop in varied_towns().iter().flat_map(layout::props) {
        assert!(is_drawn(&prop.drawing), "{}", prop.drawing);
    }
    for key in Building::all().map(Building::key) {
        assert!(PLACES.iter().any(|place| place.key == key), "{key} has no place in the scene");
    }
    let keys = Building::all().map(Building::key).chain(Omen::all().map(Omen::key));
    for key in keys.chain(Good::all().map(Good::key)) {
        assert!(is_drawn(&format!("i-{key}")), "{key} has no icon");
    }
    for link in ART.split("href=\"#").skip(1).filter_map(|rest| rest.split('"').next()) {
        assert!(is_drawn(link), "{link}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn no_two_props_share_a_key() {
    for props in varied_towns().iter().map(layout::props) {
        assert_eq!(props.iter().map(Prop::key).collect::<HashSet<_>>().len(), props.len());
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn every_building_opens_at_every_level() {
    for level in 0..=5 {
        let opened: BTreeSet<_> = layout::props(&town(level)).iter().filter_map(|prop| prop.opens).collect();
        assert_eq!(opened.len(), PLACES.len());
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn crowds_are_capped_and_ruins_are_empty() {
    assert!((1..=45).contains(&people(&town(5))));
    let ruin = SceneModel { ruined: true, ..town(5) };
    assert_eq!((people(&ruin), layout::wires(&ruin).as_str()), (0, ""));
}

#[wasm_bindgen_test(unsupported = test)]
fn the_camera_keeps_each_building_in_view() {
    for (place, site) in PLACES.iter().zip(town(1).sites) {
        let zoom = layout::zoom_percent(&SceneModel { sites: vec![site], caravan: false, ..town(1) });
        assert!((place.at.0 - 195).abs() * i16::from(zoom) / 100 < 180, "{}", place.key);
    }
}
