//! The kinds of mistake that reviews have found in the player's own games.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Kept, Library, YOU};
use crate::hex::study::review::{Fault, faults_in};
use crate::hex::{Color, Seat};
use crate::order::Order;

/// Older games say little about how somebody plays now.
const MOST_GAMES: usize = 50;

impl Library {
    /// Each kind with its count in the `owner`'s latest reviewed games, the commonest first.
    pub fn habits(&self, owner: &str) -> Vec<(Fault, usize)> {
        let reviewed = self.games().into_iter().filter_map(|(_, kept)| {
            Some(faults_in(kept.review.as_deref()?, kept.own_seat(owner)?))
        });
        let mut counts = BTreeMap::<_, usize>::new();
        for fault in reviewed.take(MOST_GAMES).flatten() {
            *counts.entry(fault).or_default() += 1;
        }
        let mut counts = Vec::from_iter(counts);
        counts.order_by_key(|&(_, count)| Reverse(count));
        counts
    }
}

impl Kept {
    /// Where the player who goes by the name `owner` sat, if they played this game.
    pub fn own_seat(&self, owner: &str) -> Option<Seat> {
        let summary = self.summary().filter(|_| !self.is_study)?;
        let is_own = |&color: &Color| {
            summary.players[color as usize]
                .as_deref()
                .is_some_and(|name| name == YOU || name == owner)
        };
        Color::BOTH.into_iter().find(is_own).map(|color| summary.end.seat_of(color))
    }
}
