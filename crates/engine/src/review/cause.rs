//! Why a move was a mistake, as data that any language can word.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

/// A kind of mistake, and the names and numbers that its sentence needs. It is shown as an English
/// phrase to follow the move's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Cause {
    /// What went wrong.
    pub kind: Kind,
    /// By name: those in braces in [`Kind::phrase`], and `move`, the move played.
    pub arguments: BTreeMap<&'static str, Argument>,
}

/// A part of a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Argument {
    /// A cell, a move, moves with spaces between them, or a side in lower case, such as `white`.
    Text(String),
    /// A count.
    Number(u32),
}

/// Declares each kind once, with its name and its phrase.
macro_rules! kinds {
    ($($kind:ident $name:literal $phrase:literal,)*) => {
        /// A kind of mistake. It is shown and serialised by its name, which never changes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
        #[non_exhaustive]
        pub enum Kind {
            $(#[doc = $phrase] #[serde(rename = $name)] $kind,)*
        }

        impl Kind {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$kind),*];

            /// Such as `misses-block`.
            pub fn name(self) -> &'static str {
                match self { $(Self::$kind => $name,)* }
            }

            /// In English, with its arguments in braces. `side` made the move.
            pub fn phrase(self) -> &'static str {
                match self { $(Self::$kind => $phrase,)* }
            }
        }
    };
}

kinds! {
    LosingLine "losing-line" "makes {length} in a line, which loses",
    MissesWin "misses-win" "misses the win at {cell}",
    MissesBlock "misses-block" "does not block at {cell}, where {opponent} wins",
    AllowsTrap "allows-trap" "allows a forcing trap: after {moves} {side} must block at {cell}, which makes {length}",
    MissesTrap "misses-trap" "misses a forcing trap: after {moves} {opponent} must block at {cell}, which makes {length}",
    AllowsDoubleThreat "allows-double-threat" "allows a double threat: after {moves} {side} cannot block both {cell} and {other}",
    MissesDoubleThreat "misses-double-threat" "misses a double threat: after {moves} {opponent} cannot block both {cell} and {other}",
    AllowsThreatRun "allows-threat-run" "allows a run of {count} threats from {cell}, which wins for {opponent}",
    MissesThreatRun "misses-threat-run" "misses a run of {count} threats from {cell}, which wins",
    AllowsForcedWin "allows-forced-win" "allows a forced win for {opponent}",
    MissesForcedWin "misses-forced-win" "misses a forced win, starting with {better}",
    MisjudgesSwap "misjudges-swap" "misjudges what the first stone is worth under the pie rule",
    WastesThreat "wastes-threat" "spends a threat for nothing: the block at {cell} helps the blocker more",
    LeavesThreat "leaves-threat" "leaves the threat at {cell} for {opponent} to stop",
    CostsSafeCells "costs-safe-cells" "costs {side} safe cells: a stone on {cell} would now make {length}",
    LeavesAttacks "leaves-attacks" "leaves {opponent} more ways to threaten a win than {better} does: {count} against {rival}",
    BuildsTooLittle "builds-too-little" "gives {side} fewer ways to threaten a win than {better} does: {count} against {rival}",
    WastesEdgeMove "wastes-edge-move" "gets less from the edge marbles than {better} does",
    LosesTurn "loses-turn" "leaves the board tipped to {opponent}, where {better} keeps the turn",
    AllowsJumpChain "allows-jump-chain" "allows the jump chain {reply}, which gains {count} rows",
    MissesSidestep "misses-sidestep" "passes up the free sideways move {better}, which prepares {next}",
    GainsLess "gains-less" "gains fewer rows than {better} does: {count} against {rival}",
    GivesTime "gives-time" "gives {opponent} time for {reply}",
    WeakerMove "weaker-move" "leaves {side} worse placed than {better} does",
}

impl Kind {
    /// A cause of this kind that has no arguments yet.
    pub(super) fn cause(self) -> Cause {
        Cause {
            kind: self,
            arguments: BTreeMap::new(),
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Cause {
    /// With one more argument, if the kind has a use for it.
    fn with(mut self, name: &'static str, argument: Argument) -> Self {
        if name == "move" || self.kind.phrase().contains(&format!("{{{name}}}")) {
            self.arguments.insert(name, argument);
        }
        self
    }

    pub(super) fn text(self, name: &'static str, text: impl ToString) -> Self {
        self.with(name, Argument::Text(text.to_string()))
    }

    pub(super) fn number(self, name: &'static str, number: u32) -> Self {
        self.with(name, Argument::Number(number))
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut phrase = self.kind.phrase().to_owned();
        for (&name, argument) in &self.arguments {
            let words = match (name, argument) {
                ("length", Argument::Number(3)) => "three".to_owned(),
                ("length", Argument::Number(4)) => "four".to_owned(),
                (_, Argument::Number(number)) => number.to_string(),
                ("side" | "opponent", Argument::Text(side)) => {
                    let mut letters = side.chars();
                    let first = letters.next().map(|it| it.to_ascii_uppercase());
                    first.into_iter().chain(letters).collect()
                }
                (_, Argument::Text(text)) => text.clone(),
            };
            phrase = phrase.replace(&format!("{{{name}}}"), &words);
        }
        f.pad(&phrase)
    }
}
