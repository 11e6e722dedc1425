//! One message, narrowed to the part of ICU MessageFormat that the page and the core format alike.

use std::collections::BTreeMap;

use swc_icu_messageformat_parser::{AstElement, Parser, ParserOptions};

use crate::{Problem, is_name};

#[derive(Debug)]
pub struct Message {
    pub parts: Vec<Part>,
    pub arguments: Arguments,
}

#[derive(Debug)]
pub enum Part {
    Text(String),
    Slot { name: String },
    Number { name: String, style: NumberStyle },
    Plural { name: String, cases: Vec<Case> },
    Select { name: String, cases: Vec<Case> },
}

#[derive(Debug)]
pub struct Case {
    pub selector: String,
    pub parts: Vec<Part>,
}

/// Each is named as its like in `emberwire_core::phrases::english`.
#[derive(Clone, Copy, Debug)]
pub enum NumberStyle {
    Plain,
    Signed,
    TwoDigits,
    Ungrouped,
}

/// Each is named as the type in `emberwire_core::phrases` that the argument takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Phrase,
    Number,
    Choice,
}

#[derive(Debug, Default)]
pub struct Arguments(BTreeMap<String, Type>);

impl Arguments {
    pub fn add(&mut self, name: &str, used_as: Type) -> Result<(), Problem> {
        if !is_name(name) {
            return Err(Problem::BadArgumentName { name: name.into() });
        }
        match self.0.insert(name.into(), used_as) {
            Some(before) if before != used_as => Err(Problem::MixedTypes { name: name.into() }),
            _ => Ok(()),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, Type)> {
        self.0.iter().map(|(name, &used_as)| (name.as_str(), used_as))
    }
}

impl Message {
    pub fn parse(text: &str) -> Result<Self, Problem> {
        if text.trim().is_empty() {
            return Err(Problem::Empty);
        }
        let options = ParserOptions { ignore_tag: true, requires_other_clause: true, ..Default::default() };
        let mut parser = Parser::new(text, &options);
        let elements = parser.parse().map_err(|error| Problem::Syntax { error: error.kind.to_string() })?;
        let mut arguments = Arguments::default();
        let parts = narrow_all(&elements, None, &mut arguments)?;
        Ok(Self { parts, arguments })
    }
}

/// `counted` is the argument that `#` stands for.
fn narrow_all(
    elements: &[AstElement],
    counted: Option<&str>,
    arguments: &mut Arguments,
) -> Result<Vec<Part>, Problem> {
    elements.iter().map(|element| narrow(element, counted, arguments)).collect()
}

fn narrow(element: &AstElement, counted: Option<&str>, arguments: &mut Arguments) -> Result<Part, Problem> {
    let unsupported = |feature| Err(Problem::Unsupported { feature });
    match element {
        // ICU reads '{name}' as text, so "l'{name}" would lose its argument without a word.
        AstElement::Literal { value, .. } if value.contains(['{', '}']) => unsupported("a quoted brace"),
        AstElement::Literal { value, .. } => Ok(Part::Text(value.clone())),
        AstElement::Argument { value: name, .. } => {
            arguments.add(name, Type::Phrase)?;
            Ok(Part::Slot { name: name.clone() })
        }
        AstElement::Number { value: name, style, .. } => {
            arguments.add(name, Type::Number)?;
            let style = match style.as_ref().map(name_of).as_deref() {
                None => NumberStyle::Plain,
                Some("signed") => NumberStyle::Signed,
                Some("two_digits") => NumberStyle::TwoDigits,
                Some("ungrouped") => NumberStyle::Ungrouped,
                Some(_) => return unsupported("an unknown number style"),
            };
            Ok(Part::Number { name: name.clone(), style })
        }
        AstElement::Pound(_) => match counted {
            Some(name) => Ok(Part::Number { name: name.into(), style: NumberStyle::Plain }),
            None => unsupported("# outside a plural"),
        },
        AstElement::Plural { plural_type, .. } if name_of(plural_type) != "cardinal" => {
            unsupported("an ordinal")
        }
        AstElement::Plural { value: name, offset: 0, options, .. } => {
            arguments.add(name, Type::Number)?;
            let cases = options.0.iter().map(|(selector, case)| {
                check_plural_case(selector)?;
                let parts = narrow_all(&case.value, Some(name), arguments)?;
                Ok(Case { selector: selector.to_string(), parts })
            });
            Ok(Part::Plural { name: name.clone(), cases: cases.collect::<Result<_, _>>()? })
        }
        AstElement::Plural { .. } => unsupported("a plural's offset"),
        AstElement::Select { value: name, options, .. } => {
            arguments.add(name, Type::Choice)?;
            let cases = options.0.iter().map(|(selector, case)| {
                let parts = narrow_all(&case.value, counted, arguments)?;
                Ok(Case { selector: selector.to_string(), parts })
            });
            Ok(Part::Select { name: name.clone(), cases: cases.collect::<Result<_, _>>()? })
        }
        AstElement::Date { .. } | AstElement::Time { .. } => unsupported("a date or time argument"),
        AstElement::Tag { .. } => unsupported("a tag"),
    }
}

/// English never chooses `zero` or `few`, so such a case would be words that nobody sees.
fn check_plural_case(selector: &str) -> Result<(), Problem> {
    if selector.starts_with('=') || matches!(selector, "one" | "other") {
        Ok(())
    } else {
        Err(Problem::BadPluralCase { case: selector.into() })
    }
}

/// The parser does not export its styles and plural types, but they serialise as their names.
fn name_of(value: &impl serde::Serialize) -> String {
    serde_json::to_value(value).and_then(serde_json::from_value).unwrap_or_default()
}
