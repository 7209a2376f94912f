//! What a notice is, before and after it is worded.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use yavali_play::time::Millis;
use yavali_play::{PlayerId, TableId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = NoticeKind)]
pub(crate) enum Kind {
    Turn,
    Challenge,
    Round,
    Time,
    Result,
}

pub(crate) type Kinds = BTreeSet<Kind>;

impl Kind {
    pub(super) const ALL: [Self; 5] = [
        Self::Turn,
        Self::Challenge,
        Self::Round,
        Self::Time,
        Self::Result,
    ];
}

/// Why a notice was stored, with enough to tell later whether that still holds. The JSON form is
/// stored, so it may only grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Occasion {
    Turn { ply: usize, takebacks: u32 },
    Challenge,
    Round,
    Time { deadline: Millis },
    Result { at: Millis },
}

impl Occasion {
    pub(super) fn kind(self) -> Kind {
        match self {
            Self::Turn { .. } => Kind::Turn,
            Self::Challenge => Kind::Challenge,
            Self::Round => Kind::Round,
            Self::Time { .. } => Kind::Time,
            Self::Result { .. } => Kind::Result,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Notice {
    pub(super) player: PlayerId,
    pub(super) table: TableId,
    pub(super) occasion: Occasion,
    /// The site time from which it may be sent.
    pub(super) due: Millis,
}

/// A notice in words. Its JSON is the body of a push.
#[derive(Serialize)]
pub(crate) struct News {
    pub(super) kind: Kind,
    pub(super) title: String,
    pub(super) body: String,
    pub(super) url: String,
    /// For how much longer it is worth telling.
    #[serde(skip)]
    pub(super) life: Millis,
}
