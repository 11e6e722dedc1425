//! What the board tells the player: a hint, the first map's lesson, or why it is not won yet.

use emberwire_core::circuit::{AttemptView, Cell, CellView, Hint, Limits, Map, Placement, Status, Tile};
use emberwire_core::phrases::{self, Phrase};

/// The move, or the half of one, that a hint or the lesson points at.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pointed {
    pub cell: Option<Cell>,
    pub node: Option<Tile>,
}

impl From<Placement> for Pointed {
    fn from(Placement { node, cell }: Placement) -> Self {
        Self { cell: Some(cell), node: Some(node) }
    }
}

/// The moves that the first map leads a new player through. On any other there are none.
pub fn lesson(attempt: &AttemptView) -> Vec<Placement> {
    let report = is_lesson(attempt).then(|| Map::campaign()[0].board().solve(Limits::THOROUGH));
    report.as_ref().and_then(|report| report.moves()).unwrap_or_default().to_vec()
}

pub fn pointed(attempt: &AttemptView, lesson: &[Placement]) -> Pointed {
    let mut made = attempt.cells.iter().filter(|cell| cell.placed);
    let is_taught = |cell: &CellView| lesson.contains(&Placement { node: cell.tile, cell: cell.cell });
    let is_free = |next: &&Placement| attempt.cells.iter().any(|cell| cell.cell == next.cell && cell.valid);
    match (attempt.hint, lesson.iter().find(is_free)) {
        (Some(Hint::Place(next)), _) => next.into(),
        (Some(hint), _) => Pointed { cell: hint.cell(), node: None },
        (None, Some(&next)) if made.all(is_taught) => next.into(),
        (None, _) => Pointed::default(),
    }
}

/// A dead end that no hint has spoken of, or else the latest news, or else what still holds.
pub fn note(attempt: &AttemptView, news: Phrase, pointed: Pointed, held: Option<Tile>) -> Phrase {
    match attempt.hint {
        None if attempt.status == Status::Stuck => phrases::circuit::stuck(),
        _ if !news.is_empty() => news,
        Some(_) => phrases::circuit::reasoned_hint(attempt).unwrap_or_default(),
        None if attempt.status != Status::Playing => Phrase::default(),
        None if is_lesson(attempt) => match pointed.node {
            None => phrases::circuit::lesson_astray(),
            taught if taught == held => phrases::circuit::lesson_place(),
            Some(_) => phrases::circuit::lesson_pick(),
        },
        None => phrases::circuit::standing(attempt),
    }
}

pub fn is_lesson(attempt: &AttemptView) -> bool {
    attempt.index == 0 && !attempt.replay
}
