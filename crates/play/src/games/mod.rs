//! What each game says of itself. This file lists the games; nothing outside this folder asks
//! which one is on.

mod article;
mod description;
mod diagram;
mod facts;
mod layout;
pub mod lesson;
mod pool;
mod remedy;
mod scene;
mod termination;
#[cfg(test)]
mod tests;
mod yali;
mod yavalath;

use yavali_rules::{Position, Variant};

pub(crate) use self::article::played;
pub use self::article::{Article, example};
pub use self::description::{Choice, Description, Field, VariantDescription};
pub use self::diagram::{Diagram, Mark, sprite};
pub use self::facts::{Facts, Threat, Tip, eliminated};
pub use self::layout::{Layout, Point, polyline};
pub use self::pool::Pool;
pub use self::remedy::Remedy;
pub use self::scene::{Colour, LastMove, Scene};
pub use self::termination::Termination;
pub use self::yavalath::LOGGED_BOARDS;

pub static ALL: [&Description; 2] = [&yavalath::GAME, &yali::GAME];
/// The game that is meant where none is named.
pub static DEFAULT: &Description = ALL[0];
/// The game that other sites' files hold.
pub static IMPORTED: &Description = &yavalath::GAME;

pub fn facts(position: &Position) -> &dyn Facts {
    match position {
        Position::Yavalath(position) => position,
        Position::Yali(position) => position,
    }
}

/// Equal for boards that differ only by a rotation, a reflection or options that they do not show.
pub fn likeness(position: &Position) -> String {
    facts(position)
        .images()
        .into_iter()
        .min()
        .unwrap_or_default()
}

pub fn of(variant: Variant) -> &'static Description {
    facts(&variant.start()).game()
}

/// What the games say of themselves, as browser modules, by their paths among the assets.
pub const MODULES: [&str; 2] = ["games/catalogue.js", "games/layouts.js"];

pub(crate) fn module(path: &str) -> Option<String> {
    let json = match MODULES.iter().position(|it| *it == path)? {
        0 => serde_json::to_string(&description::catalogue()),
        _ => serde_json::to_string(&layout::layouts()),
    };
    let json = json.expect("a description is plain data");
    Some(format!("export default {json};"))
}

pub fn named(id: &str) -> Option<&'static Description> {
    ALL.into_iter().find(|game| game.id == id)
}

/// Something of every game, as in "Yavalath and YALi".
pub fn listed(word: impl Fn(&Description) -> &'static str) -> String {
    crate::words::list(ALL.map(|game| word(game).into()))
}
