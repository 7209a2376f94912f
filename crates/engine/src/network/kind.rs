//! Which network plays which variant.

use std::sync::OnceLock;

use yavali_rules::Variant;
use yavali_rules::yavalath::Board;

use super::{Network, Shape};
use crate::games::{yali, yavalath};

/// One of the shipped networks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Two players on the standard and compact boards.
    Four,
    /// Three players on those boards.
    FourTrio,
    /// Two players at five-not-four.
    Five,
    /// Three players at five-not-four.
    FiveTrio,
    /// Basic YALi, at any length.
    Yali,
    /// Advanced YALi, at any length.
    YaliAdvanced,
    /// The sizes of proofs on the compact board, for the solver.
    CompactProofs,
    /// The same on the standard board.
    StandardProofs,
}

const NAMES: [&str; 8] = [
    "four",
    "four-trio",
    "five",
    "five-trio",
    "yali",
    "yali-advanced",
    "compact-proofs",
    "standard-proofs",
];

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 8] = [
        Self::Four,
        Self::FourTrio,
        Self::Five,
        Self::FiveTrio,
        Self::Yali,
        Self::YaliAdvanced,
        Self::CompactProofs,
        Self::StandardProofs,
    ];

    /// The kind that plays a variant.
    pub fn of(variant: Variant) -> Self {
        match variant {
            Variant::Yali(options) if options.advanced() => Self::YaliAdvanced,
            Variant::Yali(_) => Self::Yali,
            Variant::Yavalath(options) => match (options.board().winning_length(), options.seats())
            {
                (4, 2) => Self::Four,
                (4, _) => Self::FourTrio,
                (_, 2) => Self::Five,
                _ => Self::FiveTrio,
            },
        }
    }

    /// The kind that guesses the sizes of a two-player variant's proofs, if there is one.
    pub(crate) fn for_proofs(variant: Variant) -> Option<Self> {
        match variant {
            Variant::Yavalath(it) if it.board() == Board::Compact => Some(Self::CompactProofs),
            Variant::Yavalath(it) if it.board() == Board::Standard => Some(Self::StandardProofs),
            _ => None,
        }
    }

    /// Its file's name, less the ending.
    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    /// Its architecture.
    pub fn shape(self) -> Shape {
        match self {
            Self::Four => yavalath::shape(4, 2),
            Self::FourTrio => yavalath::shape(4, 3),
            Self::Five => yavalath::shape(5, 2),
            Self::FiveTrio => yavalath::shape(5, 3),
            Self::Yali | Self::YaliAdvanced => yali::SHAPE,
            Self::CompactProofs | Self::StandardProofs => Shape {
                hidden: 64,
                ..yavalath::shape(4, 2)
            },
        }
    }

    /// The shipped network, unpacked on first use.
    pub(crate) fn network(self) -> &'static Network {
        static NETWORKS: [OnceLock<Network>; 8] = [const { OnceLock::new() }; 8];
        NETWORKS[self as usize].get_or_init(|| {
            Network::read(
                crate::data::file(&format!("weights/{}.bin", self.name())),
                self.shape(),
            )
            .expect("the shipped weights have the architecture that the code expects")
        })
    }
}
