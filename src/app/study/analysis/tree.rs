//! A place in a record, and the line that stepping follows.

use std::collections::BTreeMap;

use crate::hex::record::{Node, NodeId, Record, RecordError};
use crate::hex::{Board, Cell, Color, Move};

pub struct Tree {
    record: Record,
    /// Stepping back and forth stays in the variation last entered.
    line: Vec<NodeId>,
    index: usize,
}

impl Tree {
    pub fn new(record: Record, node: NodeId) -> Self {
        let mut tree = Self { record, line: Vec::new(), index: 0 };
        tree.visit(node);
        tree
    }

    pub const fn record(&self) -> &Record {
        &self.record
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

    pub fn empty_board(&self) -> Board {
        Board::new(self.record.size()).expect("the record has this size")
    }

    pub fn is_on_main_line(&self) -> bool {
        self.line[..=self.index]
            .windows(2)
            .all(|pair| self.record[pair[0]].children()[0] == pair[1])
    }

    pub fn go(&mut self, index: usize) {
        self.index = index.min(self.last());
    }

    pub fn visit(&mut self, node: NodeId) {
        self.line = self.record.line_through(node);
        self.index = self.line.iter().take_while(|&&id| id != node).count();
    }

    pub fn play(&mut self, step: Move) -> Result<(), RecordError> {
        self.record.play(self.id(), step).map(|node| self.visit(node))
    }

    /// Changes a cell or the turn. A run of such changes makes one node.
    pub fn set_up(
        &mut self,
        change: Option<(Cell, Option<Color>)>,
        to_move: Color,
    ) -> Result<(), RecordError> {
        let (id, node) = (self.id(), self.node());
        let is_bare = node.children().is_empty() && node.comment().is_none();
        let (base, earlier) = match (node.step(), node.parent()) {
            (Some(Move::Setup { cells, .. }), Some(parent)) if is_bare => (parent, cells.clone()),
            _ => (id, Vec::new()),
        };
        let before = self.record[base].position();
        let mut cells: BTreeMap<_, _> = earlier.into_iter().chain(change).collect();
        cells.retain(|&cell, stone| before.board().get(cell) != *stone);
        let next = if cells.is_empty() && before.to_move().is_none_or(|turn| turn == to_move) {
            base
        } else {
            self.record.play(base, Move::Setup { cells: cells.into_iter().collect(), to_move })?
        };
        if base != id && next != id {
            self.record.remove(id);
        }
        self.visit(next);
        Ok(())
    }

    pub fn promote(&mut self) {
        self.record.promote(self.id());
    }

    /// Deletes this move and all that follows it.
    pub fn prune(&mut self) {
        if let Some(parent) = self.node().parent() {
            self.record.remove(self.id());
            self.visit(parent);
        }
    }
}
