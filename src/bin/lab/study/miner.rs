//! Finding puzzles in the engine's own quick games, and keeping the puzzle file in order.

use std::collections::HashSet;
use std::io::Write;
use std::ops::Range;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Context;
use atomic_write_file::AtomicWriteFile;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use sixfold::hex::engine::{Engine, Level, connections};
use sixfold::hex::study::puzzle::{Grade, Puzzle, plain_connection};
use sixfold::hex::{Game, Move};

use super::prover;

const SMALL_SIZES: [u8; 3] = [6, 7, 8];
const LARGE_SIZES: [u8; 4] = [9, 9, 10, 11];
/// Fewer choices than this leave nothing to find.
const SMALLEST_REGION: usize = 3;
/// A side with this win chance throws a move away, which keeps the game close.
const COMFORTABLE: f32 = 0.8;
/// The share of the board that is filled before the leader is allowed to win.
const CROWDING: Range<f32> = 0.15..0.5;

/// The visits spent on finding out whether a position is won.
const GLANCE: u32 = 250;
const MOST_UNPROVEN: u32 = 2;

/// How many puzzles of a grade are wanted on small boards, and on large ones.
const fn quota(grade: Grade) -> [usize; 2] {
    match grade {
        Grade::Beginner => [24, 30],
        Grade::Improver => [18, 36],
        Grade::Advanced => [12, 42],
        // A surplus, since every stronger net sees through some.
        Grade::Master => [80, 30],
    }
}

const fn is_large(puzzle: &Puzzle) -> bool {
    puzzle.board.size() >= LARGE_SIZES[0]
}

/// The puzzles of one file.
pub struct Set(Vec<Puzzle>);

impl Set {
    pub fn load(path: &Path) -> anyhow::Result<Self> {
        let text = std::fs::read_to_string(path)
            .with_context(|| format!("cannot read {}", path.display()))?;
        let puzzles = (1..).zip(text.lines()).map(|(number, line)| {
            Puzzle::from_json(line).with_context(|| format!("line {number} is not a puzzle"))
        });
        puzzles.collect::<anyhow::Result<_>>().map(Self)
    }

    pub fn save(&mut self, path: &Path) -> anyhow::Result<()> {
        self.0.sort_by_key(|p| (p.grade, p.board.size(), p.length, p.effort, p.id()));
        let mut file = AtomicWriteFile::open(path)?;
        self.0.iter().try_for_each(|puzzle| writeln!(file, "{}", puzzle.to_json()))?;
        Ok(file.commit()?)
    }

    /// Grades every puzzle again by the shipped net, and drops those that a grade has no room for.
    pub fn regrade(&mut self) {
        for mut puzzle in std::mem::take(&mut self.0) {
            puzzle.grade = prover::grade(&puzzle);
            if self.wants(puzzle.grade, is_large(&puzzle)) {
                self.0.push(puzzle);
            }
        }
    }

    /// Adds puzzles until every quota is met or the time is up. A game gives at most one.
    pub fn mine(&mut self, path: &Path, seed: u64, time: Duration) -> anyhow::Result<()> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut seen: HashSet<_> = self.0.iter().map(Puzzle::canonical).collect();
        let (start, mut games) = (Instant::now(), 0);
        while start.elapsed() < time {
            // At least half of the set stays on large boards.
            let has_room_for_small =
                2 * self.0.iter().filter(|p| is_large(p)).count() > self.0.len();
            let wanted = |&large: &bool| {
                (large || has_room_for_small)
                    && Grade::ALL.iter().any(|&grade| self.wants(grade, large))
            };
            let Some(large) = [false, true].into_iter().filter(wanted).choose(&mut rng) else {
                break;
            };
            let sizes: &[u8] = if large { &LARGE_SIZES } else { &SMALL_SIZES };
            let size = *sizes.choose(&mut rng).context("no sizes")?;
            let mut engine = Engine::new(1);
            let game = play(&mut engine, size, &mut rng)?;
            games += 1;
            let found = self.best_puzzle(&mut engine, game, large);
            if let Some(puzzle) = found.filter(|puzzle| seen.insert(puzzle.canonical())) {
                self.0.push(puzzle);
                self.save(path)?;
                eprint!("\r{games} games: {}", self.summary());
            }
        }
        eprintln!();
        Ok(())
    }

    /// The counts by grade, on small boards and on large ones.
    pub fn summary(&self) -> String {
        let grade = |grade: Grade| {
            format!("{} {}+{}", grade.name(), self.count(grade, false), self.count(grade, true))
        };
        format!("{} puzzles (small+large): {}", self.0.len(), Grade::ALL.map(grade).join(", "))
    }

    fn count(&self, grade: Grade, large: bool) -> usize {
        self.0.iter().filter(|puzzle| puzzle.grade == grade && is_large(puzzle) == large).count()
    }

    fn wants(&self, grade: Grade, large: bool) -> bool {
        self.count(grade, large) < quota(grade)[usize::from(large)]
    }

    /// The hardest wanted puzzle that a game holds.
    fn best_puzzle(&self, engine: &mut Engine, game: Game, large: bool) -> Option<Puzzle> {
        // Completing a draft is dear, and can only raise its grade, short of the top one.
        let may_be_wanted = |draft: &Puzzle| {
            let most = draft.grade.max(Grade::Advanced);
            Grade::ALL[draft.grade as usize..=most as usize].iter().any(|&g| self.wants(g, large))
        };
        let simple_too = self.wants(Grade::Beginner, large);
        let mut drafts = drafts(engine, game, simple_too);
        drafts.retain(may_be_wanted);
        drafts.sort_by_key(|draft| std::cmp::Reverse((draft.grade, draft.effort)));
        let mut puzzles = drafts.into_iter().filter_map(|draft| prover::complete(engine, draft));
        puzzles.find(|puzzle| self.wants(puzzle.grade, large))
    }
}

/// Plays by the net's instinct, but holds the leader back at first. On a crowded board proofs are
/// cheap, and the positions are unlike those that the net has learnt from.
fn play(engine: &mut Engine, size: u8, rng: &mut Xoshiro256PlusPlus) -> anyhow::Result<Game> {
    let mut game = Game::new(size, false)?;
    let held_back = (rng.random_range(CROWDING) * f32::from(size).powi(2)) as usize;
    while let Some(mover) = game.to_move() {
        let (board, stop) = (game.board(), &mut || false);
        let is_careless = game.moves().len() < held_back
            && engine.analyze(board, mover, 0, stop, &mut |_| {}).win_chance > COMFORTABLE;
        let step = if is_careless || game.moves().is_empty() {
            board.empty_cells().choose(rng).map(|cell| Move::Place(mover, cell))
        } else if game.moves().len() >= held_back && plain_connection(board, mover).is_some() {
            break;
        } else {
            engine.choose(game.position(), false, Level::Hard, rng.random(), stop).map(|c| c.step)
        };
        game.play(step.context("no move was found")?)?;
    }
    Ok(game)
}

/// A game's proven wins in the face of a threat, back from its end until proofs are out of reach.
/// Simple ones are those that the connections decide without search.
fn drafts(engine: &mut Engine, mut game: Game, simple_too: bool) -> Vec<Puzzle> {
    let (mut drafts, mut unproven) = (Vec::new(), 0);
    while unproven < MOST_UNPROVEN
        && let Some(Move::Place(mover, _)) = game.undo()
    {
        let board = *game.board();
        if prover::region(&board, mover).is_none_or(|cells| cells.len() < SMALLEST_REGION)
            || !simple_too && connections::virtual_winner(&board, mover).is_some()
        {
            continue;
        }
        let solution = engine.solve(&board, mover, GLANCE, &mut || false);
        unproven += u32::from(solution.is_none());
        if let Some(solution) = solution.filter(|solution| solution.winner == mover) {
            let moves = game.moves().iter().filter_map(|step| match *step {
                Move::Place(_, cell) => Some(cell),
                _ => None,
            });
            drafts.extend(prover::draft(engine, board, moves.collect(), solution.visits));
        }
    }
    drafts
}
