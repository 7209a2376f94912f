//! One tree of moves. A place in it is the path of moves that leads there, which stays right
//! whatever others add.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use yavali_rules::record::Record;
use yavali_rules::{Game, Seat};

use super::{NAME_CHARACTERS, Result, comment};
use crate::study::{GameTree, StudyError, TreeNode, records, shapes};
use crate::t;
use crate::text::one_line;

/// With those of its variations.
const MOVES: usize = 2_000;
/// Leaves room for the shapes within what a record's comment may hold.
const COMMENT_BYTES: usize = 16_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Chapter {
    pub(super) id: u32,
    /// May be empty.
    pub(super) name: String,
    /// The study's version when its moves, comments or drawings last changed.
    pub(super) changed: i64,
    pub(super) game: GameTree,
}

/// An index into the nodes, or `None` for the start.
type Place = Option<usize>;

impl Chapter {
    pub(super) fn new(id: u32, record: &Record, version: i64) -> Result<Self> {
        let seats = Seat::all(record.start().seats());
        let players = Vec::from_iter(seats.filter_map(|it| record.tag(&format!("Player{it}"))));
        let name = one_line(record.tag("Chapter").unwrap_or(&players.join(" – ")));
        let mut game = GameTree::of(record);
        drop_tags(&mut game, ["Study", "Chapter"]);
        let chapter = Self {
            id,
            name: name.chars().take(NAME_CHARACTERS).collect(),
            changed: version,
            game,
        };
        chapter.check().map(|()| chapter)
    }

    pub(super) fn record(&self, study: &str) -> Result<String> {
        let mut game = self.game.clone();
        let names = [("Study", study), ("Chapter", &self.name)];
        let names = names.into_iter().filter(|(_, name)| !name.is_empty());
        game.tags
            .splice(..0, names.map(|(tag, name)| (tag.into(), name.into())));
        Ok(records::write(&game)?.text)
    }

    /// What is kept must be within the limits, and fit to be exported under any name.
    pub(super) fn check(&self) -> Result<()> {
        if self.game.nodes.len() > MOVES {
            return Err(too_many_moves());
        }
        let named = Self {
            name: "-".into(),
            ..self.clone()
        };
        named.record("-").map(drop)
    }

    fn child(&self, parent: Place, text: &str) -> Option<usize> {
        (self.game.nodes.iter()).position(|it| it.parent == parent && it.text == text)
    }

    /// A path's moves as the nodes that they would be.
    fn steps(&self, path: &[String]) -> Result<Vec<TreeNode>> {
        if path.len() > MOVES {
            return Err(too_many_moves());
        }
        self.game.steps(path)
    }

    /// The nodes on a path, if all are there.
    fn find(&self, path: &[String]) -> Result<Option<Vec<usize>>> {
        let (mut place, steps) = (None, self.steps(path)?);
        let follow = |step: &TreeNode| {
            place = self.child(place, &step.text);
            place
        };
        Ok(steps.iter().map(follow).collect())
    }

    /// Adds what a path lacks, so that work on a line that has just been deleted brings it back.
    pub(super) fn reach(&mut self, path: &[String], version: i64) -> Result<Place> {
        let mut parent = None;
        for step in self.steps(path)? {
            let found = self.child(parent, &step.text);
            if found.is_none() {
                self.game.nodes.push(TreeNode {
                    parent,
                    changed: version,
                    ..step
                });
            }
            parent = found.or(Some(self.game.nodes.len() - 1));
        }
        Ok(parent)
    }

    /// Changes the comment and the shapes at a place.
    fn annotate(
        &mut self,
        path: &[String],
        version: i64,
        change: impl FnOnce(&mut String, &mut Vec<String>) -> Result<()>,
    ) -> Result<()> {
        let Some(index) = self.reach(path, version)? else {
            return change(&mut self.game.comment, &mut self.game.shapes);
        };
        let node = &mut self.game.nodes[index];
        let before = node.clone();
        change(&mut node.comment, &mut node.shapes)?;
        if *node != before {
            node.changed = version;
        }
        Ok(())
    }

    pub(super) fn comment(
        &mut self,
        path: &[String],
        was: &str,
        text: &str,
        version: i64,
    ) -> Result<()> {
        self.annotate(path, version, |stored, _| {
            *stored = comment::merge(stored, was, text);
            match stored.len() <= COMMENT_BYTES {
                true => Ok(()),
                false => Err(StudyError::TooLong(t!(
                    "studies-long-comment",
                    limit = COMMENT_BYTES
                ))),
            }
        })
    }

    /// A shape replaces one of another colour on the same cells.
    pub(super) fn draw(&mut self, path: &[String], shape: &str, version: i64) -> Result<()> {
        if shapes::cells(shape).is_none() {
            return Err(StudyError::BadStudy(t!("studies-bad-shape")));
        }
        self.annotate(path, version, |_, shapes| {
            match shapes.iter().position(|it| it[1..] == shape[1..]) {
                Some(index) => shapes[index] = shape.into(),
                None if shapes.len() < shapes::MOST => shapes.push(shape.into()),
                None => {
                    return Err(StudyError::TooLong(t!(
                        "studies-too-many-shapes",
                        limit = shapes::MOST
                    )));
                }
            }
            Ok(())
        })
    }

    pub(super) fn erase(&mut self, path: &[String], shape: &str, version: i64) -> Result<()> {
        if self.find(path)?.is_none() {
            return Ok(());
        }
        self.annotate(path, version, |_, shapes| {
            shapes.retain(|it| it != shape);
            Ok(())
        })
    }

    pub(super) fn mark(&mut self, path: &[String], mark: &str, version: i64) -> Result<()> {
        let is_mark = mark.len() <= 2 && mark.chars().all(|it| matches!(it, '!' | '?'));
        let index = self.reach(path, version)?.filter(|_| is_mark);
        let index = index.ok_or_else(|| StudyError::BadStudy(t!("studies-bad-mark")))?;
        let node = &mut self.game.nodes[index];
        if node.mark != mark {
            (node.mark, node.changed) = (mark.into(), version);
        }
        Ok(())
    }

    pub(super) fn promote(&mut self, path: &[String], version: i64) -> Result<()> {
        self.reach(path, version)?;
        let line = self.find(path)?.unwrap_or_default();
        self.rebuild(|siblings| siblings.sort_by_key(|it| !line.contains(it)));
        Ok(())
    }

    /// Refuses to take away what came after the version `seen`.
    pub(super) fn remove(&mut self, path: &[String], seen: i64) -> Result<()> {
        let Some(line) = self.find(path)? else {
            return Ok(());
        };
        let top = line
            .last()
            .ok_or_else(|| StudyError::BadStudy(t!("studies-no-move")))?;
        let unseen = |chapter: &Self| {
            chapter
                .game
                .nodes
                .iter()
                .filter(|it| it.changed > seen)
                .count()
        };
        let before = unseen(self);
        self.rebuild(|siblings| siblings.retain(|it| it != top));
        match unseen(self) == before {
            true => Ok(()),
            false => Err(StudyError::Overtaken(t!("studies-overtaken"))),
        }
    }

    /// Lists the nodes again, with each node's children as `arrange` leaves them.
    fn rebuild(&mut self, arrange: impl Fn(&mut Vec<usize>)) {
        let old = std::mem::take(&mut self.game.nodes);
        // Entry 0 is for the start, and entry n + 1 for node n.
        let mut children = vec![Vec::new(); old.len() + 1];
        for (index, node) in old.iter().enumerate() {
            children[node.parent.map_or(0, |it| it + 1)].push(index);
        }
        let mut waiting = vec![(0, None)];
        while let Some((entry, parent)) = waiting.pop() {
            arrange(&mut children[entry]);
            for &index in &children[entry] {
                waiting.push((index + 1, Some(self.game.nodes.len())));
                self.game.nodes.push(TreeNode {
                    parent,
                    ..old[index].clone()
                });
            }
        }
    }

    fn main_line(&self) -> Vec<&str> {
        let (mut line, mut end) = (Vec::new(), None);
        for (index, node) in self.game.nodes.iter().enumerate() {
            if node.parent == end {
                line.push(node.text.as_str());
                end = Some(index);
            }
        }
        line
    }

    /// Closes an edit of `before`.
    pub(super) fn settle(&mut self, before: &Self, version: i64) -> Result<()> {
        if self == before {
            return Ok(());
        }
        // Another main line has another result.
        if self.main_line() != before.main_line() {
            self.game.ranks = None;
            drop_tags(&mut self.game, ["Termination", "Result"]);
        }
        self.changed = version;
        self.check()
    }
}

fn too_many_moves() -> StudyError {
    StudyError::TooLong(t!("studies-too-many-moves", limit = MOVES))
}

fn drop_tags(game: &mut GameTree, names: [&str; 2]) {
    let is_named = |tag: &str| names.iter().any(|it| it.eq_ignore_ascii_case(tag));
    game.tags.retain(|(tag, _)| !is_named(tag));
}
