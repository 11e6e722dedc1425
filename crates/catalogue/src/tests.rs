use super::*;

const BUILDINGS: &[Family] = &[Family { prefix: "building", rows: Rows::Variants("Building") }];

fn keys(json: &str, owner: Owner) -> Result<String, Fault> {
    Catalogue::parse(json)?.keys(owner, BUILDINGS)
}

fn problem(json: &str) -> Problem {
    match keys(json, Owner::Core) {
        Err(Fault::Entry { problem, .. }) => problem,
        other => panic!("{json} gave {other:?}"),
    }
}

fn problem_in(message: &str) -> Problem {
    problem(&serde_json::json!({ "key": message }).to_string())
}

#[test]
fn a_catalogue_is_one_flat_object_of_strings() {
    for json in ["[]", r#"{"a": {"b": "B"}}"#, r#"{"a": 1}"#, r#"{"a": "A"} {}"#] {
        assert!(matches!(Catalogue::parse(json), Err(Fault::Json(_))), "{json}");
    }
}

#[test]
fn keys_are_snake_case_sorted_and_given_once() {
    for key in ["", "a..b", "a.B", "a-b", "a.1", "a.self"] {
        assert_eq!(problem(&format!(r#"{{"{key}": "A"}}"#)), Problem::BadKey, "{key}");
    }
    assert_eq!(problem(r#"{"a": "A", "a": "B"}"#), Problem::Repeated);
    assert_eq!(problem(r#"{"b": "B", "a": "A"}"#), Problem::OutOfOrder { after: "b".into() });
}

#[test]
fn a_message_must_parse_and_say_something() {
    assert_eq!(problem_in(" "), Problem::Empty);
    for message in ["{name", "{n, plural, one {#}}", "{n, select, a {A}}", "{n, colour}"] {
        assert!(matches!(problem_in(message), Problem::Syntax { .. }), "{message}");
    }
}

#[test]
fn what_the_core_cannot_format_is_refused() {
    for message in [
        "l'{name}",
        "{n, number, percent}",
        "{n, number, ::compact-short}",
        "{day, date}",
        "{n, selectordinal, other {#th}}",
        "{n, plural, offset:1 other {#}}",
    ] {
        assert!(matches!(problem_in(message), Problem::Unsupported { .. }), "{message}");
    }
    let never_chosen = problem_in("{n, plural, zero {none} other {#}}");
    assert_eq!(never_chosen, Problem::BadPluralCase { case: "zero".into() });
}

#[test]
fn an_argument_has_a_name_and_one_type() {
    assert_eq!(problem_in("{0}"), Problem::BadArgumentName { name: "0".into() });
    assert_eq!(problem_in("{n, plural, other {{n} beds}}"), Problem::MixedTypes { name: "n".into() });
    let across_rows = r#"{"building.farm.size": "{n}", "building.mine.size": "{n, number}"}"#;
    assert_eq!(problem(across_rows), Problem::MixedTypes { name: "n".into() });
}

#[test]
fn a_fault_names_its_key() {
    let fault = Catalogue::parse(r#"{"a": "A", "b.c": ""}"#).unwrap_err();
    assert_eq!(fault.to_string(), "`b.c` says nothing");
}

#[test]
fn every_argument_is_a_typed_field_however_deep_it_stands() {
    let json = r#"{"a": "{is_on, select, true {{n, plural, other {# for {who}}}} other {}}"}"#;
    let code = keys(json, Owner::Core).unwrap().replace("crate::phrases::", "");
    assert!(code.contains("{ pub r#is_on: Choice, pub r#n: Number, pub r#who: Phrase, }"), "{code}");
}

#[test]
fn each_owner_has_its_own_keys_alone() {
    let json = r#"{"page.a": "A", "pages.a": "A", "ui.a": "A"}"#;
    for (owner, key) in [(Owner::Page, "page.a"), (Owner::Core, "pages.a"), (Owner::App, "ui.a")] {
        let code = keys(json, owner).unwrap();
        assert_eq!(code.matches("pub struct").count(), 1);
        assert!(code.contains(&format!("{key:?}")), "{code}");
    }
}

#[test]
fn a_family_is_a_match_with_an_arm_for_each_row_and_no_other() {
    let json = r#"{"building.farm.name": "Farm", "building.trading_post.name": "Trading post"}"#;
    let code = keys(json, Owner::Core).unwrap();
    let arms: Vec<&str> = code.lines().filter(|line| line.contains("=>")).collect();
    let expected = [
        r#"Building::Farm => "building.farm.name","#,
        r#"Building::TradingPost => "building.trading_post.name","#,
    ];
    assert_eq!(arms, expected);
    assert_eq!(problem(r#"{"building.name": "Farm"}"#), Problem::NotARow);
    assert_eq!(problem(r#"{"building.farm.name": "{of}"}"#), Problem::BadArgumentName { name: "of".into() });
}
