//! Where the village and the circuit meet: wires, the dig, the Beacon and harder ages.

use super::Command::{Configure, Found, GiveUp, LightBeacon};
use super::*;

#[test]
fn a_won_map_powers_wires_and_a_retry_says_first_what_it_would_cut() {
    let village = Building::all().fold(enduring(), |village, building| village.with(building, 1, 0));
    let mut game = Game::by_day(village);
    game.refuses(
        Order::Wire(Building::Farm),
        Refusal::Village(village::Refusal::LacksAmperage(WIRE_DRAW[1])),
    );
    game.win_map(0);
    assert_eq!(game.village.amperage(), game.circuit.amperage());
    game.obey(circuit::Command::Open { map: 1 });
    assert_eq!(game.cut_by_retry(), []);

    Building::all().for_each(|building| _ = game.execute(&Order::Wire(building).into()));
    let (warned, before) = (game.cut_by_retry(), game.village.clone());
    game.refuses(circuit::Command::Retry, Refusal::Circuit(circuit::Refusal::NothingToRetry));
    game.obey(game.circuit.winning_commands(1)[1]);
    game.obey(circuit::Command::Retry);
    let lost = |&building: &Building| game.village.site(building).wires() < before.site(building).wires();
    assert!(!warned.is_empty() && Building::all().all(|each| lost(&each) == warned.contains(&each)));
    assert!(game.validate());
}

#[test]
fn amperage_counts_up_to_a_quarter_more_than_the_campaign_can_pay() {
    let campaign = Circuit::campaign_amperage();
    assert_eq!((usable(campaign), usable(10 * campaign)), (campaign, campaign * 5 / 4));
}

#[test]
fn each_later_area_opens_at_its_depth_or_by_the_setting() {
    for area in [Area::Sentience, Area::Enlightenment] {
        let at = |metres| Game::by_day(enduring().dug(metres));
        let short = at(Game::depth_of(area) - 1);
        assert!(!short.access().reaches(area) && at(Game::depth_of(area)).access().reaches(area));
        assert!(
            short
                .told(Configure(Settings { open_areas: true, ..Settings::default() }))
                .access()
                .reaches(area)
        );
    }
}

#[test]
fn the_story_ends_with_the_campaign_won_and_the_beacon_raised_in_a_living_village() {
    let top = Building::Beacon.top_level();
    let raised = |level| Game::by_day(enduring().with(Building::Beacon, level, 0));
    raised(top).refuses(LightBeacon, Refusal::QatAsleep);
    raised(top - 1).with_campaign_won().refuses(LightBeacon, Refusal::BeaconUnbuilt);
    let mut ready = raised(top).with_campaign_won();
    ready.clone().told(GiveUp).refuses(LightBeacon, Refusal::Village(village::Refusal::Dead));
    assert!(ready.obey(LightBeacon).contains(&Event::BeaconLit));
    ready.refuses(LightBeacon, Refusal::Already);
    assert!(ready.goals().all(|goal| goal != Goal::Beacon));
    assert!(ready.told(GiveUp).legacy.chronicle()[0].is_beacon_lit());
}

#[test]
fn each_ending_opens_one_harder_age_which_leaves_more() {
    let in_age = |age| Found(Founding { age, ..Founding::default() });
    Game::by_day(enduring()).told(GiveUp).refuses(in_age(1), Refusal::AgeClosed);
    let raised = enduring().with(Building::Beacon, Building::Beacon.top_level(), 0);
    let ended = Game::by_day(raised).with_campaign_won().told(LightBeacon).told(GiveUp);
    ended.refuses(in_age(2), Refusal::AgeClosed);
    let [plain, harder] = [0, 1].map(|age| {
        let game = ended.clone().told(in_age(age));
        let game = Game { village: game.village.clone().in_year(6).having_earned(400), ..game };
        (game.village.survey().hardship(), game.bequest())
    });
    assert!(harder.0 > plain.0 && harder.1 > plain.1);
}
