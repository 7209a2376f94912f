//! What a YALi position tells.

use yavali_rules::yali::{Hole, Move, Options, Position};
use yavali_rules::{Game, Move as AnyMove, Seat};

use crate::games::description::Wording;
use crate::games::facts::pieces;
use crate::games::scene::names;
use crate::games::{Description, Facts, Scene, Tip};
use crate::t;

impl Facts for Position {
    fn game(&self) -> &'static Description {
        &super::GAME
    }

    fn wording(&self) -> Wording {
        let (advanced, rows) = (self.options().advanced(), self.options().rows());
        let options = [
            advanced.then(|| t!("games-yali-option-advanced")),
            (rows != Options::default().rows()).then(|| t!("games-yali-rows", count = rows)),
        ];
        Wording {
            options: options.into_iter().flatten().collect(),
            goal: t!("games-yali-goal"),
            warning: advanced.then(|| t!("games-yali-warning")),
            won: t!("games-yali-won"),
            drawn: t!("games-yali-drawn"),
        }
    }

    fn scene(&self, last: Option<AnyMove>) -> Scene {
        let rows = self.options().rows();
        let holes =
            (0..rows).flat_map(|row| (0..6).filter_map(move |column| Hole::new(column, row)));
        let marble = |hole: Hole| Some((hole.to_string(), self.colour(self.owner(hole)?)));
        let landings = |&mv: &Move| match &Facts::route(self, mv.into())[..] {
            [_, between @ .., _] if !between.is_empty() => Some((mv.to_string(), between.to_vec())),
            _ => None,
        };
        let moves = self.legal_moves();
        let winner = self.ranks().and_then(|ranks| ranks.winner());
        Scene {
            size: rows,
            pieces: holes.filter_map(marble).collect(),
            routes: moves.iter().filter_map(landings).collect(),
            edge_move: self.edge_move_due(),
            home: names(Hole::all_in(winner.map_or(0, |seat| self.field(seat)))),
            tilt: Some(self.tilt()),
            reason: match last {
                _ if self.edge_move_due() => Some("edge-move"),
                _ if moves.contains(&Move::Pass) => Some("no-forward-move"),
                None => None,
                Some(AnyMove::Yali(mv)) if mv.is_sideways() => Some("sideways"),
                _ if self.passed() => Some("passed"),
                _ if self.tilt() == 0 => Some("level"),
                _ => Some("lean"),
            },
            ..Scene::default()
        }
    }

    fn route(&self, mv: AnyMove) -> Vec<String> {
        match mv {
            AnyMove::Yali(Move::Marble(from, to)) => names(Position::route(self, from, to)),
            _ => Vec::new(),
        }
    }

    fn images(&self) -> Vec<String> {
        [*self, self.mirrored()].map(pieces).into()
    }

    fn first_image(&self) -> yavali_rules::Position {
        let fields = |it: &Self| [Seat::FIRST, Seat::SECOND].map(|seat| it.field(seat));
        std::cmp::min_by_key(*self, self.mirrored(), fields).into()
    }

    fn is_free(&self, mv: AnyMove) -> bool {
        matches!(mv, AnyMove::Yali(mv) if mv.is_sideways())
    }

    fn counts(&self, mv: AnyMove) -> bool {
        matches!(mv, AnyMove::Yali(mv) if mv.is_forward())
    }

    fn tips(&self) -> Vec<Tip> {
        let tip = |mv: Move| {
            let after = self.after(mv);
            Tip {
                text: mv.to_string(),
                tilt: after.tilt(),
                to_move: after.to_move().map(Seat::number),
                edge_move: after.edge_move_due(),
            }
        };
        self.legal_moves().into_iter().map(tip).collect()
    }
}
