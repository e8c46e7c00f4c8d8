//! Numbers the engine's imports. wasm-bindgen puts a hash in each one's name, and those add 2 kB that gzip cannot shrink.

use anyhow::{Result, ensure};
use walrus::Module;

/// Renames them in the module, and returns the JavaScript `glue` with the same names.
pub fn number(module: &mut Module, mut glue: String) -> Result<String> {
    for (index, import) in module.imports.iter_mut().enumerate() {
        let key = format!(" {}: ", import.name);
        ensure!(glue.matches(&key).count() == 1, "the glue does not define {} exactly once", import.name);
        import.name = format!("i{index}");
        glue = glue.replace(&key, &format!(" {}: ", import.name));
    }
    Ok(glue)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn importing(names: &[&str]) -> Module {
        let mut module = Module::default();
        let kind = module.types.add(&[], &[]);
        names.iter().for_each(|name| _ = module.add_import_func("glue", name, kind));
        module
    }

    #[test]
    fn the_module_and_its_glue_get_the_same_names() {
        let mut module = importing(&["get_1", "get_12"]);
        assert_eq!(number(&mut module, "{ get_12: b, get_1: a }".into()).unwrap(), "{ i1: b, i0: a }");
        assert_eq!(Vec::from_iter(module.imports.iter().map(|import| &import.name)), ["i0", "i1"]);
    }

    #[test]
    fn glue_of_another_shape_fails_the_build() {
        assert!(number(&mut importing(&["get_1"]), "imports.get_1 = a".into()).is_err());
    }
}
