//! The stored form of a game of Hex: its moves, which are replayed by the rules on loading.

use serde::{Deserialize, Serialize};

use super::diagnosis;
use crate::hex::engine::{Level, Strength};
use crate::hex::{Cell, Color, Move, Seat};
use crate::player::games::Listed;
use crate::player::rating::Change;
use crate::player::{Clocks, Contest, Help, Name, Player, Players, Terms};

#[derive(Serialize, Deserialize)]
pub struct Stored {
    order: u32,
    size: u8,
    swap_rule: bool,
    /// Who opens, and who answers.
    first: StoredPlayer,
    second: StoredPlayer,
    lead_in: Vec<Step>,
    moves: Vec<Step>,
    hints: u32,
    undos: u32,
    saw_connections: bool,
    #[serde(default)]
    had_coach: bool,
    has_ended: bool,
    #[serde(default)]
    terms: StoredTerms,
    clocks: Option<Clocks>,
    rated: Option<Change>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredTerms {
    names: [Name; 2],
    host_answers: bool,
    earlier_wins: [u32; 2],
    fitted: bool,
    no_help: bool,
    coached: bool,
    #[serde(skip_serializing_if = "String::is_empty")]
    site: String,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "kebab-case")]
enum StoredPlayer {
    Here,
    Elsewhere,
    Cpu {
        level: String,
    },
    /// The CPU between the named levels.
    Dialled {
        strength: u16,
    },
}

pub fn store(Listed { order, contest }: &Listed) -> Stored {
    let (game, help) = (contest.game(), contest.help());
    let [first, second] = contest.players().0.map(|player| match player {
        Player::Here => StoredPlayer::Here,
        Player::Elsewhere => StoredPlayer::Elsewhere,
        Player::Cpu(strength) => match contest.level() {
            Some(level) => StoredPlayer::Cpu { level: level.to_string() },
            None => StoredPlayer::Dialled { strength: strength.setting() },
        },
    });
    let Terms { names, host, earlier_wins, fitted, no_help, coached, site } = contest.terms.clone();
    let host_answers = host == Seat::Second;
    Stored {
        order: *order,
        size: game.board().size(),
        swap_rule: game.swap_rule(),
        first,
        second,
        lead_in: contest.lead_in().iter().map(Step::store).collect(),
        moves: game.moves().iter().map(Step::store).collect(),
        hints: help.hints,
        undos: help.undos,
        saw_connections: help.connections,
        had_coach: help.coach,
        has_ended: contest.has_ended(),
        terms: StoredTerms { names, host_answers, earlier_wins, fitted, no_help, coached, site },
        clocks: contest.clocks().cloned(),
        rated: contest.rated,
    }
}

pub(crate) fn restore(stored: Stored) -> Result<Listed, String> {
    let player = |player| match player {
        StoredPlayer::Here => Ok(Player::Here),
        StoredPlayer::Elsewhere => Ok(Player::Elsewhere),
        StoredPlayer::Cpu { level } => {
            level.parse().map(|level: Level| Player::Cpu(level.into())).map_err(diagnosis)
        }
        StoredPlayer::Dialled { strength } => {
            Strength::new(strength).map(Player::Cpu).ok_or(format!("no strength {strength}"))
        }
    };
    let steps = |steps: Vec<Step>| steps.into_iter().map(Step::restore).collect::<Result<_, _>>();
    let players = Players([player(stored.first)?, player(stored.second)?]);
    let (lead_in, moves) = (steps(stored.lead_in)?, steps(stored.moves)?);
    let help = Help {
        hints: stored.hints,
        undos: stored.undos,
        connections: stored.saw_connections,
        coach: stored.had_coach,
    };
    let contest = Contest::new(stored.size, stored.swap_rule, players, lead_in)
        .and_then(|contest| contest.resumed(moves, help, stored.has_ended));
    let contest = contest.map_err(diagnosis)?.with_clocks(stored.clocks);
    let mut contest = contest.ok_or("the clocks do not fit the moves")?;
    let StoredTerms { names, host_answers, earlier_wins, fitted, no_help, coached, site } =
        stored.terms;
    let host = if host_answers { Seat::Second } else { Seat::First };
    contest.terms = Terms { names, host, earlier_wins, fitted, no_help, coached, site };
    contest.rated = stored.rated;
    Ok(Listed { order: stored.order, contest })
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
        let cell = |name: String| name.parse::<Cell>().map_err(diagnosis);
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
