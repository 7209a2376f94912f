//! The threads that search. They yield the processor to requests, and analysis yields to games.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use parking_lot::{Condvar, Mutex};
use tokio::sync::oneshot;
use yavali_play::PlayerId;
use yavali_play::t;
use yavali_play::words::Language;

use super::failure::{Failure, Result};

const WAITING_MOVES: usize = 10_000;
const WAITING_ANALYSES: usize = 64;

type Job = Box<dyn FnOnce() + Send>;

/// Whose work a job is. Patrons take turns, so one with many jobs delays others by one job only.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Patron {
    /// A game that this player is in.
    Player(PlayerId),
    /// Computers that play among themselves, at a table of this host.
    Host(Option<PlayerId>),
    Anyone,
}

/// Two lanes with threads of their own, so that a game's move never queues behind analysis.
pub(crate) struct Thinkers {
    moves: Lane,
    analyses: Lane,
}

impl Thinkers {
    pub(crate) fn start() -> Self {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        Self {
            moves: Lane::start("move", cores, WAITING_MOVES, 5),
            analyses: Lane::start("analysis", cores.div_ceil(2), WAITING_ANALYSES, 15),
        }
    }

    /// Thinks for a computer seat.
    pub(crate) async fn play<T: Send + 'static>(
        &self,
        patron: Patron,
        job: impl FnOnce(&AtomicBool) -> T + Send + 'static,
    ) -> Result<T> {
        self.moves.run(patron, job).await
    }

    /// Thinks for a hint, a review or the analysis board. Long work should come in slices.
    pub(crate) async fn analyse<T: Send + 'static>(
        &self,
        job: impl FnOnce(&AtomicBool) -> T + Send + 'static,
    ) -> Result<T> {
        let language = Language::current();
        let job = move |stop: &AtomicBool| language.speak(|| job(stop));
        self.analyses.run(Patron::Anyone, job).await
    }
}

/// Each patron's waiting jobs, the patron whose turn is next first.
#[derive(Default)]
struct Rota {
    patrons: VecDeque<(Patron, VecDeque<Job>)>,
    waiting: usize,
    closed: bool,
}

impl Rota {
    /// A full rota still takes a job from a patron who has none in it.
    fn add(&mut self, patron: Patron, job: Job, room: usize) -> Result<()> {
        match self.patrons.iter_mut().find(|(it, _)| *it == patron) {
            Some(_) if self.waiting >= room => {
                return Err(Failure::Busy(t!("refusal-engine-busy")));
            }
            Some((_, jobs)) => jobs.push_back(job),
            None => self.patrons.push_back((patron, VecDeque::from([job]))),
        }
        self.waiting += 1;
        Ok(())
    }

    fn next(&mut self) -> Option<Job> {
        let (patron, mut jobs) = self.patrons.pop_front()?;
        let job = jobs.pop_front();
        if !jobs.is_empty() {
            self.patrons.push_back((patron, jobs));
        }
        self.waiting -= 1;
        job
    }
}

struct Lane {
    rota: Arc<(Mutex<Rota>, Condvar)>,
    room: usize,
}

impl Lane {
    fn start(name: &str, threads: usize, room: usize, niceness: i32) -> Self {
        let rota = Arc::<(_, _)>::default();
        for _ in 0..threads {
            let rota = Arc::clone(&rota);
            thread::Builder::new()
                .name(format!("think-{name}"))
                .spawn(move || work(&rota, niceness))
                .expect("the system can start a thread");
        }
        Self { rota, room }
    }

    /// Once its caller has stopped waiting, a job is skipped, or told to stop.
    async fn run<T: Send + 'static>(
        &self,
        patron: Patron,
        job: impl FnOnce(&AtomicBool) -> T + Send + 'static,
    ) -> Result<T> {
        let (answer, answered) = oneshot::channel();
        let waiting = Waiting(Arc::default());
        let stop = Arc::clone(&waiting.0);
        let job = Box::new(move || {
            if !answer.is_closed() {
                let _ = answer.send(job(&stop));
            }
        });
        self.rota.0.lock().add(patron, job, self.room)?;
        self.rota.1.notify_one();
        answered
            .await
            .map_err(|_| Failure::bug("a search panicked"))
    }
}

/// Sets its flag when the caller has gone.
struct Waiting(Arc<AtomicBool>);

impl Drop for Waiting {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Drop for Lane {
    fn drop(&mut self) {
        self.rota.0.lock().closed = true;
        self.rota.1.notify_all();
    }
}

fn work((rota, news): &(Mutex<Rota>, Condvar), niceness: i32) {
    lower_priority(niceness);
    loop {
        let mut rota = rota.lock();
        news.wait_while(&mut rota, |rota| rota.waiting == 0 && !rota.closed);
        let Some(job) = rota.next() else { return };
        drop(rota);
        let _ = catch_unwind(AssertUnwindSafe(job));
    }
}

/// Only Linux gives each thread a niceness of its own.
fn lower_priority(_niceness: i32) {
    #[cfg(target_os = "linux")]
    if let Err(cause) = rustix::process::nice(_niceness) {
        tracing::warn!(%cause, "searches run at normal priority");
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicUsize;

    use std::sync::mpsc::sync_channel;

    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_full_analysis_queue_refuses_and_delays_no_move() {
        let thinkers = Thinkers::start();
        let gate = Arc::new(Mutex::new(()));
        let closed = gate.try_lock();
        let mut waiting = Vec::new();
        let refusal = loop {
            let gate = Arc::clone(&gate);
            let mut job = Box::pin(thinkers.analyse(move |_| drop(gate.lock())));
            match (&mut job).now_or_never() {
                Some(answer) => break answer.unwrap_err(),
                None => waiting.push(job),
            }
        };
        assert_eq!(refusal.code(), "busy");
        assert_eq!(thinkers.play(Patron::Anyone, |_| 7).await.unwrap(), 7);
        drop(closed);
    }

    #[tokio::test]
    async fn a_persons_game_overtakes_a_crowd_of_anothers_even_in_a_full_lane() {
        static BEGUN: AtomicUsize = AtomicUsize::new(0);
        static GATE: Mutex<()> = Mutex::new(());
        let lane = Lane::start("test", 1, 20, 0);
        let think = |_: &AtomicBool| {
            drop(GATE.lock());
            BEGUN.fetch_add(1, Ordering::SeqCst)
        };
        let closed = GATE.try_lock();
        let mut crowd =
            Vec::from_iter((0..30).map(|_| Box::pin(lane.run(Patron::Player(PlayerId(1)), think))));
        assert!(
            crowd
                .iter_mut()
                .filter_map(|job| job.now_or_never())
                .count()
                >= 9
        );
        let mut own = Box::pin(lane.run(Patron::Player(PlayerId(2)), think));
        assert!((&mut own).now_or_never().is_none());
        drop(closed);
        assert!(own.await.unwrap() <= 2);
    }

    #[tokio::test]
    async fn a_lane_skips_abandoned_jobs_and_survives_a_panic() {
        let lane = Lane::start("test", 1, 4, 0);
        let (release, released) = sync_channel::<()>(0);
        let mut blocker = Box::pin(lane.run(Patron::Anyone, move |_| {
            released.recv().expect("dropped on purpose")
        }));
        assert!((&mut blocker).now_or_never().is_none());
        static RAN: AtomicBool = AtomicBool::new(false);
        assert!(
            lane.run(Patron::Anyone, |_| RAN.store(true, Ordering::SeqCst))
                .now_or_never()
                .is_none()
        );
        drop(release);
        assert_eq!(blocker.await.unwrap_err().code(), "internal");
        assert!(
            !lane
                .run(Patron::Anyone, |_| RAN.load(Ordering::SeqCst))
                .await
                .unwrap()
        );
    }

    #[tokio::test]
    async fn a_running_job_is_told_when_its_caller_has_gone() {
        let lane = Lane::start("test", 1, 4, 0);
        let (begun, has_begun) = oneshot::channel();
        let endless = lane.run(Patron::Anyone, |stop| {
            begun.send(()).unwrap();
            while !stop.load(Ordering::Relaxed) {
                thread::yield_now();
            }
        });
        tokio::select! {
            _ = endless => panic!("it ended unasked"),
            _ = has_begun => {}
        }
        assert_eq!(lane.run(Patron::Anyone, |_| 7).await.unwrap(), 7);
    }
}
