//! What must hold of every card, beyond being well formed.

use std::collections::BTreeSet;

use crate::{Answer, Card, File, Words};

/// A default is taken with nobody there to pay or to mind, and the rules can refuse any of these.
const NOT_BY_DEFAULT: [&str; 6] = ["pay", "leaves", "join", "expert", "finish_building", "prepare"];

fn require(is_so: bool, problem: impl Into<String>) -> Result<(), String> {
    if is_so { Ok(()) } else { Err(problem.into()) }
}

pub fn deck(files: &[File], words: &Words) -> Result<(), String> {
    let (mut ids, mut keys) = (BTreeSet::new(), BTreeSet::new());
    for file in files {
        for (place, card) in file.cards.iter().enumerate() {
            let cast = if card.cast.is_empty() { &file.cards[0].cast } else { &card.cast };
            require(ids.insert(&card.id), "another card has this id")
                .and_then(|()| casting(file, card))
                .and_then(|()| links(file, place))
                .and_then(|()| answers(card, cast))
                .and_then(|()| sentences(card, cast, words))
                .map(|used| keys.extend(used))
                .map_err(|problem| file.blame(card, &problem))?;
        }
    }
    words.keys().try_for_each(|key| require(keys.contains(key), format!("no card has the sentence {key}")))
}

fn casting(file: &File, card: &Card) -> Result<(), String> {
    if !file.deals(card) {
        require(
            card.when.is_empty() && card.weight.is_none(),
            "only a card that is drawn has `when` or `weight`",
        )?;
        return require(
            card.cast.is_empty() || card.remembers(),
            "it has the cast of the card that leads to it",
        );
    }
    require((1..=2).contains(&card.cast.len()), "its cast must be one or two people")?;
    let leans_on_another = card.cast[0].starts_with("bond") || card.cast.iter().any(|role| role == "gone");
    require(!leans_on_another, "its cast can never be found")
}

/// Links only run down the file, so every story ends.
fn links(file: &File, place: usize) -> Result<(), String> {
    let card = &file.cards[place];
    for (_, answer) in card.answers() {
        for (link, is_to_next_village) in [(&answer.then, false), (&answer.next_village, true)] {
            let Some(link) = link else { continue };
            let target = file.cards[place + 1..].iter().find(|later| file.story && later.id == *link);
            let target = target.ok_or(format!("{link} is no later card of this story"))?;
            require(
                target.remembers() == is_to_next_village,
                "`next_village` goes with a cast that has `gone`",
            )?;
        }
        require(answer.then.is_none() || !answer.has("leaves"), "a story cannot go on without its cast")?;
        require(answer.then.is_none() || !card.remembers(), "a story ends in the next village")?;
    }
    let earlier = file.cards[..place].iter().flat_map(Card::answers);
    let mut links = earlier.flat_map(|(_, answer)| [&answer.then, &answer.next_village]).flatten();
    require(file.deals(card) || links.any(|link| *link == card.id), "no answer leads to it")
}

fn answers(card: &Card, cast: &[String]) -> Result<(), String> {
    require(card.first.needs.is_none() && card.second.needs.is_none(), "only the third answer has `needs`")?;
    require(card.gods.is_none() || card.third.is_some(), "the second god has no answer")?;
    for verb in NOT_BY_DEFAULT {
        require(
            !card.second.has(verb),
            format!("the second answer is the default, and cannot have `{verb}`"),
        )?;
    }
    card.answers().try_for_each(|(_, each)| answer(each, cast))
}

fn answer(answer: &Answer, cast: &[String]) -> Result<(), String> {
    require(!answer.does.is_empty(), "an answer does nothing")?;
    let partner = cast.get(1).filter(|role| *role != "gone");
    let bonds = partner.and_then(|role| role.strip_prefix("bond "));
    for term in answer.does.iter().chain(&answer.needs) {
        require(partner.is_some() || term.split_whitespace().all(|word| word != "b"), "there is no b here")?;
        require(bonds.is_some() || !term.starts_with("bond "), "its cast has no bond")?;
    }
    let wanted = answer.needs.as_ref().and_then(|needs| needs.strip_prefix("bond "));
    let can_be = |(wanted, bonds): (&str, &str)| {
        bonds == "any" || wanted.split_whitespace().any(|kind| bonds.contains(kind))
    };
    require(wanted.zip(bonds).is_none_or(can_be), "its third answer can never be reached")
}

/// Returns the keys that it uses.
fn sentences(card: &Card, cast: &[String], words: &Words) -> Result<Vec<String>, String> {
    let slots = &["a", "a_is", "b", "b_is"][..2 * cast.len()];
    // The first release gave titles and answers as fixed text.
    let mut fields = vec![("title".to_owned(), &[][..]), ("text".to_owned(), slots)];
    for (name, _) in card.answers() {
        fields.extend([(name.to_owned(), &[][..]), (format!("after_{name}"), slots)]);
    }
    let check = |(field, allowed): (String, &[&str])| {
        let key = card.key(&field);
        let used = words.get(&key).ok_or(format!("locales/en.json lacks {key}"))?;
        for slot in used {
            require(allowed.contains(&slot.as_str()), format!("{key} has no slot {slot}"))?;
        }
        require(field != "text" || !used.is_empty(), format!("{key} names nobody")).map(|()| key)
    };
    fields.into_iter().map(check).collect()
}
