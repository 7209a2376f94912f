//! The `mcts` baseline: plain UCT on rewards from 0 to 1 by rank.

use std::ops::Range;

use fastrand::Rng;
use web_time::Instant;
use yavali_rules::{Move, Position, Seat};

use super::playout::Playout;
use crate::Limits;

const EXPLORATION: f32 = 0.5;
/// The tree stops growing here, at about 200 MB; playouts go on from its leaves.
const MOST_TREE_NODES: usize = 10_000_000;
const PLAYOUTS_BETWEEN_CLOCK_READS: u64 = 8;

struct Node<M> {
    mv: M,
    visits: u32,
    /// For the seat that made the move.
    reward: f32,
    children: Range<u32>,
}

/// Its move in a game that is not over. A node limit counts playouts.
pub(crate) fn mcts_move(position: &Position, limits: Limits, rng: &mut Rng) -> Move {
    match position {
        Position::Yavalath(position) => search(position, limits, rng).into(),
        Position::Yali(position) => search(position, limits, rng).into(),
    }
}

fn search<G: Playout>(root: &G, limits: Limits, rng: &mut Rng) -> G::Move {
    let started = Instant::now();
    let mut tree = Vec::new();
    let first_moves = expand(&mut tree, root, rng);
    let mut path = Vec::<(usize, Seat)>::new();
    for playouts in 0..limits.nodes.unwrap_or(u32::MAX.into()) {
        let late = || limits.time.is_some_and(|time| started.elapsed() >= time);
        if first_moves.len() == 1 || playouts % PLAYOUTS_BETWEEN_CLOCK_READS == 0 && late() {
            break;
        }
        let (mut position, mut children, mut visits) =
            (*root, first_moves.clone(), playouts as u32);
        while let Some(mover) = position.to_move().filter(|_| !children.is_empty()) {
            let index = select(&tree, children, visits);
            position.play_unchecked(tree[index].mv);
            path.push((index, mover));
            visits = tree[index].visits;
            if visits > 0 && tree[index].children.is_empty() && tree.len() < MOST_TREE_NODES {
                tree[index].children = expand(&mut tree, &position, rng);
            }
            children = tree[index].children.clone();
        }
        let ranks = position.play_out(rng);
        for (index, mover) in path.drain(..) {
            tree[index].visits += 1;
            tree[index].reward += ranks.share(mover);
        }
    }
    tree[..first_moves.len()]
        .iter()
        .max_by_key(|node| node.visits)
        .expect("the game is not over")
        .mv
}

fn expand<G: Playout>(tree: &mut Vec<Node<G::Move>>, position: &G, rng: &mut Rng) -> Range<u32> {
    let (first, mut moves) = (tree.len() as u32, position.tree_moves());
    rng.shuffle(&mut moves);
    tree.extend(moves.into_iter().map(|mv| Node {
        mv,
        visits: 0,
        reward: 0.0,
        children: 0..0,
    }));
    first..tree.len() as u32
}

fn select<M>(tree: &[Node<M>], children: Range<u32>, parent_visits: u32) -> usize {
    let (first, nodes) = (
        children.start as usize,
        &tree[children.start as usize..children.end as usize],
    );
    // Children are tried in order, so while the last is untried the first untried one is next.
    if nodes[nodes.len() - 1].visits == 0 {
        return first + nodes.partition_point(|node| node.visits > 0);
    }
    let urge = EXPLORATION * (parent_visits as f32).ln().sqrt();
    let (mut best, mut best_score) = (0, f32::MIN);
    for (index, node) in nodes.iter().enumerate() {
        let visits = node.visits as f32;
        let score = (node.reward + urge * visits.sqrt()) / visits;
        if score > best_score {
            (best, best_score) = (index, score);
        }
    }
    first + best
}
