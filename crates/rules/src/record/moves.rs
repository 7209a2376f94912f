//! Reads one game's moves, comments and variations, and finds where the game ends.

use super::columns::Route;
use super::numbering::{Number, Numbering};
use super::scanner::{Scanner, Token, long_comment};
use super::{Line, RecordError, Step, limits};
use crate::{Game, MoveError, Position, Ranks, Variant};

pub(super) struct MoveReader<'s, 'a> {
    scanner: &'s mut Scanner<'a>,
    count: usize,
    route: Route<'a>,
    pub numbering: Numbering,
    /// The result written after the moves, with its line.
    pub result: Option<(Ranks, usize)>,
    /// Whether moves after this game could be another of the same kind, without tags.
    bare_may_follow: bool,
}

impl<'s, 'a> MoveReader<'s, 'a> {
    pub fn new(scanner: &'s mut Scanner<'a>, bare_may_follow: bool) -> Self {
        Self {
            scanner,
            count: 0,
            route: Route::default(),
            numbering: Numbering::default(),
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
        let mut number = None;
        let spaced_holes = matches!(position, Position::Yali(_));
        let usual_start = position.variant().start();
        let is_in_pairs = position == usual_start && position.seats() == 2 && !spaced_holes;
        while let Some(here) = self.next_place(depth) {
            let refuse = |cause: &str| Err(RecordError::at(here.line, cause));
            let may_end = depth == 0 && !line.steps.is_empty() && !self.route.is_in_columns();
            let bare_may_begin = may_end && self.bare_may_follow;
            let is_over = position.to_move().is_none();
            match (self.scanner.token(spaced_holes)?, line.steps.last_mut()) {
                (Token::Number(_) | Token::Word(..) | Token::Result(_), _) if is_closed => {
                    if !self.bare_may_follow && !is_title_of_next_game(here, false) {
                        return refuse(
                            "this comes after the game's result; the next game needs its tags",
                        );
                    }
                    *self.scanner = here;
                    break;
                }
                (Token::Number(it), _)
                    if it.is_first()
                        && ((may_end && self.numbering.is_past_first())
                            || (bare_may_begin && (here.breaks > 1 || is_over))) =>
                {
                    if !self.bare_may_follow {
                        return refuse(
                            "the move numbers begin again; the next game needs its tags",
                        );
                    }
                    *self.scanner = here;
                    break;
                }
                (Token::Number(_), _) if depth == 0 && !self.route.covers(&here) => {
                    self.route = Route::plan(here, spaced_holes, &mut self.numbering);
                    *self.scanner = here;
                }
                (Token::Number(it), _) if depth == 0 => number = Some(it),
                (Token::Number(_) | Token::Tag(..), _) => {}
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
                (Token::Result(_), _) if depth > 0 => return refuse("a variation has no result"),
                (Token::Result(result), _) => {
                    self.result = result.map(|ranks| (ranks, here.line));
                    is_closed = true;
                }
                (Token::Word(word, mark), _) => {
                    let mv = position
                        .parse_move(word)
                        .and_then(|mv| position.check(mv).map(|()| mv));
                    if mv.is_err()
                        && depth == 0
                        && ((bare_may_begin && here.breaks > 1 && is_over)
                            || is_title_of_next_game(here, bare_may_begin))
                    {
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
                    if let Some(number) = number.take() {
                        self.numbering.count(number, position == usual_start);
                        if is_in_pairs {
                            self.numbering.check_pairs(number, line.steps.len());
                        }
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

    /// Where the next token stands, unless the moves end here.
    fn next_place(&mut self, depth: usize) -> Option<Scanner<'a>> {
        if depth == 0 {
            self.route.follow(self.scanner);
        }
        (!self.scanner.is_done() && !self.scanner.at_tag()).then_some(*self.scanner)
    }
}

fn short(mark: &str) -> String {
    mark.chars().take(2).collect()
}

/// Whether title lines begin here, with tags after them, or else a game's first number if that
/// `may_be_bare`.
fn is_title_of_next_game(mut scanner: Scanner<'_>, may_be_bare: bool) -> bool {
    let line = scanner.line;
    scanner.skip_titles();
    let is_numbered = || scanner.next_number().is_some_and(Number::is_first);
    scanner.line > line && (scanner.at_tag() || (may_be_bare && is_numbered()))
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
        MoveError::Unreadable { .. } if word.bytes().all(|it| it.is_ascii_digit()) => {
            format!("{cause}; for a list from CodinGame or Ludii, name its source")
        }
        MoveError::Unreadable { .. } if word.chars().all(char::is_alphabetic) => {
            format!("{cause}, and comments go in {{braces}}")
        }
        _ => cause.to_string(),
    }
}
