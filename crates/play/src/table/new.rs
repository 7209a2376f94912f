//! A table as somebody asks for it.

use serde::Deserialize;
use utoipa::ToSchema;
use yavali_rules::Variant;

use super::{Computer, Occupant, Refusal, Setup, Start, TimeControl};
use crate::PlayerId;
use crate::t;

#[derive(Deserialize, ToSchema)]
pub struct NewTable {
    #[schema(example = "yavalath:swap")]
    variant: String,
    /// Each is `me`, `open`, `computer:LEVEL`, `computer:classic` or `player:NAME` (a challenge).
    #[schema(example = json!(["me", "computer:3"]))]
    seats: Vec<String>,
    rated: Option<bool>,
    /// Kept out of the lobby and of profiles. Anyone with the link may still join or watch.
    private: Option<bool>,
    /// Draws the seats when the game starts.
    shuffle: Option<bool>,
    clock: Option<TimeControl>,
    /// Starts the game from this position, in the one-line form. It cannot then be rated.
    position: Option<String>,
    /// Starts the game after these moves. It cannot then be rated.
    moves: Option<Vec<String>>,
}

/// A seat's word, and what follows its colon.
fn parts(word: &str) -> (String, &str) {
    let (kind, detail) = word.split_once(':').unwrap_or((word, ""));
    (kind.trim().to_ascii_lowercase(), detail.trim())
}

impl NewTable {
    /// The names of those who are challenged, which the caller looks up for [`Self::setup`].
    pub fn challenged(&self) -> Result<impl Iterator<Item = &str>, Refusal> {
        self.variant()?;
        let seats = self.seats.iter().map(|word| parts(word));
        Ok(seats.filter_map(|(kind, name)| (kind == "player").then_some(name)))
    }

    /// `lots` draws the seats, if they are to be drawn.
    pub fn setup(
        &self,
        host: PlayerId,
        named: impl Fn(&str) -> Option<PlayerId>,
        lots: u64,
    ) -> Result<Setup, Refusal> {
        let variant = self.variant()?;
        let seats = self.seats.iter().map(|word| occupant(word, host, &named));
        let draw = self.shuffle.unwrap_or_default().then(|| {
            let mut order = Vec::from_iter(0..self.seats.len());
            fastrand::Rng::with_seed(lots).shuffle(&mut order);
            order
        });
        let start = Start {
            position: self.position.clone(),
            moves: self.moves.clone().unwrap_or_default(),
        };
        Ok(Setup {
            variant,
            seats: seats.collect::<Result<_, _>>()?,
            host: Some(host),
            rated: self.rated.unwrap_or_default(),
            private: self.private.unwrap_or_default(),
            clock: self.clock,
            draw,
            start: Start::of(&start.history(variant)?),
            ..Setup::default()
        })
    }

    fn variant(&self) -> Result<Variant, Refusal> {
        let variant = self.variant.parse::<Variant>();
        let variant = variant.map_err(|cause| {
            Refusal::BadVariant(t!("refusal-bad-variant", cause = cause.to_string()))
        })?;
        Setup::check_seat_count(variant, self.seats.len()).map(|()| variant)
    }
}

fn occupant(
    word: &str,
    host: PlayerId,
    named: impl Fn(&str) -> Option<PlayerId>,
) -> Result<Occupant, Refusal> {
    let (kind, detail) = parts(word);
    let excerpt = |text: &str| text.chars().take(40).collect::<String>();
    Ok(match (kind.as_str(), detail, detail.parse()) {
        ("me", "", _) => Occupant::Player(host),
        ("open", "", _) => Occupant::Open,
        ("computer", _, Ok(level)) => Occupant::Computer(Computer::Level(level)),
        ("computer", name, _) if name.eq_ignore_ascii_case("classic") => {
            Occupant::Computer(Computer::Classic)
        }
        ("player", name, _) => {
            Occupant::Invited(named(name).ok_or_else(|| Refusal::UnknownPlayer(excerpt(name)))?)
        }
        _ => {
            let known = "me, open, computer:LEVEL, computer:classic or player:NAME";
            return Err(Refusal::BadSetup(t!(
                "refusal-no-seat-seat",
                known = known,
                text = format!("{:?}", excerpt(word))
            )));
        }
    })
}
