//! Decides what each part takes from the main module.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use super::graph::{Graph, Node};
use super::parts::{MODE_ENTRIES, Part};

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
        let entries = entries(graph, part)?;
        let roots = Vec::from_iter(entries.iter().copied().map(Node::Function).chain(vtables(graph, part)));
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

/// Those of the mode's cabinets. The optimiser may copy a vtable's address out of the entry that returns it, into the
/// main module. Vtables have no names, and are known by `present`: a shorter method might be merged with another type's.
fn vtables(graph: &Graph, part: &Part) -> Vec<Node> {
    let Some(module) = &part.module else { return Vec::new() };
    let is_method = |name: &str| name.contains(module) && name.ends_with("::Cabinet>::present");
    let methods = Vec::from_iter(graph.names.iter().filter(|(_, name)| is_method(name)).map(|&(index, _)| index));
    let holders =
        graph.edges.iter().filter(|(_, targets)| methods.iter().any(|&it| targets.contains(&Node::Function(it))));
    holders.map(|(&node, _)| node).filter(|node| matches!(node, Node::Static(_))).collect()
}

fn entries(graph: &Graph, part: &Part) -> Result<Vec<u32>> {
    let mut entries = part.entries.iter().map(|name| functions(graph, name)).collect::<Result<Vec<_>>>()?.concat();
    let Some(module) = &part.module else { return Ok(entries) };
    for (piece, is_needed) in MODE_ENTRIES {
        let found = graph.names.iter().filter(|(_, name)| name.contains(module) && is_named(name, piece));
        let found = Vec::from_iter(found.map(|&(index, _)| index));
        ensure!(!is_needed || !found.is_empty(), "the engine has no {piece} for the part {}", part.key);
        entries.extend(found);
    }
    Ok(entries)
}

/// A generic function's name goes on with its types.
fn is_named(name: &str, piece: &str) -> bool {
    if piece.ends_with('<') { name.starts_with(piece) } else { name.ends_with(piece) }
}

fn functions(graph: &Graph, wanted: &str) -> Result<Vec<u32>> {
    let is_generic = wanted.ends_with('<');
    let is_wanted = |name: &str| if is_generic { name.starts_with(wanted) } else { without_modules(name) == wanted };
    let found = Vec::from_iter(graph.names.iter().filter(|(_, name)| is_wanted(name)));
    ensure!(
        !found.is_empty(),
        "a part names {wanted}, which the engine lacks: it was renamed, or needs #[inline(never)]"
    );
    ensure!(is_generic || found.len() == 1, "a part names {wanted}, which could be any of {found:?}");
    Ok(found.iter().map(|&&(index, _)| index).collect())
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

    fn mode() -> Part {
        Part { key: "game-a".into(), module: Some("::game::a::".into()), entries: &[] }
    }

    fn listed() -> Part {
        Part { key: "b".into(), module: None, entries: &["<B>::open"] }
    }

    fn graph(edges: &[(Node, &[Node])]) -> Graph {
        let names = [
            (1, "arcade::cabinets::declaration::start::<x::game::a::A>"),
            (2, "<x::game::a::A as x::Cabinet>::present"),
            (3, "<x::b::B>::open"),
            (6, "arcade::cabinets::declaration::play_back::<x::game::a::A>"),
            (7, "arcade::cabinets::scene::write::<x::game::a::Scene>"),
            (8, "arcade::cabinets::declaration::start::<x::game::built_in::C>"),
        ];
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
            (Function(0), &[Function(1), Function(3), Function(8), vtable]),
            (Function(8), &[merged]),
            (vtable, &[Function(2), merged]),
            (Function(2), &[table]),
            (Function(1), &[vtable, used_by_both, Function(3)]),
            (Function(3), &[used_by_both]),
        ]);
        let shares = shares(&graph, &[mode(), listed()]).unwrap();
        assert_eq!(shares[0].entries, [1, 6, 7]);
        let own = [Function(1), Function(2), Function(6), Function(7), used_by_both, vtable, table];
        assert_eq!(shares[0].nodes, own.into());
        assert_eq!(shares[1].nodes, [Function(3), used_by_both].into());
    }

    #[test]
    fn an_entry_that_is_missing_or_ambiguous_fails_the_build() {
        let mut graph = graph(&[]);
        graph.names.push((9, "<x::other::B>::open".into()));
        assert!(shares(&graph, &[listed()]).is_err_and(|error| error.to_string().contains("could be any")));
        graph.names.clear();
        assert!(shares(&graph, &[listed()]).is_err_and(|error| error.to_string().contains("#[inline(never)]")));
        assert!(shares(&graph, &[mode()]).is_err_and(|error| error.to_string().contains("for the part game-a")));
    }
}
