use std::io::{self, BufRead, Read};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use yavali_engine::{Level, Opponent, choose_move};
use yavali_rules::record::Record;
use yavali_rules::{Game, History, Move, Ranks, Seat, yavalath};

use crate::{board, input, output};

const HELP: &str = "Type a move, or one of: moves, hint, undo, resign, quit.";
const LINE_BYTES: u64 = 1000;

/// Play against the computer in the terminal
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  yavali play
  yavali play yali:advanced --level 5 --seat 2 --save game.txt")]
pub struct Args {
    #[arg(default_value = "yavalath", help = input::VARIANT_HELP)]
    variant: String,
    /// The computer's strength, from 1 to 8
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=8))]
    level: u8,
    /// The seats that people play; seat 1 starts, and 1,2 shares one keyboard
    #[arg(long, default_value = "1", value_delimiter = ',')]
    seat: Vec<usize>,
    /// Keep the game's record in this new file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// The same seed makes the computer answer the same moves the same way
    #[arg(long)]
    seed: Option<u64>,
}

struct Session {
    game: History,
    people: Vec<Seat>,
    level: Level,
    resigned: Option<Ranks>,
    random: fastrand::Rng,
}

pub fn run(args: Args) -> Result<()> {
    let variant = input::variant(&args.variant)?;
    let seat = |&number: &usize| {
        let seat = Seat::from_number(number).filter(|it| it.index() < variant.seats());
        seat.with_context(|| format!("{variant} has no seat {number}"))
    };
    let mut session = Session {
        game: History::new(variant),
        people: args.seat.iter().map(seat).collect::<Result<_>>()?,
        level: Level::new(args.level).context("a level is from 1 to 8")?,
        resigned: None,
        random: args
            .seed
            .map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed),
    };
    let cannot_save = |path: &PathBuf| format!("cannot save to {}", path.display());
    if let Some(path) = &args.save {
        std::fs::File::create_new(path).with_context(|| cannot_save(path))?;
    }
    say!("{HELP}")?;
    loop {
        if let Some(path) = &args.save {
            std::fs::write(path, session.record(args.level).to_string())
                .with_context(|| cannot_save(path))?;
        }
        if !session.turn()? {
            return Ok(());
        }
    }
}

impl Session {
    /// Makes one move or takes some back; false once the game is over or left.
    fn turn(&mut self) -> Result<bool> {
        let position = *self.game.position();
        let ranks = self.resigned.or(position.ranks());
        let mover = position.to_move().filter(|_| ranks.is_none());
        if let Some(computer) = mover.filter(|it| !self.people.contains(it)) {
            let mv = self.think(self.level);
            self.game.play(mv)?;
            return say!("{} plays {mv}", board::side(&position, computer)).map(|()| true);
        }
        say!("\n{}", board::draw(&self.game, ranks))?;
        mover.map_or(Ok(false), |mover| self.ask(mover))
    }

    fn ask(&mut self, mover: Seat) -> Result<bool> {
        loop {
            output::bytes(b"> ")?;
            let Some(line) = read_line()? else {
                return say!("").map(|()| false);
            };
            match line.trim().to_lowercase().as_str() {
                "" | "help" | "?" => say!("{HELP}")?,
                "quit" | "exit" => return Ok(false),
                "moves" => say!("{}", board::moves(&self.game.position().legal_moves()))?,
                "hint" => say!("Try {}", self.think(Level::ALL[Level::ALL.len() - 1]))?,
                "undo" if self.undo() => return Ok(true),
                "undo" => say!("You have no move to take back.")?,
                "resign" => return self.resign(mover).map(|()| true),
                text => match self.game.play_text(text) {
                    Ok(_) => return Ok(true),
                    Err(cause) => output::report(&cause.into()),
                },
            }
        }
    }

    fn think(&mut self, level: Level) -> Move {
        choose_move(&self.game, Opponent::Level(level), self.random.u64(..))
            .expect("the game is not over")
    }

    /// Goes back to before a person's last move.
    fn undo(&mut self) -> bool {
        let movers: Vec<_> = self
            .game
            .steps()
            .filter_map(|(before, _)| before.to_move())
            .collect();
        let last = movers.iter().rposition(|seat| self.people.contains(seat));
        last.inspect(|&ply| self.game.truncate(ply)).is_some()
    }

    fn resign(&mut self, seat: Seat) -> Result<()> {
        if self.game.position().seats() == 3 {
            self.game.play(yavalath::Move::Out(seat).into())?;
        } else {
            self.resigned = Some(Ranks::by_key(2, |it| it == seat));
        }
        Ok(())
    }

    fn record(&self, level: u8) -> Record {
        let computers =
            Seat::all(self.game.position().seats()).filter(|it| !self.people.contains(it));
        let record = computers.fold(Record::new(&self.game), |record, seat| {
            record.with_tag(
                &format!("Player{seat}"),
                format!("Computer (level {level})"),
            )
        });
        match self.resigned {
            Some(ranks) => record
                .with_ranks(ranks)
                .with_tag("Termination", "resignation"),
            None => record,
        }
    }
}

fn read_line() -> Result<Option<String>> {
    let mut line = Vec::new();
    io::stdin()
        .lock()
        .take(LINE_BYTES)
        .read_until(b'\n', &mut line)
        .context("cannot read standard input")?;
    ensure!(
        (line.len() as u64) < LINE_BYTES,
        "a typed line is longer than the limit of {LINE_BYTES} bytes"
    );
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).replace('\u{feff}', "")))
}
