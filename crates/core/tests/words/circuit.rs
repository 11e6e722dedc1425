//! Everything that can be said below ground.

use emberwire_core::circuit::*;
use emberwire_core::game::Game;
use emberwire_core::{phrases, words};
use serde_json::{from_value, json};

use crate::Samples;

/// Monday 11 January 2027.
const MONDAY: i32 = 20_829;

macro_rules! constants {
    ($out:ident: $($constant:ident $function:ident),+) => {
        $(pair!($out, words::circuit::$constant, phrases::circuit::$function());)+
    };
}

/// What needs no game.
pub fn content(out: &mut Samples) {
    constants!(out: STUCK stuck, KEYS keys, EDITOR_HELP editor_help, EDITOR_KEYS editor_keys);
    constants!(out: LESSON_PLACE lesson_place, LESSON_PICK lesson_pick, LESSON_ASTRAY lesson_astray);
    for area in Area::ALL {
        say!(out, circuit::area(area));
        say!(out, circuit::dig_needed(area, 90, 12));
    }
    for grade in Grade::ALL {
        say!(out, circuit::grade(grade));
        say!(out, circuit::grade_about(grade));
    }
    for &idea in Idea::ALL {
        say!(out, circuit::idea_title(idea));
        say!(out, circuit::idea(idea));
    }
    for &part in Part::ALL {
        say!(out, circuit::part(part));
        say!(out, circuit::tooltip(part.sample()));
    }
    let cap: Tile = "╵".parse().unwrap();
    say!(out, circuit::tile_name(cap));
    say!(out, circuit::tooltip(cap));
    for id in Map::campaign().iter().map(Map::id).chain(["no-such-map"]) {
        say!(out, circuit::qat_before(id));
        say!(out, circuit::qat_after(id));
    }
    for count in 0..3 {
        say!(out, circuit::payments_left(count));
        say!(out, circuit::retry_question(count));
        say!(out, circuit::assessment(Assessment::Ways(count)));
        say!(out, circuit::assessment(Assessment::AtLeast(count)));
    }
    [0, 67_000, 61_000_000].into_iter().for_each(|millis| say!(out, circuit::clock(millis)));
    ["", "My board"].into_iter().for_each(|title| say!(out, circuit::board_title(title)));
    days(out);
    faults(out);
    events(out);
    campaign(out);
}

fn days(out: &mut Samples) {
    for day in MONDAY..MONDAY + 800 {
        say!(out, circuit::date(day));
        say!(out, circuit::month(day));
        say!(out, circuit::weekday_name(day));
        pair!(out, words::circuit::day_of_month(day).to_string(), phrases::circuit::day_of_month(day));
    }
    for count in 0..3 {
        let result = json!({
            "day": MONDAY, "millis": (count > 0).then_some(95_000), "fuses": count,
            "hints": count, "retries": count, "bonuses": [count / 2, count], "streak": count,
        });
        let result: DailyResult = from_value(result).unwrap();
        say!(out, circuit::daily_summary(&result));
        say!(out, circuit::daily_result(&result));
    }
}

fn faults(out: &mut Samples) {
    use Refusal::*;
    let blows = Flaw::BlowsAtOnce(Cell::new(1, 2));
    let refusals = [
        [NoSuchMap, NotDug(Area::Sentience), EarlierMapUnwon, NoMapOpen, Paused, PowerTravelling].as_slice(),
        &[AlreadyWon, AlreadyFailed, NotInCache, OffBoard, Occupied, NotBesideValidTile, NothingToUndo],
        &[UndoLitBonus, NotAPlacedNode, NoFuse, HintExhausted, TooFewMaps, NotThatDay, BoardUsed],
        &[NothingKept, TooManyShared, NoSuchSize, TooManyBonuses, NotANode, NoOtherForm, NoWire],
        &[CacheFull, TitleTooLong, NoEditToUndo, NothingToRetry, NoChange],
        &[Flaw::NoEntrance, Flaw::NoExit, Flaw::EmptyCache, blows, Flaw::WonAtOnce].map(Incomplete),
    ];
    refusals.concat().iter().for_each(|refusal| say!(out, circuit::refusal(refusal)));
    for each in [Assessment::Unwinnable, Assessment::ExitOnly, Assessment::DetourOnly, Assessment::Unknown] {
        say!(out, circuit::assessment(each));
    }
    for error in [CodeError::Missing, CodeError::Damaged, CodeError::Oversized, CodeError::Newer] {
        say!(out, circuit::code_error(error));
    }
}

fn events(out: &mut Samples) {
    let (cell, node) = (Cell::new(1, 2), Part::Gate.sample());
    let placed = Placement { node, cell };
    let mut hints = vec![Hint::Unknown, Hint::Hopeless, Hint::Solvable, Hint::DeadEnd, Hint::NeedsRetry];
    hints.extend([Hint::PlaceAt(cell), Hint::LiftAt(cell), Hint::Place(placed)]);
    hints.extend([None, Some(cell), Some(Cell::new(0, 0))].map(|to| Hint::Move { from: cell, node, to }));
    let mut events = vec![Event::Placed(placed), Event::Lifted(placed), Event::BonusLit(cell)];
    events.extend([0, 25].map(|amperage| Event::Won { map: 0, amperage, first: true }));
    events.extend(hints.into_iter().map(Event::Hinted));
    for cause in [Failure::Hazard, Failure::MixedCurrents, Failure::NoMoves] {
        events.extend([Event::Failed(cause), Event::FuseBlown { at: cell, cause, thrown_back: placed }]);
    }
    events.iter().for_each(|event| say!(out, circuit::event(event)));
    (0..4).for_each(|stage| say!(out, circuit::hint_so_far(Hint::Solvable, stage)));
}

/// Every map, after each move that wins it.
fn campaign(out: &mut Samples) {
    let mut circuit = Circuit::default();
    for map in 0..Map::campaign().len() {
        for command in circuit.winning_commands(map) {
            circuit.execute(&command, Access::new(Area::Enlightenment)).unwrap();
            circuit.attempt().iter().for_each(|view| attempt(out, view));
        }
    }
}

/// What is said of this game's open board, wherever it might have come from.
pub fn state(out: &mut Samples, game: &Game) {
    let Some(mut view) = game.circuit().attempt() else { return };
    attempt(out, &view);
    view.clock_millis = None;
    say!(out, circuit::stakes(&view));
    let dailies = (MONDAY..MONDAY + 7).map(Origin::Daily);
    for origin in dailies.chain([Origin::Endless(Grade::Tricky), Origin::Shared(1), Origin::Draft]) {
        (view.origin, view.title) = (origin, "My board".into());
        (view.replay, view.pays) = (true, origin != Origin::Draft);
        attempt(out, &view);
        [false, true].into_iter().for_each(|awake| say!(out, circuit::qat_beyond(&view, awake)));
    }
}

fn attempt(out: &mut Samples, view: &AttemptView) {
    say!(out, circuit::board_name(view));
    say!(out, circuit::board_place(view));
    say!(out, circuit::stakes(view));
    say!(out, circuit::standing(view));
    say!(out, circuit::award_lines(view.award));
    for cell in &view.cells {
        say!(out, circuit::cell_label(cell, view.has_locks));
        say!(out, circuit::tooltip(cell.tile));
    }
}
