//! Holds the app's imports to one direction: `shell` → features → `kit` → `browser` and `words`.
//!
//! A feature may use another through its root, but no two features or files may need each other. Only the
//! files of the kit, and of the layers below it, are taken as one piece.

mod imports;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use imports::{Imports, Path};
use petgraph::algo::tarjan_scc;
use petgraph::graphmap::DiGraphMap;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Layer {
    Platform,
    Kit,
    Feature,
    Shell,
}

fn layer_of(module: &[String]) -> Layer {
    match module {
        [ui, folder, ..] if ui == "ui" && folder == "kit" => Layer::Kit,
        [ui, folder, ..] if ui == "ui" && folder != "shell" => Layer::Feature,
        [ui, ..] if ui == "ui" => Layer::Shell,
        _ => Layer::Platform,
    }
}

/// Such as `ui::market`.
fn folder_of(module: &[String]) -> &[String] {
    &module[..module.len().min(2)]
}

struct Modules(BTreeMap<Path, Imports>);

impl Modules {
    /// The deepest module that a path goes through.
    fn named_by<'a>(&self, path: &'a [String]) -> &'a [String] {
        (0..=path.len())
            .rev()
            .map(|length| &path[..length])
            .find(|prefix| self.0.contains_key(*prefix))
            .unwrap_or(&[])
    }

    /// The module that defines an item, past any that only pass it on.
    fn home_of<'a>(&'a self, path: &'a [String]) -> &'a [String] {
        let module = self.named_by(path);
        let passed_on = self.0.get(module).into_iter().flat_map(|imports| &imports.passed_on);
        let mut origins = passed_on.filter(|origin| origin.last() == path.get(module.len()));
        origins.next().map_or(module, |origin| self.home_of(origin))
    }
}

/// What is wrong with these sources, each given with its module's path, such as `ui::kit::button`.
pub fn faults(sources: &[(String, String)]) -> syn::Result<BTreeSet<String>> {
    let read = |(name, source): &(String, String)| {
        let module: Path = name.split("::").map(String::from).collect();
        Imports::of(&module, source).map(|imports| (module, imports))
    };
    let modules = Modules(sources.iter().map(read).collect::<syn::Result<_>>()?);

    let mut faults = BTreeSet::new();
    let (mut files, mut features) = (DiGraphMap::<_, ()>::new(), DiGraphMap::<_, ()>::new());
    for (from, imports) in &modules.0 {
        for path in &imports.used {
            let (named, home) = (modules.named_by(path), modules.home_of(path));
            let (importer, item) = (from.join("::"), path.join("::"));
            if layer_of(home) > layer_of(from) {
                faults.insert(format!("{importer} imports {item}, from a layer above it"));
            } else if layer_of(home) >= Layer::Feature && folder_of(home) == folder_of(from) {
                files.add_edge(from.as_slice(), home, ());
            } else if layer_of(home) == Layer::Feature {
                features.add_edge(folder_of(from), folder_of(home), ());
                if named != folder_of(home) {
                    faults.insert(format!("{importer} reaches past the root of a feature, to {item}"));
                }
            }
        }
    }
    for mut circle in [files, features].iter().flat_map(tarjan_scc).filter(|group| group.len() > 1) {
        circle.sort();
        let names: Vec<_> = circle.iter().map(|module| module.join("::")).collect();
        faults.insert(format!("a circle: {}", names.join(", ")));
    }
    Ok(faults)
}
