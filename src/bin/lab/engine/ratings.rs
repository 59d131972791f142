//! `ratings`: the contents of `assets/net/ratings.json`.

use std::path::PathBuf;

use anyhow::Context;
use cpu_time::ThreadTime;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use sixfold::hex::engine::{Engine, Strength};
use sixfold::hex::{Board, Cell, Color};

use super::{NetArg, read_json, replay, update_table};
use crate::referee::openings::Openings;

const GENTLEST_RATING: i32 = 400;
/// Keeps the scale rising where chance lets the weaker of two close strengths win their match.
const LEAST_STEP: i32 = 10;

#[derive(clap::Args)]
pub struct Args {
    /// The file to update
    #[arg(default_value = "assets/net/ratings.json")]
    file: PathBuf,
    #[command(flatten)]
    net: NetArg,
    #[arg(long, value_delimiter = ',', default_value = "7,11,19")]
    sizes: Vec<u8>,
    /// Games between each strength and the next
    #[arg(long, default_value_t = 400)]
    games: usize,
    /// End a match early after this much processor time
    #[arg(long, default_value_t = 300.0)]
    seconds: f64,
    /// Keep the ratings up to this setting; a new net changes only those above 500
    #[arg(long, default_value_t = 0)]
    above: u16,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let mut engine = Engine::with_net(&self.net.load()?, 1);
        let mut known: std::collections::BTreeMap<u8, Vec<i32>> = read_json(&self.file)?;
        let strengths: Vec<_> = Strength::measured().collect();
        let kept = strengths.partition_point(|strength| strength.setting() <= self.above);
        for &size in &self.sizes {
            let mut ratings = known.remove(&size).unwrap_or(vec![GENTLEST_RATING]);
            ratings.truncate(kept);
            for &[weaker, stronger] in strengths[ratings.len() - 1..].array_windows() {
                let [losses, wins] = self.play(&mut engine, size, [weaker, stronger])?;
                let (low, high) = (weaker.setting(), stronger.setting());
                println!("{size}x{size}: {high} beat {low} by {wins} to {losses}");
                // Half a game each way keeps a clean sweep finite.
                let step = 400.0 * ((wins as f32 + 0.5) / (losses as f32 + 0.5)).log10();
                ratings.push(ratings[ratings.len() - 1] + LEAST_STEP.max(step.round() as i32));
            }
            update_table(&self.file, (size, ratings), |ratings| format!("{ratings:?}"))?;
        }
        Ok(())
    }

    /// Each side's wins.
    fn play(
        &self,
        engine: &mut Engine,
        size: u8,
        sides: [Strength; 2],
    ) -> anyhow::Result<[u32; 2]> {
        let (start, seed) = (ThreadTime::now(), u32::from(sides[0].setting()));
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed.into());
        let mut wins = [0; 2];
        for opening in Openings::Even.draw(&Board::new(size)?, self.games / 2, seed)? {
            for red in [0, 1] {
                let winner = winner(engine, size, &opening, [sides[red], sides[1 - red]], rng)?;
                wins[red ^ winner as usize] += 1;
            }
            if start.elapsed().as_secs_f64() > self.seconds {
                break;
            }
        }
        Ok(wins)
    }
}

fn winner(
    engine: &mut Engine,
    size: u8,
    opening: &[Cell],
    red_and_blue: [Strength; 2],
    rng: &mut Xoshiro256PlusPlus,
) -> anyhow::Result<Color> {
    let mut game = replay(size, opening)?;
    while let Some(color) = game.to_move() {
        let strength = red_and_blue[color as usize];
        let choice = engine.choose(game.position(), false, strength, rng.random(), &mut || false);
        game.play(choice.context("the engine gave no move")?.step)?;
    }
    Ok(game.outcome().context("the game has no result")?.winner)
}
