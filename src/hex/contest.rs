//! A game as the app hosts it: who plays, what help they had, and the running score.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::engine::Level;
use super::{Board, Color, Game, Move, Position, RuleError, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Players {
    VersusCpu {
        level: Level,
        human: Seat,
    },
    /// Two people at one device.
    TwoPeople,
}

/// The choices for a new game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub size: u8,
    pub swap_rule: bool,
    /// `None` is a second person.
    pub level: Option<Level>,
    /// The person's seat against the CPU; `None` leaves it to chance.
    pub seat: Option<Seat>,
}

impl Setup {
    /// The sizes on offer. Smaller boards occur only in records.
    pub const SIZES: RangeInclusive<u8> = 5..=*Board::SIZES.end();
}

impl Default for Setup {
    fn default() -> Self {
        Self { size: 11, swap_rule: true, level: Some(Level::Easy), seat: Some(Seat::First) }
    }
}

impl Setup {
    pub fn begin(self, seed: u64) -> Result<Contest, RuleError> {
        let drawn = if seed.is_multiple_of(2) { Seat::First } else { Seat::Second };
        let human = self.seat.unwrap_or(drawn);
        let players =
            self.level.map_or(Players::TwoPeople, |level| Players::VersusCpu { level, human });
        Contest::new(self.size, self.swap_rule, players, Vec::new())
    }
}

/// The help that a player had in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Help {
    pub hints: u32,
    pub undos: u32,
    pub connections: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    pub players: Players,
    pub help: Help,
    /// Whether it has ended before: only a game's first result is counted.
    pub has_ended: bool,
    /// The moves that led to the starting position, when play began from a record.
    lead_in: Vec<Move>,
    game: Game,
}

impl Contest {
    /// A game that starts after `lead_in`, which may hold anything that a record can.
    pub fn new(
        size: u8,
        swap_rule: bool,
        players: Players,
        lead_in: Vec<Move>,
    ) -> Result<Self, RuleError> {
        let start = lead_in.iter().try_fold(Position::new(size)?, Position::after)?;
        start.to_move().ok_or(RuleError::GameOver)?;
        let game = Game::from_position(start, swap_rule);
        Ok(Self { players, help: Help::default(), has_ended: false, lead_in, game })
    }

    /// The same game again. From an empty board, the CPU and its opponent take turns to open.
    pub fn rematch(&self) -> Self {
        let players = match self.players {
            Players::VersusCpu { level, human } if self.lead_in.is_empty() => {
                Players::VersusCpu { level, human: human.opponent() }
            }
            players => players,
        };
        Self::new(self.game.board().size(), self.game.swap_rule(), players, self.lead_in.clone())
            .expect("this start was accepted before")
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub fn lead_in(&self) -> &[Move] {
        &self.lead_in
    }

    /// Every move from the empty board.
    pub fn all_moves(&self) -> impl DoubleEndedIterator<Item = &Move> {
        self.lead_in.iter().chain(self.game.moves())
    }

    /// Whether replacing this game would lose something.
    pub fn is_under_way(&self) -> bool {
        self.game.outcome().is_none() && self.can_undo()
    }

    /// The CPU's level, if it holds this colour.
    pub fn cpu_holding(&self, color: Color) -> Option<Level> {
        match self.players {
            Players::VersusCpu { level, human } => {
                (self.game.seat_of(color) != human).then_some(level)
            }
            Players::TwoPeople => None,
        }
    }

    /// The colour that a person may now play.
    pub fn human_to_move(&self) -> Option<Color> {
        self.game.to_move().filter(|&color| self.cpu_holding(color).is_none())
    }

    /// The colour that the Resign button gives up.
    pub fn resigner(&self) -> Option<Color> {
        let turn = self.game.to_move()?;
        Some(self.human_to_move().unwrap_or(turn.opponent()))
    }

    pub fn play(&mut self, step: Move) -> Result<(), RuleError> {
        self.game.play(step)
    }

    /// Whether a person has made a move that could be taken back.
    pub fn can_undo(&self) -> bool {
        match self.game.moves() {
            [] => false,
            [only] => self.is_by_a_person(only),
            // The seats take turns, even across a swap.
            _ => true,
        }
    }

    /// Takes back a person's last move, and the CPU's reply with it.
    pub fn undo(&mut self) {
        if !self.can_undo() {
            return;
        }
        if self.game.moves().last().is_some_and(|last| !self.is_by_a_person(last)) {
            self.game.undo();
        }
        self.game.undo();
        self.help.undos = self.help.undos.saturating_add(1);
    }

    fn is_by_a_person(&self, last_move: &Move) -> bool {
        let author = match *last_move {
            Move::Place(color, _) | Move::Resign(color) | Move::Forfeit(color) => color,
            // Whoever swapped now holds the first stone's colour, and waits.
            _ => self.game.to_move().map_or(Color::Red, Color::opponent),
        };
        self.cpu_holding(author).is_none()
    }
}

/// Results against one level on one size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: u32,
    /// Those of the wins that had no hint, undo or overlay.
    pub unaided_wins: u32,
    pub losses: u32,
}

/// The player's results against the CPU.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scoreboard(pub BTreeMap<(Level, u8), Score>);

impl Scoreboard {
    pub fn score(&self, level: Level, size: u8) -> Score {
        self.0.get(&(level, size)).copied().unwrap_or_default()
    }

    /// Counts a game against the CPU from an empty board, the first time that it ends.
    pub fn count(&mut self, contest: &mut Contest) {
        let Some(outcome) = contest.game.outcome() else { return };
        let ended_before = std::mem::replace(&mut contest.has_ended, true);
        let Players::VersusCpu { level, .. } = contest.players else { return };
        if ended_before || !contest.lead_in.is_empty() {
            return;
        }
        let won = contest.cpu_holding(outcome.winner).is_none();
        let unaided = won && contest.help == Help::default();
        let score = self.0.entry((level, contest.game.board().size())).or_default();
        score.wins = score.wins.saturating_add(won.into());
        score.unaided_wins = score.unaided_wins.saturating_add(unaided.into());
        score.losses = score.losses.saturating_add((!won).into());
    }
}
