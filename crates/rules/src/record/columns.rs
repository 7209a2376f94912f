//! Finds the way through a score sheet whose numbers run down columns, not along lines.

use std::collections::VecDeque;

use super::limits;
use super::numbering::{Number, Numbering};
use super::scanner::{Scanner, Token};

/// The way through one stretch of numbered moves.
#[derive(Default)]
pub(super) struct Route<'a> {
    /// Where to leave the written order, and where to go on from there.
    jumps: VecDeque<(usize, Scanner<'a>)>,
    end: usize,
}

/// A move number, and what stands under it.
struct Block<'a> {
    number: Number,
    start: Scanner<'a>,
    has_moves: bool,
}

impl<'a> Route<'a> {
    /// Looks ahead from a move number.
    pub fn plan(start: Scanner<'a>, spaced_holes: bool, numbering: &mut Numbering) -> Self {
        let (mut blocks, end) = blocks(start, spaced_holes);
        // A printed sheet has more numbers than the game has moves.
        blocks.retain(|it| it.has_moves);
        let mut jumps = VecDeque::new();
        let numbers = Vec::from_iter(blocks.iter().map(|it| it.number));
        if let Some(order) = numbering.reorder(&numbers) {
            let mut from = blocks[0].start.offset();
            for index in order {
                jumps.push_back((from, blocks[index].start));
                from = blocks.get(index + 1).map_or(end, |it| it.start).offset();
            }
            jumps.push_back((from, end));
        }
        let end = end.offset();
        Self { jumps, end }
    }

    /// Whether the route leads through columns, and has not yet left them.
    pub fn is_in_columns(&self) -> bool {
        !self.jumps.is_empty()
    }

    pub fn covers(&self, place: &Scanner<'_>) -> bool {
        self.is_in_columns() || place.offset() < self.end
    }

    /// Moves the scanner on if it stands at the end of a number's moves.
    pub fn follow(&mut self, scanner: &mut Scanner<'a>) {
        while let Some((_, to)) = (self.jumps).pop_front_if(|(from, _)| *from == scanner.offset()) {
            *scanner = to;
        }
    }
}

/// The blocks up to the first place where another game could begin, and that place.
fn blocks(mut scanner: Scanner<'_>, spaced_holes: bool) -> (Vec<Block<'_>>, Scanner<'_>) {
    let mut blocks: Vec<Block<'_>> = Vec::new();
    let (mut depth, mut highest, mut has_first) = (0, 0, false);
    while !scanner.is_done() && !scanner.at_tag() && blocks.len() <= limits::MOVES {
        let here = scanner;
        match (scanner.token(spaced_holes), depth) {
            (Err(_), _) | (Ok(Token::Close), 0) => return (blocks, here),
            (Ok(Token::Open), _) => depth += 1,
            (Ok(Token::Close), _) => depth -= 1,
            (Ok(Token::Number(number)), 0) => {
                if number.is_first() && !blocks.is_empty() && (has_first || here.breaks > 1) {
                    return (blocks, here);
                }
                has_first |= number.is_first();
                highest = highest.max(number.value);
                blocks.push(Block {
                    number,
                    start: here,
                    has_moves: false,
                });
            }
            // The last column may end, with the result, above the foot of the first.
            (Ok(Token::Result(_)), 0) => match scanner.next_number() {
                Some(next) if (2..highest).contains(&next.value) => {}
                _ => return (blocks, here),
            },
            (Ok(Token::Word(word, _)), 0) if !word.is_empty() => {
                if here.breaks > 1 || here.at_title() {
                    return (blocks, here);
                }
                if let Some(block) = blocks.last_mut() {
                    block.has_moves = true;
                }
            }
            _ => {}
        }
    }
    (blocks, scanner)
}
