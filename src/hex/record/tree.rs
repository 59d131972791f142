//! The game tree. Its nodes lie in one flat list, so no shape of tree can overflow the stack.

use std::iter::successors;
use std::ops::Index;

use nanoserde::{DeBin, SerBin};

use super::syntax::Property;
use super::{MAX_NODES, RecordError};
use crate::hex::{Color, Move, Position, RuleError};
use crate::order::Order;

/// Names a node of the [`Record`] that it came from, for as long as that record lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, SerBin, DeBin)]
pub struct NodeId(usize);

/// A position in a record, and the move that led to it.
#[derive(Clone, Debug)]
pub struct Node {
    pub(super) step: Option<Move>,
    position: Position,
    number: usize,
    parent: Option<NodeId>,
    children: Vec<NodeId>,
    /// The comment, the players' names, and whatever else an SGF file had to say here.
    pub(super) properties: Vec<Property>,
}

impl Node {
    /// The move that led here. A node with only a comment has none, nor has a root without set-up
    /// stones.
    pub const fn step(&self) -> Option<&Move> {
        self.step.as_ref()
    }

    /// The position after the move.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// How many moves lead here. Set-up stones do not count.
    pub const fn number(&self) -> usize {
        self.number
    }

    /// The node before; `None` at the root.
    pub const fn parent(&self) -> Option<NodeId> {
        self.parent
    }

    /// The continuations, the main one first.
    pub fn children(&self) -> &[NodeId] {
        &self.children
    }

    /// The comment on this node.
    pub fn comment(&self) -> Option<&str> {
        self.property("C")
    }

    /// The first value of an SGF property, such as `BL`.
    #[doc(hidden)]
    pub fn property(&self, name: &str) -> Option<&str> {
        Property::find(&self.properties, name)
    }

    /// Gives a move to a node that has neither a move nor children yet.
    pub(super) fn take_step(&mut self, step: Move) -> Result<(), RecordError> {
        let number = self.number + 1;
        let illegal = |cause| RecordError::IllegalMove { number, cause };
        self.position = self.position.after(&step).map_err(illegal)?;
        if !matches!(step, Move::Setup { .. }) {
            self.number = number;
        }
        self.step = Some(step);
        Ok(())
    }

    pub(super) fn set_property(&mut self, name: &str, text: &str) {
        let place = self.properties.iter().position(|property| property.name == name);
        self.properties.retain(|property| property.name != name);
        if !text.is_empty() {
            let property = Property { name: name.into(), values: vec![text.into()] };
            self.properties.insert(place.unwrap_or(self.properties.len()), property);
        }
    }
}

/// A game with its variations and comments. Every move in it is legal. Index it by [`NodeId`].
#[derive(Clone, Debug)]
pub struct Record {
    nodes: Vec<Node>,
}

impl Record {
    /// The node where every line begins.
    pub const ROOT: NodeId = NodeId(0);

    /// An empty board.
    pub fn new(size: u8) -> Result<Self, RuleError> {
        let root = Node {
            step: None,
            position: Position::new(size)?,
            number: 0,
            parent: None,
            children: Vec::new(),
            properties: Vec::new(),
        };
        Ok(Self { nodes: vec![root] })
    }

    /// A single line of moves from the empty board.
    pub fn from_moves(size: u8, moves: &[Move]) -> Result<Self, RecordError> {
        let mut record =
            Self::new(size).map_err(|_| RecordError::UnsupportedSize(size.to_string()))?;
        moves.iter().try_fold(Self::ROOT, |node, step| record.play(node, step.clone()))?;
        Ok(record)
    }

    /// The number of cells along an edge of the board.
    pub fn size(&self) -> u8 {
        self[Self::ROOT].position.board().size()
    }

    /// The name of the player who ends the game with a colour.
    pub fn player(&self, color: Color) -> Option<&str> {
        self[Self::ROOT].property(player_property(color)).filter(|name| !name.trim().is_empty())
    }

    /// Names the player who ends the game with a colour.
    pub fn set_player(&mut self, color: Color, name: &str) {
        self.node_mut(Self::ROOT).set_property(player_property(color), name);
    }

    /// Replaces a node's comment. An empty one removes it.
    pub fn set_comment(&mut self, node: NodeId, comment: &str) {
        self.node_mut(node).set_property("C", comment);
    }

    /// The last node of the main line.
    pub fn end(&self) -> NodeId {
        self.onward(Self::ROOT).last().unwrap_or(Self::ROOT)
    }

    /// The nodes from the root to `node`.
    pub fn path_to(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = successors(Some(node), |&id| self[id].parent).collect();
        path.reverse();
        path
    }

    /// The nodes from the root to `node` and on along its main continuation. The line through
    /// [`Self::ROOT`] is the main line.
    pub fn line_through(&self, node: NodeId) -> Vec<NodeId> {
        let mut line = self.path_to(node);
        line.extend(self.onward(node).skip(1));
        line
    }

    /// Plays a move after a node and returns where it leads: to the continuation that already has
    /// that move, or else to a new last one. A refused move changes nothing.
    pub fn play(&mut self, node: NodeId, step: Move) -> Result<NodeId, RecordError> {
        match self[node].children.iter().find(|&&child| self[child].step() == Some(&step)) {
            Some(&known) => Ok(known),
            None => self.append(node, Some(step)),
        }
    }

    /// How many nodes it holds, with any that were cut off.
    pub(crate) const fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// Ends the main line at a last node, so that whatever is played there becomes a variation.
    pub(crate) fn close_line(&mut self, node: NodeId) -> Result<(), RecordError> {
        if self[node].children.is_empty() { self.append(node, None).map(drop) } else { Ok(()) }
    }

    /// Adds an SGF property that has no value, such as `DO` for a doubtful move.
    pub(crate) fn set_flag(&mut self, node: NodeId, name: &'static str) {
        let flag = Property { name: name.into(), values: vec![String::new()] };
        self.node_mut(node).properties.push(flag);
    }

    /// Cuts off a node and all that follows it. The root stays.
    pub fn remove(&mut self, node: NodeId) {
        if let Some(parent) = self[node].parent {
            self.node_mut(parent).children.retain(|&child| child != node);
        }
    }

    /// Makes the line through a node the main line.
    pub fn promote(&mut self, mut node: NodeId) {
        while let Some(parent) = self[node].parent {
            self.node_mut(parent).children.order_by_key(|&child| child != node);
            node = parent;
        }
    }

    pub(super) fn append(
        &mut self,
        parent: NodeId,
        step: Option<Move>,
    ) -> Result<NodeId, RecordError> {
        if self.nodes.len() >= MAX_NODES {
            return Err(RecordError::TooManyNodes);
        }
        let Node { position, number, .. } = self[parent];
        let (children, properties) = Default::default();
        let mut node =
            Node { step: None, position, number, parent: Some(parent), children, properties };
        if let Some(step) = step {
            node.take_step(step)?;
        }
        let id = NodeId(self.nodes.len());
        self.nodes.push(node);
        self.node_mut(parent).children.push(id);
        Ok(id)
    }

    /// Every node, parents first. Those that were cut off are among them.
    pub(super) fn ids(&self) -> impl Iterator<Item = NodeId> + use<> {
        (0..self.nodes.len()).map(NodeId)
    }

    /// Works out the positions again, after moves were replaced by others that are just as legal.
    pub(super) fn replay(&mut self) {
        for id in self.ids() {
            let Some(parent) = self[id].parent else { continue };
            let Node { position, number, .. } = self[parent];
            let node = self.node_mut(id);
            (node.position, node.number) = (position, number);
            // Only a node that was cut off can have become illegal. It is left without a move.
            if let Some(step) = node.step.take() {
                node.take_step(step).ok();
            }
        }
    }

    pub(super) fn node_mut(&mut self, node: NodeId) -> &mut Node {
        &mut self.nodes[node.0]
    }

    fn onward(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&id| self[id].children.first().copied())
    }
}

impl Index<NodeId> for Record {
    type Output = Node;

    fn index(&self, node: NodeId) -> &Node {
        &self.nodes[node.0]
    }
}

const fn player_property(color: Color) -> &'static str {
    match color {
        Color::Red => "PB",
        Color::Blue => "PW",
    }
}
