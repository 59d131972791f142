//! The stored form of the `hex` section. A game is kept as its moves, and replayed on loading.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::hex::contest::{self, Contest, Players, Scoreboard};
use crate::hex::engine::Level;
use crate::hex::{Board, Cell, Color, Move, Seat};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Stored {
    pub game: Option<Game>,
    pub setup: Option<Setup>,
    pub scores: Vec<Score>,
    pub show_connections: bool,
    /// How many exercises are done in each lesson, by its id.
    pub lessons: BTreeMap<String, usize>,
}

/// The choices last made for a new game.
#[derive(Serialize, Deserialize)]
pub struct Setup {
    size: u8,
    swap_rule: bool,
    /// `None` is a second person.
    level: Option<String>,
    /// `None` leaves it to chance.
    human_opens: Option<bool>,
}

impl Setup {
    pub fn store(setup: contest::Setup) -> Self {
        Self {
            size: setup.size,
            swap_rule: setup.swap_rule,
            level: setup.level.map(|level| level.to_string()),
            human_opens: setup.seat.map(|seat| seat == Seat::First),
        }
    }

    pub fn restore(self) -> Result<contest::Setup, String> {
        Ok(contest::Setup {
            size: Board::new(self.size).map_err(text)?.size(),
            swap_rule: self.swap_rule,
            level: self.level.as_deref().map(level).transpose()?,
            seat: self.human_opens.map(seat),
        })
    }
}

#[derive(Serialize, Deserialize)]
pub struct Game {
    size: u8,
    swap_rule: bool,
    /// `None` is a game between two people.
    cpu: Option<Cpu>,
    lead_in: Vec<Step>,
    moves: Vec<Step>,
    hints: u32,
    undos: u32,
    saw_connections: bool,
    has_ended: bool,
}

#[derive(Serialize, Deserialize)]
struct Cpu {
    level: String,
    human_opens: bool,
}

impl Game {
    pub fn store(contest: &Contest) -> Self {
        let game = contest.game();
        let cpu = match contest.players {
            Players::VersusCpu { level, human } => {
                Some(Cpu { level: level.to_string(), human_opens: human == Seat::First })
            }
            Players::TwoPeople => None,
        };
        Self {
            size: game.board().size(),
            swap_rule: game.swap_rule(),
            cpu,
            lead_in: contest.lead_in().iter().map(Step::store).collect(),
            moves: game.moves().iter().map(Step::store).collect(),
            hints: contest.help.hints,
            undos: contest.help.undos,
            saw_connections: contest.help.connections,
            has_ended: contest.has_ended,
        }
    }

    pub fn restore(self) -> Result<Contest, String> {
        let players = match self.cpu {
            Some(cpu) => {
                Players::VersusCpu { level: level(&cpu.level)?, human: seat(cpu.human_opens) }
            }
            None => Players::TwoPeople,
        };
        let lead_in = self.lead_in.into_iter().map(Step::restore).collect::<Result<_, _>>()?;
        let mut contest =
            Contest::new(self.size, self.swap_rule, players, lead_in).map_err(text)?;
        for step in self.moves {
            contest.play(step.restore()?).map_err(text)?;
        }
        contest.help = contest::Help {
            hints: self.hints,
            undos: self.undos,
            connections: self.saw_connections,
        };
        contest.has_ended = self.has_ended;
        Ok(contest)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Step {
    Red(String),
    Blue(String),
    SwapSides,
    SwapPieces,
    Pass(Side),
    Resign(Side),
    Forfeit(Side),
    Setup { cells: Vec<(String, Option<Side>)>, to_move: Side },
}

impl Step {
    fn store(step: &Move) -> Self {
        match *step {
            Move::Place(Color::Red, cell) => Self::Red(cell.to_string()),
            Move::Place(Color::Blue, cell) => Self::Blue(cell.to_string()),
            Move::SwapSides => Self::SwapSides,
            Move::SwapPieces => Self::SwapPieces,
            Move::Pass(color) => Self::Pass(Side::store(color)),
            Move::Resign(color) => Self::Resign(Side::store(color)),
            Move::Forfeit(color) => Self::Forfeit(Side::store(color)),
            Move::Setup { ref cells, to_move } => Self::Setup {
                cells: cells
                    .iter()
                    .map(|(cell, stone)| (cell.to_string(), stone.map(Side::store)))
                    .collect(),
                to_move: Side::store(to_move),
            },
        }
    }

    fn restore(self) -> Result<Move, String> {
        let cell = |name: String| name.parse::<Cell>().map_err(text);
        Ok(match self {
            Self::Red(name) => Move::Place(Color::Red, cell(name)?),
            Self::Blue(name) => Move::Place(Color::Blue, cell(name)?),
            Self::SwapSides => Move::SwapSides,
            Self::SwapPieces => Move::SwapPieces,
            Self::Pass(side) => Move::Pass(side.restore()),
            Self::Resign(side) => Move::Resign(side.restore()),
            Self::Forfeit(side) => Move::Forfeit(side.restore()),
            Self::Setup { cells, to_move } => {
                let edit =
                    |(name, side): (_, Option<Side>)| Ok((cell(name)?, side.map(Side::restore)));
                let cells = cells.into_iter().map(edit).collect::<Result<_, String>>()?;
                Move::Setup { cells, to_move: to_move.restore() }
            }
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Side {
    Red,
    Blue,
}

impl Side {
    const fn store(color: Color) -> Self {
        match color {
            Color::Red => Self::Red,
            Color::Blue => Self::Blue,
        }
    }

    const fn restore(self) -> Color {
        match self {
            Self::Red => Color::Red,
            Self::Blue => Color::Blue,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Score {
    level: String,
    size: u8,
    wins: u32,
    unaided_wins: u32,
    losses: u32,
}

impl Score {
    pub fn store(scoreboard: &Scoreboard) -> Vec<Self> {
        let row =
            |(&(level, size), &contest::Score { wins, unaided_wins, losses }): (
                &(Level, u8),
                _,
            )| { Self { level: level.to_string(), size, wins, unaided_wins, losses } };
        scoreboard.0.iter().map(row).collect()
    }

    pub fn restore(rows: Vec<Self>) -> Result<Scoreboard, String> {
        let entry = |Self { level: name, size, wins, unaided_wins, losses }| {
            Ok(((level(&name)?, size), contest::Score { wins, unaided_wins, losses }))
        };
        rows.into_iter().map(entry).collect::<Result<_, String>>().map(Scoreboard)
    }
}

fn level(name: &str) -> Result<Level, String> {
    name.parse().map_err(text)
}

const fn seat(opens: bool) -> Seat {
    if opens { Seat::First } else { Seat::Second }
}

fn text(error: impl std::error::Error) -> String {
    error.to_string()
}
