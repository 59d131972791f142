//! Writing a record as SGF.

use std::collections::BTreeSet;

use super::{HEX, SETUP, concession};
use crate::hex::record::syntax::Property;
use crate::hex::record::{NodeId, Record};
use crate::hex::{Color, Ending, Move};
use crate::order::Gather;

/// A line is broken before the first node that would start beyond this column.
const LINE_WIDTH: usize = 72;

enum Task {
    Node(NodeId),
    Bracket(char),
}

impl Record {
    /// The whole tree as SGF, with its comments and every property that it was read with. The main
    /// line's result is written as `RE` alone, since PlayHex cannot read a `resign` move.
    pub fn to_sgf(&self) -> String {
        let end = self.last_move();
        let mut out = String::new();
        let mut line_start = 0;
        let mut tasks = vec![Task::Bracket(')'), Task::Node(Self::ROOT), Task::Bracket('(')];
        while let Some(task) = tasks.pop() {
            let node = match task {
                Task::Node(node) => node,
                Task::Bracket(bracket) => {
                    out.push(bracket);
                    continue;
                }
            };
            let properties = self.node_properties(node, end);
            if !properties.is_empty() || out.ends_with('(') {
                if out.len() - line_start > LINE_WIDTH && !out.ends_with('(') {
                    out.push('\n');
                    line_start = out.len();
                }
                out.push(';');
                properties.iter().for_each(|property| property.write(&mut out));
            }
            match self[node].children() {
                &[only] => tasks.push(Task::Node(only)),
                variations => tasks.extend(variations.iter().rev().flat_map(|&child| {
                    [Task::Bracket(')'), Task::Node(child), Task::Bracket('(')]
                })),
            }
        }
        out + "\n"
    }

    fn node_properties(&self, node: NodeId, end: NodeId) -> Vec<Property> {
        let is_root = node == Self::ROOT;
        let mut properties = if is_root { self.header(end) } else { Vec::new() };
        match self[node].step() {
            Some(Move::Resign(_) | Move::Forfeit(_)) if node == end => {}
            Some(step) => properties.extend(self.step_properties(node, step)),
            None => {}
        }
        let kept = self[node].properties.iter().filter(|kept| !is_root || kept.name != "RE");
        properties.extend(kept.cloned());
        properties
    }

    fn header(&self, end: NodeId) -> Vec<Property> {
        let mut header = vec![
            property("FF", "4"),
            property("GM", HEX),
            property("CA", "UTF-8"),
            property("AP", concat!("Sixfold:", env!("CARGO_PKG_VERSION"))),
            property("SZ", self.size()),
        ];
        header.extend(self.result(end).map(|result| property("RE", result)));
        header
    }

    /// The source's own words, such as `B+Time` or `Void`, for as long as they stay true.
    fn result(&self, end: NodeId) -> Option<String> {
        let stated = self[Self::ROOT].property("RE");
        let conceded = stated.and_then(concession);
        let Some(outcome) = self[end].position().outcome() else {
            return stated.filter(|_| conceded.is_none()).map(str::to_owned);
        };
        let reason = match outcome.ending {
            Ending::Connection => "",
            Ending::Resignation => "Resign",
            Ending::Forfeit => "Forfeit",
        };
        let derived = format!("{}+{reason}", tag(outcome.winner));
        let still_true = stated.filter(|text| text.contains('+') && conceded.is_some());
        let still_true = still_true.filter(|_| conceded.as_ref() == self[end].step());
        Some(still_true.map_or(derived, str::to_owned))
    }

    fn step_properties(&self, node: NodeId, step: &Move) -> Vec<Property> {
        let swapper = || {
            let before = self[node].parent().and_then(|parent| self[parent].position().to_move());
            tag(before.unwrap_or(Color::Blue))
        };
        vec![match *step {
            Move::Place(color, cell) => property(tag(color), cell),
            Move::SwapSides => property(swapper(), "swap-sides"),
            Move::SwapPieces => property(swapper(), "swap-pieces"),
            Move::Pass(color) => property(tag(color), "pass"),
            Move::Resign(color) => property(tag(color), "resign"),
            Move::Forfeit(color) => property(tag(color), "forfeit"),
            Move::Setup { ref cells, to_move } => {
                let board = self[node].position().board();
                let cells: BTreeSet<_> = cells.iter().map(|&(cell, _)| cell).gather();
                let lists = SETUP.into_iter().map(|(name, stone)| {
                    let cells = cells.iter().filter(|&&cell| board.get(cell) == stone);
                    Property { name: name.into(), values: cells.map(ToString::to_string).collect() }
                });
                let lists = lists.filter(|list| !list.values.is_empty());
                return lists.chain([property("PL", tag(to_move))]).collect();
            }
        }]
    }
}

fn property(name: &str, value: impl ToString) -> Property {
    Property { name: name.into(), values: vec![value.to_string()] }
}

const fn tag(color: Color) -> &'static str {
    match color {
        Color::Red => "B",
        Color::Blue => "W",
    }
}
