//! The values at the start of a turn, worked out stage by stage from the end of the game.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use yavali_rules::Seat;
use yavali_rules::yali::Position;

use crate::edges::Edges;
use crate::field::Field;
use crate::layout::Layout;
use crate::profile::Profile;
use crate::turn::{LONGEST_MOVE, Turn};
use crate::values::{Values, WIDTH};

/// The values of one profile's fields.
pub struct Slab {
    pub states: Vec<Edges>,
    /// For each [`WIDTH`] states, by [`Layout::for_values`].
    pub values: Vec<Vec<Values>>,
}

impl Slab {
    fn new(later: &Tablebase, profile: Profile, states: Vec<Edges>) -> Self {
        let layout = Layout::for_values(profile);
        let solve = |states: &[Edges]| {
            let (mut turn, mut answer) = (Turn::new(later, profile, states), None);
            let turned: Vec<_> = states.iter().map(|edges| edges.turned()).collect();
            let won = turn.won;
            let mut pass = |field: Field| {
                let answer =
                    answer.get_or_insert_with(|| Turn::new(later, profile.turned(), &turned));
                answer.best(field.turned(), |_| won.drawn()).opposed(won)
            };
            (layout.fields().map(|field| turn.best(field, &mut pass))).collect()
        };
        let values = states.chunks(WIDTH).map(solve).collect();
        Self { states, values }
    }

    pub fn place_of(&self, edges: Edges) -> usize {
        let place = self.states.iter().position(|&state| state == edges);
        place.expect("the tracks can arise in a game")
    }
}

/// The slabs of the latest stage, and of those that one move can lead to.
pub struct Tablebase {
    slabs: FxHashMap<Profile, Slab>,
    /// By stage.
    unsolved: Vec<Vec<Profile>>,
}

impl Tablebase {
    pub fn new() -> Self {
        let mut unsolved = Vec::new();
        for profile in Profile::all() {
            unsolved.resize(unsolved.len().max(profile.stage() + 1), Vec::new());
            unsolved[profile.stage()].push(profile);
        }
        let slabs = FxHashMap::default();
        Self { slabs, unsolved }
    }

    /// Solves the last unsolved stage, and gives its number.
    pub fn step_back(&mut self) -> Option<usize> {
        let (profiles, stage) = (self.unsolved.pop()?, self.unsolved.len());
        (self.slabs).retain(|profile, _| profile.stage() <= stage + LONGEST_MOVE);
        let slabs: Vec<_> = (profiles.into_par_iter())
            .map(|profile| (profile, Slab::new(self, profile, profile.edges())))
            .collect();
        self.slabs.extend(slabs);
        Some(stage)
    }

    pub fn get(&self, profile: Profile) -> &Slab {
        &self.slabs[&profile]
    }

    /// The value for the mover of a position that the tilt has just given them.
    pub fn value(&self, position: &Position, mover: Seat) -> i8 {
        let field = Field::of(position, mover);
        let (profile, edges) = (Profile::of(field), Edges::of(position, mover));
        let (slab, number) = (
            self.get(profile),
            Layout::for_values(profile).numbering.of(field),
        );
        let place = slab.place_of(edges);
        slab.values[place / WIDTH][number].get(place % WIDTH)
    }

    /// How many values the slabs of a stage hold.
    pub fn count(&self, stage: usize) -> usize {
        let slabs = self.slabs.iter().filter(|it| it.0.stage() == stage);
        let count = |slab: &Slab| slab.states.len() * slab.values.first().map_or(0, Vec::len);
        slabs.map(|(_, slab)| count(slab)).sum()
    }
}
