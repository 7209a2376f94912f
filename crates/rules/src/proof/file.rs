//! The proof file: seven lines of text, then the nodes as LEB128 numbers. `docs/solving.md` describes it.

use std::collections::HashMap;

use super::{Claim, MAX_BYTES, MAX_NODES, Node, NodeId, Proof, ProofError};
use crate::error::excerpt;
use crate::{Game, History, Move, Position};

const VERSION: &str = "1";
const FIELDS: [&str; 7] = [
    "yavali proof",
    "variant",
    "position",
    "moves",
    "claim",
    "names",
    "nodes",
];

// A node's first number is its kind, plus four times a detail.
const END: usize = 0;
const PLAY: usize = 1;
const REPLIES: usize = 2;
const TURN: usize = 3;

impl Proof {
    /// The proof's file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (mut names, mut numbers, mut body) = (Vec::new(), HashMap::new(), Vec::new());
        let mut name = |mv: Move| {
            *numbers.entry(mv).or_insert_with(|| {
                names.push(mv);
                names.len() - 1
            })
        };
        for (id, node) in self.nodes.iter().enumerate() {
            // Most links lead either just back or to one of the first nodes, so they take the shorter way.
            let link = |next: NodeId| {
                (2 * next as usize).min(
                    id.checked_sub(next as usize)
                        .map_or(usize::MAX, |back| 2 * back + 1),
                )
            };
            let mut put = |numbers: &[usize]| {
                numbers
                    .iter()
                    .for_each(|&number| write_number(&mut body, number))
            };
            match node {
                Node::End => put(&[END]),
                Node::Play(mv, next) => put(&[PLAY + 4 * name(*mv), link(*next)]),
                Node::Turn(symmetry, next) => {
                    put(&[TURN + 4 * usize::from(*symmetry), link(*next)])
                }
                Node::Replies(listed, otherwise) => {
                    put(&[REPLIES + 4 * listed.len(), link(*otherwise)]);
                    listed
                        .iter()
                        .for_each(|&(mv, next)| put(&[name(mv), link(next)]));
                }
            }
        }
        let words = |moves: &[Move]| {
            moves
                .iter()
                .map(Move::to_string)
                .collect::<Vec<_>>()
                .join(" ")
        };
        let claim = match self.claim {
            Claim::Win(first) | Claim::Loss(first) => format!("{} {first}", self.claim.value()),
            Claim::Draw(own, theirs) => format!("draw {own} {theirs}"),
        };
        let game = &self.game;
        let values = [
            VERSION.into(),
            game.variant().to_string(),
            game.start().to_string(),
            words(game.moves()),
            claim,
            words(&names),
            self.nodes.len().to_string(),
        ];
        let header: String = FIELDS
            .iter()
            .zip(values)
            .map(|(field, value)| format!("{field} {value}\n"))
            .collect();
        [header.into_bytes(), body].concat()
    }

    /// Reads a proof's file. Only [`Proof::verify`] tells whether its claim holds.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ProofError> {
        if bytes.len() > MAX_BYTES {
            return Err(ProofError::new(
                "the file",
                format!("it is past the limit of {} MiB", MAX_BYTES >> 20),
            ));
        }
        let mut file = ProofBytes {
            rest: bytes,
            lines_read: 0,
        };
        file.field(|version| match version {
            VERSION => Ok(()),
            other => Err(format!(
                "it has version {}, and this release reads version {VERSION}",
                excerpt(other).escape_debug()
            )),
        })?;
        let variant = file.field(str::parse)?;
        let mut game = History::from_position(file.field(|text| Position::parse(variant, text))?);
        file.field(|moves| {
            moves
                .split_whitespace()
                .try_for_each(|text| game.play_text(text).map(drop))
        })?;
        let claim = file.field(|text| {
            parse_claim(text).ok_or("it is not win NODE, loss NODE or draw NODE NODE")
        })?;
        let names: Vec<_> = file.field(|text| {
            text.split_whitespace()
                .map(|name| game.position().parse_move(name))
                .collect()
        })?;
        let count = file.field(|text| match text.parse::<NodeId>() {
            Ok(count) if count as usize <= MAX_NODES => Ok(count),
            _ => Err(format!(
                "it is no count of nodes up to the limit of {MAX_NODES}"
            )),
        })?;
        let nodes = (0..count).map(|id| {
            file.node(id, &names)
                .map_err(|cause| ProofError::new(format!("node {id}"), cause))
        });
        let nodes = nodes.collect::<Result<_, _>>()?;
        if !file.rest.is_empty() {
            return Err(ProofError::new(
                format!("byte {}", bytes.len() - file.rest.len()),
                "the file goes on after its last node",
            ));
        }
        Ok(Self { game, claim, nodes })
    }
}

fn parse_claim(text: &str) -> Option<Claim> {
    match text.split(' ').take(4).collect::<Vec<_>>()[..] {
        ["win", first] => first.parse().ok().map(Claim::Win),
        ["loss", first] => first.parse().ok().map(Claim::Loss),
        ["draw", own, theirs] => Some(Claim::Draw(own.parse().ok()?, theirs.parse().ok()?)),
        _ => None,
    }
}

fn write_number(bytes: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

struct ProofBytes<'a> {
    rest: &'a [u8],
    lines_read: usize,
}

impl ProofBytes<'_> {
    /// Reads the next line of the header.
    fn field<T, E: ToString>(
        &mut self,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<T, ProofError> {
        let field = FIELDS[self.lines_read];
        self.lines_read += 1;
        let place = format!("line {}", self.lines_read);
        let line = self
            .rest
            .iter()
            .position(|&byte| byte == b'\n')
            .and_then(|end| self.rest.split_off(..=end));
        let value = line.and_then(|line| str::from_utf8(line).ok()?.strip_prefix(field));
        let value = value.ok_or_else(|| {
            ProofError::new(
                &place,
                format!("a proof has a whole line \"{field} …\" here"),
            )
        })?;
        parse(value.trim()).map_err(|cause| ProofError::new(place, cause))
    }

    fn number(&mut self) -> Result<usize, &'static str> {
        let mut number = 0u64;
        for shift in (0..35).step_by(7) {
            let byte = self
                .rest
                .split_off_first()
                .ok_or("the file is cut short here")?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte & 0x80 == 0 {
                return usize::try_from(number).map_err(|_| "a number is too large");
            }
        }
        Err("a number is too large")
    }

    fn link(&mut self, id: NodeId) -> Result<NodeId, &'static str> {
        let number = self.number()?;
        let next = if number % 2 == 0 {
            Some(number / 2)
        } else {
            (id as usize).checked_sub(number / 2)
        };
        let earlier = next.filter(|&next| next < id as usize);
        earlier
            .map(|next| next as NodeId)
            .ok_or("a link leads to no earlier node, so the graph has a gap or a cycle")
    }

    fn node(&mut self, id: NodeId, names: &[Move]) -> Result<Node, &'static str> {
        let named = |number: usize| {
            names
                .get(number)
                .copied()
                .ok_or("a move has no name in the header")
        };
        let head = self.number()?;
        Ok(match (head % 4, head / 4) {
            (END, 0) => Node::End,
            (PLAY, name) => Node::Play(named(name)?, self.link(id)?),
            (TURN, symmetry @ 0..12) => Node::Turn(symmetry as u8, self.link(id)?),
            (REPLIES, count) if count <= names.len() => {
                let otherwise = self.link(id)?;
                let mut listed = Vec::with_capacity(count);
                for _ in 0..count {
                    let reply = named(self.number()?)?;
                    if listed.iter().any(|&(earlier, _)| earlier == reply) {
                        return Err("it lists a reply twice");
                    }
                    listed.push((reply, self.link(id)?));
                }
                Node::Replies(listed.into(), otherwise)
            }
            _ => return Err("it is no kind of node"),
        })
    }
}
