//! What the rules alone tell of a position.

use serde::Serialize;
use utoipa::ToSchema;
use yavali_rules::History;

use crate::games::{self, Scene, Threat, Tip};

#[derive(Serialize, ToSchema)]
pub struct Insight {
    scene: Scene,
    /// Yavalath's empty cells where a stone would win.
    threats: Vec<Threat>,
    /// How each legal YALi move would leave the board.
    tips: Vec<Tip>,
}

impl Insight {
    pub fn of(game: &History) -> Self {
        let facts = games::facts(game.position());
        Self {
            scene: Scene::of(game),
            threats: facts.threats(),
            tips: facts.tips(),
        }
    }
}
