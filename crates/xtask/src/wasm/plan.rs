//! Decides what each part takes from the main module.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use super::graph::{Graph, Node};
use super::parts::{self, MODE_ENTRIES, Part};

pub struct Share {
    /// The functions that the main module may call.
    pub entries: Vec<u32>,
    /// Whatever several parts need, and neither the main module nor a base has, is in each of them.
    pub nodes: BTreeSet<Node>,
    /// The indices of the parts that it builds on.
    pub bases: Vec<usize>,
}

/// In the order of `parts`.
pub fn shares(graph: &Graph, parts: &[Part]) -> Result<Vec<Share>> {
    let mut doors = Vec::new();
    for part in parts {
        let entries = entries(graph, part, parts)?;
        let roots = Vec::from_iter(entries.iter().copied().map(Node::Function).chain(vtables(graph, part, parts)));
        doors.push((entries, roots));
    }

    let is_root = |node: &Node| doors.iter().any(|(_, roots)| roots.contains(node));
    let main = graph.reach(&graph.exports, is_root);
    let mut shares: Vec<Share> = Vec::new();
    for (part, (entries, roots)) in parts.iter().zip(&doors) {
        let bases = Vec::from_iter((0..shares.len()).filter(|&base| part.bases.contains(&parts[base].key)));
        let is_there = |node: &Node| main.contains(node) || bases.iter().any(|&base| shares[base].nodes.contains(node));
        let nodes = graph.reach(roots, |node| is_there(node) || is_root(node));
        shares.push(Share { entries: entries.clone(), nodes, bases });
    }
    Ok(shares)
}

/// Those of the mode's cabinets. The optimiser may copy a vtable's address out of the entry that returns it, into the
/// main module. Vtables have no names, and are known by `present`: a shorter method might be merged with another type's.
fn vtables(graph: &Graph, part: &Part, parts: &[Part]) -> Vec<Node> {
    let is_method = |name: &str| name.ends_with("::Cabinet>::present") && part.has(name, parts);
    let methods = Vec::from_iter(graph.names.iter().filter(|(_, name)| is_method(name)).map(|&(index, _)| index));
    let holders =
        graph.edges.iter().filter(|(_, targets)| methods.iter().any(|&it| targets.contains(&Node::Function(it))));
    holders.map(|(&node, _)| node).filter(|node| matches!(node, Node::Static(_))).collect()
}

fn entries(graph: &Graph, part: &Part, parts: &[Part]) -> Result<Vec<u32>> {
    let marked = graph.names.iter().filter(|(_, name)| parts::marked_by(name).as_ref() == Some(&part.key));
    let mut entries = Vec::from_iter(marked.map(|&(index, _)| index));
    if part.module.is_none() {
        return Ok(entries);
    }
    for (piece, is_needed) in MODE_ENTRIES {
        let found = graph.names.iter().filter(|(_, name)| name.starts_with(piece) && part.has(name, parts));
        let found = Vec::from_iter(found.map(|&(index, _)| index));
        ensure!(!is_needed || !found.is_empty(), "the engine has no {piece} for the part {}", part.key);
        entries.extend(found);
    }
    Ok(entries)
}

#[cfg(test)]
mod tests {
    use super::Node::{Function, Static};
    use super::*;

    fn mode() -> Part {
        Part { key: "game-a".into(), module: Some("::game::a::".into()), bases: Vec::new() }
    }

    fn marked() -> Part {
        Part { key: "two-words".into(), module: None, bases: Vec::new() }
    }

    fn graph(edges: &[(Node, &[Node])]) -> Graph {
        let names = [
            (1, "arcade::cabinets::declaration::start::<x::game::a::A>"),
            (2, "<x::game::a::A as x::Cabinet>::present"),
            (3, "parts::enter::<parts::TwoWords, (), x::b::{closure#0}>"),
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
        let shares = shares(&graph, &[mode(), marked()]).unwrap();
        assert_eq!(shares[0].entries, [1, 6, 7]);
        let own = [Function(1), Function(2), Function(6), Function(7), used_by_both, vtable, table];
        assert_eq!(shares[0].nodes, own.into());
        assert_eq!(shares[1].nodes, [Function(3), used_by_both].into());
    }

    #[test]
    fn a_part_keeps_no_copy_of_what_its_base_has() {
        let used_by_both = Function(5);
        let graph = graph(&[(Function(1), &[used_by_both]), (Function(3), &[used_by_both])]);
        let shares = shares(&graph, &[marked(), Part { bases: vec![marked().key], ..mode() }]).unwrap();
        assert_eq!(Vec::from_iter(shares.iter().map(|share| share.nodes.contains(&used_by_both))), [true, false]);
        assert_eq!(shares[1].bases, [0]);
    }

    #[test]
    fn a_match_is_left_out_of_its_solo_modes_part() {
        let (present, vtable, solo_rule) = (Function(9), Static(0), Function(5));
        let mut graph = graph(&[
            (Function(0), &[Function(1), Function(10), vtable]),
            (vtable, &[present]),
            (Function(1), &[solo_rule]),
            (Function(10), &[solo_rule]),
        ]);
        graph.names.push((9, "<x::game::a::duel::D as x::Cabinet>::present".into()));
        graph.names.extend((10..).zip(MODE_ENTRIES.map(|(entry, _)| format!("{entry}x::game::a::duel::D>"))));
        let module = Some("::game::a::duel::".into());
        let shares = shares(&graph, &[mode(), Part { key: "game-a-duel".into(), module, bases: vec![mode().key] }]);
        let [solo, duel] = &shares.unwrap()[..] else { panic!("each part has a share") };
        assert_eq!((&solo.entries, &duel.entries), (&vec![1, 6, 7], &vec![10, 11, 12, 13]));
        assert!(
            solo.nodes.contains(&solo_rule) && duel.nodes.contains(&present) && solo.nodes.is_disjoint(&duel.nodes)
        );
    }

    #[test]
    fn a_mode_whose_entry_is_missing_fails_the_build() {
        let mut graph = graph(&[]);
        graph.names.clear();
        assert!(shares(&graph, &[mode()]).is_err_and(|error| error.to_string().contains("for the part game-a")));
    }
}
