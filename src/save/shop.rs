//! The stored form of the `shop` section. Cosmetics go by their names.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::part::Section;
use crate::date::Date;
use crate::order::Gather;
use crate::player::shop::{Item, Wallet};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Stored {
    coins: u32,
    check_ins: BTreeSet<Date>,
    bought: Vec<String>,
    in_use: Vec<String>,
}

impl Section for Wallet {
    type Stored = Stored;

    fn store(&self) -> Stored {
        let name = |item: Item| item.name().to_owned();
        Stored {
            coins: self.coins,
            check_ins: self.check_ins.clone(),
            bought: self.bought.iter().copied().map(name).collect(),
            in_use: Item::all().filter(|&item| self.uses(item)).map(name).collect(),
        }
    }

    fn restore(Stored { coins, check_ins, bought, in_use }: Stored) -> Result<Self, String> {
        let item =
            |name: &String| Item::named(name).ok_or_else(|| format!("unknown item {name:?}"));
        let bought = bought.iter().map(item).try_gather()?;
        let mut wallet = Self { coins, check_ins, bought, ..Self::default() };
        for name in &in_use {
            wallet.skin = item(name)?.applied_to(wallet.skin);
        }
        Ok(wallet)
    }
}
