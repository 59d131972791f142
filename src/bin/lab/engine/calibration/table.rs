//! What forecasts and their results add up to.

use anyhow::ensure;

/// The mover's win chance in a position that was not proven, and whether they went on to win.
pub type Forecast = (f32, bool);

pub fn print(search: &str, games: &[Vec<Forecast>]) -> anyhow::Result<()> {
    let forecasts = games.concat();
    ensure!(!forecasts.is_empty(), "{search} proved every position; play more or larger games");
    println!("after {search}: {} positions of {} games", forecasts.len(), games.len());
    for Tenth { positions, shown, won, margin } in (0..10).filter_map(|n| Tenth::of(games, n)) {
        println!("shown {shown:5.1}%, won {won:5.1}% ± {margin:4.1} of {positions}");
    }
    println!("the best fit has {:.2} times the sharpness", best_factor(&forecasts));
    Ok(())
}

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
