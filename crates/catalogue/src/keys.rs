//! Makes a struct for each key, so that the compiler checks keys and arguments, and finds unused keys.

use std::collections::BTreeMap;

use crate::message::{Arguments, Message};
use crate::{Fault, Problem};

/// The field of a family's struct that says which row is meant.
const ROW_FIELD: &str = "of";

/// Keys of the form `prefix.row.field`. Each field has one struct, which matches on the row.
#[derive(Clone, Copy, Debug)]
pub struct Family {
    pub prefix: &'static str,
    pub rows: Rows,
}

#[derive(Clone, Copy, Debug)]
pub enum Rows {
    /// Of the enum at this path. The match is exhaustive, so rows and words cannot part.
    Variants(&'static str),
    /// Strings, with hyphens where the key has underscores. There is nothing to say of an unknown one.
    Ids,
}

impl Family {
    fn rest_of<'a>(&self, key: &'a str) -> Option<&'a str> {
        key.strip_prefix(self.prefix)?.strip_prefix('.')
    }
}

/// What one struct stands for.
enum Source<'a> {
    Key(&'a str),
    Rows { family: Family, keys: BTreeMap<&'a str, &'a str> },
}

#[derive(Default)]
struct Module<'a> {
    source: Option<Source<'a>>,
    arguments: Arguments,
    children: BTreeMap<&'a str, Module<'a>>,
}

pub fn generate<'a>(
    messages: impl Iterator<Item = (&'a str, &'a Message)>,
    families: &[Family],
) -> Result<String, Fault> {
    let mut root = Module::default();
    for (key, message) in messages {
        root.add(key, message, families).map_err(|problem| problem.at(key))?;
    }
    Ok(root.code())
}

impl<'a> Module<'a> {
    fn add(&mut self, key: &'a str, message: &Message, families: &[Family]) -> Result<(), Problem> {
        let module = match families.iter().find_map(|family| Some((*family, family.rest_of(key)?))) {
            Some((family, rest)) => self.add_row(key, family, rest, message)?,
            None => {
                let module = self.descend(key);
                module.source = Some(Source::Key(key));
                module
            }
        };
        // A row need not use every argument that its field takes.
        message.arguments.iter().try_for_each(|(name, used_as)| module.arguments.add(name, used_as))
    }

    fn add_row(
        &mut self,
        key: &'a str,
        family: Family,
        rest: &'a str,
        message: &Message,
    ) -> Result<&mut Self, Problem> {
        let [row, field] = rest.split('.').collect::<Vec<_>>()[..] else { return Err(Problem::NotARow) };
        if message.arguments.iter().any(|(name, _)| name == ROW_FIELD) {
            return Err(Problem::BadArgumentName { name: ROW_FIELD.into() });
        }
        let module = self.descend(family.prefix).descend(field);
        match &mut module.source {
            Some(Source::Rows { keys, .. }) => keys.extend([(row, key)]),
            source => *source = Some(Source::Rows { family, keys: [(row, key)].into() }),
        }
        Ok(module)
    }

    fn descend(&mut self, path: &'a str) -> &mut Self {
        path.split('.').fold(self, |module, name| module.children.entry(name).or_default())
    }

    fn code(&self) -> String {
        let own = self.source.as_ref().map(|source| struct_code(source, &self.arguments));
        let children =
            self.children.iter().map(|(name, child)| format!("pub mod r#{name} {{\n{}}}\n", child.code()));
        own.into_iter().chain(children).collect()
    }
}

/// The crate that includes this has the core's `phrases` module in scope at its root.
fn struct_code(source: &Source, arguments: &Arguments) -> String {
    let (mut fields, key) = match source {
        Source::Key(key) => (String::new(), format!("{key:?}")),
        Source::Rows { family: Family { rows: Rows::Variants(rows), .. }, keys } => {
            let arms = keys.iter().map(|(row, key)| format!("{rows}::{} => {key:?},\n", variant(row)));
            let key = format!("match self.{ROW_FIELD} {{\n{}}}", arms.collect::<String>());
            (format!("pub {ROW_FIELD}: {rows}, "), key)
        }
        Source::Rows { family: Family { rows: Rows::Ids, .. }, keys } => {
            let arms = keys.iter().map(|(row, key)| format!("{:?} => {key:?},\n", row.replace('_', "-")));
            let arms: String = arms.chain(["_ => return Default::default(),\n".into()]).collect();
            (format!("pub {ROW_FIELD}: String, "), format!("match self.{ROW_FIELD}.as_str() {{\n{arms}}}"))
        }
    };
    let mut values = String::new();
    for (name, used_as) in arguments.iter() {
        fields += &format!("pub r#{name}: crate::phrases::{used_as:?}, ");
        values += &format!("({name:?}, crate::phrases::Argument::{used_as:?}(self.r#{name})), ");
    }
    // On one line, so that the error for an unused struct shows its key.
    format!(
        "pub struct Message {{ {fields}}} impl Message {{ #[inline] pub fn phrase(self) -> \
         crate::phrases::Phrase {{ crate::phrases::Phrase::message({key}, [{values}]) }} }}\n"
    )
}

/// `trading_post` as `TradingPost`.
fn variant(row: &str) -> String {
    let words = row.split('_').filter_map(|word| word.split_at_checked(1));
    words.map(|(first, rest)| first.to_ascii_uppercase() + rest).collect()
}
