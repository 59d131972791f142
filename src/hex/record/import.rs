//! A record as it is being read: the steps that all formats share.

use super::error::excerpt;
use super::{NodeId, Notice, Record, RecordError};
use crate::hex::Move;

/// The size of a record that gives none.
pub(super) const USUAL_SIZE: &str = "11";

/// A record that was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Import {
    /// The game.
    pub record: Record,
    /// Where to open it: at a HexWorld link's cursor, or else at the end of the main line.
    pub cursor: NodeId,
    /// What the player should be told, each once.
    pub notices: Vec<Notice>,
}

impl Import {
    /// Starts on a board whose size is written `11`, `11x11` or `11:11`.
    pub(super) fn start(size: &str) -> Result<Self, RecordError> {
        let (columns, rows) = size.split_once([':', 'x', 'X', '×']).unwrap_or((size, size));
        let [columns, rows] = [columns, rows].map(|side| side.trim().parse::<u8>().ok());
        let record = columns.filter(|_| columns == rows).and_then(|side| Record::new(side).ok());
        let record = record.ok_or_else(|| RecordError::UnsupportedSize(excerpt(size)))?;
        Ok(Self { record, cursor: Record::ROOT, notices: Vec::new() })
    }

    pub(super) fn note(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    /// Adds a move, or drops it and returns `None` if the game is already over.
    pub(super) fn add(&mut self, node: NodeId, step: Move) -> Result<Option<NodeId>, RecordError> {
        if self.record[node].position().outcome().is_none() {
            return self.record.append(node, Some(step)).map(Some);
        }
        // Servers close a won game with the loser's resignation, which is no loss to report.
        if !matches!(step, Move::Resign(_) | Move::Forfeit(_)) {
            self.note(Notice::LateMovesDropped);
        }
        Ok(None)
    }
}
