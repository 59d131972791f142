//! Coins from checking in, and the cosmetics that they buy.

use std::collections::BTreeSet;

use crate::date::Date;
use crate::skin::{BoardTheme, Finish, Skin};

pub const CHECK_IN_COINS: u32 = 10;

/// Something in the shop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    Board(BoardTheme),
    Finish(Finish),
}

/// Each item with its name and its price in coins. Saves store the names, so they never change.
const CATALOG: [(Item, &str, u32); 11] = [
    (Item::Board(BoardTheme::Classic), "Classic", 0),
    (Item::Board(BoardTheme::Meadow), "Meadow", 30),
    (Item::Board(BoardTheme::Lagoon), "Lagoon", 30),
    (Item::Board(BoardTheme::Walnut), "Walnut", 50),
    (Item::Board(BoardTheme::Blossom), "Blossom", 50),
    (Item::Board(BoardTheme::Dusk), "Dusk", 70),
    (Item::Board(BoardTheme::Ember), "Ember", 90),
    (Item::Finish(Finish::Satin), "Satin", 0),
    (Item::Finish(Finish::Gloss), "Gloss", 30),
    (Item::Finish(Finish::Inlay), "Inlay", 50),
    (Item::Finish(Finish::Gem), "Gem", 100),
];

impl Item {
    pub fn all() -> impl Iterator<Item = Self> {
        CATALOG.into_iter().map(|(item, ..)| item)
    }

    pub fn name(self) -> &'static str {
        self.entry().1
    }

    pub fn price(self) -> u32 {
        self.entry().2
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::all().find(|item| item.name() == name)
    }

    pub fn applied_to(self, skin: Skin) -> Skin {
        match self {
            Self::Board(board) => Skin { board, ..skin },
            Self::Finish(finish) => Skin { finish, ..skin },
        }
    }

    fn entry(self) -> (Self, &'static str, u32) {
        CATALOG.into_iter().find(|entry| entry.0 == self).expect("every item is in the catalog")
    }
}

/// Coins and what they have bought. Play never touches it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wallet {
    pub coins: u32,
    /// Every date claimed, so that a clock once set ahead locks nobody out.
    pub check_ins: BTreeSet<Date>,
    pub bought: Vec<Item>,
    pub skin: Skin,
}

impl Wallet {
    pub(crate) fn can_check_in(&self, today: Date) -> bool {
        !self.check_ins.contains(&today)
    }

    /// Claims the date's coins, unless they have been claimed.
    pub(crate) fn check_in(&mut self, today: Date) {
        if self.check_ins.insert(today) {
            self.coins = self.coins.saturating_add(CHECK_IN_COINS);
        }
    }

    pub(crate) fn owns(&self, item: Item) -> bool {
        item.price() == 0 || self.bought.contains(&item)
    }

    pub fn uses(&self, item: Item) -> bool {
        item.applied_to(self.skin) == self.skin
    }

    /// How many more coins an item needs; 0 if it is owned or affordable.
    pub(crate) fn shortfall(&self, item: Item) -> u32 {
        if self.owns(item) { 0 } else { item.price().saturating_sub(self.coins) }
    }

    /// Puts an item to use, buying it first if need be. Without enough coins it does nothing.
    pub fn choose(&mut self, item: Item) {
        if self.shortfall(item) > 0 {
            return;
        }
        if !self.owns(item) {
            self.coins -= item.price();
            self.bought.push(item);
        }
        self.skin = item.applied_to(self.skin);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn december(day: u8) -> Date {
        Date { year: 2026, month: 12, day }
    }

    #[test]
    fn each_date_pays_once_in_any_order() {
        let mut wallet = Wallet::default();
        for day in [30, 1, 1, 30, 5] {
            wallet.check_in(december(day));
        }
        assert_eq!(wallet.coins, 30);
        assert!(wallet.can_check_in(december(2)) && !wallet.can_check_in(december(5)));
    }

    #[test]
    fn an_item_is_paid_for_once_and_never_on_credit() {
        let mut wallet = Wallet { coins: 45, ..Wallet::default() };
        for board in
            [BoardTheme::Meadow, BoardTheme::Classic, BoardTheme::Meadow, BoardTheme::Lagoon]
        {
            wallet.choose(Item::Board(board));
        }
        assert_eq!((wallet.coins, wallet.skin.board), (15, BoardTheme::Meadow));
        assert_eq!(wallet.shortfall(Item::Board(BoardTheme::Lagoon)), 15);
    }
}
