//! The deck as Rust: a line for each card, so that a compiler's error shows which.

use crate::terms::{CASTING, Kind, NEEDS, OUTCOME, TWIST, WHEN, variant};
use crate::{Answer, Card, File};

const STORY_WEIGHT: u32 = 4;
const QUARREL_WEIGHT: u32 = 2;

pub fn deck(files: &[File]) -> Result<String, String> {
    let cards = || files.iter().flat_map(|file| file.cards.iter().map(move |card| (file, card)));
    let ids: Vec<&str> = cards().map(|(_, card)| card.id.as_str()).collect();
    let rows =
        cards().map(|(file, card)| row(file, card, &ids).map_err(|problem| file.blame(card, &problem)));
    Ok(format!("&[\n{}]", rows.collect::<Result<String, _>>()?))
}

fn row(file: &File, card: &Card, ids: &[&str]) -> Result<String, String> {
    let id = &card.id;
    let story = file.story.then(|| file.name.trim_end_matches(".toml"));
    let weight = card.weight.unwrap_or(match () {
        () if !file.deals(card) => 0,
        () if file.story => STORY_WEIGHT,
        () if card.gods.is_some() => QUARREL_WEIGHT,
        () => 1,
    });
    let (when, cast) = (slice(&WHEN, card.when.iter())?, slice(&CASTING, card.cast.iter())?);
    let gods = option(
        card.gods
            .as_ref()
            .map(|[one, other]| format!("[{}, {}]", variant("God", one), variant("God", other))),
    );
    let (scene, night) = (&card.scene, card.night);
    let (title, text) = (card.key("title"), card.key("text"));
    let answers = card.answers().map(|(name, each)| answer(card, name, each, ids));
    let answers = answers.collect::<Result<String, _>>()?;
    Ok(format!(
        "CardRow {{ id: {id:?}, story: {story:?}, weight: {weight}, when: {when}, cast: {cast}, gods: {gods}, \
         scene: {scene:?}, is_at_night: {night}, title: {title:?}, text: {text:?}, answers: &[{answers}] }},\n"
    ))
}

fn answer(card: &Card, name: &str, answer: &Answer, ids: &[&str]) -> Result<String, String> {
    let (label, after) = (card.key(name), card.key(&format!("after_{name}")));
    let needs = option(answer.needs.as_ref().map(|needs| NEEDS.code(needs)).transpose()?);
    let outcomes = slice(&OUTCOME, answer.does.iter().filter(|term| !TWIST.has(term)))?;
    let twists = slice(&TWIST, answer.does.iter().filter(|term| TWIST.has(term)))?;
    let [then, next_village] = [&answer.then, &answer.next_village].map(|link| {
        option(ids.iter().position(|&id| Some(id) == link.as_deref()).map(|place| format!("Card({place})")))
    });
    Ok(format!(
        "AnswerRow {{ label: {label:?}, after: {after:?}, needs: {needs}, outcomes: {outcomes}, \
         twists: {twists}, then: {then}, next_village: {next_village} }}, "
    ))
}

fn slice<'a>(kind: &Kind, terms: impl Iterator<Item = &'a String>) -> Result<String, String> {
    Ok(format!("&[{}]", terms.map(|term| kind.code(term)).collect::<Result<Vec<_>, _>>()?.join(", ")))
}

fn option(code: Option<String>) -> String {
    code.map_or("None".into(), |code| format!("Some({code})"))
}
