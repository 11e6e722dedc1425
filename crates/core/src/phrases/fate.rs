//! What the gods say, and the answers to a dilemma.

use super::{Phrase, outcomes, t};
use crate::village::content::PLEASED;
use crate::village::{Dilemma, God, Village};

/// What a god says at this favour, or when waiting on a demand.
pub fn god_voice(god: God, favour: i32, is_demanding: bool) -> Phrase {
    match favour {
        _ if is_demanding => t!(god.says_demanding, of = god),
        ..-15 => t!(god.says_cold, of = god),
        -15..PLEASED => t!(god.says_even, of = god),
        _ => t!(god.says_warm, of = god),
    }
}

pub fn default_answer(dilemma: Dilemma) -> Phrase {
    t!(dilemma.default_answer, of = dilemma)
}

/// The answers to the waiting dilemma, each with what it would do besides costing its price.
pub fn answers(village: &Village) -> Vec<(Phrase, Vec<Phrase>)> {
    let Some(question) = village.question() else { return Vec::new() };
    let labels = [t!(dilemma.first_answer, of = question.dilemma), default_answer(question.dilemma)];
    let effects = question.dilemma.row().answers.map(|does| outcomes(does, question.stature));
    labels.into_iter().zip(effects).collect()
}
