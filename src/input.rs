//! The arguments and files that commands share. Bad ones are bad input (exit 1), not bad usage.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use yavali_rules::import::{self, Source};
use yavali_rules::record::{self, Record, RecordError, limits};
use yavali_rules::yavalath::Board;
use yavali_rules::{History, Position, Variant};

pub const VARIANT_HELP: &str =
    "yavalath[:standard|compact|five-not-four,3p,swap,must-block] or yali[:advanced,rows=N]";

pub fn variant(text: &str) -> Result<Variant> {
    Ok(text.parse()?)
}

/// `VARIANT [MOVE...] [--position POSITION]`.
#[derive(clap::Args)]
pub struct Line {
    #[arg(help = VARIANT_HELP)]
    variant: String,
    /// The moves played so far
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    /// Start from this one-line position instead of the usual one
    #[arg(long)]
    position: Option<String>,
}

impl Line {
    pub fn history(&self) -> Result<History> {
        history(&self.variant, self.position.as_deref(), &self.moves)
    }
}

/// Plays moves given as arguments. One argument may hold several, as in `"e5 a1"`.
pub fn history(variant: &str, position: Option<&str>, moves: &[String]) -> Result<History> {
    let variant = self::variant(variant)?;
    let mut history = History::from_position(match position {
        Some(text) => Position::parse(variant, text)?,
        None => variant.start(),
    });
    let words = moves
        .iter()
        .flat_map(|it| it.split(|it: char| it.is_whitespace() || it == ',' || it == ';'));
    for (word, number) in words.filter(|word| !word.is_empty()).zip(1..) {
        history
            .play_text(word)
            .with_context(|| format!("move {number}"))?;
    }
    Ok(history)
}

/// How to read files of games.
#[derive(clap::Args)]
pub struct Games {
    /// The variant of games that do not name theirs [default: yavalath]
    #[arg(long)]
    variant: Option<String>,
    /// Read a bare move list from abstract-play, codingame or ludii; a log, download or trial
    /// needs no flag
    #[arg(long, value_name = "SOURCE")]
    from: Option<Source>,
}

impl Games {
    /// Hands over a file's games as they are read, and stops at the first that is broken.
    pub fn each(&self, path: &Path, mut visit: impl FnMut(Record) -> Result<()>) -> Result<()> {
        let variant = self.variant.as_deref().map(variant).transpose()?;
        let bytes = read(path, limits::FILE_BYTES)?;
        let text = record::decode(&bytes).with_context(|| name(path))?;
        import::read(&text, self.from, variant).try_for_each(|game| {
            let game = game.map_err(with_remedy).with_context(|| name(path))?;
            for warning in game.warnings() {
                note!("warning: {}: {warning}", name(path));
            }
            visit(game)
        })
    }
}

/// Adds the flag that would settle an error, if there is one.
fn with_remedy(error: RecordError) -> anyhow::Error {
    let flag = |board: &Board| format!("--variant yavalath:{}", board.name());
    match Vec::from_iter(error.boards().iter().map(flag)) {
        flags if flags.is_empty() => error.into(),
        flags => anyhow!("{error}; choose with {}", flags.join(" or ")),
    }
}

/// A file's name for messages.
pub fn name(path: &Path) -> String {
    if path == Path::new("-") {
        "standard input".to_owned()
    } else {
        path.display().to_string()
    }
}

/// The bytes of a file, or of standard input for `-`, unless there are more than `limit`.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let read_all = || {
        if path == Path::new("-") {
            return read_within(io::stdin(), 0, limit);
        }
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        read_within(file, size, limit)
    };
    read_all().with_context(|| format!("cannot read {}", name(path)))
}

/// Never holds much more than `limit` bytes, which a growing `Vec` alone would double.
fn read_within(mut source: impl Read, known_size: u64, limit: usize) -> Result<Vec<u8>> {
    let too_large = || format!("larger than the limit of {} MiB", limit >> 20);
    ensure!(known_size <= limit as u64, too_large());
    let mut bytes = Vec::new();
    loop {
        let room = (bytes.len().max(known_size as usize) + 1).min(limit + 1 - bytes.len());
        bytes
            .try_reserve_exact(room)
            .ok()
            .context("out of memory")?;
        if source.by_ref().take(room as u64).read_to_end(&mut bytes)? < room {
            return Ok(bytes);
        }
        ensure!(bytes.len() <= limit, too_large());
    }
}
