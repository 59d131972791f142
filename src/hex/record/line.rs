//! One line of moves whose colours go without saying, as links and move lists write it.

use super::error::excerpt;
use super::syntax::split_while;
use super::{Import, MAX_NODES, NodeId, Notice, Record, RecordError};
use crate::hex::{Cell, Color, Move, Position};

/// A move by whoever has the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Stone(Cell),
    SwapSides,
    SwapPieces,
    BareSwap,
    Pass,
    /// Names the loser, unless that is the side to move.
    Resign(Option<Color>),
    Forfeit(Option<Color>),
}

/// HexWorld's codes. Here case matters.
const CODES: [(&str, Token); 7] = [
    (":S", Token::SwapSides),
    (":s", Token::SwapPieces),
    (":p", Token::Pass),
    (":rb", Token::Resign(Some(Color::Red))),
    (":rw", Token::Resign(Some(Color::Blue))),
    (":fb", Token::Forfeit(Some(Color::Red))),
    (":fw", Token::Forfeit(Some(Color::Blue))),
];

/// A word comes before any word that it begins with. A hyphen stands for any joint, or none.
const WORDS: [(&str, Token); 10] = [
    ("swap-sides", Token::SwapSides),
    ("swap-pieces", Token::SwapPieces),
    ("swap", Token::BareSwap),
    ("pass", Token::Pass),
    ("resign", Token::Resign(None)),
    ("forfeit", Token::Forfeit(None)),
    ("red-resigns", Token::Resign(Some(Color::Red))),
    ("blue-resigns", Token::Resign(Some(Color::Blue))),
    ("red-forfeits", Token::Forfeit(Some(Color::Red))),
    ("blue-forfeits", Token::Forfeit(Some(Color::Blue))),
];

impl Token {
    /// Reads the move that a text begins with, and returns it with the rest.
    pub fn split(text: &str) -> Option<(Self, &str)> {
        let word = WORDS.iter().find_map(|&(word, token)| Some((token, strip_word(text, word)?)));
        let code =
            || CODES.iter().find_map(|&(code, token)| Some((token, text.strip_prefix(code)?)));
        let stone = || {
            let (_, rest) = split_while(text.get(1..)?, |c| c.is_ascii_digit());
            Some((Self::Stone(text[..text.len() - rest.len()].parse().ok()?), rest))
        };
        word.or_else(code).or_else(stone)
    }

    pub fn as_code(self) -> String {
        self.spelled(&CODES)
    }

    pub fn as_word(self) -> String {
        self.spelled(&WORDS)
    }

    fn spelled(self, names: &[(&str, Self)]) -> String {
        match self {
            Self::Stone(cell) => cell.to_string(),
            _ => names.iter().filter(|&&(_, token)| token == self).map(|&(name, _)| name).collect(),
        }
    }

    pub fn played_by(self, turn: Color) -> Move {
        match self {
            Self::Stone(cell) => Move::Place(turn, cell),
            Self::SwapSides | Self::BareSwap => Move::SwapSides,
            Self::SwapPieces => Move::SwapPieces,
            Self::Pass => Move::Pass(turn),
            Self::Resign(loser) => Move::Resign(loser.unwrap_or(turn)),
            Self::Forfeit(loser) => Move::Forfeit(loser.unwrap_or(turn)),
        }
    }
}

/// The text after a word that it begins with in either case.
pub(super) fn strip_word<'a>(mut text: &'a str, word: &str) -> Option<&'a str> {
    for (index, part) in word.split('-').enumerate() {
        if index > 0 {
            text = text.trim_start_matches([' ', '_', '-', '\u{2011}', '–']);
        }
        let (head, rest) = text.split_at_checked(part.len())?;
        text = head.eq_ignore_ascii_case(part).then_some(rest)?;
    }
    Some(text)
}

/// Moves in the order they were read.
#[derive(Default)]
pub(super) struct Line(Vec<Token>);

impl Line {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Takes the move that `text` begins with and returns the rest; `word` is quoted on failure.
    pub fn take<'a>(&mut self, text: &'a str, word: &str) -> Result<&'a str, RecordError> {
        let (token, rest) = Token::split(text).ok_or_else(|| self.unreadable(word))?;
        self.0.push(token);
        if self.len() < MAX_NODES { Ok(rest) } else { Err(RecordError::TooManyNodes) }
    }

    pub fn unreadable(&self, word: &str) -> RecordError {
        RecordError::UnreadableMove { number: self.len() + 1, text: excerpt(word) }
    }

    /// Plays the moves, and leaves the cursor after the first `cursor` of them.
    pub fn play(&self, mut import: Import, cursor: usize) -> Result<Import, RecordError> {
        let mut node = Record::ROOT;
        for (index, &token) in self.0.iter().enumerate() {
            let turn = import.record[node].position().to_move().unwrap_or(Color::Red);
            node = import.add(node, token.played_by(turn))?.unwrap_or(node);
            if token == Token::BareSwap {
                import.note(Notice::SwapReadAsSides);
            }
            if index < cursor {
                import.cursor = node;
            }
        }
        Ok(import)
    }
}

/// Turns a record's line into strictly alternating moves, adding passes where it must.
struct Alternating {
    tokens: Vec<Token>,
    turn: Color,
}

impl Alternating {
    const START: Self = Self { tokens: Vec::new(), turn: Color::Red };

    fn give_turn_to(&mut self, color: Color) {
        if self.turn != color {
            self.tokens.push(Token::Pass);
            self.turn = color;
        }
    }

    fn play(&mut self, color: Color, token: Token) {
        self.give_turn_to(color);
        self.tokens.push(token);
        self.turn = color.opponent();
    }

    /// Starts again, with moves that lead straight to a position.
    fn restart_at(&mut self, goal: &Position) {
        let start = Position::new(goal.board().size()).expect("a board has this size");
        *self =
            Self { tokens: leading_to(&start, goal), turn: goal.to_move().unwrap_or(Color::Red) };
    }
}

/// The stones that `start` lacks of `goal`, with the passes that make them alternate.
pub(super) fn leading_to(start: &Position, goal: &Position) -> Vec<Token> {
    let mut line = Alternating { tokens: Vec::new(), turn: start.to_move().unwrap_or(Color::Red) };
    let is_missing = |&cell: &Cell| start.board().get(cell).is_none();
    let mut stones = [line.turn, line.turn.opponent()]
        .map(|color| (color, goal.board().stones(color).filter(is_missing).peekable()));
    while stones.iter_mut().any(|(_, cells)| cells.peek().is_some()) {
        for (color, cells) in &mut stones {
            cells.next().into_iter().for_each(|cell| line.play(*color, Token::Stone(cell)));
        }
    }
    goal.to_move().into_iter().for_each(|color| line.give_turn_to(color));
    line.tokens
}

/// The moves that lead along some nodes from the root.
pub(super) fn tokens(record: &Record, nodes: &[NodeId]) -> Vec<Token> {
    let mut line = Alternating::START;
    for node in nodes.iter().map(|&node| &record[node]) {
        // After Red's pass a swap would be move 3, which no reader allows.
        let opened_by_blue = line.tokens.len() > 1;
        match node.step() {
            Some(&Move::Place(color, cell)) => line.play(color, Token::Stone(cell)),
            Some(&Move::Pass(color)) => line.play(color, Token::Pass),
            Some(&Move::Resign(color)) => line.tokens.push(Token::Resign(Some(color))),
            Some(&Move::Forfeit(color)) => line.tokens.push(Token::Forfeit(Some(color))),
            Some(Move::Setup { .. }) => line.restart_at(node.position()),
            Some(Move::SwapSides) if opened_by_blue => {}
            Some(Move::SwapPieces) if opened_by_blue => line.restart_at(node.position()),
            Some(Move::SwapSides) => line.tokens.push(Token::SwapSides),
            Some(Move::SwapPieces) => line.play(Color::Blue, Token::SwapPieces),
            None => {}
        }
    }
    line.tokens
}
