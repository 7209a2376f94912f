//! What each game says of itself. This file lists the games; nothing outside this folder asks
//! which one is on.

mod description;
mod facts;
mod layout;
pub(crate) mod lesson;
mod pool;
mod scene;
mod termination;
mod yali;
mod yavalath;

use yavali_rules::{Position, Variant};

pub(crate) use self::description::{Choice, Description, Field, VariantDescription, catalogue};
pub(crate) use self::facts::{Facts, Threat, Tip, eliminated};
pub(crate) use self::layout::{Layout, Point, layouts, polyline};
pub(crate) use self::pool::Pool;
pub(crate) use self::scene::{Colour, LastMove, Scene};
pub(crate) use self::termination::Termination;

pub(crate) static ALL: [&Description; 2] = [&yavalath::GAME, &yali::GAME];
/// The game that is meant where none is named.
pub(crate) static DEFAULT: &Description = ALL[0];

pub(crate) fn facts(position: &Position) -> &dyn Facts {
    match position {
        Position::Yavalath(position) => position,
        Position::Yali(position) => position,
    }
}

pub(crate) fn of(variant: Variant) -> &'static Description {
    facts(&variant.start()).game()
}

pub(crate) fn named(id: &str) -> Option<&'static Description> {
    ALL.into_iter().find(|game| game.id == id)
}

/// Something of every game, as in "Yavalath and YALi".
pub(crate) fn listed(word: impl Fn(&Description) -> &'static str) -> String {
    let [others @ .., last] = ALL.map(word);
    format!("{} and {last}", others.join(", "))
}
