//! Where to practise against each kind of mistake.

use serde::Serialize;
use utoipa::ToSchema;
use yavali_engine::review::Kind;

use super::Description;

/// A kind of mistake, a step of the game's lesson and a theme of its puzzles.
pub(super) type Remedies = &'static [(Kind, Option<usize>, Option<&'static str>)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
pub struct Remedy {
    /// The step of the game's lesson that teaches it, from 1.
    #[schema(required)]
    pub lesson: Option<usize>,
    /// The theme of the puzzles that train it.
    #[schema(required)]
    pub theme: Option<&'static str>,
}

impl Description {
    /// For a kind of mistake by its name, such as `allows-trap`.
    pub fn remedy(&self, kind: &str) -> Remedy {
        let found = self.remedies.iter().find(|it| it.0.name() == kind);
        found.map_or_else(Remedy::default, |&(_, lesson, theme)| Remedy {
            lesson,
            theme,
        })
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn remedies_name_real_steps_and_themes() {
        for game in crate::games::ALL {
            for (kind, lesson, theme) in game.remedies {
                assert!(
                    lesson.is_none_or(|it| (1..=game.lesson.len()).contains(&it)),
                    "{kind}"
                );
                assert!(
                    theme.is_none_or(|it| game.puzzle_themes.contains(&it)),
                    "{kind}"
                );
            }
        }
    }
}
