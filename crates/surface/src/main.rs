//! Holds a crate's public items against the list of its last release. `scripts/test surface` runs it.

mod promises;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (json, list, record) = match &arguments[..] {
        [json, list] => (json, list, false),
        [json, list, flag] if flag == "--record" => (json, list, true),
        _ => bail!("Usage: surface RUSTDOC_JSON RELEASED_LIST [--record]"),
    };
    print!("{}", run(Path::new(json), Path::new(list), record)?);
    Ok(())
}

/// Gives the report. Recording checks first, so the list can only grow.
fn run(json: &Path, list: &Path, record: bool) -> Result<String> {
    let released = fs::read_to_string(list).with_context(|| format!("Cannot read {}", list.display()))?;
    let released: BTreeSet<String> = released.lines().map(String::from).collect();
    ensure!(record || !released.is_empty(), "{} is empty, so it would hold nothing.", list.display());
    let current = promises::read(json)?;
    let report = compare(&released, &current)?;
    if record {
        fs::write(list, lines("", &current))?;
        return Ok(format!("{report}Recorded in {}.\n", list.display()));
    }
    Ok(report)
}

fn compare(released: &BTreeSet<String>, current: &BTreeSet<String>) -> Result<String> {
    ensure!(
        released.is_subset(current),
        "These were released, and no longer hold:\n{}New since the release:\n{}\
         See \"Public surface\" in docs/architecture.md.",
        lines("- ", released.difference(current)),
        lines("+ ", current.difference(released)),
    );
    // A new type brings a dozen lines of derived and auto traits, which would bury the rest.
    let (items, others): (Vec<_>, Vec<_>) =
        current.difference(released).partition(|line| line.starts_with("pub "));
    Ok(format!(
        "All {} released lines hold. New since the release: {} items, and {} lines of traits and shapes.\n{}",
        released.len(),
        items.len(),
        others.len(),
        lines("+ ", items),
    ))
}

fn lines<'a>(mark: &str, lines: impl IntoIterator<Item = &'a String>) -> String {
    lines.into_iter().map(|line| format!("{mark}{line}\n")).collect()
}
