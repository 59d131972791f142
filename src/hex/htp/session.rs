//! The commands, and the game that they act on.

use std::io::{self, Read};

use super::Player;
use super::clocks::Clocks;
use super::text::{self, Fallible, diagram, no_words, parse_color, words};
use super::views::{self, VIEWS, View};
use crate::hex::record::{self, Record};
use crate::hex::{Board, Color, Move, Position, RuleError};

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
    ("reg_genmove", Session::reg_genmove),
    ("showboard", |session, arguments| fixed(arguments, &diagram(session.position.board()))),
    ("solve", Session::solve),
    ("time_left", |session, arguments| session.clocks.time_left(arguments)),
    ("time_settings", |session, arguments| session.clocks.time_settings(arguments)),
    ("undo", Session::undo),
    ("version", |_, arguments| fixed(arguments, env!("CARGO_PKG_VERSION"))),
];

/// What the controller means by a swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// `swap-sides` leaves the board alone, and `swap-pieces` mirrors the stone.
    Standard,
    /// The only swap leaves the board alone, but is called `swap-pieces`.
    MoHex,
}

/// One conversation. A refused command changes nothing.
pub struct Session {
    player: Player,
    open: Opener,
    position: Position,
    earlier: Vec<Position>,
    clocks: Clocks,
    dialect: Dialect,
    in_hexgui: bool,
    /// Whether the latest move was the engine's.
    moved_last: bool,
    has_quit: bool,
}

impl Session {
    pub fn new(player: Player, dialect: Dialect, open: Opener) -> Self {
        let position = Position::new(STARTING_SIZE).expect("the starting size is supported");
        Self {
            player,
            open,
            position,
            earlier: Vec::new(),
            clocks: Clocks::default(),
            dialect,
            in_hexgui: false,
            moved_last: false,
            has_quit: false,
        }
    }

    pub(super) const fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub(super) fn execute(&mut self, name: &str, arguments: &str) -> Reply {
        if let Some(view) = view(name) {
            let (board, to_move) = self.open_position(arguments)?;
            return Ok((view.draw)(&mut self.player, &board, to_move));
        }
        handler(name).ok_or("unknown command")?(self, arguments)
    }

    /// Selinger's HexGui never says that sides were swapped, nor that this was taken back.
    fn swaps_go_unreported(&self) -> bool {
        self.in_hexgui && self.dialect == Dialect::Standard
    }

    fn quit(&mut self, arguments: &str) -> Reply {
        no_words(arguments)?;
        self.has_quit = true;
        Ok(String::new())
    }

    fn greet_hexgui(&mut self, arguments: &str) -> Reply {
        no_words(arguments)?;
        self.in_hexgui = true;
        Ok(views::menu())
    }

    fn boardsize(&mut self, arguments: &str) -> Reply {
        let sides: Result<Vec<usize>, _> = arguments.split_whitespace().map(str::parse).collect();
        match *sides.unwrap_or_default() {
            [width, height] if width != height => Err("the board must be square".into()),
            [size] | [size, _] => {
                self.start(u8::try_from(size).map_err(|_| RuleError::TooLargeForEngine(size))?)
            }
            _ => Err("expected a size, such as 11".into()),
        }
    }

    fn clear_board(&mut self, arguments: &str) -> Reply {
        no_words(arguments)?;
        self.start(self.position.board().size())
    }

    fn start(&mut self, size: u8) -> Reply {
        let position = Position::new(size).ok().filter(|start| start.board().suits_engine());
        self.position = position.ok_or(RuleError::TooLargeForEngine(size.into()))?;
        self.earlier.clear();
        self.clocks.restart();
        Ok(String::new())
    }

    fn play(&mut self, arguments: &str) -> Reply {
        let [color, name] = words(arguments, "a colour and a move, such as black f6")?;
        let color = parse_color(color)?;
        let name = name.to_lowercase();
        // Of the two HexGuis, only Hayward's ever sends this.
        let is_hayward = self.in_hexgui && name == "swap-pieces";
        let dialect = if is_hayward { Dialect::MoHex } else { self.dialect };
        let step = match name.as_str() {
            "swap" | "swap-sides" => Move::SwapSides,
            "swap-pieces" if dialect == Dialect::MoHex => Move::SwapSides,
            "swap-pieces" => Move::SwapPieces,
            "resign" => Move::Resign(color),
            "pass" => return Err("Hex has no passing".into()),
            _ => Move::Place(color, name.parse()?),
        };
        let is_swap = matches!(step, Move::SwapSides | Move::SwapPieces);
        if is_swap && self.position.to_move() != Some(color) {
            return Err(RuleError::MisplacedSwap.into());
        }
        // Checked first, since a refused swap must not change the dialect.
        if is_swap {
            self.position.after(&step)?;
        }
        self.dialect = dialect;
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
        if !(self.swaps_go_unreported() && *step == Move::SwapSides) {
            self.earlier.push(self.position);
        }
        self.move_to(next);
        Ok(())
    }

    fn move_to(&mut self, position: Position) {
        if position.seat_of(Color::Red) != self.position.seat_of(Color::Red) {
            self.clocks.swap_sides();
        }
        (self.position, self.moved_last) = (position, false);
    }

    /// The position with `color` to move, since the protocol does not enforce turns.
    fn turned_to(&self, color: Color) -> Result<Position, RuleError> {
        if self.position.to_move() == Some(color) {
            return Ok(self.position);
        }
        self.position.after(&Move::Setup { cells: Vec::new(), to_move: color })
    }

    fn genmove(&mut self, arguments: &str) -> Reply {
        let step = self.choose(arguments, true)?;
        if let Some(step) = &step {
            self.apply(step)?;
            self.moved_last = true;
        }
        Ok(self.name_of(step))
    }

    fn reg_genmove(&mut self, arguments: &str) -> Reply {
        self.choose(arguments, false).map(|step| self.name_of(step))
    }

    /// The engine's move for the colour named; `None` if the game is over.
    fn choose(&mut self, arguments: &str, on_the_clock: bool) -> Fallible<Option<Move>> {
        let [color] = words(arguments, "a colour")?;
        let color = parse_color(color)?;
        let position = self.turned_to(color)?;
        // Black opens, so a lone white stone is one that has been swapped already. So is the
        // engine's own stone, if it is asked to answer it by a controller that reports no swaps.
        let may_swap = color == Color::Blue && !(self.moved_last && self.swaps_go_unreported());
        let mut copy = *self.clocks.of(color);
        let clock = if on_the_clock { self.clocks.of(color) } else { &mut copy };
        Ok(self.player.choose(&position, may_swap, clock))
    }

    fn name_of(&self, step: Option<Move>) -> String {
        match (step, self.dialect) {
            (None, _) => "resign".to_owned(),
            (Some(Move::Place(_, cell)), _) => cell.to_string(),
            (Some(_), Dialect::Standard) => "swap-sides".to_owned(),
            (Some(_), Dialect::MoHex) => "swap-pieces".to_owned(),
        }
    }

    fn analyze(&mut self, arguments: &str) -> Reply {
        let (board, to_move) = self.open_position(arguments)?;
        Ok(text::analysis(&self.player.analyze(&board, to_move)))
    }

    /// The board, provided that nobody has won on it, and the colour to move.
    fn open_position(&self, arguments: &str) -> Fallible<(Board, Color)> {
        let (board, to_move) = (*self.position.board(), self.mover(arguments)?);
        board.winner().map_or(Ok((board, to_move)), |_| Err(RuleError::GameOver.into()))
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
        if let Some(position) = self.earlier.pop() {
            self.move_to(position);
        }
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

fn view(name: &str) -> Option<&'static View> {
    VIEWS.iter().find(|view| view.command.eq_ignore_ascii_case(name))
}

fn known_command(_: &mut Session, arguments: &str) -> Reply {
    let [name] = words(arguments, "a command's name")?;
    Ok((handler(name).is_some() || view(name).is_some()).to_string())
}

fn list_commands(_: &mut Session, arguments: &str) -> Reply {
    let names = COMMANDS.iter().map(|command| command.0).chain(VIEWS.iter().map(|v| v.command));
    fixed(arguments, &names.collect::<Vec<_>>().join("\n"))
}

/// The reply to a command that takes no arguments and changes nothing.
fn fixed(arguments: &str, reply: &str) -> Reply {
    no_words(arguments).map(|()| reply.to_owned())
}
