//! Read-only snapshots that hold all that a screen needs.

use super::attempt::{Attempt, Status};
use super::award::{Award, Terms};
use super::board::{Placement, Stack};
use super::campaign::{Access, Area, Map, ideas_in_first};
use super::command::Refusal;
use super::deduction::Deduction;
use super::draft::Draft;
use super::flow::{Flow, Lane};
use super::grid::{Arms, Cell, around, cells};
use super::hint::Hint;
use super::idea::Idea;
use super::origin::Origin;
use super::power::LaneView;
use super::progress::Circuit;
use super::tile::{Part, Tile};

/// A row in the list of maps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MapView {
    /// For [`Command::Open`](super::Command::Open).
    pub index: usize,
    pub id: &'static str,
    pub name: &'static str,
    pub area: Area,
    /// Its place in its area, from 1.
    pub number: usize,
    /// Why it cannot be opened.
    pub locked: Option<Refusal>,
    pub won: bool,
    /// An attempt at it is open or kept.
    pub in_progress: bool,
    pub bonuses: u32,
    pub bonuses_reached: u32,
    pub most_amperage: u32,
}

/// The open board. Beyond the campaign `index` is [`NO_MAP`](super::NO_MAP), `id` is `daily`, `endless`,
/// `shared` or `draft`, `number` is 0, and `area` only chooses the look.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AttemptView {
    pub origin: Origin,
    /// A map's name or a maker's title, which may be empty.
    pub title: String,
    /// False on shared and self-made boards, on replays of generated ones, and once the day's are paid.
    pub pays: bool,
    pub index: usize,
    pub id: &'static str,
    pub area: Area,
    /// Its place in its area, from 1.
    pub number: usize,
    /// The ideas that no earlier map uses or, beyond the campaign, that the player had not met.
    pub new_ideas: Vec<Idea>,
    /// It was won before this attempt.
    pub replay: bool,
    pub width: u8,
    pub height: u8,
    /// Row by row from the top left.
    pub cells: Vec<CellView>,
    pub sealed: bool,
    /// Ranks matter here, and should be shown.
    pub has_locks: bool,
    /// Beside the first entrance.
    pub start_cursor: Cell,
    pub cache: Vec<Stack>,
    pub fuses: u8,
    /// The node that can be taken back for free.
    pub undo: Option<Cell>,
    pub status: Status,
    pub paused: bool,
    pub bursts_pending: bool,
    /// `None` while the untimed option is on.
    pub clock_millis: Option<u32>,
    /// The speed award is whole up to this time.
    pub par_millis: u32,
    pub hint: Option<Hint>,
    /// How many of the three stages have been told about the board as it stands.
    pub hint_stage: u8,
    /// What the next hint would take off the award.
    pub hint_price: u32,
    /// What a win now would pay, or what the win paid.
    pub award: Award,
    pub retry_price: u32,
    /// Once it is won, what a replay would pay for lighting everything.
    pub replay_pays: u32,
    /// What a win now would pay with every bonus lit.
    pub best_award: Award,
    /// The pencil marks that no node covers.
    pub marks: Vec<Placement>,
    /// Why the hint is so, and the cells on which that rests.
    pub deduction: Option<Deduction>,
    pub rests_on: Vec<Cell>,
    /// A node that the deduction rules out on the hint's cell.
    pub ruled_out: Option<Tile>,
    /// The map has been redrawn since this attempt began.
    pub outdated: bool,
}

/// The editor's board, lit as it would be at the start of play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DraftView {
    pub width: u8,
    pub height: u8,
    /// Row by row from the top left.
    pub cells: Vec<CellView>,
    pub sealed: bool,
    pub cache: Vec<Stack>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CellView {
    pub cell: Cell,
    pub tile: Tile,
    /// The player put it there.
    pub placed: bool,
    /// A node can go here now.
    pub valid: bool,
    /// The tile's conductor. On a bridge, the one from north to south.
    pub lane: LaneView,
    /// A bridge's lane from east to west.
    pub cross_lane: Option<LaneView>,
    /// On a sealed board, the lit arms that end in the air.
    pub leaks: Arms,
    /// Unlike currents meet here.
    pub shorted: bool,
    /// A bonus that an earlier win has paid for.
    pub paid: bool,
}

impl Circuit {
    pub fn maps(&self, access: Access) -> Vec<MapView> {
        let row = |(index, map): (usize, &'static Map)| {
            let (record, terms) = (self.record(map.id()), Terms::of(map));
            MapView {
                index,
                id: map.id(),
                name: map.name(),
                area: map.area(),
                number: number_in_area(index),
                locked: self.check_open(index, access).err(),
                won: record.is_some(),
                in_progress: self.in_progress(Origin::Campaign(index)),
                bonuses: terms.bonuses,
                bonuses_reached: record.map_or(0, |record| record.bonuses.count_ones()),
                most_amperage: terms.most(),
            }
        };
        Map::campaign().iter().enumerate().map(row).collect()
    }

    pub fn attempt(&self) -> Option<AttemptView> {
        let visit = self.open.as_ref()?;
        let (attempt, board, origin) = (&visit.attempt, &visit.attempt.board, visit.origin);
        let (index, map) = (origin.index(), origin.map());
        let new_ideas = match &visit.beyond {
            Some(particulars) => particulars.new_ideas,
            None => board.ideas().except(ideas_in_first(index)),
        };
        Some(AttemptView {
            origin,
            title: visit.title().into(),
            pays: visit.pays(),
            index,
            id: origin.id(),
            area: visit.area(),
            number: map.map_or(0, |_| number_in_area(index)),
            new_ideas: new_ideas.list(),
            replay: visit.paid_bonuses.is_some(),
            width: board.width,
            height: board.height,
            cells: cell_views(attempt, visit.paid_bonuses.unwrap_or(0)),
            sealed: board.sealed,
            has_locks: board.uses(Idea::Locks),
            start_cursor: start_cursor(attempt),
            cache: board.cache.clone(),
            fuses: attempt.fuses,
            undo: attempt.check_undo().ok().map(|last| last.cell),
            status: attempt.status(),
            paused: attempt.paused,
            bursts_pending: attempt.wants_burst(),
            clock_millis: (!self.is_untimed()).then_some(attempt.effort.millis),
            par_millis: visit.terms().par_millis,
            hint: attempt.hint(),
            hint_stage: attempt.hint_stage(),
            hint_price: visit.hint_price(),
            award: visit.award(attempt.effort),
            retry_price: self.retry_price(),
            replay_pays: self.replay_of(visit).map_or(0, |next| next.best_award(next.attempt.effort).total()),
            best_award: visit.best_award(attempt.effort),
            marks: attempt.marks.shown(board),
            deduction: attempt.reason().map(|reason| reason.deduction),
            rests_on: cells(attempt.reason().map_or(0, |reason| u64::from_le_bytes(reason.rests_on)))
                .collect(),
            ruled_out: attempt.reason().and_then(|reason| reason.rival),
            outdated: visit.is_outdated(),
        })
    }

    /// The ideas of every board won or opened, for looking up.
    pub fn ideas_met(&self) -> Vec<Idea> {
        let maps = self.visits().filter(|visit| visit.beyond.is_none());
        let opened = maps.map(|visit| visit.origin.index() + 1).max().unwrap_or(0);
        (ideas_in_first(opened.max(self.next_map().unwrap_or(usize::MAX))) | self.beyond.ideas).list()
    }
}

impl Draft {
    pub fn view(&self) -> DraftView {
        let board = &self.board;
        let mut cells = cell_views(&Attempt::new(board.clone()), 0);
        cells.iter_mut().for_each(|cell| cell.valid = false);
        DraftView {
            width: board.width,
            height: board.height,
            cells,
            sealed: board.sealed,
            cache: board.cache.clone(),
        }
    }
}

fn number_in_area(index: usize) -> usize {
    let maps = &Map::campaign()[..=index];
    maps.iter().filter(|map| map.area() == maps[index].area()).count()
}

/// A free cell that the first entrance points at, or else any beside it, or else the entrance.
fn start_cursor(attempt: &Attempt) -> Cell {
    let board = &attempt.board;
    let free = board.cells_of(Part::Empty) | board.placed;
    let entrance = cells(board.cells_of(Part::Entrance)).next().expect("every board has an entrance");
    let ahead = board.tile(entrance).arms.sides().map(|side| entrance.beside(side));
    ahead.chain(cells(around(entrance.bit()))).find(|cell| cell.is_in(free)).unwrap_or(entrance)
}

fn cell_views(attempt: &Attempt, paid_bonuses: u8) -> Vec<CellView> {
    let board = &attempt.board;
    let flow = Flow::of(board);
    let can_place = attempt.clock_is_running() && board.nodes_left() > 0;
    let valid = if can_place { flow.valid_cells() } else { 0 };
    let bonuses = cells(board.cells_of(Part::Bonus)).enumerate();
    let paid = bonuses.filter(|(index, _)| paid_bonuses >> index & 1 != 0);
    let paid = paid.fold(0, |set, (_, cell)| set | cell.bit());

    let lane_view = |lane: Lane| attempt.power.view(lane, board, &flow);
    let cell_view = |cell: Cell| {
        let tile = board.tile(cell);
        let lane = lane_view(Lane::first(cell));
        let cross_lane = (tile.part == Part::Bridge).then(|| lane_view(Lane::second(cell)));
        let lit_lanes = cross_lane.iter().chain([&lane]).filter(|lane| board.sealed && lane.lit.is_some());
        let lit_arms = lit_lanes.fold(Arms::NONE, |arms, lane| arms | lane.arms);
        let leaking = lit_arms.sides().filter(|&side| cell.is_in(flow.leaks[side as usize]));
        CellView {
            cell,
            tile,
            placed: cell.is_in(board.placed),
            valid: cell.is_in(valid),
            lane,
            cross_lane,
            leaks: leaking.fold(Arms::NONE, |arms, side| arms | side.into()),
            shorted: cell.is_in(flow.shorts),
            paid: cell.is_in(paid),
        }
    };
    (0..board.width * board.height).map(|n| cell_view(Cell::new(n % board.width, n / board.width))).collect()
}
