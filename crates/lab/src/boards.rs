//! Reports from the solver on the campaign and on single map files.

use std::fs;
use std::io::{Write, stdout};

use anyhow::{Context, Result, bail};
use emberwire_core::circuit::{Board, Limits, Map, Placement, Verdict};
use serde::Serialize;

/// A loose board can have thousands of solutions.
const SOLUTIONS_SHOWN: usize = 3;

#[derive(Serialize)]
struct Row {
    id: &'static str,
    area: &'static str,
    name: &'static str,
    nodes: u32,
    solvable: bool,
    solutions: usize,
    search_steps: u32,
    /// A winning order of placements.
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct Move {
    /// The node's token, as in a map file.
    node: String,
    x: u8,
    y: u8,
}

/// Prints a row for each campaign map.
pub fn maps(json: bool) -> Result<()> {
    let rows: Vec<Row> = Map::campaign().iter().map(row).collect();
    let mut out = stdout().lock();
    if json {
        writeln!(out, "{}", serde_json::to_string_pretty(&rows)?)?;
        return Ok(());
    }
    writeln!(out, "{:<14} {:<20} nodes  solvable  solutions  search steps", "area", "name")?;
    for Row { area, name, nodes, solvable, solutions, search_steps, .. } in rows {
        let solvable = if solvable { "yes" } else { "no" };
        writeln!(out, "{area:<14} {name:<20} {nodes:>5}  {solvable:>8}  {solutions:>9}  {search_steps:>12}")?;
    }
    Ok(())
}

/// Solves a map file, or the campaign map with that id, and draws its solutions.
pub fn solve(map: &str) -> Result<()> {
    let board = read_board(map)?;
    let report = board.solve(Limits::THOROUGH);
    let verdict = match report.verdict() {
        Verdict::Solvable => "yes",
        Verdict::Unsolvable => "no",
        Verdict::Unknown => "unknown",
    };
    let mut out = stdout().lock();
    writeln!(out, "solvable: {verdict}")?;
    writeln!(
        out,
        "solutions: {}{}",
        report.solutions.len(),
        if report.exhaustive { "" } else { " or more" }
    )?;
    writeln!(out, "search steps: {}", report.search_steps)?;
    for moves in report.solutions.iter().chain(&report.detour).take(SOLUTIONS_SHOWN) {
        let solved = board.with(moves).context("the solver's moves do not fit the board")?;
        let order = moves.iter().map(|Placement { node, cell }| format!("{node} {},{}", cell.x, cell.y));
        writeln!(out, "\n{solved}\norder (node x,y): {}", order.collect::<Vec<_>>().join("; "))?;
    }
    Ok(())
}

fn row(map: &'static Map) -> Row {
    let report = map.board().solve(Limits::THOROUGH);
    let as_move =
        |Placement { node, cell }: &Placement| Move { node: node.to_string(), x: cell.x, y: cell.y };
    Row {
        id: map.id(),
        area: map.area().id(),
        name: map.name(),
        nodes: map.board().nodes(),
        solvable: report.verdict() == Verdict::Solvable,
        solutions: report.solutions.len(),
        search_steps: report.search_steps,
        moves: report.moves().unwrap_or_default().iter().map(as_move).collect(),
    }
}

fn read_board(map: &str) -> Result<Board> {
    match (fs::read_to_string(map), Map::index_of(map)) {
        (Ok(text), _) => text.parse().with_context(|| format!("{map} is faulty")),
        (Err(_), Some(index)) => Ok(Map::campaign()[index].board().clone()),
        (Err(error), None) => bail!("{map} is neither a map's id nor a file that can be read: {error}"),
    }
}
