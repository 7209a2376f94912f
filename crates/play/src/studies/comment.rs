//! The rule for two edits of one comment.

/// The comment after somebody changed it from `was` to `text`, while it became `stored`.
///
/// The lines that they took out go, and those that they wrote are added to what is there. So two
/// wordings of one line both stay, and an edit that arrives twice counts once.
pub(super) fn merge(stored: &str, was: &str, text: &str) -> String {
    if stored == was {
        return text.into();
    }
    let has = |comment: &str, line: &str| comment.lines().any(|it| it == line);
    let kept = stored.lines().filter(|it| has(text, it) || !has(was, it));
    let written = text.lines().filter(|it| !has(was, it) && !has(stored, it));
    Vec::from_iter(kept.chain(written)).join("\n")
}
