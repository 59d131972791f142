//! `calibration`: whether a shown win chance is how often that side really wins.

mod table;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result};
use cpu_time::ThreadTime;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use sixfold::hex::engine::Engine;
use sixfold::hex::engine::net::Net;
use sixfold::hex::{Board, Color, Game};

use super::{NetArg, replay};
use table::Forecast;

/// A game that starts outside these chances would seldom leave the first and last tenths.
const OPEN: std::ops::Range<f32> = 0.1..0.9;
/// A small board may have no such start.
const TRIES_FOR_A_START: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    net: NetArg,
    /// Board sizes to take in turn
    #[arg(long, value_delimiter = ',', default_value = "9,11,13")]
    sizes: Vec<u8>,
    #[arg(long, default_value_t = 600)]
    games: usize,
    /// Visits behind each win chance; without --seconds, that search also picks the move
    #[arg(long, default_value_t = 400)]
    visits: u32,
    /// Pick moves by a second search with this much processor time, and check its chances too
    #[arg(long)]
    seconds: Option<f64>,
    /// Games at once
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    jobs: u16,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

/// One game's forecasts, by the search that made them.
struct Played {
    by_visits: Vec<Forecast>,
    by_seconds: Vec<Forecast>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let (net, started) = (self.net.load()?, AtomicUsize::new(0));
        let work = || -> Result<Vec<(usize, Played)>> {
            let numbers = std::iter::repeat_with(|| started.fetch_add(1, Ordering::Relaxed));
            let numbers = numbers.take_while(|&nth| nth < self.games);
            numbers.map(|nth| Ok((nth, self.play(&net, nth)?))).collect()
        };
        let shares: Result<Vec<_>> = std::thread::scope(|scope| {
            let workers: Vec<_> = (0..self.jobs).map(|_| scope.spawn(work)).collect();
            workers.into_iter().map(|worker| worker.join().expect("a worker panicked")).collect()
        });
        // In order, so that the sums round alike with any number of jobs.
        let games = BTreeMap::from_iter(shares?.into_iter().flatten()).into_values();
        let (by_visits, by_seconds): (Vec<_>, Vec<_>) =
            games.map(|game| (game.by_visits, game.by_seconds)).unzip();
        table::print(&format!("{} visits", self.visits), &by_visits)?;
        self.seconds.map_or(Ok(()), |seconds| table::print(&format!("{seconds} s"), &by_seconds))
    }

    /// One to five random stones that leave the game open.
    fn start(&self, engine: &mut Engine, nth: usize) -> Result<Game> {
        let size = self.sizes[nth % self.sizes.len()];
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64((u64::from(self.seed) << 32) | nth as u64);
        let mut draw = || replay(size, &Board::new(size)?.cells().sample(rng, 1 + nth % 5));
        for _ in 1..TRIES_FOR_A_START {
            let game = draw()?;
            let Some(mover) = game.to_move() else { continue };
            let found =
                engine.analyze(game.board(), mover, self.visits, &mut || false, &mut |_| {});
            if OPEN.contains(&found.win_chance) {
                return Ok(game);
            }
        }
        draw()
    }

    /// Plays until the search by visits proves the result.
    fn play(&self, net: &Arc<Net>, nth: usize) -> Result<Played> {
        // Apart, so that the short search gains nothing from the long one.
        let [mut coach, mut player] = [(); 2].map(|()| Engine::with_net(net, 1));
        let mut game = self.start(&mut player, nth)?;
        let (mut by_visits, mut by_seconds) = (Vec::new(), Vec::new());
        let winner = loop {
            let mover = game.to_move().context("the game ended without a proof")?;
            let mut found =
                coach.analyze(game.board(), mover, self.visits, &mut || false, &mut |_| {});
            if let Some(winner) = found.proven {
                break winner;
            }
            by_visits.push((found.win_chance, mover));
            if let Some(seconds) = self.seconds {
                let start = ThreadTime::now();
                let stop = &mut || start.elapsed().as_secs_f64() > seconds;
                found = player.analyze(game.board(), mover, u32::MAX, stop, &mut |_| {});
                by_seconds.extend(found.proven.is_none().then_some((found.win_chance, mover)));
            }
            game.place(found.best())?;
        };
        eprintln!("game {} of {}: {winner} wins", nth + 1, self.games);
        let settled = |shown: Vec<(f32, Color)>| {
            shown.into_iter().map(|(chance, mover)| (chance, mover == winner)).collect()
        };
        Ok(Played { by_visits: settled(by_visits), by_seconds: settled(by_seconds) })
    }
}
