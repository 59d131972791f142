//! A place in a record, the line that stepping follows, and the edits that can be undone.

use std::collections::{BTreeMap, VecDeque};

use crate::app::study::stepping::moves_to;
use crate::hex::record::{Node, NodeId, Record, RecordError};
use crate::hex::{Board, Cell, Color, Ending, Move, Position};
use crate::order::Gather;

const MOST_UNDOS: usize = 200;
/// Each step of undo is a copy of the record, so a huge one has fewer.
const MOST_NODES_HELD: usize = 100_000;

/// Edits that are undone as one while nothing comes between them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Run {
    Comment(NodeId),
    /// By its place in the form.
    Detail(usize),
}

pub struct Tree {
    record: Record,
    /// Stepping back and forth stays in the variation last entered.
    line: Vec<NodeId>,
    index: usize,
    /// Whether the main line was really played, so that new moves are only ever variations.
    pub is_game: bool,
    /// Counts the changes to the record.
    revision: u32,
    undos: VecDeque<(Record, NodeId)>,
    redos: Vec<(Record, NodeId)>,
    run: Option<Run>,
}

/// Whether a node only marks the end of a line that has variations there.
pub fn is_stop(node: &Node) -> bool {
    node.parent().is_some() && node.step().is_none() && is_bare(node)
}

fn is_bare(node: &Node) -> bool {
    node.children().is_empty() && node.comment().is_none() && node.marks().is_empty()
}

impl Tree {
    pub fn new(record: Record, node: NodeId) -> Self {
        let (line, index, is_game, revision, undos, redos, run) = Default::default();
        let mut tree = Self { record, line, index, is_game, revision, undos, redos, run };
        tree.enter(node);
        tree
    }

    pub const fn record(&self) -> &Record {
        &self.record
    }

    /// For [`Self::edit`]s that leave the tree's shape alone.
    pub const fn notes(&mut self) -> &mut Record {
        &mut self.record
    }

    pub const fn revision(&self) -> u32 {
        self.revision
    }

    pub fn id(&self) -> NodeId {
        self.line[self.index]
    }

    pub fn node(&self) -> &Node {
        &self.record[self.id()]
    }

    pub const fn index(&self) -> usize {
        self.index
    }

    pub const fn last(&self) -> usize {
        self.line.len() - 1
    }

    pub fn at(&self, index: usize) -> NodeId {
        self.line[index.min(self.last())]
    }

    pub fn empty_board(&self) -> Board {
        Board::new(self.record.size()).expect("the record has this size")
    }

    /// The latest node up to here that has a move, or else the root.
    pub fn last_move(&self) -> NodeId {
        self.latest(|node| node.step().is_some())
    }

    /// Where play goes on from: here, or just before a resignation.
    pub fn open_node(&self) -> NodeId {
        self.latest(|node| {
            node.position().outcome().is_none_or(|end| end.ending == Ending::Connection)
        })
    }

    pub fn open_position(&self) -> &Position {
        self.record[self.open_node()].position()
    }

    fn latest(&self, fits: impl Fn(&Node) -> bool) -> NodeId {
        let mut path = self.line[..=self.index].iter().copied();
        path.rfind(|&id| fits(&self.record[id])).unwrap_or(Record::ROOT)
    }

    /// Where this line has left the main line, if it has.
    pub fn departure(&self) -> Option<NodeId> {
        let mut pairs = self.line[..=self.index].array_windows();
        pairs.find(|&&[fork, next]| self.record[fork].children()[0] != next).map(|&[fork, _]| fork)
    }

    pub fn is_on_main_line(&self) -> bool {
        self.departure().is_none()
    }

    /// The ways on from a node.
    pub fn branches(&self, node: NodeId) -> Vec<NodeId> {
        let children = self.record[node].children().iter().copied();
        children.filter(|&child| !is_stop(&self.record[child])).collect()
    }

    /// Another move in place of this one, so many places along.
    pub fn alternative(&self, shift: isize) -> Option<NodeId> {
        let branches = self.branches(self.node().parent()?);
        let place = branches.iter().position(|&branch| branch == self.id())?;
        branches.get(place.checked_add_signed(shift)?).copied()
    }

    pub fn continuation(&self, step: &Move) -> Option<NodeId> {
        let mut children = self.record[self.open_node()].children().iter().copied();
        children.find(|&child| self.record[child].step() == Some(step))
    }

    /// Goes to a node, and keeps to the present line if the node is on it.
    pub fn visit(&mut self, node: NodeId) {
        match self.line.iter().position(|&id| id == node) {
            Some(index) => self.index = index,
            None => self.enter(node),
        }
    }

    /// Goes to a node and its main continuation.
    pub fn enter(&mut self, node: NodeId) {
        self.line = self.record.line_through(node);
        self.line.pop_if(|&mut id| is_stop(&self.record[id]));
        self.index = self.line.iter().position(|&id| id == node).unwrap_or(self.last());
    }

    /// Takes another copy of the record, at the same moves as far as it has them.
    pub fn reload(&mut self, record: Record) {
        let mut node = Record::ROOT;
        for step in moves_to(&self.record, self.id()) {
            let mut children = record[node].children().iter().copied();
            node = children.find(|&child| record[child].step() == Some(&step)).unwrap_or(node);
        }
        *self =
            Self { is_game: self.is_game, revision: self.revision + 1, ..Self::new(record, node) };
    }

    /// Makes a change that can be undone. One that fails changes nothing.
    pub fn edit(
        &mut self,
        run: Option<Run>,
        change: impl FnOnce(&mut Self) -> Result<(), RecordError>,
    ) -> Result<(), RecordError> {
        let before = (self.record.clone(), self.id());
        self.revision += 1;
        if let Err(error) = change(self) {
            self.restore(before);
            return Err(error);
        }
        if run.is_none() || run != self.run {
            let most = (MOST_NODES_HELD / before.0.node_count()).min(MOST_UNDOS);
            self.undos.drain(..(self.undos.len() + 1).saturating_sub(most));
            self.undos.push_back(before);
        }
        self.redos.clear();
        self.run = run;
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    pub const fn can_redo(&self) -> bool {
        !self.redos.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.undos.pop_back() {
            let later = self.restore(earlier);
            self.redos.push(later);
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.redos.pop() {
            let earlier = self.restore(later);
            self.undos.push_back(earlier);
        }
    }

    /// Returns what it replaced.
    pub fn restore(&mut self, (record, node): (Record, NodeId)) -> (Record, NodeId) {
        let replaced = (std::mem::replace(&mut self.record, record), self.id());
        (self.revision, self.run) = (self.revision + 1, None);
        self.enter(node);
        replaced
    }

    pub fn play(&mut self, step: Move) -> Result<(), RecordError> {
        self.branch(self.open_node(), step).map(|node| self.enter(node))
    }

    fn branch(&mut self, from: NodeId, step: Move) -> Result<NodeId, RecordError> {
        if self.is_game && from == self.record.end() {
            self.record.close_line(from)?;
        }
        self.record.play(from, step)
    }

    /// Changes a cell or the turn. A run of such changes makes one node.
    pub fn set_up(
        &mut self,
        change: Option<(Cell, Option<Color>)>,
        to_move: Color,
    ) -> Result<(), RecordError> {
        let id = self.open_node();
        let node = &self.record[id];
        let is_draft = is_bare(node) && !(self.is_game && self.is_on_main_line());
        let (base, earlier) = match (node.step(), node.parent()) {
            (Some(Move::Setup { cells, .. }), Some(parent)) if is_draft => (parent, cells.clone()),
            _ => (id, Vec::new()),
        };
        let before = self.record[base].position();
        let mut cells: BTreeMap<_, _> = earlier.into_iter().chain(change).gather();
        cells.retain(|&cell, stone| before.board().get(cell) != *stone);
        let next = if cells.is_empty() && before.to_move().is_none_or(|turn| turn == to_move) {
            base
        } else {
            self.branch(base, Move::Setup { cells: cells.into_iter().collect(), to_move })?
        };
        if base != id && next != id {
            self.record.remove(id);
        }
        self.enter(next);
        Ok(())
    }

    pub fn promote(&mut self) {
        let old_end = self.record.end();
        self.record.promote(self.id());
        if is_stop(&self.record[old_end]) {
            self.record.remove(old_end);
        }
        self.enter(self.id());
    }

    /// Deletes this move and all that follows it.
    pub fn prune(&mut self) {
        if let Some(parent) = self.node().parent() {
            self.record.remove(self.id());
            self.enter(parent);
        }
    }

    pub fn set_result(&mut self, concession: Option<Move>) -> Result<(), RecordError> {
        let (id, was_last) = (self.id(), self.is_on_main_line() && self.index == self.last());
        self.record.set_result(concession)?;
        self.enter(if was_last { self.record.end() } else { id });
        Ok(())
    }
}
