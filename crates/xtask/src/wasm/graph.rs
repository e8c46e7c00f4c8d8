//! What each function and each static of a linked module refers to. The linker's relocations name every call, pointer
//! and vtable entry, so nothing is guessed from a name.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use anyhow::{Context, Result, bail, ensure};
use wasmparser::{ExternalKind, KnownCustom, Linking, Parser, Payload, RelocationType, SymbolInfo, TypeRef};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Node {
    /// By its index in the module.
    Function(u32),
    /// By its index in [`Graph::statics`].
    Static(usize),
}

/// Two may overlap, because the linker shares the ends of strings.
pub struct Static {
    pub segment: usize,
    /// Within the segment.
    pub bytes: Range<usize>,
    pub is_constant: bool,
}

#[derive(Default)]
pub struct Graph {
    /// What the page can reach directly.
    pub exports: Vec<Node>,
    pub edges: BTreeMap<Node, BTreeSet<Node>>,
    pub statics: Vec<Static>,
    /// Demangled. Identical functions that were merged may have several.
    pub names: Vec<(u32, String)>,
}

impl Graph {
    /// What the code in `removed` refers to does not count.
    pub fn read(wasm: &[u8], removed: &[Range<usize>]) -> Result<Self> {
        let mut graph = Self::default();
        // Where each node and each data segment is in the file.
        let (mut places, mut segments) = (Vec::new(), Vec::new());
        let (mut section_starts, mut functions) = (Vec::new(), 0);
        let (mut symbols, mut segment_names, mut relocations) = (Vec::new(), Vec::new(), Vec::new());

        for payload in Parser::new(0).parse_all(wasm) {
            let payload = payload?;
            section_starts.extend(payload.as_section().map(|(_, range)| range.start));
            match payload {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        functions += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let export = export?;
                        graph
                            .exports
                            .extend((export.kind == ExternalKind::Func).then_some(Node::Function(export.index)));
                    }
                }
                Payload::StartSection { func, .. } => graph.exports.push(Node::Function(func)),
                Payload::CodeSectionEntry(body) => {
                    places.push((body.range(), Node::Function(functions)));
                    functions += 1;
                }
                Payload::DataSection(data) => {
                    for segment in data {
                        let segment = segment?;
                        segments.push(segment.range.end - segment.data.len());
                    }
                }
                Payload::CustomSection(section) => match section.as_known() {
                    KnownCustom::Linking(linking) => {
                        for subsection in linking {
                            match subsection? {
                                Linking::SymbolTable(all) => symbols = all.into_iter().collect::<Result<_, _>>()?,
                                Linking::SegmentInfo(all) => {
                                    segment_names = all.into_iter().collect::<Result<_, _>>()?
                                }
                                _ => {}
                            }
                        }
                    }
                    KnownCustom::Reloc(section) => {
                        for entry in section.entries() {
                            relocations.push((section.section_index() as usize, entry?));
                        }
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        ensure!(!relocations.is_empty(), "the module was linked without --emit-relocs");

        let mut nodes = Vec::new();
        for symbol in symbols {
            nodes.push(match symbol {
                SymbolInfo::Func { index, name, .. } => {
                    graph.names.extend(name.map(|name| (index, format!("{:#}", rustc_demangle::demangle(name)))));
                    Some(Node::Function(index))
                }
                SymbolInfo::Data { symbol: Some(data), .. } if data.size > 0 => {
                    let (segment, node) = (data.index as usize, Node::Static(graph.statics.len()));
                    let bytes = data.offset as usize..(data.offset + data.size) as usize;
                    // Those that start as zeros are not in the file.
                    places.extend(segments.get(segment).map(|start| (start + bytes.start..start + bytes.end, node)));
                    let is_constant = segment_names.get(segment).is_some_and(|it| it.name.starts_with(".rodata"));
                    graph.statics.push(Static { segment, bytes, is_constant });
                    Some(node)
                }
                _ => None,
            });
        }

        let mut targets = BTreeMap::new();
        for (section, entry) in relocations {
            use RelocationType::*;
            match entry.ty {
                FunctionIndexLeb | TableIndexSleb | TableIndexI32 | MemoryAddrLeb | MemoryAddrSleb | MemoryAddrI32 => {
                    let node = nodes.get(entry.index as usize).context("a relocation has no symbol")?;
                    targets.extend(node.map(|node| (section_starts[section] + entry.offset as usize, node)));
                }
                TypeIndexLeb | GlobalIndexLeb | TableNumberLeb => {}
                other => bail!("cannot follow a relocation of the kind {other:?}"),
            }
        }
        for position in removed.iter().flat_map(Range::clone) {
            targets.remove(&position);
        }
        let mut unplaced = targets.clone();
        for (place, node) in places {
            for (position, &target) in targets.range(place) {
                graph.edges.entry(node).or_default().insert(target);
                unplaced.remove(position);
            }
        }
        graph.exports.extend(unplaced.into_values());
        Ok(graph)
    }

    /// What the page cannot reach by any way.
    pub fn unreached(&self) -> BTreeSet<Node> {
        let functions = self.names.iter().map(|&(index, _)| Node::Function(index));
        &BTreeSet::from_iter(functions.chain((0..self.statics.len()).map(Node::Static)))
            - &self.reach(&self.exports, |_| false)
    }

    /// All that `starts` lead to, themselves included, without entering a node that `is_closed`.
    pub fn reach(&self, starts: &[Node], is_closed: impl Fn(&Node) -> bool) -> BTreeSet<Node> {
        let (mut found, mut waiting) = (BTreeSet::new(), starts.to_vec());
        while let Some(node) = waiting.pop() {
            if found.insert(node) {
                waiting.extend(self.edges.get(&node).into_iter().flatten().filter(|next| !is_closed(next)));
            }
        }
        found
    }
}
