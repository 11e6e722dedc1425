//! Reports from the solver on the campaign, on generated boards and on single ones.

use std::io::{Write, stdout};

use anyhow::{Context, Result, anyhow};
use emberwire_core::circuit::{
    Deduction, Generator, Grade, Idea, Limits, Map, Placement, Puzzle, Report, Verdict,
};
use serde::Serialize;

use crate::input;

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
    /// The key of the hardest deduction.
    needs: &'static str,
    /// A winning order of placements.
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct GeneratedRow {
    code: String,
    solutions: usize,
    search_steps: u32,
    nodes: u32,
    needs: &'static str,
    /// The exit can be powered with half the nodes or fewer.
    shortcut: bool,
    /// As in a map file.
    board: String,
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
    writeln!(out, "{:<14} {:<20} nodes  solvable  solutions  search steps  needs", "area", "name")?;
    for Row { area, name, nodes, solvable, solutions, search_steps, needs, .. } in rows {
        let solvable = if solvable { "yes" } else { "no" };
        writeln!(
            out,
            "{area:<14} {name:<20} {nodes:>5}  {solvable:>8}  {solutions:>9}  {search_steps:>12}  {needs}"
        )?;
    }
    Ok(())
}

/// Prints a row for each of `count` boards, which may use every idea. Each is solved afresh from its code.
pub fn generate(seed: u32, grade: u8, count: u32, json: bool) -> Result<()> {
    let grade = Grade::from_number(grade).context("grades run from 1 to 4")?;
    let (mut rows, mut fingerprints) = (Vec::new(), Vec::new());
    for index in 0..count {
        let seed = u64::from(index) << 32 | u64::from(seed);
        let generated = Generator::new(seed, grade, Idea::ALL, &fingerprints).finish();
        fingerprints.push(generated.board().fingerprint());
        let code =
            Puzzle::new(generated.board(), "").map_err(|flaw| anyhow!("unplayable board: {flaw:?}"))?.code();
        let board = Puzzle::read(&code)?.board().clone();
        let report = board.solve(Limits::THOROUGH);
        rows.push(GeneratedRow {
            code,
            solutions: report.solutions.len(),
            search_steps: report.search_steps,
            nodes: board.nodes(),
            needs: board.needs().key(),
            shortcut: board.has_shortcut(),
            board: board.to_string(),
            moves: moves(&report),
        });
    }
    eprintln!("{}", summary(&rows));
    let mut out = stdout().lock();
    if json {
        writeln!(out, "{}", serde_json::to_string_pretty(&rows)?)?;
        return Ok(());
    }
    writeln!(out, "solutions  search steps  code")?;
    for GeneratedRow { code, solutions, search_steps, .. } in rows {
        writeln!(out, "{solutions:>9}  {search_steps:>12}  {code}")?;
    }
    Ok(())
}

fn summary(rows: &[GeneratedRow]) -> String {
    let unique = rows.iter().filter(|row| row.solutions == 1).count();
    let mut steps: Vec<_> = rows.iter().map(|row| row.search_steps).collect();
    steps.sort_unstable();
    let [least, median, most] =
        [steps.first(), steps.get(steps.len() / 2), steps.last()].map(|steps| steps.copied().unwrap_or(0));
    let shortcuts = rows.iter().filter(|row| row.shortcut).count();
    let counted = Deduction::ALL
        .iter()
        .map(|each| (each.key(), rows.iter().filter(|row| row.needs == each.key()).count()));
    let needs: Vec<_> =
        counted.filter(|&(_, count)| count > 0).map(|(key, count)| format!("{key} {count}")).collect();
    let (all, needs) = (rows.len(), needs.join(", "));
    format!(
        "{unique} of {all} have one solution; search steps {least} to {most}, median {median}\n\
         {shortcuts} end on half their nodes; hardest deduction: {needs}"
    )
}

/// Solves a map file, a board code, or the campaign map with that id, and draws its solutions.
pub fn solve(map: &str) -> Result<()> {
    let board = input::board(map)?;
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
    let deductions: Vec<_> = board.deductions().into_iter().map(Deduction::key).collect();
    writeln!(out, "reasoning: {}", deductions.join(", "))?;
    writeln!(out, "ends on half its nodes: {}", if board.has_shortcut() { "yes" } else { "no" })?;
    for moves in report.solutions.iter().chain(&report.detour).take(SOLUTIONS_SHOWN) {
        let solved = board.with(moves).context("the solver's moves do not fit the board")?;
        let order = moves.iter().map(|Placement { node, cell }| format!("{node} {},{}", cell.x, cell.y));
        writeln!(out, "\n{solved}\norder (node x,y): {}", order.collect::<Vec<_>>().join("; "))?;
    }
    Ok(())
}

fn row(map: &'static Map) -> Row {
    let report = map.board().solve(Limits::THOROUGH);
    Row {
        id: map.id(),
        area: map.area().id(),
        name: map.name(),
        nodes: map.board().nodes(),
        solvable: report.verdict() == Verdict::Solvable,
        solutions: report.solutions.len(),
        search_steps: report.search_steps,
        needs: map.board().needs().key(),
        moves: moves(&report),
    }
}

fn moves(report: &Report) -> Vec<Move> {
    let as_move =
        |Placement { node, cell }: &Placement| Move { node: node.to_string(), x: cell.x, y: cell.y };
    report.moves().unwrap_or_default().iter().map(as_move).collect()
}
