//! What lists, searches and the explorer need of a record, so that each is read only once.

use crate::hex::record::{Info, Record};
use crate::hex::{Cell, Color, Move, Position};

#[derive(Clone, Debug)]
pub struct Summary {
    /// Red's name and Blue's.
    pub players: [Option<String>; 2],
    pub title: Option<String>,
    pub event: Option<String>,
    /// As the record writes it, which may be just a year or a month.
    pub date: Option<String>,
    pub moves: usize,
    pub end: Position,
    /// All that a search looks through, in lower case.
    pub(super) words: String,
    pub(super) line: Line,
}

/// The main line for as long as stones alternate, as it would stand had any swap been of sides.
#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    /// Red's first.
    pub stones: Vec<Cell>,
    pub is_swapped: bool,
    /// Pieces were swapped, so the record shows these stones mirrored and in the other colours.
    pub is_mirrored: bool,
}

impl Summary {
    pub(super) fn of(record: &Record) -> Self {
        let players = Color::BOTH.map(|color| record.player(color));
        let heading =
            [Info::Title, Info::Event, Info::Date, Info::Round, Info::Place, Info::Remark];
        let heading = heading.map(|info| record.info(info));
        let size = format!("{0}x{0}", record.size());
        let words = Vec::from_iter(players.into_iter().chain(heading).flatten().chain([&*size]));
        let [title, event, date, ..] = heading;
        let end = &record[record.end()];
        Self {
            players: players.map(|name| name.map(str::to_owned)),
            title: title.map(str::to_owned),
            event: event.map(str::to_owned),
            date: date.map(str::to_owned),
            moves: end.number(),
            end: *end.position(),
            words: words.join("\n").to_lowercase(),
            line: Line::of(record),
        }
    }

    /// The year, month and day that the date begins with, with 0 for any that it leaves out.
    pub(super) fn day(&self) -> Option<[u16; 3]> {
        let mut numbers = self.date.as_ref()?.split(|c: char| !c.is_ascii_digit());
        let year = numbers.next().filter(|year| year.len() == 4)?.parse().ok()?;
        let mut next = || numbers.next().and_then(|number| number.parse().ok()).unwrap_or(0);
        Some([year, next(), next()])
    }

    pub(super) fn lowered_name(&self, color: Color) -> String {
        self.players[color as usize].as_deref().unwrap_or_default().trim().to_lowercase()
    }
}

impl Line {
    fn of(record: &Record) -> Self {
        let mut line = Self::default();
        for step in record.line_through(Record::ROOT).into_iter().filter_map(|id| record[id].step())
        {
            let turn = Color::BOTH[(line.stones.len() + usize::from(line.is_mirrored)) % 2];
            match *step {
                Move::Place(color, cell) if color == turn => {
                    line.stones.push(if line.is_mirrored { cell.transposed() } else { cell });
                }
                Move::SwapSides => line.is_swapped = true,
                Move::SwapPieces => (line.is_swapped, line.is_mirrored) = (true, true),
                _ => break,
            }
        }
        line
    }
}
