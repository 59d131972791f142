//! The stored form of the `shop` section. Cosmetics go by their names.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::date::Date;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Stored {
    pub coins: u32,
    pub check_ins: BTreeSet<Date>,
    pub bought: Vec<String>,
    pub in_use: Vec<String>,
}
