//! A linked module, opened for editing.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::mpsc;

use anyhow::{Context, Result, bail};
use walrus::ir::Value;
use walrus::{
    ConstExpr, DataKind, ElementItems, ElementKind, FunctionBuilder, FunctionId, FunctionKind, GlobalId, Module,
    ModuleConfig, TableId,
};

use super::graph::Node;
use super::{panics, quoting};

/// The module as it was linked, with its table's contents and its data taken out.
pub struct Whole {
    pub module: Module,
    /// By their indices in the file.
    pub functions: Vec<FunctionId>,
    pub table: TableId,
    /// From slot 1, since 0 is the null pointer.
    pub slots: Vec<FunctionId>,
    /// Each with its address.
    pub segments: Vec<(i32, Vec<u8>)>,
    /// Where in the file the code is that `module` does without.
    pub removed: Vec<Range<usize>>,
}

impl Whole {
    pub fn parse(wasm: &[u8]) -> Result<Self> {
        let (sender, functions) = mpsc::channel();
        let mut config = ModuleConfig::new();
        config.on_parse(move |_, ids| Ok(sender.send(Vec::from_iter((0..).map_while(|at| ids.get_func(at).ok())))?));
        let mut module = config.parse(wasm)?;
        let mut removed = Vec::from_iter(quoting::leave_out(&mut module));
        removed.extend(panics::trap_at_once(&mut module));
        let table = module.tables.main_function_table()?.context("the module has no function table")?;
        let stale = module.customs.iter().map(|(_, section)| section.name().to_owned());
        for name in Vec::from_iter(stale.filter(|name| name == "linking" || name.starts_with("reloc."))) {
            module.customs.remove_raw(&name);
        }

        let (mut slots, mut segments) = (Vec::new(), Vec::new());
        for id in std::mem::take(&mut module.tables.get_mut(table).elem_segments) {
            let element = module.elements.get(id);
            let ElementKind::Active { offset: ConstExpr::Value(Value::I32(1)), .. } = element.kind else {
                bail!("the function table is not one list from slot 1");
            };
            let ElementItems::Functions(functions) = &element.items else { bail!("the table holds expressions") };
            slots.clone_from(functions);
            module.elements.delete(id);
        }
        for id in Vec::from_iter(module.data.iter().map(|data| data.id())) {
            let data = module.data.get(id);
            let DataKind::Active { offset: ConstExpr::Value(Value::I32(address)), memory } = data.kind else {
                bail!("a data segment has no fixed address");
            };
            segments.push((address, data.value.clone()));
            module.memories.get_mut(memory).data_segments.remove(&id);
            module.data.delete(id);
        }
        Ok(Self { module, functions: functions.recv()?, table, slots, segments, removed })
    }

    /// The module's own functions among these nodes.
    pub fn ids(&self, nodes: &BTreeSet<Node>) -> BTreeSet<FunctionId> {
        let among = (0..).zip(&self.functions).filter(|(index, _)| nodes.contains(&Node::Function(*index)));
        among
            .map(|(_, &id)| id)
            .filter(|&id| matches!(self.module.funcs.get(id).kind, FunctionKind::Local(_)))
            .collect()
    }

    pub fn fill_slots(&mut self, first: usize, functions: Vec<FunctionId>) {
        let kind = ElementKind::Active { table: self.table, offset: ConstExpr::Value(Value::I32(first as i32)) };
        let element = self.module.elements.add(kind, ElementItems::Functions(functions));
        self.module.tables.get_mut(self.table).elem_segments.insert(element);
    }

    pub fn fill_memory(&mut self, address: i32, bytes: Vec<u8>) -> Result<()> {
        let (memory, offset) = (self.module.get_memory_id()?, ConstExpr::Value(Value::I32(address)));
        self.module.data.add(DataKind::Active { memory, offset }, bytes);
        Ok(())
    }

    pub fn stack_pointer(&self) -> Result<GlobalId> {
        match Vec::from_iter(self.module.globals.iter().filter(|global| global.mutable))[..] {
            [only] => Ok(only.id()),
            _ => bail!("the stack pointer is not the only global that can change"),
        }
    }

    /// Replaces a function's body with a call to a slot of the table.
    pub fn redirect(&mut self, function: FunctionId, slot: usize) {
        let Module { funcs, types, locals, .. } = &mut self.module;
        let ty = funcs.get(function).ty();
        let (parameters, results) = (types.params(ty).to_vec(), types.results(ty).to_vec());
        let arguments = Vec::from_iter(parameters.iter().map(|&ty| locals.add(ty)));
        let mut stub = FunctionBuilder::new(types, &parameters, &results);
        for &argument in &arguments {
            stub.func_body().local_get(argument);
        }
        stub.func_body().i32_const(slot as i32).call_indirect(ty, self.table);
        funcs.get_mut(function).kind = FunctionKind::Local(stub.local_func(arguments));
    }
}
