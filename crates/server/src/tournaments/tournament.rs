//! A tournament as a pure state machine: the time and the lots are passed in.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use yavali_play::t;
use yavali_play::time::{DAY, Millis, SECOND};
use yavali_play::{PlayerId, TableId};

use super::pairing::{return_matches, round_robin, swiss};
use super::round::{Game, Round, Scoring, Settlement};
use super::standings::{Standing, standings};
use super::terms::{Format, Terms};
use crate::platform::{Failure, Result, random_id};

/// How long a tournament with no time to start waits for its organiser.
pub(super) const LONGEST_WAIT: Millis = 90 * DAY;
/// Past this many, the player who was removed first may join again.
const MOST_REMOVED: usize = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = TournamentStatus)]
pub(super) enum Stage {
    #[default]
    Open,
    Running,
    Over,
    Cancelled,
}

impl Stage {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Running => "running",
            Self::Over => "over",
            Self::Cancelled => "cancelled",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Attendance {
    Present,
    Withdrawn,
    /// Withdrawn for letting the clock run out before a first move.
    NoShow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Entrant {
    pub(super) id: PlayerId,
    pub(super) attendance: Attendance,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Now {
    /// Pauses run on site time, so an outage does not use them up.
    pub(super) site: Millis,
    pub(super) wall: Millis,
    pub(super) lots: u64,
}

/// All that changes. Stored as JSON: a field added later needs a default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Progress {
    pub(super) stage: Stage,
    /// In order of joining, and from the start in the order of the draw.
    pub(super) entrants: Vec<Entrant>,
    /// A round robin's are all here from the start.
    pub(super) rounds: Vec<Round>,
    pub(super) begun: usize,
    pub(super) planned: usize,
    /// When the first round starts, in wall time.
    pub(super) starts: Option<Millis>,
    /// When the next round starts, in site time.
    pub(super) due: Option<Millis>,
    /// Set at the start.
    #[serde(default)]
    pub(super) scoring: Scoring,
    /// Those whom the organiser took out, and has not readmitted.
    #[serde(default)]
    pub(super) removed: Vec<PlayerId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tournament {
    pub(super) id: String,
    pub(super) organiser: PlayerId,
    pub(super) terms: Terms,
    pub(super) created: Millis,
    pub(super) version: i64,
    pub(super) progress: Progress,
}

impl Progress {
    pub(super) fn number_of(&self, player: PlayerId) -> Option<usize> {
        self.entrants.iter().position(|it| it.id == player)
    }

    pub(super) fn begun_rounds(&self) -> &[Round] {
        &self.rounds[..self.begun]
    }

    /// The games whose result is awaited.
    pub(super) fn in_play(&self) -> impl Iterator<Item = (&TableId, &Game)> {
        let games = self.begun_rounds().iter().flat_map(|it| &it.games);
        let awaited = games.filter(|game| game.outcome.is_none());
        awaited.filter_map(|game| Some((game.table.as_ref()?, game)))
    }

    /// The moves with which a table's game starts.
    pub(super) fn opening_at(&self, table: &TableId) -> &[String] {
        let holds = |it: &&Round| {
            it.games
                .iter()
                .any(|game| game.table.as_ref() == Some(table))
        };
        self.rounds.iter().find(holds).map_or(&[], |it| &it.opening)
    }

    pub(super) fn record(&mut self, table: &TableId, outcome: Settlement) {
        let mut games = self.rounds.iter_mut().flat_map(|round| &mut round.games);
        if let Some(game) = games.find(|game| game.table.as_ref() == Some(table)) {
            game.outcome = Some(outcome);
        }
    }

    /// Before the start this strikes the player off; after it, their results stay.
    pub(super) fn withdraw(&mut self, player: PlayerId, why: Attendance) {
        match (self.number_of(player), self.stage) {
            (Some(number), Stage::Open) => drop(self.entrants.remove(number)),
            (Some(number), Stage::Running) => self.entrants[number].attendance = why,
            _ => {}
        }
    }

    /// Calls off the rounds that have not begun.
    pub(super) fn end(&mut self) {
        if self.stage == Stage::Open {
            (self.stage, self.starts) = (Stage::Cancelled, None);
        }
        self.planned = self.begun;
        self.rounds.truncate(self.begun);
    }

    fn present(&self) -> Vec<usize> {
        let numbers = 0..self.entrants.len();
        numbers
            .filter(|&it| self.entrants[it].attendance == Attendance::Present)
            .collect()
    }
}

impl Tournament {
    fn seats(&self) -> usize {
        self.terms.variant.seats()
    }

    pub(super) fn standings(&self) -> Vec<Standing> {
        let (players, rounds) = (self.progress.entrants.len(), self.progress.begun_rounds());
        standings(
            self.terms.format,
            self.progress.scoring,
            players,
            self.seats(),
            rounds,
        )
    }

    /// Enters a player, or brings one back for the rounds to come.
    pub(super) fn join(&mut self, player: PlayerId) -> Result<()> {
        self.check_newcomer(player)?;
        let (progress, attendance) = (&mut self.progress, Attendance::Present);
        match progress.number_of(player) {
            Some(number) => progress.entrants[number].attendance = attendance,
            None => progress.entrants.push(Entrant {
                id: player,
                attendance,
            }),
        }
        Ok(())
    }

    /// Withdraws a player, who cannot then join until the organiser readmits them.
    pub(super) fn remove(&mut self, player: PlayerId) {
        let progress = &mut self.progress;
        progress.withdraw(player, Attendance::Withdrawn);
        let is_on = matches!(progress.stage, Stage::Open | Stage::Running);
        if is_on && player != self.organiser && !progress.removed.contains(&player) {
            if progress.removed.len() == MOST_REMOVED {
                progress.removed.remove(0);
            }
            progress.removed.push(player);
        }
    }

    fn check_newcomer(&self, player: PlayerId) -> Result<()> {
        let (progress, format) = (&self.progress, self.terms.format);
        let closed = |message: String| Err(Failure::conflict("entries_closed", message));
        match progress.stage {
            Stage::Over | Stage::Cancelled => closed(t!("refusal-tournament-ended")),
            _ if progress.removed.contains(&player) => Err(Failure::forbidden(
                "removed",
                t!("refusal-organiser-removed-from"),
            )),
            _ if progress.number_of(player).is_some() => Ok(()),
            Stage::Running if format != Format::Swiss => closed(t!("refusal-round-robin-takes")),
            Stage::Running
                if progress.begun + usize::from(self.terms.openings) >= progress.planned =>
            {
                closed(t!("refusal-last-round-begun"))
            }
            _ if progress.entrants.len() >= format.most_players() => closed(t!(
                "refusal-tournament-full-players",
                most = format.most_players()
            )),
            _ => Ok(()),
        }
    }

    /// Starts the first round, or the next without waiting out the pause. Asking again while a
    /// round is on changes nothing.
    pub(super) fn start(&mut self, now: Now) -> Result<()> {
        let seats = self.seats();
        let progress = &mut self.progress;
        match progress.stage {
            Stage::Open if progress.entrants.len() < seats => {
                let message = t!("refusal-tournament-needs-least", seats = seats);
                return Err(Failure::conflict("too_few_players", message));
            }
            Stage::Open => self.draw(now),
            Stage::Running => progress.due = progress.due.and(Some(now.site)),
            Stage::Over | Stage::Cancelled => {
                return Err(Failure::conflict("ended", t!("refusal-tournament-ended")));
            }
        }
        Ok(())
    }

    fn draw(&mut self, now: Now) {
        let (seats, format) = (self.seats(), self.terms.format);
        let progress = &mut self.progress;
        progress.scoring = Scoring::VictoryPoints;
        fastrand::Rng::with_seed(now.lots).shuffle(&mut progress.entrants);
        if format != Format::Swiss {
            progress.rounds = round_robin(progress.entrants.len(), seats);
            if format == Format::DoubleRoundRobin {
                progress.rounds.extend(return_matches(&progress.rounds));
            } else if self.terms.openings {
                let returns = return_matches(&progress.rounds);
                let both = progress.rounds.drain(..).zip(returns);
                progress.rounds = both.flat_map(<[Round; 2]>::from).collect();
            }
            progress.planned = progress.rounds.len();
        }
        (progress.stage, progress.starts, progress.due) = (Stage::Running, None, Some(now.site));
    }

    /// Does whatever the results and the time call for.
    pub(super) fn advance(&mut self, now: Now) {
        if self.progress.stage == Stage::Open {
            match self.progress.starts {
                // With too few players, the start is left to the organiser.
                Some(starts) if starts <= now.wall => {
                    self.progress.starts = None;
                    let _ = self.start(now);
                }
                None if self.created + LONGEST_WAIT <= now.wall => self.progress.end(),
                _ => {}
            }
        }
        // A round that is all forfeits needs no pause after it.
        let mut pause = Millis::from(self.terms.pause) * SECOND;
        while self.progress.stage == Stage::Running && self.progress.in_play().next().is_none() {
            let progress = &mut self.progress;
            if progress.begun == progress.planned {
                (progress.stage, progress.due) = (Stage::Over, None);
            } else if *progress.due.get_or_insert(now.site + pause) <= now.site {
                (progress.due, pause) = (None, 0);
                self.begin_round();
                while self.terms.league && self.progress.begun < self.progress.planned {
                    self.begin_round();
                }
            } else {
                break;
            }
        }
    }

    /// The earlier round, from 0, whose opening a round plays again with the seats reversed.
    fn first_leg(&self, round: usize) -> Option<usize> {
        let players = self.progress.entrants.len();
        match self.terms.format {
            _ if !self.terms.openings => None,
            Format::DoubleRoundRobin => round.checked_sub(players - 1 + players % 2),
            _ => (round % 2 == 1).then(|| round - 1),
        }
    }

    /// Gives the rounds that have begun their openings: their first leg's, or else one from `draw`.
    pub(super) fn give_openings(&mut self, mut draw: impl FnMut() -> Vec<String>) {
        for round in 0..self.progress.begun {
            if self.progress.rounds[round].opening.is_empty() {
                let first = self.first_leg(round).map(|it| &self.progress.rounds[it]);
                self.progress.rounds[round].opening =
                    first.map_or_else(&mut draw, |it| it.opening.clone());
            }
        }
    }

    pub(super) fn lacks_openings(&self) -> bool {
        let mut rounds = self.progress.begun_rounds().iter();
        self.terms.openings && rounds.any(|it| it.opening.is_empty())
    }

    fn begin_round(&mut self) {
        let present = self.progress.present();
        if self.terms.format == Format::Swiss && self.first_leg(self.progress.begun).is_some() {
            let first = &self.progress.rounds[self.progress.begun - 1..];
            self.progress.rounds.extend(return_matches(first));
        } else if self.terms.format == Format::Swiss {
            if present.len() < self.seats() {
                return self.progress.end();
            }
            let mut points = vec![0.0; self.progress.entrants.len()];
            for standing in self.standings() {
                points[standing.player] = standing.points;
            }
            let round = swiss(&present, &points, &self.progress.rounds, self.seats());
            self.progress.rounds.push(round);
        }
        for game in &mut self.progress.rounds[self.progress.begun].games {
            let absent = game.seats().filter(|(_, player)| !present.contains(player));
            let absent = Vec::from_iter(absent.map(|(seat, _)| seat));
            if absent.is_empty() {
                game.table = Some(random_id());
            } else {
                game.outcome = Some(Settlement::Forfeited(absent));
            }
        }
        self.progress.begun += 1;
    }
}
