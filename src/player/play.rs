//! What carries over from one game of Hex to the next.

use super::rating::{Band, Change, Rating, Ratings};
use super::{Contest, Opponent, Player, Rules, Scoreboard, Setup};
use crate::date::Date;
use crate::hex::Color;
use crate::hex::engine::Strength;

/// After so many wins, a player who has never had the swap rule is offered it.
const WINS_BEFORE_SWAP: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Play {
    /// The last choices for a new game.
    pub setup: Setup,
    /// Those of the last game against the CPU, which Play at my level takes up.
    pub usual: Rules,
    /// Whether the player has had the swap rule, or turned it down.
    pub knows_swap: bool,
    pub scoreboard: Scoreboard,
    pub ratings: Ratings,
    /// It holds only for games that have had connections already, so it never aids a new one.
    pub show_connections: bool,
}

impl Play {
    /// The rating on a size of board, or what it would start from.
    pub fn rating(&self, size: u8) -> u16 {
        let band = Band::of(size);
        self.ratings.get(&band).map_or_else(|| band.rating_of(self.first_guess()), |own| own.value)
    }

    /// The strength that should make an even game.
    pub fn fitting(&self, size: u8) -> Strength {
        let (band, first) = (Band::of(size), || self.rating(size));
        band.strength_at(self.ratings.get(&band).map_or_else(first, Rating::next_opponent))
    }

    /// The choices of Play at my level. The first move goes to a newcomer, and later to chance.
    pub fn at_my_level(&self) -> Setup {
        let seat = Setup::default().seat.filter(|_| !self.knows_swap);
        Setup { rules: self.usual, opponent: Opponent::MyLevel, seat, ..Setup::default() }
    }

    /// Whether to explain and offer the swap rule before this game.
    pub fn is_swap_due(&self, contest: &Contest) -> bool {
        let is_plain = contest.cpu().is_some() && contest.all_moves().next().is_none();
        is_plain && !self.knows_swap && self.scoreboard.wins() >= WINS_BEFORE_SWAP
    }

    pub(super) fn note_start(&mut self, contest: &Contest) {
        let (size, swap_rule) = (contest.game().board().size(), contest.game().swap_rule());
        self.knows_swap |= swap_rule;
        if contest.cpu().is_some() && contest.lead_in().is_empty() {
            self.usual = Rules { size, swap_rule };
        }
    }

    /// Counts a game's first result, and returns what that did to the rating.
    pub(super) fn count(&mut self, contest: &Contest, winner: Color, day: Date) -> Option<Change> {
        let size = contest.game().board().size();
        let (band, first) = (Band::of(size), self.rating(size));
        self.scoreboard.count(contest, winner);
        let opponent = band.rating_of(contest.cpu().filter(|_| contest.is_rated())?);
        let rating = self.ratings.entry(band).or_insert(Rating::starting_at(first));
        Some(rating.count(opponent, contest.holder(winner) == Player::Here, day))
    }

    /// How strong the player is by their most played band, or else by the levels they have beaten.
    fn first_guess(&self) -> Strength {
        match self.ratings.iter().max_by_key(|(_, rating)| rating.games) {
            Some((band, rating)) => band.strength_at(rating.value),
            None => self.scoreboard.strongest_matched().map_or(Strength::GENTLEST, Strength::from),
        }
    }
}
