//! This engine over UGI. One thread reads, one thinks, and this one decides and writes.

use std::collections::VecDeque;
use std::io::{self, BufRead, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::time::{Duration, Instant};

use yavali_rules::{Game, History, Move, Seat, Variant};

use super::command::{self, Command, Go, Question};
use super::{MAX_LINE, lines};
use crate::network::Kind;
use crate::{Analysis, Engine, Level, Limits, Opponent, Settings, Value, choose_move_within};

/// Commands that may wait for a search to end.
const MAX_WAITING: usize = 10_000;

enum Message {
    Command(Result<Command, String>),
    EndOfInput,
    Info(String),
    Finished(Engine, Option<Move>),
}

/// A search under way.
struct Thinking {
    stop: Arc<AtomicBool>,
    /// Under `go infinite` the answer must wait for `stop`, even if the search proves all it can.
    endless: bool,
    answer: Option<Option<Move>>,
}

struct Session<W> {
    output: W,
    messages: SyncSender<Message>,
    game: History,
    settings: Settings,
    level: Option<Level>,
    engine: Engine,
    thinking: Option<Thinking>,
}

/// Answers UGI commands until `quit` or the end of the input.
///
/// `stop`, `isready` and `quit` act at once, as does `query` unless other commands are waiting. The
/// rest wait for a search with a limit to finish, and end one without. `stop` ends every search
/// that was asked for before it.
pub fn serve(
    variant: Variant,
    input: impl BufRead + Send + 'static,
    output: impl Write,
) -> io::Result<()> {
    let (messages, inbox) = sync_channel(64);
    let sender = messages.clone();
    std::thread::spawn(move || {
        let too_long = || format!("a line is longer than the limit of {MAX_LINE} bytes");
        let commands = lines(input).filter(|line| line.as_deref() != Some(""));
        let commands = commands.map(|line| {
            Message::Command(
                line.ok_or_else(too_long)
                    .and_then(|line| Command::parse(&line)),
            )
        });
        commands
            .chain([Message::EndOfInput])
            .all(|message| sender.send(message).is_ok())
    });
    let (game, settings) = (History::new(variant), Settings::default());
    let mut session = Session {
        output,
        messages,
        game,
        settings,
        level: None,
        engine: Engine::default(),
        thinking: None,
    };
    let (mut waiting, mut input_ended) = (VecDeque::new(), false);
    // How many of the waiting commands came before a `stop`, which is meant for their searches too.
    let mut overtaken = 0;
    for message in inbox {
        match message {
            Message::Command(Err(error)) => session.refuse(&error)?,
            Message::Command(Ok(Command::Stop)) => {
                session.stop();
                overtaken = waiting.len();
            }
            Message::Command(Ok(Command::Quit)) => {
                session.stop();
                waiting.clear();
                input_ended = true;
            }
            Message::Command(Ok(_)) if input_ended => {}
            Message::Command(Ok(command)) if waiting.len() < MAX_WAITING => {
                waiting.push_back(command)
            }
            Message::Command(Ok(Command::IsReady)) => session.obey(Command::IsReady)?,
            Message::Command(Ok(_)) => {
                session.refuse(&format!("{MAX_WAITING} commands are waiting already"))?
            }
            Message::EndOfInput => input_ended = true,
            Message::Info(line) => session.say(&line)?,
            Message::Finished(engine, best) => {
                session.engine = engine;
                session
                    .thinking
                    .as_mut()
                    .expect("a search was under way")
                    .answer = Some(best);
            }
        }
        loop {
            let is_instant = |it: &Command| matches!(it, Command::IsReady | Command::Query(_));
            session.answer_if_due(input_ended || !waiting.iter().all(is_instant))?;
            let Some(index) = session.next_due(&waiting) else {
                break;
            };
            session.obey(waiting.remove(index).expect("it was found there"))?;
            if index < overtaken {
                overtaken -= 1;
                session.stop();
            }
        }
        if input_ended && session.thinking.is_none() {
            break;
        }
    }
    Ok(())
}

impl<W: Write> Session<W> {
    fn say(&mut self, line: &str) -> io::Result<()> {
        writeln!(self.output, "{line}")?;
        self.output.flush()
    }

    fn refuse(&mut self, cause: &str) -> io::Result<()> {
        self.say(&format!("info string error: {cause}"))
    }

    fn stop(&mut self) {
        self.thinking
            .iter()
            .for_each(|thinking| thinking.stop.store(true, Relaxed));
    }

    /// Which of the waiting commands need wait no longer.
    fn next_due(&self, waiting: &VecDeque<Command>) -> Option<usize> {
        match (&self.thinking, waiting.front()?) {
            (None, _) => Some(0),
            // Its answer comes in a moment, and so keeps its place.
            (Some(thinking), _) if thinking.stop.load(Relaxed) => None,
            (_, Command::Query(_)) => Some(0),
            _ => waiting.iter().position(|it| matches!(it, Command::IsReady)),
        }
    }

    fn answer_if_due(&mut self, more_to_do: bool) -> io::Result<()> {
        if more_to_do
            && self
                .thinking
                .as_ref()
                .is_some_and(|thinking| thinking.endless)
        {
            self.stop();
        }
        let due = |thinking: &mut Thinking| {
            thinking.answer.is_some() && (!thinking.endless || thinking.stop.load(Relaxed))
        };
        match self
            .thinking
            .take_if(due)
            .and_then(|thinking| thinking.answer)
        {
            Some(Some(best)) => self.say(&format!("bestmove {best}")),
            Some(None) => self
                .refuse("the game is over")
                .and_then(|()| self.say("bestmove none")),
            None => Ok(()),
        }
    }

    fn obey(&mut self, command: Command) -> io::Result<()> {
        let variant = self.game.variant();
        match command {
            Command::Ugi => return self.say(&introduction(variant)),
            Command::IsReady => {
                // Unpacked now, the network costs the first move no time.
                Kind::of(variant).network();
                return self.say("readyok");
            }
            Command::NewGame => {
                (self.game, self.engine) = (History::new(variant), Engine::new(self.settings))
            }
            Command::Variant(variant) => self.game = History::new(variant),
            Command::Threads(threads) => self.configure(self.settings.with_threads(threads)),
            Command::Hash(hash) => self.configure(self.settings.with_hash(hash)),
            Command::Level(level) => self.level = level,
            Command::Position(start, moves) => {
                match command::game(variant, start.as_deref(), &moves) {
                    Ok(game) => self.game = game,
                    Err(error) => return self.refuse(&error),
                }
            }
            Command::Query(question) => {
                return self.say(&format!("response {}", answer(question, &self.game)));
            }
            Command::Go(go) => self.go(go),
            Command::Stop | Command::Quit => self.stop(),
        }
        Ok(())
    }

    fn configure(&mut self, settings: Settings) {
        (self.settings, self.engine) = (settings, Engine::new(settings));
    }

    fn go(&mut self, go: Go) {
        let (started, game, level) = (Instant::now(), self.game.clone(), self.level);
        let limits = go.for_move(
            game.position().to_move().unwrap_or(Seat::FIRST),
            game.variant(),
        );
        let (messages, mut engine) = (self.messages.clone(), std::mem::take(&mut self.engine));
        let stop = Arc::new(AtomicBool::new(false));
        self.thinking = Some(Thinking {
            stop: stop.clone(),
            endless: limits == Limits::default(),
            answer: None,
        });
        std::thread::spawn(move || {
            let report = |analysis: &Analysis| {
                if let Some(line) = info(analysis, started.elapsed()) {
                    // Sending fails only once the session has ended.
                    let _ = messages.send(Message::Info(line));
                }
            };
            let best = match level {
                Some(level) => choose_move_within(
                    &game,
                    Opponent::Level(level),
                    fastrand::u64(..),
                    limits,
                    &stop,
                ),
                None => {
                    let analysis = engine.think(&game, limits, &stop, report);
                    report(&analysis);
                    analysis.best()
                }
            };
            messages.send(Message::Finished(engine, best)).is_ok()
        });
    }
}

fn introduction(variant: Variant) -> String {
    let (version, defaults) = (env!("CARGO_PKG_VERSION"), Settings::default());
    [
        format!("id name yavali {version}"),
        "id author the yavali developers".into(),
        format!("option name Variant type string default {variant}"),
        format!(
            "option name Threads type spin default {} min 1 max {}",
            defaults.threads,
            Settings::MAX_THREADS
        ),
        format!(
            "option name Hash type spin default {} min 1 max {}",
            defaults.hash,
            Settings::MAX_HASH
        ),
        "option name Level type spin default 0 min 0 max 8".into(),
        "ugiok".into(),
    ]
    .join("\n")
}

fn answer(question: Question, game: &History) -> String {
    let (mover, ranks) = (game.position().to_move(), game.position().ranks());
    match (question, ranks.map(|ranks| ranks.winner())) {
        (Question::GameOver, _) => ranks.is_some().to_string(),
        (Question::FirstSeatsTurn, _) => (mover == Some(Seat::FIRST)).to_string(),
        (Question::Turn, _) => mover.map_or("none".into(), |seat| seat.to_string()),
        (Question::Result, None) => "none".into(),
        (Question::Result, Some(None)) => "draw".into(),
        (Question::Result, Some(Some(winner))) => format!("p{winner}win"),
    }
}

fn info(analysis: &Analysis, elapsed: Duration) -> Option<String> {
    let line = analysis.lines.first()?;
    let chance = f64::from(line.win_chance).clamp(0.001, 0.999);
    let score = match line.proven {
        Some(proven) if proven.value == Value::Win => format!("mate {}", proven.moves),
        Some(proven) if proven.value == Value::Loss => format!("mate -{}", proven.moves),
        _ => format!(
            "cp {}",
            (400.0 * (chance / (1.0 - chance)).log10()).round() as i32
        ),
    };
    let (nodes, moves) = (
        analysis.nodes,
        line.moves.iter().map(Move::to_string).collect::<Vec<_>>(),
    );
    let rate = (nodes as f64 / elapsed.as_secs_f64().max(1e-6)) as u64;
    let (depth, time) = (moves.len(), elapsed.as_millis());
    Some(format!(
        "info depth {depth} score {score} time {time} nodes {nodes} nps {rate} pv {}",
        moves.join(" ")
    ))
}
