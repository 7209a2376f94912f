//! The variants that share a rating.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};
use yavali_rules::Variant;

use super::description::PoolDescription;
use crate::words::Text;

/// Ordered as the games list their pools, and serialised as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pool {
    game: usize,
    index: usize,
}

impl Pool {
    pub fn all() -> impl Iterator<Item = Self> {
        let games = super::ALL.into_iter().enumerate();
        games.flat_map(|(game, it)| (0..it.pools.len()).map(move |index| Self { game, index }))
    }

    pub fn of(variant: Variant) -> Self {
        let (id, seats) = (super::of(variant).id, variant.seats());
        Self::all()
            .find(|pool| super::ALL[pool.game].id == id && pool.description().seats == seats)
            .expect("a game has a pool for every number of seats")
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|pool| pool.name() == name)
    }

    pub fn name(self) -> &'static str {
        self.description().name
    }

    pub fn title(self) -> Text {
        self.description().title
    }

    fn description(self) -> &'static PoolDescription {
        &super::ALL[self.game].pools[self.index]
    }
}

impl Serialize for Pool {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Pool {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::named(&String::deserialize(deserializer)?).ok_or_else(|| {
            let known = Vec::from_iter(Self::all().map(Self::name)).join(", ");
            D::Error::custom(format!("a pool is one of {known}"))
        })
    }
}

impl PartialSchema for Pool {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new()
            .schema_type(Type::String)
            .description(Some("The variants that share a rating."))
            .enum_values(Some(Self::all().map(Self::name)))
            .into()
    }
}

impl ToSchema for Pool {
    fn name() -> std::borrow::Cow<'static, str> {
        "RatingPool".into()
    }
}
