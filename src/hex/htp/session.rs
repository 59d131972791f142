//! The commands, and the game that they act on.

use std::io::{self, Read};

use super::Player;
use super::text::{self, Fallible, diagram, no_words, parse_color, words};
use crate::hex::record::{self, Record};
use crate::hex::{Color, Move, Position, RuleError};

const STARTING_SIZE: u8 = 11;

/// Opens the file at a path.
pub type Opener = fn(&str) -> io::Result<Box<dyn Read>>;

type Reply = Fallible<String>;
type Handler = fn(&mut Session, &str) -> Reply;

const COMMANDS: &[(&str, Handler)] = &[
    ("analyze", Session::analyze),
    ("boardsize", Session::boardsize),
    ("clear_board", Session::clear_board),
    ("final_score", Session::final_score),
    ("genmove", Session::genmove),
    ("hexgui-analyze_commands", Session::greet_hexgui),
    ("known_command", known_command),
    ("list_commands", list_commands),
    ("loadsgf", Session::loadsgf),
    ("name", |_, arguments| fixed(arguments, "Sixfold")),
    ("play", Session::play),
    ("protocol_version", |_, arguments| fixed(arguments, "2")),
    ("quit", Session::quit),
    ("showboard", |session, arguments| fixed(arguments, &diagram(session.position.board()))),
    ("solve", Session::solve),
    ("undo", Session::undo),
    ("version", |_, arguments| fixed(arguments, env!("CARGO_PKG_VERSION"))),
];

/// One conversation. A refused command changes nothing.
pub struct Session {
    player: Player,
    open: Opener,
    position: Position,
    earlier: Vec<Position>,
    /// HexGui sends no `undo` when it steps back over `swap-sides`, so there it is not a move.
    in_hexgui: bool,
    has_quit: bool,
}

impl Session {
    pub fn new(player: Player, open: Opener) -> Self {
        let position = Position::new(STARTING_SIZE).expect("the starting size is supported");
        Self { player, open, position, earlier: Vec::new(), in_hexgui: false, has_quit: false }
    }

    pub(super) const fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub(super) fn execute(&mut self, name: &str, arguments: &str) -> Reply {
        handler(name).ok_or("unknown command")?(self, arguments)
    }

    fn quit(&mut self, arguments: &str) -> Reply {
        no_words(arguments)?;
        self.has_quit = true;
        Ok(String::new())
    }

    fn greet_hexgui(&mut self, arguments: &str) -> Reply {
        no_words(arguments)?;
        self.in_hexgui = true;
        Ok(String::new())
    }

    fn boardsize(&mut self, arguments: &str) -> Reply {
        let sides: Result<Vec<usize>, _> = arguments.split_whitespace().map(str::parse).collect();
        match *sides.unwrap_or_default() {
            [width, height] if width != height => Err("the board must be square".into()),
            [size] | [size, _] => {
                self.start(u8::try_from(size).map_err(|_| RuleError::UnsupportedSize(size))?)
            }
            _ => Err("expected a size, such as 11".into()),
        }
    }

    fn clear_board(&mut self, arguments: &str) -> Reply {
        no_words(arguments)?;
        self.start(self.position.board().size())
    }

    fn start(&mut self, size: u8) -> Reply {
        self.position = Position::new(size)?;
        self.earlier.clear();
        Ok(String::new())
    }

    fn play(&mut self, arguments: &str) -> Reply {
        let [color, name] = words(arguments, "a colour and a move, such as black f6")?;
        let color = parse_color(color)?;
        let step = match name.to_lowercase().as_str() {
            "swap" | "swap-sides" => Move::SwapSides,
            "swap-pieces" => Move::SwapPieces,
            "resign" => Move::Resign(color),
            "pass" => return Err("Hex has no passing".into()),
            _ => Move::Place(color, name.parse()?),
        };
        let is_swap = matches!(step, Move::SwapSides | Move::SwapPieces);
        if is_swap && self.position.to_move() != Some(color) {
            return Err(RuleError::MisplacedSwap.into());
        }
        self.apply(&step)?;
        Ok(String::new())
    }

    fn apply(&mut self, step: &Move) -> Fallible<()> {
        let next = match *step {
            // HexGui sends an edited board stone by stone, which may pass through a finished game.
            Move::Place(color, cell) if self.position.outcome().is_some() => {
                self.position.board().clone().place(cell, color)?;
                let cells = vec![(cell, Some(color))];
                self.position.after(&Move::Setup { cells, to_move: color.opponent() })?
            }
            _ => self.position.after(step)?,
        };
        if !(self.in_hexgui && *step == Move::SwapSides) {
            self.earlier.push(self.position);
        }
        self.position = next;
        Ok(())
    }

    /// The position with `color` to move, since the protocol does not enforce turns.
    fn turned_to(&self, color: Color) -> Result<Position, RuleError> {
        if self.position.to_move() == Some(color) {
            return Ok(self.position);
        }
        self.position.after(&Move::Setup { cells: Vec::new(), to_move: color })
    }

    fn genmove(&mut self, arguments: &str) -> Reply {
        let [color] = words(arguments, "a colour")?;
        let position = self.turned_to(parse_color(color)?)?;
        let Some(step) = self.player.choose(&position) else { return Ok("resign".to_owned()) };
        self.apply(&step)?;
        Ok(match step {
            Move::Place(_, cell) => cell.to_string(),
            _ => "swap-sides".to_owned(),
        })
    }

    fn analyze(&mut self, arguments: &str) -> Reply {
        let (board, to_move) = (self.position.board(), self.mover(arguments)?);
        if board.winner().is_some() {
            return Err(RuleError::GameOver.into());
        }
        Ok(text::analysis(&self.player.analyze(board, to_move)))
    }

    fn solve(&mut self, arguments: &str) -> Reply {
        let to_move = self.mover(arguments)?;
        Ok(text::solution(self.player.solve(self.position.board(), to_move), to_move))
    }

    /// The colour named, or else the one whose turn it is, or was when it lost.
    fn mover(&self, arguments: &str) -> Fallible<Color> {
        let loser = self.position.outcome().map(|outcome| outcome.winner.opponent());
        match self.position.to_move().or(loser) {
            Some(color) if arguments.is_empty() => Ok(color),
            _ => parse_color(arguments),
        }
    }

    /// As in GTP, a number after the file's name stops before that move.
    fn loadsgf(&mut self, arguments: &str) -> Reply {
        let numbered = arguments
            .rsplit_once(' ')
            .and_then(|(path, number)| Some((path, number.parse().ok()?)));
        let (path, stop_before) = numbered.unwrap_or((arguments, usize::MAX));
        let path = path.trim().trim_matches('"');
        if path.is_empty() || stop_before == 0 {
            return Err("expected a file, and optionally a move number from 1".into());
        }
        let mut bytes = Vec::new();
        // One byte over the limit is enough for the reader to refuse the file.
        (self.open)(path)
            .and_then(|file| file.take(record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| format!("cannot read {path}: {error}"))?;
        let record::Import { record, notices, .. } = record::read(bytes)?;
        let nodes = record.line_through(Record::ROOT).into_iter().map(|id| &record[id]);
        self.start(record.size())?;
        for step in
            nodes.take_while(|node| node.number() < stop_before).filter_map(|node| node.step())
        {
            self.apply(step)?;
        }
        Ok(notices.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))
    }

    /// Succeeds on an empty board too, as controllers written for MoHex expect.
    fn undo(&mut self, arguments: &str) -> Reply {
        no_words(arguments)?;
        self.position = self.earlier.pop().unwrap_or(self.position);
        Ok(String::new())
    }

    fn final_score(&mut self, arguments: &str) -> Reply {
        let score = match self.position.outcome().map(|outcome| outcome.winner) {
            Some(Color::Red) => "B+",
            Some(Color::Blue) => "W+",
            None => "cannot score",
        };
        fixed(arguments, score)
    }
}

fn handler(name: &str) -> Option<Handler> {
    COMMANDS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|command| command.1)
}

fn known_command(_: &mut Session, arguments: &str) -> Reply {
    let [name] = words(arguments, "a command's name")?;
    Ok(handler(name).is_some().to_string())
}

fn list_commands(_: &mut Session, arguments: &str) -> Reply {
    fixed(arguments, &COMMANDS.iter().map(|command| command.0).collect::<Vec<_>>().join("\n"))
}

/// The reply to a command that takes no arguments and changes nothing.
fn fixed(arguments: &str, reply: &str) -> Reply {
    no_words(arguments).map(|()| reply.to_owned())
}
