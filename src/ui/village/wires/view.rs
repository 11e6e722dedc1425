//! The plots as the circuit has them.

use emberwire_core::circuit::{Current, LaneView, Part, Tile};
use emberwire_core::game::Game;
use emberwire_core::phrases::{self, Named, Phrase};
use emberwire_core::village::{Building, Bursts, Ground, Node, Plot};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::panel::{Overview, PlotBelow};
use crate::ui::kit::{Icon, List, use_ui};
use crate::ui::opening::{self, Cue};
use crate::ui::tiles::{self, FedLane};
use crate::ui::village::grid::{Face, Grid};
use crate::ui::village::viewpoint::use_viewpoint;
use crate::words::{say, t};

const BURST_MILLIS: u32 = 90;

#[component]
pub fn WiresView() -> impl IntoView {
    let (ui, viewpoint) = (use_ui(), use_viewpoint());
    let bursts = RwSignal::new(Bursts::settled(ui.game_untracked().village()));
    Effect::new(move || bursts.write().follow(ui.game().village()));
    // The effect keeps what it returns until it runs again, and dropping a timeout cancels it.
    Effect::new(move |_: Option<Option<Timeout>>| {
        (!bursts.read().is_settled())
            .then(|| Timeout::new(BURST_MILLIS, move || _ = bursts.try_update(Bursts::burst)))
    });
    let all = Memo::new(move |_| cells(&ui.game(), &bursts.read()));
    let each: Vec<Memo<Cell>> =
        Plot::all().map(|plot| Memo::new(move |_| all.read()[plot.index()])).collect();
    let each = StoredValue::new(each);
    let cell = move |plot: Plot| each.read_value()[plot.index()].get();
    let content = move |plot: Plot| (move || cell(plot).draw(plot)).into_any();
    view! {
        <div class="valley underground">
            <div class="land">
                <Grid
                    name=t!(ui.village.view.wires)
                    face=move |plot| cell(plot).face()
                    content
                    on_press=move |plot| viewpoint.choose(plot)
                />
            </div>
        </div>
        <div class="dock underground" tabindex="0" data-scroller>
            <List each=move || [viewpoint.chosen()] key=|plot| format!("{plot:?}") let:plot>
                {match plot {
                    Some(plot) => view! { <PlotBelow plot /> }.into_any(),
                    None => Overview().into_any(),
                }}
            </List>
        </div>
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Cell {
    ground: Ground,
    tile: Tile,
    node: Option<Node>,
    lane: LaneView,
    cross_lane: Option<LaneView>,
    building: Option<Building>,
    /// Its building's place in the order of serving, from 1, and whether the current stretches so far.
    turn: Option<(usize, bool)>,
    has_copper: bool,
    beckons: bool,
}

fn cells(game: &Game, bursts: &Bursts) -> Vec<Cell> {
    let (village, supplies) = (game.village(), game.village().supplies());
    let beside_shaft = village.valley().plots_of(Ground::Shaft).neighbours();
    let cell = |(plot, (lane, cross_lane)): (Plot, (LaneView, Option<LaneView>))| {
        let (building, node) = (village.building_on(plot), village.node_on(plot));
        let draws = node.is_some() && lane.lit.is_some();
        let place = supplies.iter().position(|supply| draws && Some(supply.gift.building()) == building);
        Cell {
            ground: village.valley().ground(plot),
            tile: village.tile_under(plot),
            node,
            lane,
            cross_lane,
            building,
            turn: place.map(|place| (place + 1, supplies[place].is_met)),
            has_copper: building.is_some_and(|building| village.site(building).copper() > 0),
            beckons: opening::points_at(game, Cue::LayNode)
                && building.is_some()
                && beside_shaft.contains(plot),
        }
    };
    Plot::all().zip(bursts.lanes()).map(cell).collect()
}

impl Cell {
    fn lit(self) -> Option<Current> {
        self.lane.lit.or(self.cross_lane.and_then(|lane| lane.lit))
    }

    fn face(self) -> Face {
        let above = self.building.map_or(self.ground.name(), Named::name);
        let power = self.lit().map(|current| t!(ui.village.wires.lit, is_frost = current == Current::Frost));
        let turn = self.turn.map(|(turn, is_met)| t!(ui.village.wires.turn, turn, is_met));
        let copper = self.has_copper.then(|| t!(ui.village.wires.has_copper));
        let notes = [power, turn, copper].into_iter().flatten().map(Phrase::from);
        let notes = self.node.map(phrases::node).into_iter().chain(notes);
        let classes = [
            (self.tile.part() == Part::Wall, "walled-off"),
            (self.node.is_some(), "laid"),
            (self.has_copper, "copper"),
            (self.lit() == Some(Current::Ember), "ember"),
            (self.lit() == Some(Current::Frost), "frost"),
            (self.turn.is_some_and(|turn| !turn.1), "short"),
            (self.beckons, "beckon"),
        ];
        Face { label: say(Phrase::commas([above].into_iter().chain(notes))), class: Face::classes(&classes) }
    }

    fn draw(self, plot: Plot) -> impl IntoView {
        let still = |lane| FedLane { lane, from: None };
        let markup = match (self.node, self.tile.part()) {
            (Some(node), _) if node.is_switch() => tiles::switch(Some(self.lane)),
            (_, Part::Empty) => String::new(),
            (_, Part::Wall) if self.ground != Ground::Rock => String::new(),
            _ => tiles::laid(self.tile, plot.index(), still(self.lane), self.cross_lane.map(still)),
        };
        let icon = match (self.building, self.ground) {
            (Some(building), _) => Some(building.key()),
            (_, Ground::Water) => Some("flood"),
            (_, Ground::Spring) if self.tile.part() == Part::Wall => Some("winter"),
            _ => None,
        };
        view! {
            <span class="glyph" inner_html=markup />
            {icon.map(|name| view! { <Icon name /> })}
            {self.turn.map(|(turn, _)| view! { <b class="turn" prop:textContent=say(phrases::number(turn)) /> })}
        }
    }
}
