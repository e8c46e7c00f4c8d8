//! Decides what each part takes from the main module.

use std::collections::BTreeSet;

use anyhow::{Result, bail};

use super::graph::{Graph, Node};
use super::parts::Part;

pub struct Share {
    /// The functions that the main module may call.
    pub entries: Vec<u32>,
    /// Whatever several parts need, and the main module does not, is in each of them.
    pub nodes: BTreeSet<Node>,
}

/// In the order of `parts`.
pub fn shares(graph: &Graph, parts: &[Part]) -> Result<Vec<Share>> {
    let mut doors = Vec::new();
    for part in parts {
        let entries = part.entries.iter().map(|name| function(graph, name)).collect::<Result<Vec<_>>>()?;
        let mut roots = Vec::from_iter(entries.iter().copied().map(Node::Function));
        for cabinet in part.cabinets {
            // Vtables have no names, and are known by this method. A shorter one might be merged with another type's.
            let method = Node::Function(function(graph, &format!("<{cabinet} as Cabinet>::present"))?);
            let holders = graph.edges.iter().filter(|(_, targets)| targets.contains(&method));
            roots.extend(holders.map(|(&node, _)| node).filter(|node| matches!(node, Node::Static(_))));
        }
        doors.push((entries, roots));
    }

    let is_root = |node: &Node| doors.iter().any(|(_, roots)| roots.contains(node));
    let main = graph.reach(&graph.exports, is_root);
    let share = |(entries, roots): &(Vec<u32>, Vec<Node>)| Share {
        entries: entries.clone(),
        nodes: graph.reach(roots, |node| main.contains(node) || is_root(node)),
    };
    Ok(doors.iter().map(share).collect())
}

fn function(graph: &Graph, wanted: &str) -> Result<u32> {
    let found = graph.names.iter().filter(|(_, name)| without_modules(name) == wanted);
    match found.collect::<Vec<_>>()[..] {
        [&(index, _)] => Ok(index),
        [] => bail!("a part names {wanted}, which the engine lacks: it was renamed, or needs #[inline(never)]"),
        ref several => bail!("a part names {wanted}, which could be any of {several:?}"),
    }
}

/// `games::mode::play_tape::<games::flap::classic::Flap>` is `play_tape::<Flap>`.
fn without_modules(name: &str) -> String {
    let mut short = String::new();
    for piece in name.split("::") {
        if piece.starts_with('<') && !short.is_empty() || short.ends_with('>') {
            short += "::";
        } else {
            short.truncate(short.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_').len());
        }
        short += piece;
    }
    short
}

#[cfg(test)]
mod tests {
    use super::Node::{Function, Static};
    use super::*;

    const A: Part = Part { key: "a", entries: &["<A>::new"], cabinets: &["A"] };
    const B: Part = Part { key: "b", entries: &["play::<B>"], cabinets: &[] };

    fn graph(edges: &[(Node, &[Node])]) -> Graph {
        let names = [(1, "<x::a::A>::new"), (2, "<x::a::A as x::Cabinet>::present"), (3, "x::play::<x::b::B>")];
        Graph {
            exports: vec![Function(0)],
            edges: edges.iter().map(|&(node, targets)| (node, targets.iter().copied().collect())).collect(),
            statics: Vec::new(),
            names: names.map(|(index, name)| (index, name.into())).into(),
        }
    }

    #[test]
    fn a_part_takes_only_what_cannot_be_reached_without_it() {
        let (vtable, table, merged, used_by_both) = (Static(0), Static(1), Function(4), Function(5));
        let graph = graph(&[
            (Function(0), &[Function(1), Function(3), vtable, Static(2)]),
            (Static(2), &[merged]),
            (vtable, &[Function(2), merged]),
            (Function(2), &[table]),
            (Function(1), &[used_by_both, Function(3)]),
            (Function(3), &[used_by_both]),
        ]);
        let shares = shares(&graph, &[A, B]).unwrap();
        assert_eq!(shares[0].nodes, [Function(1), Function(2), used_by_both, vtable, table].into());
        assert_eq!(shares[1].nodes, [Function(3), used_by_both].into());
    }

    #[test]
    fn an_entry_that_is_missing_or_ambiguous_fails_the_build() {
        let mut graph = graph(&[]);
        graph.names.push((6, "<x::other::A>::new".into()));
        assert!(shares(&graph, &[A]).is_err_and(|error| error.to_string().contains("could be any")));
        graph.names.clear();
        assert!(shares(&graph, &[B]).is_err_and(|error| error.to_string().contains("#[inline(never)]")));
    }
}
