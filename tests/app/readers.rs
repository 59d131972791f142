//! A quick run of the fuzzer's checks, on its seeds with random damage.

#[path = "../fuzz/readers.rs"]
mod checks;

use std::fs;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

#[test]
fn damaged_input_breaks_no_reader() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for (reader, check) in checks::READERS {
        let files = Vec::from_iter(fs::read_dir(format!("tests/fuzz/seeds/{reader}")).unwrap());
        assert!(!files.is_empty(), "no seeds for {reader}");
        for file in files {
            let seed = fs::read(file.unwrap().path()).unwrap();
            check(&seed);
            for _ in 0..20 {
                let mut bytes = seed.clone();
                let at = rng.random_range(0..bytes.len());
                let end = bytes.len().min(at + rng.random_range(0..3));
                bytes.splice(at..end, seed.sample(&mut rng, 1).copied());
                check(&bytes);
            }
        }
    }
}
