//! A game of Hex between two players, and the one door through which it changes.

use std::ops::Index;

use crate::hex::engine::Level;
use crate::hex::{Cell, Color, Game, Move, Outcome, Position, RuleError, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// A person at this device.
    Here,
    /// A person whose moves arrive from another device.
    Elsewhere,
    Cpu(Level),
}

/// Who opens and who answers. Index it by [`Seat`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Players(pub [Player; 2]);

impl Players {
    pub const BOTH_HERE: Self = Self([Player::Here; 2]);

    /// The person at this device, in `seat`, and the CPU.
    pub const fn against(level: Level, seat: Seat) -> Self {
        match seat {
            Seat::First => Self([Player::Here, Player::Cpu(level)]),
            Seat::Second => Self([Player::Cpu(level), Player::Here]),
        }
    }

    /// The seat of the person at this device; the first, if they both are.
    pub(crate) fn near_seat(self) -> Seat {
        if self[Seat::First] == Player::Here { Seat::First } else { Seat::Second }
    }

    /// Whom the person in [`Self::near_seat`] plays.
    pub fn opponent(self) -> Player {
        self[self.near_seat().opponent()]
    }
}

impl Index<Seat> for Players {
    type Output = Player;

    fn index(&self, seat: Seat) -> &Player {
        &self.0[seat as usize]
    }
}

/// The help that was had in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Help {
    pub hints: u32,
    pub undos: u32,
    pub connections: bool,
}

/// What a player can do in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Place(Cell),
    Swap,
    Resign,
    /// Lose by default, as on time.
    Forfeit,
    /// Take back a person's last move, and the CPU's reply with it.
    Undo,
    TakeHint,
    SeeConnections,
}

/// What came of an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Placed(Color, Cell),
    Swapped,
    /// This colour resigned or forfeited.
    Conceded(Color),
    TakenBack,
    Helped,
    /// Undo can reopen a game, so it may end more than once.
    Ended {
        outcome: Outcome,
        first_time: bool,
    },
    /// The game that ended did not fit in the library.
    NotKept,
}

/// Why an action changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoSuchGame,
    NotYourTurn,
    NothingToUndo,
    Illegal(RuleError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    players: Players,
    /// The moves that led to the starting position, when play began from a record.
    lead_in: Vec<Move>,
    game: Game,
    help: Help,
    has_ended: bool,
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
        let has_cpu = players.0.iter().any(|player| matches!(player, Player::Cpu(_)));
        if has_cpu && !start.board().suits_engine() {
            return Err(RuleError::TooLargeForEngine(size.into()));
        }
        let game = Game::from_position(start, swap_rule);
        Ok(Self { players, lead_in, game, help: Help::default(), has_ended: false })
    }

    /// Takes up a game with a past: its moves are played by the rules.
    pub(crate) fn resumed(
        mut self,
        moves: Vec<Move>,
        help: Help,
        ended: bool,
    ) -> Result<Self, RuleError> {
        moves.into_iter().try_for_each(|step| self.game.play(step))?;
        Ok(Self { help, has_ended: ended || self.game.outcome().is_some(), ..self })
    }

    /// The same game again. From an empty board, the players take turns to open.
    pub(crate) fn rematch(&self) -> Self {
        let mut players = self.players;
        if self.lead_in.is_empty() {
            players.0.reverse();
        }
        Self::new(self.game.board().size(), self.game.swap_rule(), players, self.lead_in.clone())
            .expect("this start was accepted before")
    }

    /// Checks an action of the player in `seat`, applies it, and says what happened.
    pub fn act(&mut self, seat: Seat, action: Action) -> Result<Vec<Event>, Refusal> {
        let color = self.game.position().color_of(seat);
        let turn = self.game.to_move();
        let (step, event) = match action {
            Action::Undo => return self.undo(),
            _ if turn.is_none() => return Err(Refusal::Illegal(RuleError::GameOver)),
            Action::Resign => (Move::Resign(color), Event::Conceded(color)),
            Action::Forfeit => (Move::Forfeit(color), Event::Conceded(color)),
            Action::SeeConnections | Action::TakeHint if !self.game.board().suits_engine() => {
                let size = self.game.board().size().into();
                return Err(Refusal::Illegal(RuleError::TooLargeForEngine(size)));
            }
            Action::SeeConnections => {
                self.help.connections = true;
                return Ok(vec![Event::Helped]);
            }
            _ if turn != Some(color) => return Err(Refusal::NotYourTurn),
            Action::TakeHint => {
                self.help.hints = self.help.hints.saturating_add(1);
                return Ok(vec![Event::Helped]);
            }
            Action::Place(cell) => (Move::Place(color, cell), Event::Placed(color, cell)),
            Action::Swap => (Move::SwapSides, Event::Swapped),
        };
        self.game.play(step).map_err(Refusal::Illegal)?;
        let ended = self.game.outcome().map(|outcome| Event::Ended {
            outcome,
            first_time: !std::mem::replace(&mut self.has_ended, true),
        });
        Ok([event].into_iter().chain(ended).collect())
    }

    pub const fn players(&self) -> Players {
        self.players
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn help(&self) -> Help {
        self.help
    }

    /// Whether it has ended, now or before an undo.
    pub const fn has_ended(&self) -> bool {
        self.has_ended
    }

    pub fn lead_in(&self) -> &[Move] {
        &self.lead_in
    }

    /// Every move from the empty board.
    pub(crate) fn all_moves(&self) -> impl DoubleEndedIterator<Item = &Move> {
        self.lead_in.iter().chain(self.game.moves())
    }

    pub(crate) fn holder(&self, color: Color) -> Player {
        self.players[self.game.seat_of(color)]
    }

    /// The colour that a person at this device may now play.
    pub fn turn_here(&self) -> Option<Color> {
        self.game.to_move().filter(|&color| self.holder(color) == Player::Here)
    }

    /// The seat for which this device's controls act.
    pub(crate) fn seat_here(&self) -> Seat {
        self.turn_here().map_or(self.players.near_seat(), |color| self.game.seat_of(color))
    }

    /// Whether giving this game up for another would lose something.
    pub(crate) fn is_under_way(&self) -> bool {
        self.game.outcome().is_none() && self.has_a_persons_move()
    }

    /// A move that a person elsewhere has seen cannot be taken back.
    pub(crate) fn can_undo(&self) -> bool {
        self.has_a_persons_move() && self.players.opponent() != Player::Elsewhere
    }

    fn undo(&mut self) -> Result<Vec<Event>, Refusal> {
        if !self.can_undo() {
            return Err(Refusal::NothingToUndo);
        }
        if self.cpu_moved_last() {
            self.game.undo();
        }
        self.game.undo();
        self.help.undos = self.help.undos.saturating_add(1);
        Ok(vec![Event::TakenBack])
    }

    fn has_a_persons_move(&self) -> bool {
        // The seats take turns, even across a swap.
        self.game.moves().len() > usize::from(self.cpu_moved_last())
    }

    fn cpu_moved_last(&self) -> bool {
        let author = match self.game.moves().last() {
            None => return false,
            Some(&(Move::Place(color, _) | Move::Resign(color) | Move::Forfeit(color))) => color,
            // Whoever swapped now holds the first stone's colour, and waits.
            Some(_) => self.game.to_move().map_or(Color::Red, Color::opponent),
        };
        matches!(self.holder(author), Player::Cpu(_))
    }
}
