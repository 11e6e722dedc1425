//! What one source file names in the rest of its crate.

use syn::visit::Visit;
use syn::{ItemMod, ItemUse, UseTree, Visibility};

/// From the crate's root, such as `ui::kit::Button`.
pub type Path = Vec<String>;

#[derive(Default)]
pub struct Imports {
    module: Path,
    children: Vec<String>,
    /// By `use`, or spelt out in an expression or a type. Macros' bodies are not read.
    pub used: Vec<Path>,
    /// By `pub use`.
    pub passed_on: Vec<Path>,
}

impl Imports {
    pub fn of(module: &Path, source: &str) -> syn::Result<Self> {
        let file = syn::parse_file(source)?;
        let child = |item: &syn::Item| match item {
            syn::Item::Mod(child) => Some(child.ident.to_string()),
            _ => None,
        };
        let children = file.items.iter().filter_map(child).collect();
        let mut imports = Self { module: module.clone(), children, ..Self::default() };
        imports.visit_file(&file);
        Ok(imports)
    }

    /// `None` for a path into another crate.
    fn absolute(&self, path: &[String]) -> Option<Path> {
        let ups = path.iter().take_while(|part| *part == "super").count();
        let (base, rest) = match path.first()?.as_str() {
            "crate" => (&[][..], &path[1..]),
            "self" => (&self.module[..], &path[1..]),
            "super" => (&self.module[..self.module.len().checked_sub(ups)?], &path[ups..]),
            first if self.children.iter().any(|child| child == first) => (&self.module[..], path),
            _ => return None,
        };
        Some([base, rest].concat())
    }
}

impl Visit<'_> for Imports {
    fn visit_item_use(&mut self, item: &ItemUse) {
        let paths: Vec<_> = flatten(&item.tree, &[]).iter().filter_map(|path| self.absolute(path)).collect();
        match item.vis {
            Visibility::Inherited => self.used.extend(paths),
            _ => self.passed_on.extend(paths),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let parts: Path = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
        self.used.extend(self.absolute(&parts).filter(|_| parts.len() > 1));
        syn::visit::visit_path(self, path);
    }

    /// An inline module holds tests.
    fn visit_item_mod(&mut self, _: &ItemMod) {}
}

fn flatten(tree: &UseTree, prefix: &[String]) -> Vec<Path> {
    let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
    match tree {
        UseTree::Path(path) => flatten(&path.tree, &with(&path.ident)),
        UseTree::Group(group) => group.items.iter().flat_map(|item| flatten(item, prefix)).collect(),
        UseTree::Name(name) if name.ident != "self" => vec![with(&name.ident)],
        UseTree::Rename(rename) if rename.ident != "self" => vec![with(&rename.ident)],
        UseTree::Name(_) | UseTree::Rename(_) | UseTree::Glob(_) => vec![prefix.to_vec()],
    }
}
