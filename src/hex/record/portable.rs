//! A record in the form that PlayHex, HexGui and HexWorld all read alike.
//!
//! PlayHex knows only one swap, swap-pieces, and only stones and passes in strict alternation.
//! Swapping pieces instead of sides gives the same game in a mirror, with the colours exchanged:
//!
//! ```text
//! c2 swap-sides  e5 f4      Red c2 f4, Blue e5
//! c2 swap-pieces e5 d6      Blue b3 d6, Red e5
//! ```

use super::line::{self, Token};
use super::{Node, NodeId, Record, RecordError, marks};
use crate::hex::{Color, Move, Position};

/// Our own note on a `swap-pieces` that stands for swap-sides. Other programs pass over it.
const PLAYED_AS: (&str, &str) = ("XS", "swap-sides");
/// Red's properties and Blue's: of the whole game, and of one node.
const OF_PLAYERS: [[&str; 2]; 3] = [["PB", "PW"], ["BR", "WR"], ["BT", "WT"]];
const OF_COLORS: [[&str; 2]; 3] = [["BL", "WL"], ["OB", "OW"], ["GB", "GW"]];

impl Record {
    /// The same games with swap-pieces for every swap-sides. Each [`NodeId`] keeps its meaning.
    #[doc(hidden)]
    pub fn with_pieces_swapped(&self) -> Self {
        let mut record = self.clone();
        record.exchange_swaps(|node| node.step() == Some(&Move::SwapSides));
        record
    }

    /// Undoes [`Self::with_pieces_swapped`], so that an export comes home as it was played.
    pub(super) fn restore_swaps(&mut self) {
        let (name, value) = PLAYED_AS;
        self.exchange_swaps(|node| {
            node.step() == Some(&Move::SwapPieces) && node.property(name) == Some(value)
        });
    }

    /// Makes some swaps the other kind, and mirrors all that follows them.
    fn exchange_swaps(&mut self, is_chosen: impl Fn(&Node) -> bool) {
        let mut pending: Vec<_> = self.ids().filter(|&id| is_chosen(&self[id])).collect();
        if pending.is_empty() {
            return;
        }
        if self.line_through(Self::ROOT).into_iter().any(|id| is_chosen(&self[id])) {
            self.exchange_players();
        }
        while let Some(id) = pending.pop() {
            let node = self.node_mut(id);
            let (name, value) = PLAYED_AS;
            node.set_property(name, if node.step == Some(Move::SwapSides) { value } else { "" });
            node.step = node.step.as_ref().map(mirrored);
            exchange_names(node, &OF_COLORS);
            marks::mirror(node);
            pending.extend(node.children());
        }
        self.replay();
    }

    fn exchange_players(&mut self) {
        let root = self.node_mut(Self::ROOT);
        exchange_names(root, &OF_PLAYERS);
        let stated = root.property("RE").and_then(|result| result.trim().split_once('+'));
        let exchanged = match stated {
            Some(("B", reason)) => format!("W+{reason}"),
            Some(("W", reason)) => format!("B+{reason}"),
            _ => return,
        };
        root.set_property("RE", &exchanged);
    }

    /// SGF whose main line every program reads: pieces are swapped, and set-up stones are moves with
    /// passes between them. It fails if set-up stones already win, or the passes pass a limit.
    #[doc(hidden)]
    pub fn to_portable_sgf(&self) -> Result<String, RecordError> {
        let source = self.with_pieces_swapped();
        let mut copy = Self::from_moves(self.size(), &[])?;
        let mut tip = Self::ROOT;
        for id in source.line_through(Self::ROOT) {
            let node = &source[id];
            if id != Self::ROOT || node.step().is_some() {
                tip = copy.follow(tip, node)?;
            }
            let home = if id == Self::ROOT { id } else { tip };
            copy.node_mut(home).properties.clone_from(&node.properties);
            for &variation in node.children().iter().skip(1) {
                copy.graft(tip, &source, variation)?;
            }
        }
        copy.promote(tip);
        Ok(copy.to_sgf())
    }

    /// Adds alternating moves after `tip` that reach another record's node.
    fn follow(&mut self, mut tip: NodeId, node: &Node) -> Result<NodeId, RecordError> {
        match node.step() {
            Some(&(Move::Place(color, _) | Move::Pass(color)))
                if self[tip].position().to_move() != Some(color) =>
            {
                tip = self.append(tip, Some(Move::Pass(color.opponent())))?;
            }
            Some(Move::Setup { .. }) => return self.reach(tip, node.position()),
            // Blue opened, so Red has passed and a swap would come too late.
            Some(Move::SwapPieces) if self[tip].number() > 1 => {
                return self.reach(tip, node.position());
            }
            _ => {}
        }
        self.append(tip, node.step().cloned())
    }

    /// Plays the stones that are missing. If some must go, the line begins again from the root,
    /// and what came before remains as a variation.
    fn reach(&mut self, tip: NodeId, goal: &Position) -> Result<NodeId, RecordError> {
        let (now, wanted) = (self[tip].position(), goal.board());
        let stays = |color| now.board().stones(color).all(|cell| wanted.get(cell) == Some(color));
        let goes_on = now.outcome().is_none() && Color::BOTH.into_iter().all(stays);
        let start = if goes_on { tip } else { Self::ROOT };
        let mut node = start;
        for token in line::leading_to(self[start].position(), goal) {
            let turn = self[node].position().to_move().unwrap_or(Color::Red);
            node = self.append(node, Some(Token::played_by(token, turn)))?;
        }
        if node == start { self.append(node, None) } else { Ok(node) }
    }

    /// Copies a variation of another record.
    fn graft(&mut self, onto: NodeId, source: &Self, variation: NodeId) -> Result<(), RecordError> {
        let mut pending = vec![(onto, variation)];
        while let Some((parent, id)) = pending.pop() {
            let before = self[parent].position();
            let step = match source[id].step() {
                // Blue opened, so Red has passed and the swap can only be set up.
                Some(Move::SwapPieces) if before.swappable_stone().is_none() => {
                    Some(setting_up(before, source[id].position()))
                }
                step => step.cloned(),
            };
            let copied = self.append(parent, step)?;
            self.node_mut(copied).properties.clone_from(&source[id].properties);
            pending.extend(source[id].children().iter().rev().map(|&child| (copied, child)));
        }
        Ok(())
    }
}

fn setting_up(before: &Position, after: &Position) -> Move {
    let (old, new) = (before.board(), after.board());
    let changed = new.cells().filter(|&cell| old.get(cell) != new.get(cell));
    let cells = changed.map(|cell| (cell, new.get(cell))).collect();
    Move::Setup { cells, to_move: after.to_move().unwrap_or(Color::Red) }
}

fn mirrored(step: &Move) -> Move {
    match *step {
        Move::Place(color, cell) => Move::Place(color.opponent(), cell.transposed()),
        Move::SwapSides => Move::SwapPieces,
        Move::SwapPieces => Move::SwapSides,
        Move::Pass(color) => Move::Pass(color.opponent()),
        Move::Resign(color) => Move::Resign(color.opponent()),
        Move::Forfeit(color) => Move::Forfeit(color.opponent()),
        Move::Setup { ref cells, to_move } => Move::Setup {
            cells: (cells.iter())
                .map(|&(cell, stone)| (cell.transposed(), stone.map(Color::opponent)))
                .collect(),
            to_move: to_move.opponent(),
        },
    }
}

fn exchange_names(node: &mut Node, pairs: &[[&str; 2]]) {
    let both_ways = pairs.iter().flat_map(|&[red, blue]| [(red, blue), (blue, red)]);
    for property in &mut node.properties {
        if let Some((_, other)) = both_ways.clone().find(|&(name, _)| name == property.name) {
            property.name = other.into();
        }
    }
}
