//! What a record says about its game as a whole: the event, the date, the clocks and the result.

use super::{NodeId, Record, RecordError};
use crate::hex::Move;

/// A line of a record's heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Info {
    /// The name of the game or study.
    Title,
    Event,
    Round,
    Place,
    /// Such as `2026-12-25`.
    Date,
    /// Each player's main time, in seconds.
    Time,
    /// Such as `fischer 2` or `5x30 byo-yomi`.
    Overtime,
    /// A remark on the game. Little Golem puts its number here.
    Remark,
}

impl Info {
    pub(super) const fn property(self) -> &'static str {
        match self {
            Self::Title => "GN",
            Self::Event => "EV",
            Self::Round => "RO",
            Self::Place => "PC",
            Self::Date => "DT",
            Self::Time => "TM",
            Self::Overtime => "OT",
            Self::Remark => "GC",
        }
    }

    /// Little Golem writes `null` for a game outside any tournament.
    pub(super) fn stated(self, text: Option<&str>) -> Option<&str> {
        text.map(str::trim)
            .filter(|&text| !text.is_empty() && (self, text) != (Self::Event, "null"))
    }
}

#[doc(hidden)]
impl Record {
    pub fn info(&self, info: Info) -> Option<&str> {
        info.stated(self[Self::ROOT].property(info.property()))
    }

    /// An empty text removes the line.
    pub fn set_info(&mut self, info: Info, text: &str) {
        self.set_property(Self::ROOT, info.property(), text);
    }

    /// Sets an SGF property that has no method of its own, such as `BL` for Red's time left. An
    /// empty text removes it. Moves and set-up stones are never properties.
    pub fn set_property(&mut self, node: NodeId, name: &'static str, text: &str) {
        debug_assert!(!super::sgf::NOT_KEPT.contains(&name));
        self.node_mut(node).set_property(name, text);
    }

    /// Ends the main line with a [`Move::Resign`] or [`Move::Forfeit`] in place of any that it has,
    /// or with `None` leaves it unfinished. A game that was won on the board refuses a concession.
    pub fn set_result(&mut self, concession: Option<Move>) -> Result<(), RecordError> {
        let is_concession = |step: &Move| matches!(step, Move::Resign(_) | Move::Forfeit(_));
        assert!(concession.as_ref().is_none_or(is_concession), "only a concession is a result");
        let last = self.last_move();
        if self[last].step().is_some_and(is_concession) {
            self.node_mut(last).step = concession;
            self.replay();
            // An empty node must stay beside variations, or one of them would become the main line.
            let node = &self[last];
            let is_alone = node.parent().is_some_and(|parent| self[parent].children().len() == 1);
            if is_alone && node.step.is_none() && node.properties.is_empty() && last == self.end() {
                self.remove(last);
            }
        } else if let Some(concession) = concession {
            self.concede(concession)?;
        }
        self.set_property(Self::ROOT, "RE", "");
        Ok(())
    }

    /// Ends the main line. A last node without a move, such as a closing comment, takes this one.
    pub(super) fn concede(&mut self, concession: Move) -> Result<(), RecordError> {
        let end = self.end();
        if end != Self::ROOT && self[end].step().is_none() {
            self.node_mut(end).take_step(concession)
        } else {
            self.append(end, Some(concession)).map(drop)
        }
    }

    /// The last node of the main line with a move. Comments and empty nodes may follow it.
    pub(super) fn last_move(&self) -> NodeId {
        let line = self.line_through(Self::ROOT);
        line.into_iter().rfind(|&node| self[node].step().is_some()).unwrap_or(Self::ROOT)
    }
}
