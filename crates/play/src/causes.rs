//! What the rules and the engine say in English, in the current language.

use yavali_engine::review::{Argument, Cause};
use yavali_rules::MoveError;

use crate::t;
use crate::words::{self, Language};

/// The rules that a move can break. An error names its rule only in words, so each is recognised
/// by its English.
const RULES: [&str; 17] = [
    "refusal-rule-no-pie-rule",
    "refusal-rule-late-swap",
    "refusal-rule-edge-move-first",
    "refusal-rule-nothing-to-skip",
    "refusal-rule-may-not-pass",
    "refusal-rule-no-edge-move",
    "refusal-rule-no-marble",
    "refusal-rule-not-souths",
    "refusal-rule-not-norths",
    "refusal-rule-other-track",
    "refusal-rule-taken",
    "refusal-rule-edge-backward",
    "refusal-rule-backward",
    "refusal-rule-sideways",
    "refusal-rule-no-way",
    "refusal-rule-other-game",
    "refusal-rule-no-eliminations",
];

pub(crate) fn of_move(error: &MoveError) -> String {
    match error {
        MoveError::Unreadable { text, example, .. } => {
            t!(
                "refusal-move-unreadable",
                text = format!("{text:?}"),
                example = example
            )
        }
        MoveError::OffBoard(cell) => t!("refusal-move-off-board", cell = cell),
        MoveError::Taken(cell) => t!("refusal-move-taken", cell = cell),
        MoveError::GameOver(text) => t!("refusal-move-after-end", text = text),
        MoveError::Illegal { text, reason, .. } => {
            let (from, to) = text.split_once('-').unwrap_or_default();
            let say = |id: &str| t!(id, from = from, to = to);
            let rule = Language::ENGLISH.speak(|| RULES.into_iter().find(|id| say(id) == *reason));
            let reason = rule.map_or_else(|| reason.clone(), say);
            t!("refusal-move-illegal", text = text, reason = reason)
        }
        other => t!("refusal-bad-move", cause = other.to_string()),
    }
}

/// A phrase to follow the name of the move that was a mistake.
pub(crate) fn of_mistake(cause: &Cause) -> String {
    let value = |name: &str, argument: &Argument| -> Box<dyn words::Argument + Sync> {
        match argument {
            Argument::Number(number) => Box::new(*number),
            Argument::Text(side) if matches!(name, "side" | "opponent") => {
                Box::new(t!(format!("review-side-{side}")))
            }
            Argument::Text(text) => Box::new(text.clone()),
            _ => Box::new(""),
        }
    };
    let values = Vec::from_iter(
        cause
            .arguments
            .iter()
            .map(|(&name, it)| (name, value(name, it))),
    );
    let values = Vec::from_iter(values.iter().map(|(name, it)| (*name, &**it)));
    words::text(&format!("review-reason-{}", cause.kind), &values)
}

#[cfg(test)]
mod tests {
    use yavali_rules::{Game, History};

    use super::*;

    #[test]
    fn every_kind_of_mistake_has_the_engines_phrase() {
        for kind in yavali_engine::review::Kind::ALL {
            let said = t!(format!("review-reason-{kind}")).replace('$', "");
            assert_eq!(said, kind.phrase().replace("{length}", "four"));
        }
    }

    #[test]
    fn every_refused_move_of_some_games_keeps_its_english_and_is_translated() {
        let mut random = fastrand::Rng::with_seed(1);
        let holes = Vec::from_iter(
            "wabcde"
                .chars()
                .flat_map(|file| (1..=8).map(move |row| format!("{file}{row}"))),
        );
        let moves = holes
            .iter()
            .flat_map(|from| holes.iter().map(move |to| format!("{from}-{to}")));
        let mut texts = Vec::from_iter(moves.chain(holes.clone()));
        texts.extend(["swap", "skip", "pass", "?"].map(String::from));
        for variant in ["yali:advanced", "yavalath", "yavalath:swap"] {
            let mut game = History::new(variant.parse().unwrap());
            while let Some(mv) = random.choice(game.position().legal_moves()) {
                for text in texts.iter().filter(|_| random.u8(..8) == 0) {
                    let Err(error) = game.clone().play_text(text) else {
                        continue;
                    };
                    assert_eq!(of_move(&error), error.to_string());
                    let said = Language::PSEUDO.speak(|| of_move(&error));
                    let mut words = said.split(' ').filter(|it| it.len() > 1 && it != text);
                    assert!(
                        !words.any(|it| it.bytes().all(|it| it.is_ascii_alphabetic())),
                        "{said}"
                    );
                }
                game.play(mv).unwrap();
                if game.moves().len() > 150 {
                    break;
                }
            }
        }
    }
}
