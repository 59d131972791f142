//! The values of Hex in words, for every room with a board.

use crate::hex::engine::Level;
use crate::hex::engine::connections::{End, Link};
use crate::hex::record::{self, RecordError};
use crate::hex::study::review::Fault;
use crate::hex::study::template::Template;
use crate::hex::{Board, Cell, Color, Move, RuleError};
use crate::player::Score;
use crate::player::library::Refusal;
use crate::words::{Text, Variable, say};

impl From<Cell> for Text {
    fn from(cell: Cell) -> Self {
        Self::cell(cell.column(), u16::from(cell.row()) + 1)
    }
}

pub fn dimensions(size: u8) -> Text {
    say!("board-dimensions", size)
}

pub const fn level(level: Level) -> Text {
    match level {
        Level::Easy => say!("level-easy"),
        Level::Normal => say!("level-normal"),
        Level::Hard => say!("level-hard"),
        Level::Expert => say!("level-expert"),
        Level::Master => say!("level-master"),
    }
}

/// Ratings are written without a separator, like years.
pub fn rating(rating: u16) -> Text {
    Text::verbatim(rating)
}

pub fn score(Score { wins, unaided_wins, losses }: Score) -> Text {
    match (wins, losses) {
        (0, 0) => say!("scores-none-on-size"),
        _ => say!("scores-score", wins, unaided_wins, losses),
    }
}

/// Such as "f6" or "swap".
pub fn step(step: &Move) -> Text {
    match *step {
        Move::Place(_, cell) => cell.into(),
        Move::SwapSides => say!("step-swap"),
        Move::SwapPieces => say!("step-swap-pieces"),
        Move::Pass(_) => say!("step-pass"),
        Move::Resign(_) => say!("step-resign"),
        Move::Forfeit(_) => say!("step-forfeit"),
        Move::Setup { .. } => say!("step-setup"),
    }
}

pub fn fault(fault: Fault) -> Text {
    say!("fault", kind = fault.name())
}

/// Where a link leads, for a message with a variant for each edge and another for a cell.
pub fn link_end(link: &Link) -> Variable {
    end(link.to, link.color)
}

pub fn end(end: End, color: Color) -> Variable {
    Variable::from(match (end, color) {
        (End::Stone(cell), _) => return cell.into(),
        (End::NearEdge, Color::Red) => "top",
        (End::FarEdge, Color::Red) => "bottom",
        (End::NearEdge, Color::Blue) => "left",
        (End::FarEdge, Color::Blue) => "right",
    })
}

pub fn template(template: &'static Template) -> Text {
    say!("board-template", template = template.id.as_str())
}

pub fn rule_error(error: &RuleError) -> Text {
    match *error {
        RuleError::UnsupportedSize(size) => unsupported(size.into()),
        RuleError::TooLargeForEngine(_) => no_engine(),
        RuleError::NotACell(ref text) => say!("rule-not-a-cell", text = Text::verbatim(text)),
        RuleError::OffBoard(cell) => say!("rule-off-board", cell),
        RuleError::Occupied(cell) => say!("rule-occupied", cell),
        RuleError::MisplacedSwap => say!("rule-misplaced-swap"),
        RuleError::SwapDisabled => say!("rule-swap-disabled"),
        RuleError::OutOfTurn(_) => say!("rule-out-of-turn"),
        RuleError::RecordOnly => say!("rule-record-only"),
        RuleError::GameOver => say!("rule-game-over"),
    }
}

pub fn record_error(error: &RecordError) -> Text {
    match *error {
        RecordError::Empty => say!("record-empty"),
        RecordError::TooLarge => say!("record-too-large", megabytes = record::MAX_BYTES >> 20),
        RecordError::TooManyNodes => say!("record-too-many-nodes", nodes = record::MAX_NODES),
        RecordError::NoMovesInLink => say!("record-no-moves-in-link"),
        RecordError::NotHex => say!("record-not-hex"),
        RecordError::Truncated => say!("record-truncated"),
        RecordError::Malformed { line, ref text } => {
            say!("record-malformed", line, text = Text::verbatim(text))
        }
        RecordError::UnsupportedSize(ref size) => unsupported(Text::verbatim(size)),
        RecordError::SizeNeeded { number, cell } => say!("record-size-needed", number, cell),
        RecordError::UnreadableMove { number, ref text } => {
            say!("record-unreadable-move", number, text = Text::verbatim(text))
        }
        RecordError::IllegalMove { number, ref cause } => {
            say!("record-illegal-move", number, cause = rule_error(cause))
        }
    }
}

/// Why a large board has no CPU, hints, numbers or connections.
pub fn no_engine() -> Text {
    say!("rule-no-engine", most = dimensions(*Board::ENGINE_SIZES.end()))
}

/// Why the library did not take a record.
pub fn not_kept(refusal: &Refusal) -> Text {
    match refusal {
        Refusal::Full => say!("record-library-full"),
        Refusal::Record(error) => record_error(error),
    }
}

fn unsupported(size: Text) -> Text {
    say!("rule-size", size, least = *Board::SIZES.start(), most = *Board::SIZES.end())
}
