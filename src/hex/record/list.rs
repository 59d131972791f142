//! Plain move lists, as people type them.

use super::import::USUAL_SIZE;
use super::line::{self, Line, Token, strip_word};
use super::syntax::split_while;
use super::{Import, NodeId, Record, RecordError, is_blank};
use crate::hex::{Board, RuleError};

impl Record {
    /// The size and the moves up to a node on one line, such as `9x9 c2 swap-sides e5`. Set-up
    /// stones and one colour moving twice are written as ordinary moves with passes between them.
    pub fn to_move_list(&self, node: NodeId) -> String {
        let path = self.path_to(node);
        let before = path.iter().rev().find_map(|&node| self[node].position().to_move());
        let words = line::tokens(self, &path).into_iter().map(|token| match token {
            Token::Resign(loser) if loser == before => Token::Resign(None).as_word(),
            Token::Forfeit(loser) if loser == before => Token::Forfeit(None).as_word(),
            _ => token.as_word(),
        });
        words.fold(format!("{0}x{0}", self.size()), |list, word| list + " " + &word)
    }

    /// A list that PlayHex reads too, such as `9x9, c2 :s e5`. It finds a size only before a comma,
    /// and then takes HexWorld's codes for the moves that are not stones.
    #[doc(hidden)]
    pub fn to_portable_list(&self, node: NodeId) -> String {
        let record = self.with_pieces_swapped();
        let codes = line::tokens(&record, &record.path_to(node)).into_iter().map(Token::as_code);
        codes.fold(format!("{0}x{0},", self.size()), |list, code| list + " " + &code)
    }
}

pub(super) fn read(text: &str) -> Result<Import, RecordError> {
    let text = text.trim_start_matches(is_separator);
    if text.is_empty() {
        return Err(RecordError::Empty);
    }
    let (size, moves) = split_size(text).unzip();
    let import = Import::start(size.unwrap_or(USUAL_SIZE))?;
    let line = read_moves(moves.unwrap_or(text))?;
    line.play(import, line.len()).map_err(|error| match error {
        RecordError::IllegalMove { number, cause: RuleError::OffBoard(cell) }
            if size.is_none() && cell.column().max(cell.row()) < *Board::SIZES.end() =>
        {
            RecordError::SizeNeeded { number, cell }
        }
        other => other,
    })
}

fn is_separator(c: char) -> bool {
    is_blank(c) || ",;.!?|/*-–—•\"'“”‘’`[]".contains(c)
}

fn split_digits(text: &str) -> (&str, &str) {
    split_while(text, |c| c.is_ascii_digit())
}

/// Splits off a leading `13x13`, `size 13` or the like.
fn split_size(text: &str) -> Option<(&str, &str)> {
    let is_joint = |c| is_blank(c) || c == ':' || c == '=';
    let labelled = ["board-size", "size", "board"].iter().find_map(|word| strip_word(text, word));
    let start = labelled.map_or(text, |rest| rest.trim_start_matches(is_joint));
    let (columns, after_columns) = split_digits(start);
    let rows = after_columns.trim_start_matches(' ').strip_prefix(['x', 'X', '×']);
    let rows = rows.map(|rest| split_digits(rest.trim_start_matches(' ')));
    let rest = match rows {
        Some((rows, rest)) if !rows.is_empty() => rest,
        // A number alone is a size unless it could be the first move's number.
        _ if labelled.is_some() || (columns != "1" && after_columns.starts_with(is_blank)) => {
            after_columns
        }
        _ => return None,
    };
    let size = &start[..start.len() - rest.len()];
    (!columns.is_empty()).then(|| (size, rest.trim_start_matches(is_joint)))
}

fn read_moves(text: &str) -> Result<Line, RecordError> {
    let mut line = Line::default();
    let mut last_number = 0_u32;
    let mut rest = text.trim_start_matches(is_separator);
    let mut word = first_word(rest);
    while !rest.is_empty() {
        let (digits, after) = split_digits(rest);
        let after = if digits.is_empty() {
            line.take(rest, word)?
        } else {
            // An unmarked number out of sequence is more likely a cell that has lost its letter.
            let number = digits.parse().unwrap_or_default();
            let in_sequence =
                number == last_number.saturating_add(1) && (number > 1 || line.len() == 0);
            let unmarked = (in_sequence && after.starts_with(is_separator)).then_some(after);
            last_number = number;
            after.strip_prefix(['.', ')', ':']).or(unmarked).ok_or_else(|| line.unreadable(word))?
        };
        rest = after.trim_start_matches(is_separator);
        if rest.len() < after.len() {
            word = first_word(rest);
        }
    }
    Ok(line)
}

fn first_word(text: &str) -> &str {
    split_while(text, |c| !is_separator(c)).0
}
