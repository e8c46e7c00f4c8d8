//! Refuses Rust files that import one another in a ring. Biome does the same for the page.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree, Visibility};
use walkdir::WalkDir;

/// A path such as `crate::play::Play`. A module's own has no `crate`.
type Names = Vec<String>;

/// `sources` is a crate's folder of sources.
pub fn check(sources: &Path) -> Result<()> {
    let modules = Modules::read(sources)?;
    let graph = BTreeMap::from_iter(modules.0.keys().map(|module| (module, modules.needs(module))));
    for &start in graph.keys() {
        let (mut ways, mut seen) = (VecDeque::from([vec![start]]), BTreeSet::new());
        while let Some(way) = ways.pop_front() {
            for next in &graph[way[way.len() - 1]] {
                let way = [&way[..], &[next]].concat();
                if next == start {
                    let ring = Vec::from_iter(way.iter().map(|module| format!("crate::{}", module.join("::"))));
                    let advice = "move what they share to a file that imports none of them";
                    bail!("in {}, {}: {advice}", sources.display(), ring.join(" needs "));
                }
                ways.extend(seen.insert(next).then_some(way));
            }
        }
    }
    Ok(())
}

struct Modules(BTreeMap<Names, File>);

#[derive(Default)]
struct File {
    /// What each `use` brings in, by the name that it has here.
    imports: BTreeMap<String, Names>,
    /// Every path that its code names. Passing a name on with `pub use` is no use of it.
    paths: Vec<Names>,
}

impl Modules {
    /// Tests are left out.
    fn read(sources: &Path) -> Result<Self> {
        let mut modules = BTreeMap::new();
        for entry in WalkDir::new(sources).sort_by_file_name() {
            let path = entry?.into_path();
            let name = path.strip_prefix(sources)?.with_extension("");
            let mut module = Vec::from_iter(name.iter().map(|part| part.to_string_lossy().into_owned()));
            if path.extension().is_some_and(|it| it == "rs") && !module.iter().any(|part| part == "tests") {
                module.pop_if(|last| ["mod", "lib", "main"].contains(&last.as_str()));
                let code = syn::parse_file(&fs::read_to_string(&path)?).with_context(|| path.display().to_string())?;
                modules.entry(module).or_insert_with(File::default).visit_file(&code);
            }
        }
        Ok(Self(modules))
    }

    fn needs(&self, module: &Names) -> BTreeSet<Names> {
        let homes = self.0[module].paths.iter().filter_map(|path| self.home(module.clone(), path, 0));
        homes.filter(|home| home != module).collect()
    }

    /// The module that defines an item. `None` for a path to a whole module, or into another crate.
    fn home(&self, mut module: Names, path: &[String], hops: usize) -> Option<Names> {
        for (index, name) in path.iter().enumerate() {
            let child = [&module[..], std::slice::from_ref(name)].concat();
            let import = self.0.get(&module)?.imports.get(name);
            match (name.as_str(), import) {
                ("crate", _) => module.clear(),
                ("super", _) => drop(module.pop()),
                ("self", _) => {}
                _ if self.0.contains_key(&child) => module = child,
                // `use serde;` leads to itself.
                (_, Some(import)) if hops < 8 => {
                    return self.home(module, &[import, &path[index + 1..]].concat(), hops + 1);
                }
                _ => return (index > 0).then_some(module),
            }
        }
        None
    }
}

impl File {
    fn import(&mut self, prefix: &[String], tree: &UseTree, is_private: bool) {
        let join = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        let (path, name) = match tree {
            UseTree::Path(path) => return self.import(&join(&path.ident), &path.tree, is_private),
            UseTree::Group(group) => return group.items.iter().for_each(|it| self.import(prefix, it, is_private)),
            UseTree::Glob(_) => ([prefix, &["*".into()]].concat(), None),
            UseTree::Name(name) if name.ident == "self" => (prefix.to_vec(), prefix.last().cloned()),
            UseTree::Name(name) => (join(&name.ident), Some(name.ident.to_string())),
            UseTree::Rename(rename) => (join(&rename.ident), Some(rename.rename.to_string())),
        };
        self.paths.extend(is_private.then(|| path.clone()));
        self.imports.extend(name.map(|name| (name, path)));
    }
}

impl Visit<'_> for File {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.import(&[], &item.tree, matches!(item.vis, Visibility::Inherited));
    }

    fn visit_item_mod(&mut self, item: &ItemMod) {
        if item.ident != "tests" {
            visit::visit_item_mod(self, item);
        }
    }

    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ring(files: &[(&str, &str)]) -> Option<String> {
        let root = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, code)| fs::write(root.path().join(name), code).unwrap());
        check(root.path()).err().map(|error| error.to_string())
    }

    #[test]
    fn a_ring_is_found_through_a_name_that_is_passed_on() {
        let (lib, a) = (("lib.rs", "mod a; mod b; pub use a::A; pub use b::B;"), ("a.rs", "pub struct A(crate::B);"));
        assert_eq!(ring(&[lib, a, ("b.rs", "pub struct B; mod tests { use crate::A; }")]), None);
        let found = ring(&[lib, a, ("b.rs", "use super::A; pub struct B(Box<A>);")]).unwrap();
        assert!(found.contains("crate::a needs crate::b needs crate::a"), "{found}");
    }

    #[test]
    fn a_parent_may_not_use_a_child_that_uses_it() {
        let child = ("a.rs", "use crate::Top; pub fn make() -> Top { Top }");
        assert_eq!(ring(&[("lib.rs", "mod a; pub use a::make; pub struct Top;"), child]), None);
        assert!(ring(&[("lib.rs", "mod a; pub struct Top; fn top() { a::make(); }"), child]).is_some());
    }
}
