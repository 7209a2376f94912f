//! `yavali bot`: answers a site's challenges and turns with the moves of a UGI engine.

mod engine;
mod remote;
mod table;

use std::collections::HashSet;
use std::sync::mpsc::channel;
use std::thread;
use std::time::Duration;

use anyhow::{Result, bail};
use serde_json::json;
use yavali_rules::Variant;

pub use self::engine::Engine;
use self::remote::News;
pub use self::remote::Remote;
use self::table::{Kind, Line, Table};

/// How often an engine may fail at one move before the bot resigns.
const ATTEMPTS: usize = 2;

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

        // Reading goes on while the engine thinks, so that the site never takes the bot for dead.
        let (site, (sender, news)) = (self.site.clone(), channel());
        let reader = thread::spawn(move || site.follow(&sender));
        let mut live_games = HashSet::new();
        for item in news {
            match item {
                News::Connected => live_games.clear(),
                News::Line(line) => self.answer(&line, &mut live_games)?,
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
            Kind::Turn => self.play(table),
            Kind::Update if table.awaits_answer() => _ = self.site.act(id, "refuse"),
            Kind::Update | Kind::Unknown => {}
            Kind::End => {
                live_games.remove(id);
                return log(format!("{id} {}", table.result()));
            }
        }
        if table.is_live() {
            live_games.insert(id.clone());
        }
        Ok(())
    }

    fn objection(&self, table: &Table, live_games: usize) -> Option<&'static str> {
        let is_played = |it: Variant| self.variants.is_empty() || self.variants.contains(&it);
        if !table.variant.parse().is_ok_and(is_played) {
            return Some("not among the bot's variants");
        }
        (table.is_live() && live_games >= self.most_games).then_some("too many games are on")
    }

    fn play(&mut self, table: &Table) {
        for _ in 0..ATTEMPTS {
            let time = table.time_to_think(self.most_time);
            let chosen = table
                .history()
                .and_then(|game| self.engine.choose(&table.id, &game, time));
            match chosen {
                Ok(chosen) => {
                    let (ply, takebacks) = (table.position.moves.len(), table.takebacks);
                    let body =
                        json!({"ply": ply, "move": chosen.to_string(), "takebacks": takebacks});
                    return self.site.send_move(&table.id, &body);
                }
                Err(cause) => note!("{} the engine failed: {cause:#}", table.id),
            }
        }
        self.site.act(&table.id, "resign");
    }
}

/// Prints a line that holds the site's words.
fn log(line: String) -> Result<()> {
    say!("{}", crate::output::plain(&line))
}
