use crate::{Words, compile};

const STORY: &str = r#"
story = true

[[card]]
id = "one"
scene = ["granary1", "mark-cat"]
night = true
cast = ["at trading_post", "bond friends"]
first.does = ["pay food 5", "mark cat granary"]
first.then = "two"
second.does = ["becomes b loyal"]
third.needs = "a is devout quick"
third.does = ["bond married"]

[[card]]
id = "two"
scene = ["granary2", "mark-cairn"]
first.does = ["leaves a"]
second.does = ["for 8 food_made -5"]
"#;

fn words() -> Words {
    let fields = "title text first second after_first after_second".split(' ');
    let keys = fields.flat_map(|field| [format!("card.one.{field}"), format!("card.two.{field}")]);
    let keys = keys.chain(["card.one.third".into(), "card.one.after_third".into()]);
    keys.map(|key| (key.clone(), Vec::from_iter(key.ends_with("text").then(|| "b".into())))).collect()
}

fn compiled(text: &str, words: &Words) -> Result<String, String> {
    compile(&[("tale.toml".into(), text.into())], words)
}

#[test]
fn a_story_becomes_rows_however_its_file_was_saved() {
    let code = compiled(STORY, &words()).unwrap();
    for part in [
        r#"story: Some("tale"), weight: 4"#,
        "Casting::At(Post::At(Building::TradingPost)), Casting::Bond(&[Bond::Friends])",
        "Twist::Mark(Keepsake::Cat, Neighbour::Building(Building::Granary))], then: Some(Card(1))",
        "Some(Needs::Is(Role::A, &[Trait::Devout, Trait::Quick]))",
        r#"scene: ["granary1", "mark-cat"], is_at_night: true"#,
        "Outcome::For(8, Stat::FoodMade, -5)",
    ] {
        assert!(code.contains(part), "{part}");
    }
    assert_eq!(compiled(&format!("\u{feff}{}", STORY.replace('\n', "\r\n")), &words()), Ok(code));
}

#[test]
fn a_faulty_card_is_named_with_its_fault() {
    for (from, to, fault) in [
        (r#"then = "two""#, r#"then = "three""#, "one: three is no later card"),
        (r#"first.then = "two""#, "", "two: no answer leads to it"),
        (r#"id = "two""#, r#"id = "one""#, "one: two is no later card"),
        ("at trading_post", "bond any", "one: its cast can never be found"),
        (r#", "bond friends""#, "", "one: there is no b here"),
        ("bond friends", "anyone", "one: its cast has no bond"),
        ("a is devout quick", "bond rivals", "one: its third answer can never be reached"),
        ("becomes b loyal", "pay food 1", "one: the second answer is the default"),
        ("mark cat granary", "leaves b", "one: a story cannot go on without its cast"),
        ("pay food 5", "pay food lots", "one: “pay food lots” is not understood"),
        ("leaves a", "dies a", "two: “dies a” is not understood"),
        ("first.then", "first.than", "unknown field"),
    ] {
        let found = compiled(&STORY.replace(from, to), &words()).unwrap_err();
        assert!(found.starts_with("tale.toml: ") && found.contains(fault), "{found}");
    }
}

#[test]
fn words_must_be_there_with_the_slots_of_the_cast_and_none_be_left_over() {
    let fault = |key: &str, slots: Option<&[&str]>| {
        let mut words = words();
        words.remove(key);
        words.extend(slots.map(|slots| (key.into(), slots.iter().map(|&slot| slot.into()).collect())));
        compiled(STORY, &words).unwrap_err()
    };
    assert!(fault("card.two.after_first", None).ends_with("lacks card.two.after_first"));
    assert!(fault("card.two.text", Some(&["c"])).ends_with("has no slot c"));
    assert!(fault("card.two.first", Some(&["a"])).ends_with("has no slot a"));
    assert!(fault("card.two.text", Some(&[])).ends_with("names nobody"));
    assert!(fault("card.two.third", Some(&[])).starts_with("no card has"));
}
