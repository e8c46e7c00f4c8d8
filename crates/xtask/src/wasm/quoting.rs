//! Makes `{:?}` write nothing for a string.
//!
//! On the web only serde's message about a wrong type quotes one. No player sees that, and to know what to escape
//! would take 3 kB of Unicode tables.

use std::ops::Range;

use walrus::Module;
use walrus::ir::{self, Instr, InstrLocId, Visitor};

const QUOTE: &str = "<str as core::fmt::Debug>::fmt";
/// `fmt::Result`'s `Ok`.
const OK: i32 = 0;

/// Returns where in the file the code was that has gone.
pub fn leave_out(module: &mut Module) -> Option<Range<usize>> {
    let is_quote = |name: &str| format!("{:#}", rustc_demangle::demangle(name)) == QUOTE;
    let quote = module.funcs.iter_mut().find(|function| function.name.as_deref().is_some_and(is_quote))?;
    let (quote, mut span) = (quote.kind.unwrap_local_mut(), Span(Vec::new()));
    ir::dfs_in_order(&mut span, quote, quote.entry_block());
    let mut body = quote.builder_mut().func_body();
    body.instrs_mut().clear();
    body.i32_const(OK);
    Some(*span.0.iter().min()?..*span.0.iter().max()?)
}

/// Where each of a function's instructions is in the file.
struct Span(Vec<usize>);

impl Visitor<'_> for Span {
    fn visit_instr(&mut self, _: &Instr, place: &InstrLocId) {
        self.0.push(place.data() as usize);
    }
}

#[cfg(test)]
mod tests {
    use walrus::{FunctionBuilder, ValType};

    use super::*;

    #[test]
    fn quoting_a_string_succeeds_and_calls_nothing() {
        let mut module = Module::default();
        let nothing = module.types.add(&[], &[]);
        let (look_up, _) = module.add_import_func("tables", "look_up", nothing);
        let mut quote = FunctionBuilder::new(&mut module.types, &[], &[ValType::I32]);
        quote.name(QUOTE.into()).func_body().call(look_up).i32_const(1);
        quote.finish(Vec::new(), &mut module.funcs);
        let mut module = Module::from_buffer(&module.emit_wasm()).unwrap();

        // A call, and its index.
        assert_eq!(leave_out(&mut module).unwrap().len(), 2);
        let quote = module.funcs.get(module.funcs.by_name(QUOTE).unwrap()).kind.unwrap_local();
        let code = &quote.block(quote.entry_block()).instrs;
        assert!(matches!(code[..], [(Instr::Const(ir::Const { value: ir::Value::I32(OK) }), _)]));
    }
}
