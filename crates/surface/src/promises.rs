//! What a crate promises its users, as lines that a compatible change can only add to.
//!
//! `public-api` gives a line for each item. Some additions break users too, so whatever must not grow gets
//! one more line that names all its members: a new member then takes the old line away.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use public_api::PublicItem;
use regex_lite::{Captures, Regex};
use rustdoc_types::{Attribute, Crate, FORMAT_VERSION, Id, Item, ItemEnum, StructKind, VariantKind};
use serde_json::Value;

/// Rustdoc lists these, but stable Rust cannot name them and they come and go with the toolchain.
const UNSTABLE_TRAITS: [&str; 3] = ["Freeze", "StructuralPartialEq", "UnsafeUnpin"];

pub fn read(json: &Path) -> Result<BTreeSet<String>> {
    let text = fs::read_to_string(json).with_context(|| format!("Cannot read {}", json.display()))?;
    let docs = parse(&text)?;
    let api = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).build()?;
    let own_prefix = format!("{}::", name(&docs, &docs.root));
    let paths = Regex::new(r"\b[a-z]\w*(?:::\w+)*::(\w+)")?;
    // Our own paths are the public ones. Other crates' run through their private modules, which move.
    let shorten = |path: &Captures| path[0].strip_prefix(&own_prefix).unwrap_or(&path[1]).to_owned();
    let lines = api.items().flat_map(|item| promises(&docs, item));
    Ok(lines.map(|line| paths.replace_all(&line, shorten).into_owned()).collect())
}

fn parse(text: &str) -> Result<Crate> {
    let json: Value = serde_json::from_str(text).context("Rustdoc's output is not JSON")?;
    let format = json["format_version"].clone();
    serde_json::from_value(json).with_context(|| {
        format!(
            "This toolchain's rustdoc writes format {format}, and the check reads format {FORMAT_VERSION}. \
             Use the Rust that scripts/env.sh names, or raise public-api and rustdoc-types in \
             crates/surface/Cargo.toml."
        )
    })
}

fn promises(docs: &Crate, public: &PublicItem) -> Vec<String> {
    // Dropping the attribute breaks nobody, and adding it takes the line of members away.
    let line = public.to_string().replace("#[non_exhaustive] ", "");
    let parent = public.parent_id().and_then(|id| docs.index.get(&id));
    let Some(item) = docs.index.get(&public.id()).filter(|item| counts(docs, item, parent)) else {
        return Vec::new();
    };
    let subject = line.trim_start_matches("pub ");
    let mut lines = Vec::new();
    if let Some(members) = closed_members(item) {
        lines.push(match members {
            [] => format!("{subject} is exhaustive"),
            _ => format!("{subject} has exactly {}", names(docs, members.iter())),
        });
    }
    if let Some(place) = parent.and_then(|parent| place_in_order(docs, item, parent)) {
        lines.push(format!("{subject} sorts at {place}"));
    }
    match &item.inner {
        ItemEnum::Trait(definition) => {
            let required = definition.items.iter().filter(|id| docs.index.get(id).is_some_and(is_required));
            lines.push(format!("{subject} requires exactly {}", names(docs, required)));
            lines.extend(definition.is_dyn_compatible.then(|| format!("{subject} can be dyn")));
            lines.push(line);
        }
        // A function may become `const`, but not stop being so.
        ItemEnum::Function(function) if function.header.is_const => {
            lines.extend([subject.to_owned(), line.replacen("const ", "", 1)]);
        }
        // How many private fields it has is nobody's business.
        ItemEnum::Struct(_)
            if line.ends_with("_)") && !line.contains("(pub ") && !line.contains(", pub ") =>
        {
            lines.extend(line.rsplit_once('(').map(|(head, _)| head.to_owned()));
        }
        _ => lines.push(line),
    }
    lines
}

fn counts(docs: &Crate, item: &Item, parent: Option<&Item>) -> bool {
    match (&item.inner, parent.and_then(implemented_trait)) {
        // An inherent block says nothing that its functions do not, and gaining an auto trait is harmless.
        (ItemEnum::Impl(block), _) => {
            !block.is_negative && implemented_trait(item).is_some_and(|name| !UNSTABLE_TRAITS.contains(&name))
        }
        // `enum_map` keeps the number of variants here, and a table may gain rows.
        (ItemEnum::AssocType { .. }, Some(name)) => name != "Enum",
        // The line of the `impl` stands for its functions.
        (_, Some(_)) => false,
        _ => item.id != docs.root,
    }
}

fn implemented_trait(item: &Item) -> Option<&str> {
    let ItemEnum::Impl(block) = &item.inner else { return None };
    block.trait_.as_ref()?.path.rsplit("::").next()
}

/// The variants or fields of something that users may match or build in full.
/// A tuple's own line already lists its fields.
fn closed_members(item: &Item) -> Option<&[Id]> {
    if item.attrs.contains(&Attribute::NonExhaustive) {
        return None;
    }
    match &item.inner {
        ItemEnum::Enum(definition) => (!definition.has_stripped_variants).then_some(&definition.variants),
        ItemEnum::Struct(definition) => match &definition.kind {
            StructKind::Unit => Some(&[]),
            StructKind::Tuple(fields) => fields.iter().all(Option::is_some).then_some(&[]),
            StructKind::Plain { fields, has_stripped_fields } => (!has_stripped_fields).then_some(fields),
        },
        ItemEnum::Variant(definition) => match &definition.kind {
            VariantKind::Plain | VariantKind::Tuple(_) => Some(&[]),
            VariantKind::Struct { fields, has_stripped_fields } => (!has_stripped_fields).then_some(fields),
        },
        _ => None,
    }
}

/// Where a variant stands, if its enum can be sorted. This keeps the content tables append-only.
fn place_in_order(docs: &Crate, variant: &Item, parent: &Item) -> Option<usize> {
    let ItemEnum::Enum(definition) = &parent.inner else { return None };
    let mut traits = definition.impls.iter().filter_map(|id| implemented_trait(docs.index.get(id)?));
    let place = definition.variants.iter().position(|id| *id == variant.id)?;
    traits.any(|name| name == "PartialOrd").then_some(place)
}

fn is_required(member: &Item) -> bool {
    match &member.inner {
        ItemEnum::Function(function) => !function.has_body,
        ItemEnum::AssocConst { value, .. } => value.is_none(),
        ItemEnum::AssocType { type_, .. } => type_.is_none(),
        _ => false,
    }
}

fn name<'a>(docs: &'a Crate, id: &Id) -> &'a str {
    docs.index.get(id).and_then(|item| item.name.as_deref()).unwrap_or("_")
}

fn names<'a>(docs: &Crate, members: impl Iterator<Item = &'a Id>) -> String {
    let sorted: BTreeSet<&str> = members.map(|id| name(docs, id)).collect();
    format!("{{{}}}", Vec::from_iter(sorted).join(", "))
}
