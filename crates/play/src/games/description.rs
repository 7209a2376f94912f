//! A game and its variants, as data.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;
use yavali_rules::Variant;

use super::lesson::Step;
use super::remedy::Remedies;
use super::{Article, Colour, Layout, Termination};
use crate::t;
use crate::words::{self, Text};

/// A game, whatever its options.
#[derive(Serialize, ToSchema)]
#[schema(as = Game)]
pub struct Description {
    /// As in variants and addresses.
    pub id: &'static str,
    pub name: &'static str,
    /// By seat, at the start.
    #[schema(value_type = Vec<Side>)]
    pub sides: &'static [Side],
    /// Whether the classic opponent plays it.
    pub has_classic: bool,
    pub example_move: &'static str,
    /// The moves that touch no cell, each with the label of its button.
    #[schema(value_type = Vec<Vec<String>>)]
    pub buttons: &'static [(&'static str, Text)],
    /// By seat, the one-line form's words that give it the move.
    #[schema(value_type = Vec<String>)]
    pub turns: &'static [&'static str],
    #[schema(value_type = Vec<String>)]
    pub puzzle_themes: &'static [&'static str],
    /// The game in a few words, and in two sentences.
    #[serde(skip)]
    pub summary: Text,
    #[serde(skip)]
    pub pitch: Text,
    #[serde(skip)]
    pub pictured_moves: &'static str,
    /// The parts of a variant's name.
    #[serde(skip)]
    pub options: &'static [Field],
    /// Choices that change only what a player sees.
    #[serde(skip)]
    pub looks: &'static [Field],
    /// What the board beside the options does when it is clicked.
    #[serde(skip)]
    pub preview_hint: Option<Text>,
    #[serde(skip)]
    pub(super) pools: &'static [PoolDescription],
    /// How a game that is played out ends, with a winner and without.
    #[serde(skip)]
    pub won_by: Termination,
    #[serde(skip)]
    pub drawn_by: Termination,
    /// The paints and pieces that its board refers to.
    #[serde(skip)]
    pub sprite: &'static str,
    /// The empty board of a scene's `size`.
    #[serde(skip)]
    pub layout: LayoutOfSize,
    #[serde(skip)]
    pub lesson: &'static [Step],
    #[serde(skip)]
    pub(super) remedies: Remedies,
    /// Its rules first.
    #[serde(skip)]
    pub articles: &'static [Article],
}

type LayoutOfSize = fn(usize) -> Layout;

#[derive(Serialize, ToSchema)]
pub struct Side {
    #[schema(value_type = String)]
    pub(super) colour: Colour,
    /// Its picture in the sprite, after `piece-`.
    pub(super) look: &'static str,
}

pub(super) struct PoolDescription {
    pub(super) name: &'static str,
    pub(super) title: Text,
    pub(super) seats: usize,
}

/// An option's word, its name and a line about it.
pub type Choice = (&'static str, Text, Text);

/// One thing to decide about a new game.
pub enum Field {
    /// The first is the default.
    OneOf {
        name: &'static str,
        legend: Text,
        choices: &'static [Choice],
    },
    Switch {
        choice: Choice,
        /// It applies only while this other switch is on, or off.
        only_if: Option<(&'static str, bool)>,
    },
    /// Written `word=N`.
    Count {
        choice: Choice,
        values: &'static [usize],
        default: usize,
    },
}

/// What a game's options make of its rules, in words.
#[derive(Serialize, ToSchema)]
pub struct Wording {
    /// The options that are not the default.
    pub(super) options: Vec<String>,
    pub(super) goal: String,
    /// What someone who knows only the usual game needs to be told.
    #[schema(required)]
    pub(super) warning: Option<String>,
    /// The ends of a game that is played out, with a winner and without.
    pub(super) won: String,
    pub(super) drawn: String,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Variant)]
pub struct VariantDescription {
    game: &'static str,
    seats: usize,
    #[serde(flatten)]
    wording: Wording,
}

impl Description {
    pub fn look(&self, colour: Colour) -> &'static str {
        let side = self.sides.iter().find(|side| side.colour == colour);
        side.map_or(colour, |side| side.look)
    }
}

impl VariantDescription {
    pub fn of(variant: Variant) -> Self {
        Self {
            game: super::of(variant).id,
            seats: variant.seats(),
            wording: super::facts(&variant.start()).wording(),
        }
    }

    /// Such as "Yavalath: compact, pie rule".
    pub fn title(&self) -> String {
        let name = super::named(self.game).map_or(self.game, |game| game.name);
        match words::series(self.wording.options.clone()).as_str() {
            "" => name.into(),
            options => t!("games-with-options", name = name, options = options),
        }
    }
}

/// Every game and variant, for the browser.
pub fn catalogue() -> impl Serialize {
    #[derive(Serialize)]
    struct Catalogue {
        games: BTreeMap<&'static str, &'static Description>,
        variants: BTreeMap<String, VariantDescription>,
    }
    let variants = Variant::all().map(|it| (it.to_string(), VariantDescription::of(it)));
    Catalogue {
        games: super::ALL.map(|game| (game.id, game)).into(),
        variants: variants.collect(),
    }
}
