//! Everything that outlasts a screen, and its way to and from the stored documents.

pub mod hex;
pub mod study;

use super::library::Library;
use super::{shop, stack};
use crate::save::settings::Settings;
use crate::save::{Documents, Fault, Reader, Slot, Writer};

/// The player's settings, games and progress.
#[derive(Default)]
pub struct Data {
    pub settings: Settings,
    pub hex: hex::State,
    pub stack: stack::State,
    pub study: study::State,
    pub shop: shop::Wallet,
    pub library: Library,
}

impl Data {
    /// Reads all that can be read, and says what was wrong with each document that had a fault.
    pub fn restore(documents: &Documents) -> (Self, Vec<(Slot, Fault)>) {
        let mut readers =
            Slot::ALL.map(|slot| Reader::open(documents.get(&slot).map(String::as_str)));
        let [main, library] = &mut readers;
        let data = Self {
            settings: main.section("settings", Ok),
            hex: main.section("hex", hex::State::restore),
            stack: main.section("stack", stack::State::restore),
            study: main.section("study", study::State::restore),
            shop: main.section("shop", shop::Wallet::restore),
            library: library.section("library", Library::restore),
        };
        let faults = Slot::ALL.into_iter().zip(readers);
        (data, faults.filter_map(|(slot, reader)| Some((slot, reader.finish()?))).collect())
    }

    /// The text to store.
    pub fn document(&self, slot: Slot) -> String {
        let writer = match slot {
            Slot::Main => Writer::default()
                .section("settings", self.settings)
                .section("hex", self.hex.store())
                .section("stack", self.stack.store())
                .section("study", self.study.store())
                .section("shop", self.shop.store()),
            Slot::Library => Writer::default().section("library", self.library.store()),
        };
        writer.finish()
    }
}
