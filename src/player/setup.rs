//! The choices for a new game.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Contest, Name, Pace, Play, Player, Players, Terms, handicap};
use crate::hex::engine::Level;
use crate::hex::{Board, Position, RuleError, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub size: u8,
    pub swap_rule: bool,
}

impl Default for Rules {
    /// A first game is short, and has one rule fewer.
    fn default() -> Self {
        Self { size: 7, swap_rule: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// The CPU, as strong as the player's rating.
    MyLevel,
    Level(Level),
    /// A second person at this device.
    Here,
    /// A friend, by link.
    Elsewhere,
}

impl Opponent {
    pub const fn is_cpu(self) -> bool {
        matches!(self, Self::MyLevel | Self::Level(_))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub opponent: Opponent,
    /// The seat of the person choosing; `None` leaves it to chance.
    pub seat: Option<Seat>,
    /// Stones for whoever moves first.
    pub handicap: u8,
    pub pace: Option<Pace>,
    /// Whether two people at this device may have hints, undo and connections.
    pub help: bool,
    /// Against the CPU.
    pub coached: bool,
    pub own_name: Name,
    /// The second person's, at this device.
    pub other_name: Name,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            opponent: Opponent::MyLevel,
            seat: Some(Seat::First),
            handicap: 0,
            pace: None,
            help: true,
            coached: false,
            own_name: Name::default(),
            other_name: Name::default(),
        }
    }
}

impl Setup {
    /// The sizes on offer. Smaller boards occur only in records.
    pub const SIZES: RangeInclusive<u8> = 5..=*Board::SIZES.end();

    pub fn allows_cpu(&self) -> bool {
        Board::ENGINE_SIZES.contains(&self.rules.size)
    }

    /// The opponent that applies. On a board too large for the CPU, a person takes its place.
    pub fn rival(&self) -> Opponent {
        if self.opponent.is_cpu() && !self.allows_cpu() { Opponent::Here } else { self.opponent }
    }

    /// The handicap that applies. A game by link has none.
    pub fn stones(&self) -> u8 {
        if self.opponent == Opponent::Elsewhere { 0 } else { self.handicap }
    }

    pub fn start(&self) -> Result<Position, RuleError> {
        let lead_in = handicap::lead_in(self.rules.size, self.stones());
        lead_in.iter().try_fold(Position::new(self.rules.size)?, Position::after)
    }

    /// The game, less the choices that its opponent rules out.
    pub fn contest(&self, play: &Play, seed: u64) -> Result<Contest, RuleError> {
        let Rules { size, swap_rule } = self.rules;
        let (own, nobody) = (self.own_name.clone(), Name::default);
        let (opponent, mut names) = match self.rival() {
            Opponent::MyLevel => (Player::Cpu(play.fitting(size)), [nobody(), nobody()]),
            Opponent::Level(level) => (Player::Cpu(level.into()), [nobody(), nobody()]),
            Opponent::Here => (Player::Here, [own, self.other_name.clone()]),
            Opponent::Elsewhere => (Player::Elsewhere, [own, nobody()]),
        };
        let lead_in = handicap::lead_in(size, self.stones());
        let drawn = if seed.is_multiple_of(2) { Seat::First } else { Seat::Second };
        let seat = match self.seat {
            Some(seat) if opponent != Player::Here => seat,
            None if opponent != Player::Here && lead_in.is_empty() => drawn,
            _ => Seat::First,
        };
        let mut players = Players([Player::Here, opponent]);
        if seat == Seat::Second {
            players.0.reverse();
            names.reverse();
        }
        let contest = Contest::new(size, swap_rule && lead_in.is_empty(), players, lead_in)?;
        let terms = Terms {
            site: String::new(),
            names,
            host: seat,
            earlier_wins: [0; 2],
            fitted: self.rival() == Opponent::MyLevel,
            no_help: opponent == Player::Here && !self.help,
            coached: self.rival().is_cpu() && self.coached,
        };
        Ok(contest.on_terms(terms).timed(self.pace.filter(|_| opponent != Player::Elsewhere)))
    }
}
