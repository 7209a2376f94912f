//! Writing a solved position's strategy down as proof nodes.

use rustc_hash::FxHashMap;
use yavali_rules::proof::{Node, NodeId};
use yavali_rules::{Game, Seat};

use super::draft::{Draft, END};
use super::seeker::Seeker;
use crate::games::{MoveOf, Searchable};

/// Writes down how one seat succeeds. What the table has dropped is solved again.
pub(super) struct Strategy<'a, 'b, P: Searchable> {
    seeker: Seeker<'a, P>,
    seat: Seat,
    draft: &'b mut Draft,
    /// By key, the node for each position in which the opponent had a real choice.
    written: FxHashMap<u64, NodeId>,
}

impl<'a, 'b, P: Searchable> Strategy<'a, 'b, P> {
    pub(super) fn new(seeker: Seeker<'a, P>, seat: Seat, draft: &'b mut Draft) -> Self {
        Self {
            seeker,
            seat,
            draft,
            written: FxHashMap::default(),
        }
    }

    /// The node for a position in which the seat succeeds; `None` if the limits end the work.
    pub(super) fn node(&mut self, position: &P) -> Option<NodeId> {
        match position.rules().to_move() {
            None => Some(END),
            Some(mover) if mover == self.seat => {
                let (seat, mv) = self.seeker.solve(position)?;
                assert_eq!(
                    seat,
                    self.seat,
                    "the solver contradicts itself at {}",
                    position.rules()
                );
                let next = self.node(&position.play(mv))?;
                Some(self.draft.add(Node::Play(mv.into(), next)))
            }
            // The search skips roundabout free moves, but a proof must answer them all.
            Some(_) => self.replies(&P::new(*position.rules())),
        }
    }

    fn replies(&mut self, position: &P) -> Option<NodeId> {
        if let Some(threat) = position.threat() {
            let blocked = self.node(&position.play(threat))?;
            let otherwise = self.draft.add(Node::Play(threat.into(), END));
            let listed = (blocked != END).then_some((threat.into(), blocked));
            return Some(
                self.draft
                    .add(Node::Replies(listed.into_iter().collect(), otherwise)),
            );
        }
        if let Some(&id) = self.written.get(&position.key()) {
            return Some(id);
        }
        let mut answers = Vec::<(MoveOf<P>, NodeId)>::new();
        let symmetries: Vec<_> = position.symmetries().skip(1).collect();
        for reply in position.rules().legal_moves() {
            let next = position.play(reply);
            // The first of each set of symmetric replies is answered, and the rest turn into it.
            let twin = answers.iter().find_map(|&(earlier, id)| {
                let symmetry = symmetries
                    .iter()
                    .find(|&&symmetry| P::image(reply, symmetry) == earlier)?;
                Some(Node::Turn(*symmetry as u8, id))
            });
            let id = match twin {
                _ if next.rules().to_move().is_none() => continue,
                Some(turn) => self.draft.add(turn),
                None => self.node(&next)?,
            };
            answers.push((reply, id));
        }
        let mut ids: Vec<_> = answers.iter().map(|&(_, id)| id).collect();
        ids.sort_unstable();
        let commonest = ids
            .chunk_by(|a, b| a == b)
            .max_by_key(|run| run.len())
            .map_or(END, |run| run[0]);
        let listed = answers
            .into_iter()
            .filter(|&(_, id)| id != commonest)
            .map(|(mv, id)| (mv.into(), id));
        let id = self.draft.add(Node::Replies(listed.collect(), commonest));
        self.written.insert(position.key(), id);
        Some(id)
    }
}
