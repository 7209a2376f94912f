//! The rule for two edits of one comment.

use std::collections::HashSet;

/// The comment after somebody changed it from `was` to `text`, while it became `stored`.
///
/// The lines that they took out go, and those that they wrote are added to what is there. So two
/// wordings of one line both stay, and an edit that arrives twice counts once.
pub(super) fn merge(stored: &str, was: &str, text: &str) -> String {
    if stored == was {
        return text.into();
    }
    let [theirs, old, own] = [stored, was, text].map(|it| HashSet::<_>::from_iter(it.lines()));
    let kept = stored
        .lines()
        .filter(|it| own.contains(it) || !old.contains(it));
    let written = text
        .lines()
        .filter(|it| !old.contains(it) && !theirs.contains(it));
    Vec::from_iter(kept.chain(written)).join("\n")
}
