//! A record as a flat list of moves, each naming the one before it. Pages build their tree from it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use yavali_rules::record::{Line, Record, Step, limits};
use yavali_rules::{Game, Position, Ranks};

use super::error::{Result, StudyError};
use super::line::{self, Ply};
use super::shapes;
use crate::t;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, ToSchema)]
pub struct GameTree {
    variant: String,
    /// The one-line starting position, unless it is the usual one.
    #[schema(required)]
    position: Option<String>,
    /// Each tag's name and value, but for `Variant`, `Position` and `Ranks`.
    #[schema(value_type = Vec<Vec<String>>)]
    pub(crate) tags: Vec<(String, String)>,
    #[schema(required)]
    pub(crate) ranks: Option<Vec<u32>>,
    /// The comment before the first move.
    pub(crate) comment: String,
    /// What is drawn on the board at the start, as on a node.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) shapes: Vec<String>,
    /// Of the moves that share a parent, the first continues its line and the rest are variations.
    pub(crate) nodes: Vec<TreeNode>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, ToSchema)]
pub(crate) struct TreeNode {
    /// The index of the move before it, which comes earlier in the list; null for a first move.
    #[schema(required)]
    pub(crate) parent: Option<usize>,
    #[serde(rename = "move")]
    pub(crate) text: String,
    /// Its player's colour. Writing ignores it.
    #[serde(default)]
    pub(crate) colour: Option<String>,
    pub(crate) mark: String,
    /// The comment before it, where it begins a variation.
    pub(crate) lead: String,
    pub(crate) comment: String,
    /// Circles and arrows, such as `Rd4` and `Ge5e3`: green, red, blue or yellow, then the cells.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) shapes: Vec<String>,
    /// In a study: the version that last changed it, if one has. Writing ignores it.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(crate) changed: i64,
}

fn is_zero(number: &i64) -> bool {
    *number == 0
}

impl GameTree {
    pub fn of(record: &Record) -> Self {
        let start = record.start();
        let mut nodes = Vec::new();
        flatten(record.line(), "", *start, None, &mut nodes);
        let (comment, shapes) = shapes::split(&record.line().comment);
        Self {
            variant: start.variant().to_string(),
            position: (*start != start.variant().start()).then(|| start.to_string()),
            tags: record
                .tags()
                .map(|(name, value)| (name.to_owned(), value.to_owned()))
                .collect(),
            ranks: record
                .ranks()
                .map(|it| it.as_slice().iter().map(|&place| place.into()).collect()),
            comment,
            shapes,
            nodes,
        }
    }

    /// Moves from the start, in their clean form, as nodes that have no parent yet.
    pub(crate) fn steps(&self, moves: &[String]) -> Result<Vec<TreeNode>> {
        let start = line::start(Some(&self.variant), self.position.as_deref())?;
        let game = line::played(start, moves.iter().map(String::as_str))?;
        let node = |(before, mv)| {
            let Ply { text, colour, .. } = Ply::new(&before, mv);
            TreeNode {
                text,
                colour: Some(colour.into()),
                ..TreeNode::default()
            }
        };
        Ok(game.steps().map(node).collect())
    }

    pub(super) fn record(&self) -> Result<Record> {
        if self.nodes.len() > limits::MOVES || self.tags.len() > limits::TAGS {
            let (moves, tags) = (limits::MOVES, limits::TAGS);
            return Err(broken(format!(
                "more than the limit of {moves} moves or {tags} tags"
            )));
        }
        // Entry 0 is for the start, and entry n + 1 for node n.
        let mut children = vec![Vec::new(); self.nodes.len() + 1];
        for (index, node) in self.nodes.iter().enumerate() {
            match node.parent {
                Some(parent) if parent >= index => {
                    return Err(broken(format!("node {index} comes before its parent")));
                }
                parent => children[parent.map_or(0, |it| it + 1)].push(index),
            }
        }
        let start = line::start(Some(&self.variant), self.position.as_deref())?;
        let mut main = self.line(&children, &children[0], start, 0)?;
        main.comment = format!(
            "{} {}",
            shapes::join(&self.comment, &self.shapes),
            main.comment
        );
        let mut record = Record::from_line(start, main).map_err(broken)?;
        let places: Option<Vec<u8>> = self
            .ranks
            .iter()
            .flatten()
            .map(|&it| it.try_into().ok())
            .collect();
        if let Some(ranks) = places.as_deref().and_then(Ranks::new) {
            record = record.with_ranks(ranks);
        }
        Ok(self
            .tags
            .iter()
            .fold(record, |record, (name, value)| record.with_tag(name, value)))
    }

    /// The line that begins with the first of `choices`; the others become its variations.
    fn line<'a>(
        &self,
        children: &'a [Vec<usize>],
        mut choices: &'a [usize],
        mut position: Position,
        depth: usize,
    ) -> Result<Line> {
        if depth > limits::NESTING {
            return Err(broken(format!(
                "variations nest deeper than the limit of {}",
                limits::NESTING
            )));
        }
        let mut line = Line::default();
        while let [index, others @ ..] = choices {
            let node = &self.nodes[*index];
            let mut step = Step::new(position.parse_move(&node.text).map_err(broken)?);
            step.mark = node.mark.clone();
            step.comment = shapes::join(&node.comment, &node.shapes);
            for other in others.chunks(1) {
                step.variations
                    .push(self.line(children, other, position, depth + 1)?);
            }
            let before = line
                .steps
                .last_mut()
                .map_or(&mut line.comment, |it| &mut it.comment);
            *before = format!("{before} {}", node.lead);
            position.try_play(step.mv).map_err(broken)?;
            line.steps.push(step);
            choices = &children[index + 1];
        }
        Ok(line)
    }
}

fn broken(cause: impl ToString) -> StudyError {
    StudyError::BadRecord(t!("refusal-bad-record", cause = cause.to_string()))
}

fn flatten(
    line: &Line,
    mut lead: &str,
    mut position: Position,
    mut parent: Option<usize>,
    nodes: &mut Vec<TreeNode>,
) {
    for step in &line.steps {
        let (index, Ply { text, colour, .. }) = (nodes.len(), Ply::new(&position, step.mv));
        let (comment, shapes) = shapes::split(&step.comment);
        nodes.push(TreeNode {
            parent,
            text,
            colour: Some(colour.into()),
            mark: step.mark.clone(),
            lead: std::mem::take(&mut lead).to_owned(),
            comment,
            shapes,
            changed: 0,
        });
        for variation in &step.variations {
            flatten(variation, &variation.comment, position, parent, nodes);
        }
        (position, parent) = (position.after(step.mv), Some(index));
    }
}
