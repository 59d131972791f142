//! A game with a friend travels as a letter, which holds all of it. `docs/friends.md` has the rules.

mod bits;
mod link;

pub use link::Unreadable;

use super::{Action, Contest, Event, GameId, Name, Player, Players, Profile};
use crate::date::Date;
use crate::hex::{Move, Seat};

/// A move, a swap or a resignation, and whose it is.
type Deed = (Seat, Action);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letter {
    pub id: GameId,
    /// Whom it is for.
    pub recipient: Seat,
    size: u8,
    swap_rule: bool,
    names: [Name; 2],
    earlier_wins: [u32; 2],
    /// Legal, in this order.
    deeds: Vec<Deed>,
    /// With the offer of a rematch, the game before it, whose end may not have been sent.
    previous: Option<Box<Letter>>,
    /// Where the sender's page is hosted, if the link says.
    site: String,
}

/// What a letter has brought.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Delivery {
    pub is_new_game: bool,
    /// Whether it also ended the game to which this one is a rematch.
    pub ended_previous: bool,
    /// What the friend has done since the player's own last move.
    pub events: Vec<Event>,
}

/// Why a letter changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    /// The player sent it.
    Own,
    /// It is the friend's latest, and has been opened before.
    Seen,
    /// A later one has been opened.
    Old,
    /// It differs from the game here, first at the move with this number.
    Altered(usize),
    /// It holds a move of the player's that was not made here.
    Ahead,
    /// It crossed with the end of the game.
    Over,
    /// The game is over, and only the library has it still.
    Filed,
    /// Its id is that of a game with another board, rule or opponent.
    OtherGame,
}

impl Contest {
    pub fn is_by_link(&self) -> bool {
        self.players().opponent() == Player::Elsewhere
    }

    /// Whether the latest news is for the friend to hear.
    pub fn owes_letter(&self) -> bool {
        let is_news = |player| player == Player::Here;
        self.is_by_link() && self.last_mover().map_or(self.turn_here().is_none(), is_news)
    }

    fn deeds(&self) -> Vec<Deed> {
        // The seats take turns, even across a swap.
        let turns = [Seat::First, Seat::Second].into_iter().cycle();
        let deed = |(step, turn): (&Move, Seat)| match *step {
            Move::Place(_, cell) => (turn, Action::Place(cell)),
            Move::Resign(color) | Move::Forfeit(color) => {
                (self.game().seat_of(color), Action::Resign)
            }
            _ => (turn, Action::Swap),
        };
        self.game().moves().iter().zip(turns).map(deed).collect()
    }
}

impl Letter {
    fn of(id: GameId, contest: &Contest) -> Self {
        Self {
            id,
            recipient: contest.near_seat().opponent(),
            size: contest.game().board().size(),
            swap_rule: contest.game().swap_rule(),
            names: contest.terms.names.clone(),
            earlier_wins: contest.terms.earlier_wins,
            deeds: contest.deeds(),
            previous: None,
            site: String::new(),
        }
    }

    /// Whether the player who has this game is the one that the letter is for.
    pub fn is_for(&self, contest: &Contest) -> bool {
        contest.is_by_link() && contest.near_seat() == self.recipient
    }

    /// The recipient's game before its first move.
    fn blank(&self) -> Option<Contest> {
        let mut players = Players([Player::Elsewhere; 2]);
        players.0[self.recipient as usize] = Player::Here;
        let mut contest = Contest::new(self.size, self.swap_rule, players, Vec::new()).ok()?;
        contest.terms.earlier_wins = self.earlier_wins;
        Some(contest.named(self.names.clone()))
    }

    fn is_legal(&self) -> bool {
        self.blank().is_some_and(|mut contest| {
            self.deeds.iter().all(|&(seat, action)| contest.act(seat, action).is_ok())
        })
    }

    /// What it adds to the game as the recipient knows it.
    fn news(&self, known: &Contest) -> Result<&[Deed], Objection> {
        let game = known.game();
        if !known.is_by_link()
            || (game.board().size(), game.swap_rule()) != (self.size, self.swap_rule)
        {
            return Err(Objection::OtherGame);
        } else if !self.is_for(known) {
            return Err(Objection::Own);
        }
        let ours = known.deeds();
        let shared =
            ours.iter().zip(&self.deeds).take_while(|(ours, theirs)| ours == theirs).count();
        let (only_ours, only_theirs) = (&ours[shared..], &self.deeds[shared..]);
        let is_ours = |&(seat, _): &Deed| seat == self.recipient;
        // Either may resign at any time, so a resignation can cross with the other's letter.
        let crossed = only_ours.iter().all(is_ours) && !only_theirs.iter().any(is_ours);
        match only_theirs {
            [] if crossed => Err(Objection::Seen),
            [] => Err(Objection::Old),
            _ if crossed && game.outcome().is_some() => Err(Objection::Over),
            [(_, Action::Resign)] if crossed => Ok(only_theirs),
            [(_, Action::Resign)] if only_ours.last() == only_theirs.last() => Err(Objection::Seen),
            _ if !only_ours.is_empty() => Err(Objection::Altered(shared + 1)),
            _ if crossed => Ok(only_theirs),
            _ => Err(Objection::Ahead),
        }
    }
}

impl Profile {
    /// What to send the friend.
    pub fn letter(&self, id: GameId) -> Option<Letter> {
        let letter = Letter::of(id, self.games.get(id).filter(|contest| contest.is_by_link())?);
        let is_answered = letter.deeds.iter().any(|&(seat, _)| seat == letter.recipient);
        let previous = self.games.recent().find(|(earlier, contest)| {
            earlier.rematch() == id && contest.owes_letter() && !is_answered
        });
        let previous = previous.map(|(id, contest)| Letter::of(id, contest));
        let previous = previous.map(|letter| Letter { names: Default::default(), ..letter }.into());
        Some(Letter { previous, ..letter })
    }

    /// Begins or continues the game that a letter is about.
    pub fn deliver(&mut self, letter: &Letter, today: Date) -> Result<Delivery, Objection> {
        let (id, sender) = (letter.id, letter.recipient.opponent());
        let is_new_game = self.games.get(id).is_none();
        let news = match self.games.get(id) {
            Some(known) => letter.news(known),
            None if self.library.get(id).is_some() => Err(Objection::Filed),
            None => Ok(&letter.deeds[..]),
        };
        let previous =
            letter.previous.as_ref().filter(|earlier| self.games.get(earlier.id).is_some());
        let ended_previous =
            news.is_ok() && previous.is_some_and(|earlier| self.deliver(earlier, today).is_ok());
        let news = news?;
        if is_new_game {
            self.begin_as(id, letter.blank().ok_or(Objection::OtherGame)?);
            self.rename_unless_blank(id, letter.recipient, self.play.setup.own_name.clone());
        }
        self.rename_unless_blank(id, sender, letter.names[sender as usize].clone());
        if let Some(listed) = self.games.0.get_mut(&id).filter(|_| !letter.site.is_empty()) {
            listed.contest.terms.site.clone_from(&letter.site);
        }
        let mut events = Vec::new();
        for &(seat, action) in news {
            events.extend(self.act(id, seat, action, today).into_iter().flatten());
            events.retain(|_| seat == sender);
        }
        Ok(Delivery { is_new_game, ended_previous, events })
    }

    fn rename_unless_blank(&mut self, id: GameId, seat: Seat, name: Name) {
        if !name.is_empty() {
            self.games.rename(id, seat, name);
        }
    }
}
