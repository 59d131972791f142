//! The stored forms of the settings and of the player's progress in Hex.

use serde::{Deserialize, Serialize};

use super::diagnosis;
use super::part::Section;
use crate::hex::record;
use crate::player::settings::Settings;
use crate::player::{Analysis, Course, Puzzles};

macro_rules! stored_as_they_are_used {
    ($($section:ty),*) => {$(
        impl Section for $section {
            type Stored = Self;

            fn store(&self) -> Self {
                self.to_owned()
            }

            fn restore(stored: Self) -> Result<Self, String> {
                Ok(stored)
            }
        }
    )*};
}
stored_as_they_are_used!(Settings, Course, Puzzles);

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredAnalysis {
    sgf: Option<String>,
}

impl Section for Analysis {
    type Stored = StoredAnalysis;

    fn store(&self) -> StoredAnalysis {
        StoredAnalysis { sgf: self.sgf.as_deref().map(str::to_owned) }
    }

    fn restore(StoredAnalysis { sgf }: StoredAnalysis) -> Result<Self, String> {
        sgf.as_ref().map(record::read).transpose().map_err(diagnosis)?;
        Ok(Self { sgf: sgf.map(Into::into) })
    }
}
