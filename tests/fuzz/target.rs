//! The libFuzzer entry point. `READER` names the reader to feed.

#![no_main]

mod readers;

use std::sync::LazyLock;

static CHECK: LazyLock<readers::Check> = LazyLock::new(|| {
    let wanted = std::env::var("READER").unwrap_or_default();
    readers::READERS.iter().find(|(name, _)| *name == wanted).expect("READER names a reader").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| CHECK(bytes));
