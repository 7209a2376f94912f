//! Real games at a fixed rate of moves.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use futures_util::{StreamExt, stream};
use tokio::sync::watch;
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::{Instant, sleep_until};
use yavali_rules::Variant;

use crate::bystanders::{keep_computers_busy, send_newcomers};
use crate::disk::Probe;
use crate::pair::{Pair, Plan};
use crate::process::Process;
use crate::pushes::PushService;
use crate::server::Server;
use crate::tally::{Tally, print_times};

/// Enough to keep every connection busy, so that commits are shared widely.
const SEATED_AT_ONCE: usize = 128;

/// Time moves from their request to the opponent's socket, then kill the server and count them
#[derive(Clone, Copy, clap::Args)]
pub struct Args {
    /// Games in progress
    #[arg(long, default_value_t = 10_000, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Open sockets; a game with only one has all its moves timed there [default: two a game]
    #[arg(long)]
    sockets: Option<u32>,
    /// Give each player a further socket, for their list of tables, as a page does
    #[arg(long)]
    lists: bool,
    /// Subscribe every player to a push service on loopback; those without a socket get a push a turn
    #[arg(long)]
    notices: bool,
    /// Play with so many days a move, in place of a live clock
    #[arg(long)]
    days: Option<u32>,
    /// Moves a second, over all games
    #[arg(long, default_value_t = 2000, value_parser = value_parser!(u32).range(1..))]
    rate: u32,
    /// How long to measure
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u32).range(1..))]
    seconds: u32,
    /// HTTP connections to each server, which requests share as they would behind a proxy
    #[arg(long, default_value_t = 128, value_parser = value_parser!(u16).range(1..))]
    connections: u16,
    /// Servers on one PostgreSQL; opponents are then on different ones
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    servers: u32,
    /// Further games in which top-level computers think without a pause
    #[arg(long, default_value_t = 0)]
    computers: u32,
    /// Further pairs a second who sit down and stay, unless they are refused
    #[arg(long, default_value_t = 0)]
    newcomers: u32,
    /// Any variant for two
    #[arg(long, default_value = "yavalath")]
    variant: Variant,
    /// Wait for Enter once all are seated: to attach a profiler, or start several tools together
    #[arg(long)]
    wait: bool,
}

impl Args {
    fn sockets(&self) -> u32 {
        self.sockets.unwrap_or(self.games.saturating_mul(2))
    }

    fn plan(&self, servers: &[Server], number: u32) -> Plan {
        let server = |seat| &servers[(number as usize + seat) % servers.len()];
        Plan {
            clients: [0, 1].map(|seat| server(seat).client.clone()),
            variant: self.variant,
            sockets: 1 + usize::from(number < self.sockets() - self.games),
            lists: self.lists,
            days: self.days,
            seed: number.into(),
        }
    }
}

pub async fn run(args: Args, database: &str) -> Result<()> {
    ensure!(args.variant.seats() == 2, "the games must be for two");
    ensure!(
        (args.games..=args.games.saturating_mul(2)).contains(&args.sockets()),
        "a game has one socket or two"
    );
    ensure!(
        args.servers == 1 || database.contains("://"),
        "several servers need PostgreSQL"
    );
    let pushes = match args.notices {
        true => Some(PushService::start().await?),
        false => None,
    };
    let servers =
        (0..args.servers).map(|_| Server::pushing_to(pushes.as_ref(), database, args.connections));
    let servers = servers.collect::<Result<Vec<_>>>()?;
    let mut tally = measure(args, database, &servers, pushes.as_ref()).await?;

    drop(servers);
    let lost = tally
        .lost(&Server::start(database, args.connections)?.client)
        .await?;
    let acknowledged = tally.acknowledged();
    println!("lost after SIGKILL: {lost} of {acknowledged} acknowledged moves");
    ensure!(lost == 0, "moves were lost");
    let failed = tally.failures.len();
    (tally.failures.pop().map_or(Ok(()), Err)).with_context(|| format!("{failed} games failed"))
}

async fn measure(
    args: Args,
    database: &str,
    servers: &[Server],
    pushes: Option<&PushService>,
) -> Result<Tally> {
    let (go, start) = watch::channel(None);
    let pairs = seat_all(args, servers, start).await?;
    if args.wait {
        eprintln!("press Enter to begin");
        spawn_blocking(|| std::io::stdin().read_line(&mut String::new())).await??;
    }
    let mut bystanders = JoinSet::new();
    for _ in 0..args.computers {
        bystanders.spawn(keep_computers_busy(servers[0].client.clone(), args.variant));
    }

    let mut processes = Vec::from_iter(servers.iter().map(|it| ("server", it.process())));
    processes.push(("this tool", Process(std::process::id())));
    let used_before = Vec::from_iter(processes.iter().map(|it| it.1.processor_seconds()));
    let began = Instant::now() + Duration::from_millis(500);
    let pushed_before = pushes.map_or(0, PushService::taken);
    let probe = Probe::start(database).context("cannot probe the disk")?;
    go.send(Some(began))?;
    let (plan, schedule) = (args.plan(servers, 0), (args.newcomers, args.seconds));
    let admitted = send_newcomers(&plan, schedule, began, &mut bystanders).await?;
    // Every socket stays open to the end.
    let finished = pairs.join_all().await;
    let seconds = began.elapsed().as_secs_f64().max(args.seconds.into());
    let mut flushes = probe.finish()?;
    while let Some(stopped) = bystanders.try_join_next() {
        stopped?.context("a newcomer or a computers' game failed")?;
    }

    let mut tally = Tally::default();
    let mut pairs = Vec::new();
    for (mut pair, own) in finished {
        tally.absorb(own);
        tally.tables.append(&mut pair.tables);
        pairs.push(pair);
    }
    let (games, sockets) = (args.games, args.sockets() << u32::from(args.lists));
    let replaced = tally.tables.len() - games as usize;
    println!("{games} games, {sockets} sockets, {replaced} games replaced");
    tally.print_moves(seconds);
    print_times("the disk's own flush", &mut flushes);
    if let Some(pushes) = pushes {
        println!("{} pushes", pushes.taken() - pushed_before);
    }
    if args.newcomers > 0 {
        let refused = args.newcomers.saturating_mul(args.seconds) - admitted;
        println!("new pairs: {admitted} seated, {refused} refused with 503 and Retry-After");
    }
    for ((name, process), before) in processes.into_iter().zip(used_before) {
        let used = process.processor_seconds().zip(before);
        if let Some(((after, before), megabytes)) = used.zip(process.peak_megabytes()) {
            let cores = (after - before) / seconds;
            let each = (after - before) * 1e6 / tally.latencies.len() as f64;
            println!("{name}: {cores:.2} cores, {each:.0} µs a move, {megabytes} MB at the peak");
        }
    }
    Ok(tally)
}

/// Gives the pairs' tasks, which wait for `start`.
async fn seat_all(
    args: Args,
    servers: &[Server],
    start: watch::Receiver<Option<Instant>>,
) -> Result<JoinSet<(Pair, Tally)>> {
    let began = Instant::now();
    let seating = stream::iter(0..args.games).map(async |number| {
        let mut pair = Pair::seat(args.plan(servers, number)).await?;
        pair.play_opening().await?;
        pair.connect().await?;
        anyhow::Ok((pair, number))
    });
    let (mut seating, mut pairs) = (seating.buffer_unordered(SEATED_AT_ONCE), JoinSet::new());
    while let Some(seated) = seating.next().await {
        let (pair, number) = seated.context("cannot seat every game")?;
        pairs.spawn(keep_schedule(pair, number, args, start.clone()));
    }
    eprintln!("seated {} games in {:.1?}", args.games, began.elapsed());
    Ok(pairs)
}

/// The games take the run's moves in turn. A move is timed from when it was scheduled, so a late
/// answer counts against the moves behind it too, and never slows the schedule.
async fn keep_schedule(
    mut pair: Pair,
    number: u32,
    args: Args,
    mut start: watch::Receiver<Option<Instant>>,
) -> (Pair, Tally) {
    let mut tally = Tally::default();
    let outcome = async {
        pair.idle(start.changed()).await??;
        let began = start.borrow().context("the run has no start")?;
        for slot in (number..args.rate.saturating_mul(args.seconds)).step_by(args.games as usize) {
            let scheduled = began + Duration::from_secs(slot.into()) / args.rate;
            pair.idle(sleep_until(scheduled)).await?;
            match pair.play(scheduled).await? {
                Some(latency) => tally.latencies.push(latency),
                None => tally.unplayed += 1,
            }
        }
        Ok(())
    };
    let failure = outcome.await.err();
    tally.failures.extend(failure);
    (pair, tally)
}
