//! A proof's nodes while they are gathered. Equal nodes are stored once.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use yavali_rules::proof::{Node, NodeId};

pub(super) const END: NodeId = 0;

pub(super) struct Draft(IndexSet<Node, FxBuildHasher>);

impl Draft {
    pub(super) fn new() -> Self {
        Self([Node::End].into_iter().collect())
    }

    pub(super) fn add(&mut self, node: Node) -> NodeId {
        self.0.insert_full(node).0 as NodeId
    }

    pub(super) fn node(&self, id: NodeId) -> &Node {
        &self.0[id as usize]
    }

    /// Adds a whole proof's nodes, and gives the new place of one. `None` if a link is broken.
    pub(super) fn absorb(&mut self, nodes: Vec<Node>, first: NodeId) -> Option<NodeId> {
        let mut places = Vec::with_capacity(nodes.len());
        for mut node in nodes {
            for link in links(&mut node) {
                *link = *places.get(*link as usize)?;
            }
            places.push(self.add(node));
        }
        places.get(first as usize).copied()
    }

    pub(super) fn into_nodes(self) -> Vec<Node> {
        self.0.into_iter().collect()
    }

    /// Only the nodes that follow from `first`, and its place among them.
    pub(super) fn into_nodes_from(self, first: NodeId) -> (Vec<Node>, NodeId) {
        let mut nodes = self.into_nodes();
        let mut is_needed = vec![false; nodes.len()];
        is_needed[first as usize] = true;
        for (id, node) in nodes.iter_mut().enumerate().rev() {
            if is_needed[id] {
                links(node).for_each(|link| is_needed[*link as usize] = true);
            }
        }
        let (mut places, mut kept) = (Vec::with_capacity(nodes.len()), 0);
        nodes.retain_mut(|node| {
            let is_kept = is_needed[places.len()];
            links(node).for_each(|link| *link = places[*link as usize]);
            places.push(kept);
            kept += NodeId::from(is_kept);
            is_kept
        });
        (nodes, places[first as usize])
    }
}

fn links(node: &mut Node) -> impl Iterator<Item = &mut NodeId> {
    let (listed, last) = match node {
        Node::End => (&mut [][..], None),
        Node::Play(_, next) | Node::Turn(_, next) => (&mut [][..], Some(next)),
        Node::Replies(listed, otherwise) => (&mut listed[..], Some(otherwise)),
    };
    listed.iter_mut().map(|(_, next)| next).chain(last)
}
