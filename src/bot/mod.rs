//! `yavali bot`: answers a site's challenges and turns with the moves of a UGI engine.

mod engine;
mod lane;
mod remote;
mod table;

use std::collections::{HashMap, HashSet};
use std::sync::mpsc::{Sender, channel};
use std::thread;
use std::time::Duration;

use anyhow::{Result, bail};
use yavali_rules::Variant;

pub use self::engine::Engine;
use self::lane::Lane;
use self::remote::News;
pub use self::remote::Remote;
use self::table::{Kind, Line, Pace, Snapshot};

pub struct Bot {
    pub site: Remote,
    pub engine: Engine,
    /// None at all means any.
    pub variants: Vec<Variant>,
    pub most_time: Duration,
    pub most_games: usize,
}

impl Bot {
    /// Ends only if the site stops taking the token.
    pub fn run(mut self) -> Result<()> {
        let account = self.site.account()?;
        if !account.bot {
            let (name, site) = (account.name, &self.site);
            bail!("{name} is not marked as a bot; do that at {site}/account/bot");
        }
        let variants = Vec::from_iter(self.variants.iter().map(Variant::to_string));
        let variants = if variants.is_empty() {
            "any variant".into()
        } else {
            variants.join(", ")
        };
        log(format!(
            "playing as {} at {}, in {variants}",
            account.name, self.site
        ))?;

        // Reading goes on whatever else waits, so that the site never takes the bot for dead.
        let (site, (sender, news)) = (self.site.clone(), channel());
        let reader = thread::spawn(move || site.follow(&sender));
        let (mut live_games, mut lanes) = (HashSet::new(), HashMap::new());
        for item in news {
            match item {
                News::Connected => live_games.clear(),
                News::Line(line) => {
                    self.answer(&line, &mut live_games)?;
                    if let Line {
                        kind: Kind::Turn,
                        table,
                    } = *line
                    {
                        let lane = lanes
                            .entry(table.pace())
                            .or_insert_with(|| self.open_lane());
                        lane.send(table).expect("a lane does not panic");
                    }
                }
            }
        }
        Err(reader.join().expect("the reader does not panic"))
    }

    fn answer(
        &mut self,
        Line { kind, table }: &Line,
        live_games: &mut HashSet<String>,
    ) -> Result<()> {
        let id = &table.id;
        match kind {
            Kind::Challenge => {
                let objection = self.objection(table, live_games.len());
                let (action, verdict) = match objection {
                    Some(objection) => ("decline", format!("declined: {objection}")),
                    None => ("join", "accepted".into()),
                };
                let (variant, opponents) = (&table.variant, table.opponents());
                log(format!("{id} {variant} against {opponents}, {verdict}"))?;
                if !self.site.act(id, action) || objection.is_some() {
                    return Ok(());
                }
            }
            Kind::Update if table.awaits_answer() => _ = self.site.act(id, "refuse"),
            Kind::Turn | Kind::Update | Kind::Unknown => {}
            Kind::End => {
                live_games.remove(id);
                return log(format!("{id} {}", table.result()));
            }
        }
        if table.pace() == Pace::Live {
            live_games.insert(id.clone());
        }
        Ok(())
    }

    fn objection(&self, table: &Snapshot, live_games: usize) -> Option<&'static str> {
        let is_played = |it: Variant| self.variants.is_empty() || self.variants.contains(&it);
        if !table.variant.parse().is_ok_and(is_played) {
            return Some("not among the bot's variants");
        }
        (table.pace() == Pace::Live && live_games >= self.most_games)
            .then_some("too many games are on")
    }

    /// Each pace has an engine of its own, so that no running clock waits for a slow game's move.
    fn open_lane(&mut self) -> Sender<Snapshot> {
        let spare = self.engine.twin();
        let lane = Lane {
            site: self.site.clone(),
            engine: std::mem::replace(&mut self.engine, spare),
            most_time: self.most_time,
        };
        lane.open()
    }
}

/// Prints a line that holds the site's words.
fn log(line: String) -> Result<()> {
    say!("{}", crate::output::plain(&line))
}
