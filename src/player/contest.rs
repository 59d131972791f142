//! A game of Hex between two players, and the one door through which it changes.

mod action;
mod timing;

pub use action::{Action, Event, Refusal};

use super::rating::Change;
use super::{Clocks, Name, Player, Players, handicap};
use crate::hex::engine::{Level, Strength};
use crate::hex::{Color, Game, Move, Position, RuleError, Seat};

/// What was agreed besides the rules, and so carries over to a rematch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    /// By seat.
    pub names: [Name; 2],
    /// Of two people at this device, the one who is shown first.
    pub host: Seat,
    /// By seat, the wins in the games to which this is a rematch.
    pub earlier_wins: [u32; 2],
    /// Whether the CPU's strength was chosen to fit the player's rating.
    pub fitted: bool,
    pub no_help: bool,
    /// Whether the coach is on now.
    pub coached: bool,
    /// Where the page of a friend elsewhere is hosted, if that is known.
    pub site: String,
}

impl Default for Terms {
    fn default() -> Self {
        let (names, earlier_wins) = Default::default();
        Self {
            names,
            host: Seat::First,
            earlier_wins,
            fitted: false,
            no_help: false,
            coached: false,
            site: String::new(),
        }
    }
}

/// The help that was had in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Help {
    pub hints: u32,
    pub undos: u32,
    pub connections: bool,
    pub coach: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    players: Players,
    /// The moves that led to the starting position, when play began from a record.
    lead_in: Vec<Move>,
    /// Who moves first from there.
    opener: Seat,
    game: Game,
    help: Help,
    has_ended: bool,
    clocks: Option<Clocks>,
    pub(crate) terms: Terms,
    /// What its first result did to the player's rating.
    pub(crate) rated: Option<Change>,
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
        let opener = start.seat_of(start.to_move().ok_or(RuleError::GameOver)?);
        if matches!(players.opponent(), Player::Cpu(_)) && !start.board().suits_engine() {
            return Err(RuleError::TooLargeForEngine(size.into()));
        }
        let game = Game::from_position(start, swap_rule);
        let (help, terms) = Default::default();
        let (has_ended, clocks, rated) = (false, None, None);
        Ok(Self { players, lead_in, opener, game, help, has_ended, clocks, terms, rated })
    }

    /// With the names of the player who opens and of the one who answers.
    pub fn named(mut self, names: [Name; 2]) -> Self {
        self.terms.names = names;
        self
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
    pub fn rematch(&self) -> Self {
        let mut players = self.players;
        let mut terms = Terms { earlier_wins: self.wins(), ..self.terms.clone() };
        if self.lead_in.is_empty() {
            players.0.reverse();
            terms.names.reverse();
            terms.earlier_wins.reverse();
            terms.host = terms.host.opponent();
        }
        Self { players, terms, ..self.restarted(self.game.swap_rule()) }
    }

    /// This game before its first move.
    pub(super) fn restarted(&self, swap_rule: bool) -> Self {
        let start =
            Self::new(self.game.board().size(), swap_rule, self.players, self.lead_in.clone())
                .expect("this start was accepted before");
        start.on_terms(self.terms.clone()).timed(self.clocks().map(|clocks| clocks.pace))
    }

    pub(super) fn on_terms(self, terms: Terms) -> Self {
        Self { help: Help { coach: terms.coached, ..self.help }, terms, ..self }
    }

    /// Against the CPU at another strength.
    pub(super) fn against(self, strength: Strength) -> Self {
        Self { players: Players::against(strength, self.near_seat()), ..self }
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
            Action::SeeConnections | Action::TakeHint | Action::Coach(_)
                if !self.allows_advice() =>
            {
                return Err(Refusal::HelpIsOff);
            }
            Action::SeeConnections => {
                self.help.connections = true;
                return Ok(vec![Event::Helped]);
            }
            Action::Coach(is_on) => {
                (self.terms.coached, self.help.coach) = (is_on, self.help.coach || is_on);
                return Ok(vec![Event::Helped]);
            }
            _ if turn != Some(color) => return Err(Refusal::NotYourTurn),
            Action::TakeHint => {
                self.help.hints = self.help.hints.saturating_add(1);
                return Ok(vec![Event::Helped]);
            }
            Action::Spend(time) => return self.spend(seat, time),
            Action::Place(cell) => (Move::Place(color, cell), Event::Placed(color, cell)),
            Action::Swap => (Move::SwapSides, Event::Swapped),
        };
        self.game.play(step).map_err(Refusal::Illegal)?;
        if let (Some(clocks), Event::Placed(..) | Event::Swapped) = (&mut self.clocks, event) {
            clocks.end_turn();
        }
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

    /// The seat of the person at this device; the host's, if they both are.
    pub(crate) fn near_seat(&self) -> Seat {
        if self.players == Players::BOTH_HERE { self.terms.host } else { self.players.near_seat() }
    }

    /// The seat for which this device's controls act.
    pub(crate) fn seat_here(&self) -> Seat {
        self.turn_here().map_or(self.near_seat(), |color| self.game.seat_of(color))
    }

    pub const fn name(&self, seat: Seat) -> &Name {
        &self.terms.names[seat as usize]
    }

    pub fn cpu(&self) -> Option<Strength> {
        match self.players.opponent() {
            Player::Cpu(strength) => Some(strength),
            Player::Here | Player::Elsewhere => None,
        }
    }

    /// The CPU's level, if the player chose one by name.
    pub fn level(&self) -> Option<Level> {
        let strength = self.cpu().filter(|_| !self.terms.fitted)?;
        Level::ALL.into_iter().find(|&level| Strength::from(level) == strength)
    }

    pub fn handicap(&self) -> u8 {
        let size = self.game.board().size();
        let is_given = |&stones: &u8| handicap::lead_in(size, stones) == self.lead_in;
        (0..=handicap::MOST_STONES).find(is_given).unwrap_or(0)
    }

    /// By seat, the wins in this game and in those to which it is a rematch.
    pub fn wins(&self) -> [u32; 2] {
        let mut wins = self.terms.earlier_wins;
        if let Some(outcome) = self.game.outcome() {
            let own = &mut wins[self.game.seat_of(outcome.winner) as usize];
            *own = own.saturating_add(1);
        }
        wins
    }

    /// Whether its result is yet to move the player's rating, or has.
    pub fn is_rated(&self) -> bool {
        self.cpu().is_some() && self.lead_in.is_empty() && self.help == Help::default()
    }

    /// Whether deleting it would count as a loss.
    pub fn is_at_stake(&self) -> bool {
        self.is_rated() && !self.has_ended && self.has_a_persons_move()
    }

    /// Whether its players may have hints, connections and undo.
    pub fn allows_help(&self) -> bool {
        !self.terms.no_help && self.players.opponent() != Player::Elsewhere
    }

    /// Whether the engine may give hints and show connections.
    pub fn allows_advice(&self) -> bool {
        self.allows_help() && self.game.board().suits_engine()
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.allows_help() && self.has_a_persons_move()
    }

    /// The number of moves since the start, less a concession.
    fn turns(&self) -> usize {
        let conceded = matches!(self.game.moves().last(), Some(Move::Resign(_) | Move::Forfeit(_)));
        self.game.moves().len() - usize::from(conceded)
    }

    fn undo(&mut self) -> Result<Vec<Event>, Refusal> {
        if !self.can_undo() {
            return Err(Refusal::NothingToUndo);
        }
        if self.cpu_moved_last() {
            self.game.undo();
        }
        self.game.undo();
        let turns = self.turns();
        self.clocks.iter_mut().for_each(|clocks| clocks.rewind(turns));
        self.help.undos = self.help.undos.saturating_add(1);
        Ok(vec![Event::TakenBack])
    }

    pub(crate) fn has_a_persons_move(&self) -> bool {
        // The seats take turns, even across a swap.
        self.game.moves().len() > usize::from(self.cpu_moved_last())
    }

    fn cpu_moved_last(&self) -> bool {
        matches!(self.last_mover(), Some(Player::Cpu(_)))
    }

    /// Who made the last move, or conceded.
    pub fn last_mover(&self) -> Option<Player> {
        Some(self.holder(match *self.game.moves().last()? {
            Move::Place(color, _) | Move::Resign(color) | Move::Forfeit(color) => color,
            // Whoever swapped now holds the first stone's colour, and waits.
            _ => self.game.to_move().map_or(Color::Red, Color::opponent),
        }))
    }
}
