//! Cuts a linked module into a main one and its parts, which share one memory and one function table.
//!
//! Every constant keeps its address and every function its slot in the table. A part fills in its own when it is
//! instantiated, and imports the rest from the main module and from the parts that it builds on. Those lend a function
//! through a slot too, and not as an export, whose name would more than double what it adds to the download.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use walrus::{FunctionBuilder, FunctionId, FunctionKind, GlobalKind, ImportKind, ImportedFunction};

use super::graph::{Graph, Node};
use super::panics;
use super::parts::Part;
use super::plan::{self, Share};
use super::whole::Whole;

/// What ui/base/bridge/parts.ts gives the main module's exports as.
const MAIN: &str = "main";
/// What it gives the table's functions as, each by the number of its slot.
const SLOTS: &str = "slots";
const TABLE: &str = "table";
const STACK: &str = "stack";

/// The main module, and one for each of `parts`.
pub fn split(wasm: &[u8], graph: Graph, parts: &[Part]) -> Result<(Vec<u8>, Vec<Vec<u8>>)> {
    let mut shares = plan::shares(&graph, parts)?;
    // These move out of the main module, and into no part.
    let unread = &panics::locations(&graph, &Whole::parse(wasm)?.segments) | &graph.unreached();
    shares.iter_mut().for_each(|share| share.nodes.retain(|node| !unread.contains(node)));
    let moved = BTreeSet::from_iter(shares.iter().flat_map(|share| &share.nodes).chain(&unread).copied());
    let entries = shares.iter().flat_map(|share| &share.entries).copied().collect();
    let mut cut = Cut { graph, shares: &shares, moved, entries, loans: Vec::new() };
    // From the last, since a module lends what the later ones import.
    let mut modules = (0..parts.len()).rev().map(|at| cut.part(Whole::parse(wasm)?, at)).collect::<Result<Vec<_>>>()?;
    modules.reverse();
    Ok((cut.main(Whole::parse(wasm)?)?, modules))
}

struct Cut<'a> {
    graph: Graph,
    shares: &'a [Share],
    moved: BTreeSet<Node>,
    /// Each gets a new slot at the end of the table, and the main module keeps a stub that calls that.
    entries: Vec<u32>,
    /// Each gets a slot after those.
    loans: Vec<Loan>,
}

/// A function that one module imports from another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Loan {
    /// A part, or else the main module.
    lender: Option<usize>,
    function: u32,
}

impl Cut<'_> {
    fn part(&mut self, mut whole: Whole, index: usize) -> Result<Vec<u8>> {
        let shares = self.shares;
        let share = &shares[index];
        let own = whole.ids(&share.nodes);
        let slots = whole.slots.iter().copied().chain(self.entries.iter().map(|&at| whole.functions[at as usize]));
        let slots = slots.map(|function| own.contains(&function).then_some(function));
        let slots = (1..).zip(slots.chain(self.lent_by(Some(index), &whole.functions)));
        let slots = Vec::from_iter(slots.filter_map(|(slot, function)| Some((slot, function?))));
        for run in slots.chunk_by(|a, b| a.0 + 1 == b.0) {
            whole.fill_slots(run[0].0, run.iter().map(|&(_, function)| function).collect());
        }
        let bytes = Vec::from_iter(self.constants(&share.nodes));
        for run in bytes.chunk_by(|a, b| (a.0, a.1 + 1) == *b) {
            let (segment, start) = run[0];
            let (address, all) = &whole.segments[segment];
            whole.fill_memory(address + start as i32, all[start..][..run.len()].to_vec())?;
        }

        let first_loan = 1 + whole.slots.len() + self.entries.len();
        let (stack, Whole { mut module, functions, table, .. }) = (whole.stack_pointer()?, whole);
        (module.exports, module.imports, module.start) = Default::default();
        let memory = module.get_memory_id()?;
        module.memories.get_mut(memory).import = Some(module.imports.add(MAIN, "memory", memory));
        module.globals.get_mut(stack).kind = GlobalKind::Import(module.imports.add(MAIN, STACK, stack));
        let import = Some(module.imports.add(MAIN, TABLE, table));
        let table = module.tables.get_mut(table);
        (table.import, table.maximum) = (import, None);
        for function in module.funcs.iter_mut() {
            // wasm-opt sorts them by name.
            function.name = function.name.as_ref().map(|name| rustc_demangle::demangle(name).to_string());
            if !own.contains(&function.id()) {
                let import = module.imports.add(SLOTS, "", function.id());
                function.kind = FunctionKind::Import(ImportedFunction { import, ty: function.ty() });
            }
        }
        walrus::passes::gc::run(&mut module);

        let indices = BTreeMap::from_iter(functions.into_iter().zip(0..));
        let wanted = module.imports.iter_mut().filter_map(|import| {
            let ImportKind::Function(function) = import.kind else { return None };
            let function = indices[&function];
            let has_it = |&base: &usize| shares[base].nodes.contains(&Node::Function(function));
            Some((Loan { lender: share.bases.iter().copied().find(has_it), function }, import))
        });
        // In order, so that a lender's slots lie together.
        for (loan, import) in BTreeMap::from_iter(wanted) {
            import.name = (first_loan + self.borrow(loan)).to_string();
        }
        module.customs.remove_raw("__wasm_bindgen_unstable");
        Ok(module.emit_wasm())
    }

    fn main(self, mut whole: Whole) -> Result<Vec<u8>> {
        for (segment, offset) in self.constants(&self.moved) {
            whole.segments[segment].1[offset] = 0;
        }
        for (address, bytes) in std::mem::take(&mut whole.segments) {
            whole.fill_memory(address, bytes)?;
        }

        let mut gone = whole.ids(&self.moved);
        for (slot, &entry) in (whole.slots.len() + 1..).zip(&self.entries) {
            let id = whole.functions[entry as usize];
            whole.redirect(id, slot);
            gone.remove(&id);
        }
        let mut absent = FunctionBuilder::new(&mut whole.module.types, &[], &[]);
        absent.func_body().unreachable();
        let absent = absent.finish(Vec::new(), &mut whole.module.funcs);
        let mut slots = Vec::from_iter(whole.slots.iter().map(|id| if gone.contains(id) { absent } else { *id }));
        let later = self.entries.iter().map(|_| None).chain(self.lent_by(None, &whole.functions));
        slots.extend(later.map(|function| function.unwrap_or(absent)));
        let table = whole.module.tables.get_mut(whole.table);
        (table.initial, table.maximum) = (1 + slots.len() as u64, None);
        whole.fill_slots(1, slots);
        gone.into_iter().for_each(|id| whole.module.funcs.delete(id));

        let stack = whole.stack_pointer()?;
        whole.module.exports.add(STACK, stack);
        whole.module.exports.add(TABLE, whole.table);
        Ok(whole.module.emit_wasm())
    }

    /// Its place among the loans.
    fn borrow(&mut self, loan: Loan) -> usize {
        self.loans.iter().position(|&known| known == loan).unwrap_or_else(|| {
            self.loans.push(loan);
            self.loans.len() - 1
        })
    }

    /// For each loan, its function if it is this lender's.
    fn lent_by(&self, lender: Option<usize>, functions: &[FunctionId]) -> impl Iterator<Item = Option<FunctionId>> {
        self.loans.iter().map(move |loan| (loan.lender == lender).then(|| functions[loan.function as usize]))
    }

    /// The segment and offset of each constant byte of these nodes that the main module has no use for.
    fn constants(&self, nodes: &BTreeSet<Node>) -> BTreeSet<(usize, usize)> {
        let (mut taken, mut kept) = (BTreeSet::new(), Vec::new());
        for (node, it) in (0..).map(Node::Static).zip(&self.graph.statics) {
            let bytes = it.bytes.clone().map(|offset| (it.segment, offset));
            if !self.moved.contains(&node) {
                kept.extend(bytes);
            } else if it.is_constant && nodes.contains(&node) {
                taken.extend(bytes);
            }
        }
        for byte in kept {
            taken.remove(&byte);
        }
        taken
    }
}
