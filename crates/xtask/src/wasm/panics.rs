//! Turns each panic into a bare trap, as nightly Rust's `panic = "immediate-abort"` does.
//!
//! A panic on the web has nowhere to print its message, and only traps. So the code and the constants that
//! prepare one can go, and with them the paths of the machine that built the game.

use std::collections::BTreeSet;

use walrus::ir::{self, Instr, InstrLocId, Unreachable, VisitorMut};
use walrus::{FunctionId, Module};

use super::graph::{Graph, Node};

/// How the names of the standard library's functions that only panic begin.
const PANICS: [&str; 7] = [
    "core::cell::panic_",
    "core::option::expect_failed",
    "core::option::unwrap_failed",
    "core::panicking::",
    "core::result::unwrap_failed",
    "core::slice::index::slice_index_fail",
    "core::str::slice_error_fail",
];

pub fn trap_at_once(module: &mut Module) {
    let is_panic = |name: &str| {
        let name = format!("{:#}", rustc_demangle::demangle(name));
        PANICS.iter().any(|start| name.starts_with(start))
    };
    let panics = module.funcs.iter().filter(|function| function.name.as_deref().is_some_and(is_panic));
    let mut calls = Calls(panics.map(|function| function.id()).collect());
    for (_, function) in module.funcs.iter_local_mut() {
        ir::dfs_pre_order_mut(&mut calls, function, function.entry_block());
    }
}

/// The constants that say where in the source a panic was: each file's path, and each `Location` that points to one.
pub fn locations(graph: &Graph, segments: &[(i32, Vec<u8>)]) -> BTreeSet<Node> {
    const LOCATION_SIZE: usize = 16;
    let bytes = |node: &Node| match *node {
        Node::Static(index) => segments.get(graph.statics[index].segment)?.1.get(graph.statics[index].bytes.clone()),
        Node::Function(_) => None,
    };
    let is_path = |node: &Node| bytes(node).is_some_and(|bytes| bytes.ends_with(b".rs\0"));
    let is_location = |node| bytes(node).is_some_and(|bytes| bytes.len() == LOCATION_SIZE);
    let found = graph.edges.iter().filter(|(node, targets)| is_location(node) && targets.iter().all(is_path));
    found.flat_map(|(node, paths)| paths.iter().chain([node])).copied().collect()
}

struct Calls(BTreeSet<FunctionId>);

impl VisitorMut for Calls {
    fn visit_instr_mut(&mut self, instruction: &mut Instr, _: &mut InstrLocId) {
        if matches!(instruction, Instr::Call(call) if self.0.contains(&call.func)) {
            *instruction = Unreachable {}.into();
        }
    }
}

#[cfg(test)]
mod tests {
    use walrus::FunctionBuilder;

    use super::*;

    #[test]
    fn only_a_call_that_panics_becomes_a_trap() {
        let mut module = Module::default();
        let mut add = |name: &str, calls: &[FunctionId]| {
            let mut function = FunctionBuilder::new(&mut module.types, &[], &[]);
            calls.iter().for_each(|&callee| _ = function.func_body().call(callee));
            function.name(name.into());
            function.finish(Vec::new(), &mut module.funcs)
        };
        let callees = [add("core::option::Option::take", &[]), add("core::panicking::panic_fmt", &[])];
        let caller = add("caller", &callees);
        trap_at_once(&mut module);
        let caller = module.funcs.get(caller).kind.unwrap_local();
        assert!(matches!(
            caller.block(caller.entry_block()).instrs[..],
            [(Instr::Call(_), _), (Instr::Unreachable(_), _)]
        ));
    }
}
