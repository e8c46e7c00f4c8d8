//! Turns each panic into a bare trap, as nightly Rust's `panic = "immediate-abort"` does.
//!
//! A panic on the web has nowhere to print its message, and only traps. So the code and the constants that
//! prepare one can go, and with them the paths of the machine that built the game.

use std::collections::BTreeSet;
use std::ops::Range;

use walrus::ir::{self, Instr, InstrSeq, Unreachable, VisitorMut};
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

/// Returns where in the file the code was that has gone.
pub fn trap_at_once(module: &mut Module) -> Vec<Range<usize>> {
    let is_panic = |name: &str| {
        let name = format!("{:#}", rustc_demangle::demangle(name));
        PANICS.iter().any(|start| name.starts_with(start))
    };
    let panics = module.funcs.iter().filter(|function| function.name.as_deref().is_some_and(is_panic));
    let mut calls = Calls { panics: panics.map(|function| function.id()).collect(), removed: Vec::new() };
    for (_, function) in module.funcs.iter_local_mut() {
        ir::dfs_pre_order_mut(&mut calls, function, function.entry_block());
    }
    calls.removed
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

struct Calls {
    panics: BTreeSet<FunctionId>,
    removed: Vec<Range<usize>>,
}

impl VisitorMut for Calls {
    /// All that lies between the last branch and a panic can only prepare its message.
    fn start_instr_seq_mut(&mut self, code: &mut InstrSeq) {
        /// An opcode, and an index as the linker pads it.
        const CALL_SIZE: usize = 6;
        let is_panic = |it: &Instr| matches!(it, Instr::Call(call) if self.panics.contains(&call.func));
        let Some(call) = code.iter().position(|(it, _)| is_panic(it)) else { return };
        let first = code[..call].iter().rposition(|(it, _)| may_branch(it)).map_or(0, |branch| branch + 1);
        let offset = |at: usize| code[at].1.data() as usize;
        self.removed.push(offset(first)..offset(call) + CALL_SIZE);
        let place = code[call].1;
        code.splice(first..=call, [(Unreachable {}.into(), place)]);
    }
}

fn may_branch(instruction: &Instr) -> bool {
    use Instr::*;
    matches!(instruction, Block(_) | Loop(_) | IfElse(_) | Br(_) | BrIf(_) | BrTable(_) | Return(_))
}

#[cfg(test)]
mod tests {
    use walrus::{FunctionBuilder, InstrSeqBuilder};

    use super::*;

    #[test]
    fn a_panic_becomes_a_trap_from_the_last_branch_before_it() {
        let mut module = Module::default();
        let mut add = |name: &str, write: &dyn Fn(&mut InstrSeqBuilder)| {
            let mut function = FunctionBuilder::new(&mut module.types, &[], &[]);
            write(&mut function.func_body());
            function.name(name.into());
            function.finish(Vec::new(), &mut module.funcs)
        };
        let (work, panic) = (add("core::option::Option::take", &|_| {}), add("core::panicking::panic_fmt", &|_| {}));
        add("caller", &|code| {
            let end = code.id();
            code.call(work).i32_const(1).br_if(end).call(work).call(panic);
        });
        let mut module = Module::from_buffer(&module.emit_wasm()).unwrap();
        assert_eq!(trap_at_once(&mut module).len(), 1);
        let caller = module.funcs.get(module.funcs.by_name("caller").unwrap()).kind.unwrap_local();
        let code = Vec::from_iter(caller.block(caller.entry_block()).iter().map(|(instruction, _)| instruction));
        assert!(matches!(code[..], [Instr::Call(_), Instr::Const(_), Instr::BrIf(_), Instr::Unreachable(_)]));
    }
}
