//! Playing strength as one dial, from somebody who has just learnt the rules up to Master.
//!
//! The dial is a ladder. On the low rungs the player has lapses: turns on which it only pushes its
//! own chain, or joins and blocks without seeing bridges. Between two rungs it plays each turn on
//! one or the other, and on the high rungs it searches ever longer. Effort is counted in visits,
//! so a strength plays alike on every device; the time cap only spares a slow one a long wait.

use std::collections::HashMap;
use std::sync::LazyLock;

use nanoserde::{DeBin, DeJson, SerBin};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Rng;

use super::Level;

/// How one turn is played.
#[derive(Clone, Copy)]
pub(super) enum Style {
    Careless,
    Plain,
    Instinct,
    Expert,
    Search { visits: u32 },
}

/// For the rungs that do not search, the share of careless turns and of plain ones. The last three
/// are Easy, Normal and Hard.
const LAPSES: [[f64; 2]; 5] = [[0.7, 0.3], [0.45, 0.22], [0.28, 0.12], [0.0, 0.26], [0.0, 0.0]];
const EXPERT_RUNG: u16 = 5;
/// From here up the strongest net searches, four times as long on each rung.
const SEARCH_RUNG: u16 = 6;
const SEARCH_RUNG_VISITS: f32 = 32.0;
const MASTER_RUNG: u16 = 9;
/// Settings from one rung to the next.
const RUNG: u16 = 100;
/// Settings from one measured strength to the next.
const MEASURED_EVERY: u16 = RUNG / 2;

/// By board size, the Elo rating of each of [`Strength::measured`]. Written by
/// `sixfold-lab ratings`.
static RATINGS: LazyLock<Vec<(u8, Vec<f32>)>> = LazyLock::new(|| {
    let table: HashMap<String, Vec<f32>> =
        DeJson::deserialize_json(include_str!("../../../assets/net/ratings.json"))
            .expect("the embedded ratings are valid");
    let of_size = |size: u8| Some((size, table.get(&size.to_string())?.clone()));
    (0..=u8::MAX).filter_map(of_size).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, SerBin, DeBin)]
pub struct Strength(u16);

impl Strength {
    pub const GENTLEST: Self = Self(0);
    pub const MASTER: Self = Self(MASTER_RUNG * RUNG);

    /// `None` past [`Self::MASTER`]'s setting.
    pub fn new(setting: u16) -> Option<Self> {
        Some(Self(setting)).filter(|&strength| strength <= Self::MASTER)
    }

    /// The number to store. Up to Expert it means the same in every release.
    pub const fn setting(self) -> u16 {
        self.0
    }

    /// The strengths whose ratings come from matches. Above them the last rung's gain is carried
    /// on, since games there take long and Master's own strength depends on the device.
    pub fn measured() -> impl Iterator<Item = Self> {
        (0..=(SEARCH_RUNG + 1) * RUNG).step_by(MEASURED_EVERY.into()).map(Self)
    }

    /// The Elo rating on a board of this size. A longer game gives skill more chances to tell, so
    /// each size has a scale of its own.
    pub fn rating(self, size: u8) -> f32 {
        let above = RATINGS.partition_point(|&(measured, _)| measured < size);
        let [(small, low), (large, high)] =
            [above.saturating_sub(1), above.min(RATINGS.len() - 1)].map(|nth| &RATINGS[nth]);
        let share =
            f32::from(size.clamp(*small, *large) - small) / f32::from(large - small).max(1.0);
        between(self.rating_among(low), self.rating_among(high), share)
    }

    fn rating_among(self, measured: &[f32]) -> f32 {
        let (at, last) = (f32::from(self.0) / f32::from(MEASURED_EVERY), measured.len() - 1);
        let (from, to) =
            if at < last as f32 { (at as usize, at as usize + 1) } else { (last - 2, last) };
        between(measured[from], measured[to], (at - from as f32) / (to - from) as f32)
    }

    /// The strength whose rating on this size is nearest.
    pub fn rated(rating: f32, size: u8) -> Self {
        let error = |strength: &Self| (strength.rating(size) - rating).abs();
        let all = (0..=Self::MASTER.0).map(Self);
        all.min_by(|a, b| error(a).total_cmp(&error(b))).unwrap_or(Self::GENTLEST)
    }

    /// The longest to think about a move, in seconds.
    pub fn time_cap(self) -> f64 {
        match self.0.div_ceil(RUNG) {
            ..EXPERT_RUNG => 1.0,
            EXPERT_RUNG => 1.5,
            _ => 2.5,
        }
    }

    pub(super) fn style(self, rng: &mut Rng) -> Style {
        let rung = (self.0 + rng.random_range(0..RUNG)) / RUNG;
        if self == Self::MASTER {
            Style::Search { visits: u32::MAX }
        } else if rung >= SEARCH_RUNG {
            let rungs_up = f32::from(self.0.saturating_sub(SEARCH_RUNG * RUNG)) / f32::from(RUNG);
            Style::Search { visits: (SEARCH_RUNG_VISITS * 4f32.powf(rungs_up)) as u32 }
        } else if let Some(&[careless, plain]) = LAPSES.get(usize::from(rung)) {
            match rng.random::<f64>() {
                roll if roll < careless => Style::Careless,
                roll if roll < careless + plain => Style::Plain,
                _ => Style::Instinct,
            }
        } else {
            Style::Expert
        }
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        let rung = match level {
            Level::Easy => 2,
            Level::Normal => 3,
            Level::Hard => 4,
            Level::Expert => EXPERT_RUNG,
            Level::Master => MASTER_RUNG,
        };
        Self(rung * RUNG)
    }
}

fn between(from: f32, to: f32, share: f32) -> f32 {
    from + share * (to - from)
}
