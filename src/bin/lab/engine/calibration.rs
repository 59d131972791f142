//! `calibration`: whether a shown win chance is how often that side really wins.

use anyhow::Context;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use sixfold::hex::engine::{Engine, tuning};
use sixfold::hex::{Board, Color};

use super::{NetArg, replay};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    net: NetArg,
    /// Board sizes to take in turn
    #[arg(long, value_delimiter = ',', default_value = "9,11,13")]
    sizes: Vec<u8>,
    #[arg(long, default_value_t = 600)]
    games: usize,
    /// Visits for each move, whose search also gives the win chance
    #[arg(long, default_value_t = 400)]
    visits: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The mover's win chance in a position that was not proven, and whether they went on to win.
type Forecast = (f32, bool);

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let (net, rng) = (self.net.load()?, &mut Xoshiro256PlusPlus::seed_from_u64(self.seed));
        let mut forecasts = Vec::new();
        for (nth, &size) in self.sizes.iter().cycle().take(self.games).enumerate() {
            forecasts.extend(self.play(&mut Engine::with_net(&net, 1), size, 1 + nth % 5, rng)?);
        }
        println!("{} positions of {} games", forecasts.len(), self.games);
        for tenth in 0..10 {
            let within = |&&(chance, _): &&Forecast| ((10.0 * chance) as usize).min(9) == tenth;
            let group: Vec<_> = forecasts.iter().filter(within).collect();
            let percent = |total: f32| 100.0 * total / group.len() as f32;
            let shown = percent(group.iter().map(|(chance, _)| chance).sum());
            let won = percent(group.iter().filter(|(_, won)| *won).count() as f32);
            println!("shown {shown:5.1}%, won {won:5.1}% of {}", group.len());
        }
        println!("the best fit has SHARPNESS {:.2}", tuning::SHARPNESS * best_factor(&forecasts));
        Ok(())
    }

    /// Plays from some random stones until the result is proven.
    fn play(
        &self,
        engine: &mut Engine,
        size: u8,
        stones: usize,
        rng: &mut Xoshiro256PlusPlus,
    ) -> anyhow::Result<Vec<Forecast>> {
        let mut game = replay(size, &Board::new(size)?.cells().sample(rng, stones))?;
        let mut shown: Vec<(f32, Color)> = Vec::new();
        loop {
            let mover = game.to_move().context("the game ended without a proof")?;
            let found =
                engine.analyze(game.board(), mover, self.visits, &mut || false, &mut |_| {});
            if let Some(winner) = found.proven {
                return Ok(shown
                    .iter()
                    .map(|&(chance, mover)| (chance, mover == winner))
                    .collect());
            }
            shown.push((found.win_chance, mover));
            game.place(found.best())?;
        }
    }
}

/// The multiple of the shown log-odds that makes the results likeliest.
fn best_factor(forecasts: &[Forecast]) -> f32 {
    let loss = |factor: f32| -> f32 {
        let given = forecasts.iter().map(|&(chance, won)| if won { chance } else { 1.0 - chance });
        given.map(|chance| (1.0 / chance.max(1e-4) - 1.0).powf(factor).ln_1p()).sum()
    };
    let factors = (30..300u16).map(|hundredths| f32::from(hundredths) / 100.0);
    factors.min_by(|&a, &b| loss(a).total_cmp(&loss(b))).unwrap_or(1.0)
}
