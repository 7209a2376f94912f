//! Reads one game's moves, comments and variations, and finds where the game ends.

use super::scanner::{Scanner, Token, long_comment};
use super::{Line, RecordError, Step, limits};
use crate::{Game, MoveError, Position, Ranks, Variant};

pub(super) struct Moves<'s, 'a> {
    scanner: &'s mut Scanner<'a>,
    count: usize,
    /// The result written after the moves, with its line.
    pub result: Option<(Ranks, usize)>,
    /// Whether moves after this game could be another of the same kind, without tags.
    bare_may_follow: bool,
}

impl<'s, 'a> Moves<'s, 'a> {
    pub fn new(scanner: &'s mut Scanner<'a>, bare_may_follow: bool) -> Self {
        Self {
            scanner,
            count: 0,
            result: None,
            bare_may_follow,
        }
    }

    /// Reads the main line (at depth 0) or a variation, and gives the position at its end.
    pub fn line(
        &mut self,
        mut position: Position,
        comment: String,
        depth: usize,
    ) -> Result<(Line, Position), RecordError> {
        let mut line = Line {
            comment,
            steps: Vec::new(),
        };
        let (opened, mut previous) = (self.scanner.line, position);
        let mut is_closed = false;
        let spaced_dashes = matches!(position, Position::Yali(_));
        while !self.scanner.is_done() && !self.scanner.at_tag() {
            let here = *self.scanner;
            let refuse = |cause: &str| Err(RecordError::at(here.line, cause));
            let next_may_begin =
                depth == 0 && self.bare_may_follow && here.breaks > 1 && !line.steps.is_empty();
            match (self.scanner.token(spaced_dashes)?, line.steps.last_mut()) {
                (Token::Number { .. } | Token::Word(..), _) if is_closed => {
                    if !self.bare_may_follow && !is_title_of_next_game(here) {
                        return refuse(
                            "this comes after the game's result; the next game needs its tags",
                        );
                    }
                    *self.scanner = here;
                    break;
                }
                (Token::Number { first: true }, _) if next_may_begin => {
                    *self.scanner = here;
                    break;
                }
                (Token::Number { .. } | Token::Tag(..), _) => {}
                (Token::Comment(text), last) => {
                    let comment = last.map_or(&mut line.comment, |step| &mut step.comment);
                    if !comment.is_empty() && !text.is_empty() {
                        comment.push(' ');
                    }
                    comment.push_str(&text);
                    if comment.len() > limits::COMMENT_BYTES {
                        return refuse(&long_comment());
                    }
                }
                (Token::Open, None) => {
                    return refuse("a variation comes after the move that it replaces");
                }
                (Token::Open, _) if depth == limits::NESTING => {
                    return refuse(&format!("variations nest deeper than the limit of {depth}"));
                }
                (Token::Open, Some(last)) => {
                    let (variation, _) = self.line(previous, String::new(), depth + 1)?;
                    if !variation.steps.is_empty() {
                        last.variations.push(variation);
                    }
                }
                (Token::Close, _) if depth == 0 => return refuse("this ) closes nothing"),
                (Token::Close, _) => return Ok((line, position)),
                (Token::Word("", mark), Some(last)) if !mark.is_empty() => last.mark = short(mark),
                (Token::Word("", _), _) => {}
                (Token::Word(word, _), _)
                    if depth == 0
                        && let Some(result) = result_named(word) =>
                {
                    self.result = result.map(|ranks| (ranks, here.line));
                    is_closed = true;
                }
                (Token::Word(word, mark), _) => {
                    let mv = position
                        .parse_move(word)
                        .and_then(|mv| position.check(mv).map(|()| mv));
                    let is_over = next_may_begin && position.to_move().is_none();
                    if mv.is_err() && depth == 0 && (is_over || is_title_of_next_game(here)) {
                        *self.scanner = here;
                        break;
                    }
                    let mv =
                        mv.map_err(|cause| RecordError::at(here.line, explain(&cause, word)))?;
                    self.count += 1;
                    if self.count > limits::MOVES {
                        return refuse(&format!(
                            "more than the limit of {} moves in a game",
                            limits::MOVES
                        ));
                    }
                    (previous, position) = (position, position.after(mv));
                    line.steps.push(Step {
                        mark: short(mark),
                        ..Step::new(mv)
                    });
                }
            }
        }
        if depth > 0 {
            return Err(RecordError::at(opened, "this variation's ( has no )"));
        }
        Ok((line, position))
    }
}

fn short(mark: &str) -> String {
    mark.chars().take(2).collect()
}

/// Chess's ways to end a move list; `*` states no result.
fn result_named(word: &str) -> Option<Option<Ranks>> {
    if word.starts_with(|it: char| it.is_ascii_alphabetic()) {
        return None;
    }
    match word.replace(['–', '—'], "-").as_str() {
        "1-0" => Some(Ranks::new(&[1, 2])),
        "0-1" => Some(Ranks::new(&[2, 1])),
        "1/2-1/2" | "½-½" => Some(Ranks::new(&[1, 1])),
        "*" => Some(None),
        _ => None,
    }
}

fn is_title_of_next_game(mut scanner: Scanner<'_>) -> bool {
    let line = scanner.line;
    scanner.skip_titles();
    scanner.line > line && scanner.at_tag()
}

fn explain(cause: &MoveError, word: &str) -> String {
    let is_yali = || {
        let position = Variant::Yali(Default::default()).start();
        !matches!(position.parse_move(word), Err(MoveError::Unreadable { .. }))
    };
    match cause {
        MoveError::Unreadable { .. } if is_yali() => {
            format!("{cause}; for YALi, add the tag [Variant \"yali\"]")
        }
        MoveError::Unreadable { .. } if word.chars().all(char::is_alphabetic) => {
            format!("{cause}, and comments go in {{braces}}")
        }
        _ => cause.to_string(),
    }
}
