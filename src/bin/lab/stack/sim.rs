//! Whole levels played by simple players, to measure difficulty and the hint's speed.

use std::io::Write;
use std::time::Duration;

use cpu_time::ThreadTime;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use sixfold::stack::hint::Move;
use sixfold::stack::levels::Level;
use sixfold::stack::run::{Mode, Run, Status};
use sixfold::stack::{Order, journey};

const BENCH_GAMES: u32 = 10;

#[derive(clap::Args)]
pub struct Options {
    /// Levels to play, such as 4,8 [default: the first of each row of the difficulty table]
    #[arg(long, value_delimiter = ',', value_parser = clap::value_parser!(u32).range(1..))]
    levels: Vec<u32>,
    /// Games for each level and player
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The first game's seed; the others count on from it
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

#[derive(Clone, Copy)]
enum Player {
    Random,
    Greedy,
    Hint,
}

impl Player {
    /// Every player redeals when each placement would fill the board, and hammers when it is full.
    fn choose(self, run: &Run, random: &mut Xoshiro256PlusPlus) -> Option<Move> {
        let greedy = || run.search().advise_greedily(run.stock.redeals > 0);
        match self {
            Self::Hint => run.advice(),
            Self::Greedy => greedy(),
            Self::Random => Some(match greedy()? {
                Move::Redeal => Move::Redeal,
                Move::Hammer(_) => Move::Hammer(run.board.stacks().choose(random)?.0),
                Move::Place { .. } => Move::Place {
                    slot: (0..run.tray.len()).filter(|&i| run.tray[i].is_some()).choose(random)?,
                    cell: run.board.empty_cells().choose(random)?,
                },
            }),
        }
    }

    /// The number of placements, if the player wins.
    fn play(self, mut run: Run) -> Option<u32> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(run.dealer.key.into());
        while !run.has_ended() {
            run.follow(self.choose(&run, &mut random)?).ok()?;
        }
        (run.status() == Status::Won).then(|| run.stacks_played())
    }
}

/// Prints a Markdown table, one row as each level finishes.
pub fn simulate(options: &Options) -> anyhow::Result<()> {
    let mut levels = options.levels.clone();
    if levels.is_empty() {
        levels.extend(Level::milestones());
    }
    let mut out = std::io::stdout();
    let heads = "Level | Quota | Colours | Rocks | Mix | Random % | Greedy % | Hint % | Placements";
    writeln!(out, "| {heads} |\n|{}", "---|".repeat(heads.split('|').count()))?;
    for level in levels.into_iter().map(Level::new) {
        let games = play_games(level, options);
        let wins = |player: Player| games.iter().filter_map(move |game| game[player as usize]);
        let rate = |player| 100.0 * wins(player).count() as f64 / games.len() as f64;
        let (random, greedy) = (rate(Player::Random), rate(Player::Greedy));
        let greedy_wins = wins(Player::Greedy).count().max(1) as f64;
        let placements = f64::from(wins(Player::Greedy).sum::<u32>()) / greedy_wins;
        let Level { number, quota, rocks, recipe } = level;
        let (colors, [one, two, three], hint) = (recipe.colors, recipe.mix, rate(Player::Hint));
        write!(out, "| {number} | {quota} | {colors} | {rocks} | {one}/{two}/{three} ")?;
        writeln!(out, "| {random:.0} | {greedy:.0} | {hint:.0} | {placements:.0} |")?;
    }
    Ok(())
}

/// Each player's result in each game, on every core.
fn play_games(level: Level, options: &Options) -> Vec<[Option<u32>; 3]> {
    let play = |game: u32| {
        let seed = options.seed.wrapping_add(game);
        let offered = Order::Level { number: level.number, seed }.prepare().start(0);
        // The hint wins every offered game by design, so it is measured on unchecked ones.
        let unchecked = Run::new(Mode::Levels { level, start_score: 0 }, seed);
        let (random, greedy) = (Player::Random.play(offered.clone()), Player::Greedy.play(offered));
        [random, greedy, Player::Hint.play(unchecked)]
    };
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        let share = |first| (first as u32..options.games).step_by(threads).map(play);
        let workers: Vec<_> =
            (0..threads).map(|i| scope.spawn(move || share(i).collect::<Vec<_>>())).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a game panicked")).collect()
    })
}

/// Times every hint in games that follow it, and the preparing of each game, in processor time.
pub fn bench() -> anyhow::Result<()> {
    let (mut hints, mut checks) = (Vec::new(), Vec::new());
    for number in Level::milestones() {
        for seed in 0..BENCH_GAMES {
            let mut run = timed(&mut checks, || Order::Level { number, seed }.prepare()).start(0);
            while !run.has_ended() {
                let hint = timed(&mut hints, || run.advice());
                run.follow(hint.expect("an open game has a hint")).expect("a hint is legal");
            }
        }
    }
    let [mut journey, mut puzzles] = [Vec::new(), Vec::new()];
    for level in journey::levels() {
        let mut run = Run::designed(Mode::Journey(level));
        while let Some(hint) = timed(&mut journey, || run.advice()) {
            run.follow(hint).expect("a hint is legal");
        }
    }
    // A puzzle's hint has most to search after a first move that is not the stored one.
    for start in journey::puzzles().iter().map(|puzzle| Run::designed(Mode::Puzzle(puzzle))) {
        for (slot, cell) in start.placements() {
            let run = start.replay(&[Move::Place { slot, cell }]).expect("the placement is legal");
            timed(&mut puzzles, || run.advice());
        }
    }
    let series = [
        ("hint", hints),
        ("level check", checks),
        ("Journey hint", journey),
        ("puzzle hint", puzzles),
    ];
    for (name, mut times) in series {
        times.sort();
        let [median, high, worst] = [50, 99, 100].map(|rank| times[(times.len() - 1) * rank / 100]);
        let runs = times.len();
        println!(
            "{name}: median {median:.2?}, 99th percentile {high:.2?}, worst {worst:.2?} of {runs}"
        );
    }
    Ok(())
}

fn timed<T>(times: &mut Vec<Duration>, job: impl FnOnce() -> T) -> T {
    let start = ThreadTime::now();
    let result = job();
    times.push(start.elapsed());
    result
}
