//! `calibration`: whether a shown win chance is how often that side really wins.

use anyhow::{Context, ensure};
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

/// The forecasts in one tenth of the scale, in percent.
#[derive(Debug, PartialEq)]
struct Tenth {
    positions: usize,
    shown: f32,
    won: f32,
    /// Half the 95% interval of `won`.
    margin: f32,
}

impl Tenth {
    fn of(games: &[Vec<Forecast>], nth: usize) -> Option<Self> {
        let within = |&&(chance, _): &&Forecast| ((10.0 * chance) as usize).min(9) == nth;
        let all: Vec<_> = games.iter().flatten().filter(within).collect();
        let mean = |total: f32| total / all.len() as f32;
        let shown = mean(all.iter().map(|(chance, _)| chance).sum());
        let won = mean(all.iter().filter(|(_, won)| *won).count() as f32);
        // A game's positions share one result, so it is whole games that vary independently.
        let surprise = |game: &Vec<Forecast>| -> f32 {
            game.iter().filter(within).map(|&(_, result)| f32::from(result) - won).sum()
        };
        let margin =
            1.96 * mean(games.iter().map(|game| surprise(game).powi(2)).sum::<f32>().sqrt());
        let [shown, won, margin] = [shown, won, margin].map(|share| 100.0 * share);
        (!all.is_empty()).then_some(Self { positions: all.len(), shown, won, margin })
    }
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let (net, rng) = (self.net.load()?, &mut Xoshiro256PlusPlus::seed_from_u64(self.seed));
        let mut games = Vec::new();
        for (nth, &size) in self.sizes.iter().cycle().take(self.games).enumerate() {
            games.push(self.play(&mut Engine::with_net(&net, 1), size, 1 + nth % 5, rng)?);
        }
        let forecasts = games.concat();
        ensure!(!forecasts.is_empty(), "every position was proven; play more or larger games");
        println!("{} positions of {} games", forecasts.len(), games.len());
        for Tenth { positions, shown, won, margin } in (0..10).filter_map(|n| Tenth::of(&games, n))
        {
            println!("shown {shown:5.1}%, won {won:5.1}% ± {margin:4.1} of {positions}");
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tenths_margin_shrinks_with_games_and_not_with_their_length() {
        let tenth = |games: usize, length: usize| {
            let game = |nth| [vec![(0.5, nth % 2 == 0); length], vec![(1.0, true)]].concat();
            Tenth::of(&Vec::from_iter((0..games).map(game)), 5).unwrap()
        };
        assert_eq!(tenth(16, 1), Tenth { positions: 16, shown: 50.0, won: 50.0, margin: 24.5 });
        assert_eq!(tenth(16, 8), Tenth { positions: 128, ..tenth(16, 1) });
        assert_eq!(tenth(64, 1).margin, 12.25);
        assert_eq!(Tenth::of(&[vec![(0.5, true)]], 4), None);
    }

    #[test]
    fn timid_forecasts_are_fitted_with_larger_log_odds() {
        // Odds of 3 to 1 that come true 9 to 1.
        let forecasts = Vec::from_iter((0..10).map(|nth| (0.75, nth > 0)));
        assert_eq!(best_factor(&forecasts), 2.0);
    }
}
