//! Measures the Journey as it ships, in games that the tuner never saw.

use sixfold::stack::design::Design;
use sixfold::stack::journey::{self, World};

use super::player::{self, Player};
use super::tune;

const FIRST_SEED: u64 = 1 << 32;
/// The simpler players are quick, and play this many times as many games.
const QUICK_SHARE: u64 = 5;

#[derive(clap::Args)]
pub struct Options {
    /// Levels to play, such as 4,8 [default: all]
    #[arg(long, value_delimiter = ',')]
    levels: Vec<u32>,
    /// Games a level for each planner; the simpler players get five times as many
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
}

/// Percentages of games.
#[derive(Clone, Copy)]
struct Outcome {
    won: f32,
    within_par: f32,
}

/// One level's outcomes: careless, steady, planner, and a planner unaware of the world's rule.
struct Row {
    level: &'static Design,
    outcomes: [Outcome; 4],
}

/// Prints two Markdown tables: by level, and by world over the levels that use its rule.
pub fn print(options: &Options) -> anyhow::Result<()> {
    let heads = "Careless % | Steady % | Planner % | Unaware % | Planner in par % | Unaware in par % | Choices changed %";
    let rule = "---|".repeat(heads.split('|').count());
    println!("| Level | Par | Aim % | {heads} |\n|---|---|---|{rule}");
    let chosen =
        |level: &&Design| options.levels.is_empty() || options.levels.contains(&level.number);
    let rows = Vec::from_iter(journey::levels().iter().filter(chosen).map(|level| {
        let row = measure(level, options.games);
        let (number, par, aim) = (level.number, level.par(), tune::aim(level));
        println!("| {number} | {par} | {aim:.0} | {} |", means(&[&row]));
        row
    }));
    println!("\n| World | Levels | {heads} |\n|---|---|{rule}");
    for world in World::ALL {
        let counts = |Row { level, .. }: &&Row| {
            let mut features = level.ground.terrain().features();
            World::of_level(level.number) == world
                && level.lesson.is_none()
                && features.any(|(_, feature)| world.brings(feature))
        };
        let rows = Vec::from_iter(rows.iter().filter(counts));
        if !rows.is_empty() {
            println!("| {world:?} | {} | {} |", rows.len(), means(&rows));
        }
    }
    Ok(())
}

fn measure(level: &'static Design, games: u64) -> Row {
    let unaware = Player::Unaware(World::of_level(level.number));
    let quick = QUICK_SHARE * games;
    let players = [
        (Player::Careless, quick),
        (Player::Steady, quick),
        (Player::Planner, games),
        (unaware, games),
    ];
    let outcomes = players.map(|(player, games)| {
        let wins = player.wins(level, FIRST_SEED..FIRST_SEED + games);
        let within_par = wins.iter().filter(|win| win.len() <= level.solution.len()).count();
        let [won, within_par] = [wins.len(), within_par].map(|n| 100.0 * n as f32 / games as f32);
        Outcome { won, within_par }
    });
    Row { level, outcomes }
}

fn means(rows: &[&Row]) -> String {
    let figures = |row: &Row| {
        let [careless, steady, planner, unaware] = row.outcomes;
        let changed = player::choices_changed(row.level, World::of_level(row.level.number));
        [
            careless.won,
            steady.won,
            planner.won,
            unaware.won,
            planner.within_par,
            unaware.within_par,
            changed,
        ]
    };
    let figures = Vec::from_iter(rows.iter().map(|row| figures(row)));
    let mean =
        |column: usize| figures.iter().map(|row| row[column]).sum::<f32>() / rows.len() as f32;
    Vec::from_iter((0..7).map(|column| format!("{:.0}", mean(column)))).join(" | ")
}
