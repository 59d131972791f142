//! Writing a game down as a record, with its names, handicap and times.

use super::library::YOU;
use super::rating::Band;
use super::{Contest, Pace, Player};
use crate::hex::record::{NodeId, Record, RecordError};
use crate::hex::{Color, Seat};

impl Contest {
    /// The game so far, as a record.
    pub fn record(&self) -> Result<Record, RecordError> {
        self.written_into(Record::from_moves(self.game().board().size(), &[])?)
    }

    /// A record with this game as its main line.
    pub(super) fn written_into(&self, mut record: Record) -> Result<Record, RecordError> {
        let mut nodes = vec![Record::ROOT];
        for step in self.all_moves() {
            nodes.push(record.play(nodes[nodes.len() - 1], step.clone())?);
        }
        record.promote(nodes[nodes.len() - 1]);
        for color in Color::BOTH {
            record.set_player(color, &self.recorded_name(self.game().seat_of(color)));
        }
        if self.handicap() > 0 {
            record.set_property(Record::ROOT, "HA", &self.handicap().to_string());
        }
        self.write_times(&mut record, &nodes[self.lead_in().len()..]);
        Ok(record)
    }

    /// Those who have given no name get a fixed one, whatever the language.
    fn recorded_name(&self, seat: Seat) -> String {
        let band = Band::of(self.game().board().size());
        match (self.players()[seat], self.level()) {
            _ if !self.name(seat).is_empty() => self.name(seat).as_str().to_owned(),
            (Player::Cpu(_), Some(level)) => level.name().to_owned(),
            (Player::Cpu(strength), None) => format!("CPU {}", band.rating_of(strength)),
            (Player::Elsewhere, _) => "Friend".to_owned(),
            (Player::Here, _) if self.players()[seat.opponent()] != Player::Here => YOU.to_owned(),
            (Player::Here, _) => format!("Player {}", if seat == self.near_seat() { 1 } else { 2 }),
        }
    }

    /// `nodes` are the starting position and each move from it.
    fn write_times(&self, record: &mut Record, nodes: &[NodeId]) {
        let Some(clocks) = self.clocks() else { return };
        let overtime = match clocks.pace {
            Pace::Fischer { seconds: 0, .. } => String::new(),
            Pace::Fischer { seconds, .. } => format!("{seconds} fischer"),
            Pace::ByoYomi { seconds, periods, .. } => format!("{periods}x{seconds} byo-yomi"),
        };
        let main_time = 60 * u32::from(clocks.pace.minutes());
        record.set_property(Record::ROOT, "TM", &main_time.to_string());
        record.set_property(Record::ROOT, "OT", &overtime);
        for (&[before, node], dial) in nodes.array_windows().zip(clocks.readings()) {
            let is_red = record[before].position().to_move() == Some(Color::Red);
            let [time, periods] = if is_red { ["BL", "OB"] } else { ["WL", "OW"] };
            record.set_property(node, time, &format!("{:.1}", dial.left.as_secs_f64()));
            let left = dial.periods.map(|periods| periods.to_string());
            record.set_property(node, periods, &left.unwrap_or_default());
        }
        let result = match self.game().outcome().filter(|_| self.is_lost_on_time()) {
            Some(outcome) if outcome.winner == Color::Red => "B+Time",
            Some(_) => "W+Time",
            None => "",
        };
        record.set_property(Record::ROOT, "RE", result);
    }
}
