//! `selfplay`: one shard of training samples.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::Context;
use atomic_write_file::AtomicWriteFile;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use sixfold::hex::Board;
use sixfold::hex::engine::Engine;

use super::NetArg;

#[derive(clap::Args)]
pub struct Args {
    /// The folder for the samples, one file named SEED-SIZE.samples for each board size
    out: PathBuf,
    #[command(flatten)]
    net: NetArg,
    /// Board sizes to take in turn; repeat a size to play it more often
    #[arg(long, value_delimiter = ',', default_value = "11")]
    sizes: Vec<u8>,
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// Stop before that many games once there are this many samples
    #[arg(long)]
    positions: Option<usize>,
    /// Visits for each recorded move
    #[arg(long, default_value_t = 16)]
    visits: u32,
    /// Shards with different seeds can be merged
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

#[derive(Default)]
struct Shard {
    files: BTreeMap<u8, Vec<u8>>,
    positions: usize,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let net = self.net.load()?;
        let boards: Vec<_> =
            self.sizes.iter().map(|&size| Board::new(size)).collect::<Result<_, _>>()?;
        std::fs::create_dir_all(&self.out)
            .with_context(|| format!("cannot create {}", self.out.display()))?;

        let seeds = Xoshiro256PlusPlus::seed_from_u64(self.seed).random_iter::<u64>();
        let games = Mutex::new(boards.iter().cycle().zip(seeds).take(self.games));
        let shard = Mutex::new(Shard::default());
        let is_full = || self.positions.is_some_and(|most| shard.lock().unwrap().positions >= most);
        let next_game = || games.lock().unwrap().next().filter(|_| !is_full());
        std::thread::scope(|scope| {
            for _ in 0..self.threads.max(1) {
                scope.spawn(|| {
                    let mut engine = Engine::with_net(&net, 1);
                    while let Some((board, seed)) = next_game() {
                        let mut records = Vec::new();
                        let positions = engine.self_play(board, self.visits, seed, &mut records);
                        let mut shard = shard.lock().unwrap();
                        shard.positions += positions;
                        shard.files.entry(board.size()).or_default().extend(records);
                    }
                });
            }
        });

        for (size, bytes) in shard.into_inner()?.files {
            let path = self.out.join(format!("{:06}-{size}.samples", self.seed));
            let write = || {
                let mut file = AtomicWriteFile::open(&path)?;
                file.write_all(&bytes)?;
                file.commit()
            };
            write().with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }
}
