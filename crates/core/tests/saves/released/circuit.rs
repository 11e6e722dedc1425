//! The `circuit` of a version 1 save.

use emberwire_core::circuit::{
    Access, AttemptView, BoardCommand, CellView, Circuit, Draft, Grade, Map, Origin, Stack,
};
use emberwire_core::game::Game;
use serde_json::{Value, json};

use super::Field;

/// In the number that version 1 packs each lane of a board into.
const LIT: i64 = 1 << 21;

pub fn check(game: &Game, saved: &Field) {
    let (circuit, access) = (game.circuit(), game.access());
    saved.at("amperage").is(circuit.amperage());
    saved.at("untimed").is(circuit.is_untimed());

    let records = saved.at("records");
    let bonuses = records.items().into_iter().map(|record| {
        (record.at("map").text().to_owned(), record.at("bonuses").number().count_ones()) // a bit for each
    });
    let won = circuit.maps(access).into_iter().filter(|map| map.won).map(|map| (map.id, map.bonuses_reached));
    records.gives(Value::from_iter(bonuses), Value::from_iter(won));

    match circuit.attempt() {
        Some(open) => {
            visit(&open, &saved.at("open"));
            saved.at("open").at("attempt").at("paused").is(open.paused);
        }
        None => saved.at("open").is(Value::Null),
    }
    for kept in saved.at("kept").items() {
        let mut circuit = circuit.clone();
        circuit.execute_board(&BoardCommand::Continue(origin(&kept.at("map"))), access).expect(&kept.path);
        visit(&circuit.attempt().expect(&kept.path), &kept);
    }
    // Version 1 leaves it out until a board beyond the campaign is touched.
    match saved.get("beyond") {
        Some(saved) => beyond(circuit, access, &saved),
        None => assert_eq!(circuit.draft(), Draft::default(), "{}", saved.path),
    }
}

fn origin(saved: &Field) -> Origin {
    match saved.text().split_once(':') {
        Some(("daily", day)) => Origin::Daily(day.parse().unwrap()),
        Some(("endless", grade)) => Origin::Endless(Grade::from_number(grade.parse().unwrap()).unwrap()),
        Some(("shared", hash)) => Origin::Shared(hash.parse().unwrap()),
        _ if saved.text() == "draft" => Origin::Draft,
        _ => Origin::Campaign(Map::index_of(saved.text()).expect(&saved.path)),
    }
}

fn visit(view: &AttemptView, saved: &Field) {
    assert_eq!(view.origin, origin(&saved.at("map")), "{}", saved.path);
    saved.at("paid_bonuses").gives(saved.get("paid_bonuses").is_some(), view.replay);
    if let Some(beyond) = saved.get("beyond") {
        beyond.at("title").is(&view.title);
    }
    let attempt = saved.at("attempt");
    board(&view.cells, &view.cache, view.sealed, &attempt.at("board"));
    attempt.at("fuses").is(view.fuses);
    if let Some(millis) = view.clock_millis {
        attempt.at("effort").at("millis").is(millis);
    }
    // The last move may have been a lift, which leaves no node to take back.
    let has_node = |at: &Value| view.cells.iter().any(|it| it.placed && json!([it.cell.x, it.cell.y]) == *at);
    let last_cell = attempt.get("last_move").map(|last| last.at("cell").value).filter(has_node);
    attempt.at("last_move").gives(last_cell, view.undo.map(|cell| [cell.x, cell.y]));
    let stage = attempt.get("advice").map_or(0, |advice| advice.at("stage").number());
    attempt.at("advice").gives(stage, view.hint_stage);
    let lanes = view.cells.iter().flat_map(|cell| cell.cross_lane.into_iter().chain([cell.lane]));
    let power = attempt.at("power");
    let lit = power.items().iter().filter(|lane| lane.number() & LIT != 0).count();
    power.gives(lit, lanes.filter(|lane| lane.lit.is_some()).count());
}

/// Map text: perhaps `sealed: yes`, then the whole cache, then the rows, with placed nodes in brackets.
fn board(cells: &[CellView], cache: &[Stack], sealed: bool, saved: &Field) {
    let (head, rest) = saved.text().split_once("cache:").expect(&saved.path);
    saved.gives(head == "sealed: yes\n", sealed);
    let mut lines = rest.split('\n').map(|line| Vec::from_iter(line.split_whitespace()));

    let mut saved_nodes = lines.next().unwrap();
    let in_hand = cache.iter().flat_map(|stack| vec![stack.node; stack.count.into()]);
    let placed = cells.iter().filter(|cell| cell.placed).map(|cell| cell.tile);
    let mut nodes = Vec::from_iter(in_hand.chain(placed).map(|node| node.to_string()));
    saved_nodes.sort_unstable();
    nodes.sort_unstable();
    saved.gives(saved_nodes, nodes);

    let token =
        |cell: &CellView| if cell.placed { format!("[{}]", cell.tile) } else { cell.tile.to_string() };
    let rows = cells.chunk_by(|a, b| a.cell.y == b.cell.y).map(|row| Vec::from_iter(row.iter().map(token)));
    saved.gives(Vec::from_iter(lines), Vec::from_iter(rows));
}

fn beyond(circuit: &Circuit, access: Access, saved: &Field) {
    let (boards, dailies) = (circuit.boards(access), saved.at("dailies"));
    dailies.at("best_streak").is(boards.best_streak);
    saved.at("won").is(boards.endless.map(|grade| grade.won));
    for saved in dailies.at("results").items() {
        let result = circuit.daily_result(saved.at("day").number() as i32).expect(&saved.path);
        saved.is(json!({
            "day": result.day,
            "millis": result.millis,
            "fuses": result.fuses,
            "hints": result.hints,
            "retries": result.retries,
            "bonuses": result.bonuses,
            "streak": result.streak,
        }));
    }
    let draft = circuit.draft();
    match saved.get("draft") {
        Some(saved) => {
            let view = draft.view();
            board(&view.cells, &view.cache, view.sealed, &saved.at("board"));
            saved.at("title").is(draft.title());
        }
        None => assert_eq!(draft, Draft::default(), "{}", saved.path),
    }
}
