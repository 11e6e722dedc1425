//! Makes the tables that `emberwire_core::phrases::english` reads.

use crate::message::{Case, Message, Part};

pub fn generate(messages: &[(&str, &Message)]) -> String {
    let rows = messages.iter().map(|(key, message)| format!("({key:?}, {}),\n", parts(&message.parts)));
    let constants = messages.iter().filter_map(|(key, message)| match &message.parts[..] {
        [Part::Text(text)] => Some(format!("({key:?}) => {{ {text:?} }};\n")),
        _ => None,
    });
    format!(
        "/// Sorted by key.\n\
         static MESSAGES: &[(&str, &[Part])] = &[\n{}];\n\
         /// The English of a key that takes no arguments, as a literal.\n\
         macro_rules! english_literal {{\n{}}}\n",
        rows.collect::<String>(),
        constants.collect::<String>(),
    )
}

fn parts(parts: &[Part]) -> String {
    slice(parts.iter().map(|part| match part {
        Part::Text(text) => format!("Part::Text({text:?})"),
        Part::Slot { name } => format!("Part::Slot {{ name: {name:?} }}"),
        Part::Number { name, style } => format!("Part::Number {{ name: {name:?}, style: Style::{style:?} }}"),
        Part::Plural { name, cases: all } => {
            format!("Part::Plural {{ name: {name:?}, cases: {} }}", cases(all))
        }
        Part::Select { name, cases: all } => {
            format!("Part::Select {{ name: {name:?}, cases: {} }}", cases(all))
        }
    }))
}

fn cases(cases: &[Case]) -> String {
    slice(cases.iter().map(|case| format!("({:?}, {})", case.selector, parts(&case.parts))))
}

fn slice(items: impl Iterator<Item = String>) -> String {
    format!("&[{}]", items.collect::<Vec<_>>().join(", "))
}
