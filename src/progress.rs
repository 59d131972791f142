//! Coins and cosmetics.
