//! Finding puzzles in the engine's own quick games, and keeping the puzzle file in order.

use std::collections::HashSet;
use std::io::Write;
use std::ops::Range;
use std::path::Path;

use anyhow::Context;
use atomic_write_file::AtomicWriteFile;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use sixfold::hex::engine::{Engine, Level, connections};
use sixfold::hex::study::puzzle::{Grade, Problem, Puzzle, Theme, plain_connection};
use sixfold::hex::{Game, Move};

use super::difficulty;
use super::prover::Prover;

/// For each board size, how many puzzles of each grade are wanted.
const QUOTAS: [(u8, [usize; 4]); 10] = [
    (4, [30, 0, 0, 0]),
    (5, [60, 20, 0, 0]),
    (6, [60, 40, 20, 10]),
    (7, [50, 50, 40, 30]),
    (8, [30, 50, 50, 40]),
    (9, [30, 60, 60, 50]),
    (10, [10, 40, 40, 30]),
    (11, [10, 50, 60, 50]),
    (12, [0, 15, 20, 15]),
    (13, [0, 25, 35, 20]),
];
/// The most puzzles that only ask for the last stone.
const MOST_FINISHES: usize = 24;
/// Fewer choices leave nothing to find, and more are too dear to prove.
const REGION: Range<usize> = 3..31;
/// A side with this win chance throws a move away, which keeps the game close.
const COMFORTABLE: f32 = 0.8;
/// The share of the board that is filled before the leader is allowed to win.
const CROWDING: Range<f32> = 0.12..0.4;
/// The visits spent on finding out whether a position is won.
const GLANCE: u32 = 60;
/// A game is given up after this many positions have resisted a glance.
const MOST_UNPROVEN: u32 = 2;
/// The most positions of one game that are worked out in full.
const MOST_TRIES: usize = 4;

/// The puzzles of one file.
pub struct Set(Vec<Puzzle>);

impl Set {
    pub fn load(path: &Path) -> anyhow::Result<Self> {
        let text = std::fs::read_to_string(path)
            .with_context(|| format!("cannot read {}", path.display()))?;
        let puzzles = (1..).zip(text.lines()).map(|(number, line)| {
            Puzzle::read(line).with_context(|| format!("line {number} is not a puzzle"))
        });
        puzzles.collect::<anyhow::Result<_>>().map(Self)
    }

    pub fn save(&mut self, path: &Path) -> anyhow::Result<()> {
        self.0.sort_by_key(|puzzle| (puzzle.rating, puzzle.problem.board.size(), puzzle.id));
        let mut file = AtomicWriteFile::open(path)?;
        self.0.iter().try_for_each(|puzzle| writeln!(file, "{puzzle}"))?;
        Ok(file.commit()?)
    }

    /// Finds each theme and rating again. No puzzle is dropped, since players may have solved it.
    pub fn regrade(&mut self) {
        for Puzzle { problem, theme, rating, wins, line, .. } in &mut self.0 {
            (*theme, *rating) = (Theme::of(problem, line), difficulty::rating(problem, wins, line));
        }
    }

    /// Plays so many games, or until every quota is met. A game gives at most one puzzle.
    pub fn mine(&mut self, path: &Path, seed: u64, games: u32) -> anyhow::Result<()> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut seen: HashSet<_> = self.0.iter().map(|it| it.problem.canonical()).collect();
        for _ in 0..games {
            let lack = |&(size, _): &(u8, _)| -> usize {
                Grade::ALL.iter().map(|&grade| self.lack(size, grade)).sum()
            };
            let Ok(&(size, _)) = QUOTAS.choose_weighted(&mut rng, lack) else { break };
            let mut prover = Prover::new();
            let game = play(&mut prover.engine, size, &mut rng)?;
            let found = self.best_puzzle(&mut prover, game);
            if let Some(puzzle) = found.filter(|it| seen.insert(it.problem.canonical())) {
                self.0.push(puzzle);
                self.save(path)?;
            }
        }
        Ok(())
    }

    /// The counts by size and grade, and by theme.
    pub fn summary(&self) -> String {
        let sizes = QUOTAS.map(|(size, _)| {
            format!("{size}x{size}: {:?}", Grade::ALL.map(|grade| self.count(size, grade)))
        });
        let themes = Theme::ALL.map(|theme| format!("{} {}", theme.name(), self.about(theme)));
        format!("{} puzzles\n{}\n{}", self.0.len(), sizes.join("\n"), themes.join(", "))
    }

    fn count(&self, size: u8, grade: Grade) -> usize {
        self.0.iter().filter(|it| it.grade() == grade && it.problem.board.size() == size).count()
    }

    fn about(&self, theme: Theme) -> usize {
        self.0.iter().filter(|puzzle| puzzle.theme == theme).count()
    }

    fn lack(&self, size: u8, grade: Grade) -> usize {
        let quota = QUOTAS.iter().find(|quota| quota.0 == size);
        quota
            .map_or(0, |(_, wanted)| wanted[grade as usize].saturating_sub(self.count(size, grade)))
    }

    /// The hardest wanted puzzle of a game, and among equals the one with the rarest theme.
    fn best_puzzle(&self, prover: &mut Prover, game: Game) -> Option<Puzzle> {
        let size = game.board().size();
        let wants_finish = size <= 5 && self.about(Theme::Finish) < MOST_FINISHES;
        let mut problems = won_positions(&mut prover.engine, game, wants_finish);
        if !wants_finish && Grade::ALL[2..].iter().any(|&grade| self.lack(size, grade) > 0) {
            problems.reverse();
        }
        let tried = problems.into_iter().take(MOST_TRIES);
        let puzzles = tried.filter_map(|problem| prover.puzzle(problem.id(), problem));
        let wanted = puzzles.filter(|puzzle| self.lack(size, puzzle.grade()) > 0);
        wanted.min_by_key(|puzzle| {
            let is_finish = puzzle.theme == Theme::Finish;
            (!is_finish, std::cmp::Reverse(puzzle.grade()), self.about(puzzle.theme))
        })
    }
}

/// Plays by the net's instinct, but holds the leader back at first. On a crowded board proofs are
/// cheap, and the positions are unlike those that the net has learnt from.
fn play(engine: &mut Engine, size: u8, rng: &mut Xoshiro256PlusPlus) -> anyhow::Result<Game> {
    let mut game = Game::new(size, false)?;
    let held_back = (rng.random_range(CROWDING) * f32::from(size).powi(2)) as usize;
    // The smallest boards are played out by a novice, whose games end in a race for the last cell.
    let level = if size <= 5 && rng.random() { Level::Easy } else { Level::Hard };
    while let Some(mover) = game.to_move() {
        let (board, stop) = (game.board(), &mut || false);
        let is_early = game.moves().len() < held_back;
        let is_careless =
            is_early && engine.analyze(board, mover, 0, stop, &mut |_| {}).win_chance > COMFORTABLE;
        let step = if is_careless || game.moves().is_empty() {
            board.empty_cells().choose(rng).map(|cell| Move::Place(mover, cell))
        } else if !is_early && level == Level::Hard && plain_connection(board, mover).is_some() {
            break;
        } else {
            engine.choose(game.position(), false, level, rng.random(), stop).map(|it| it.step)
        };
        game.play(step.context("no move was found")?)?;
    }
    Ok(game)
}

/// A game's proven wins in the face of a threat, back from its end until proofs are out of reach.
fn won_positions(engine: &mut Engine, mut game: Game, finishes_too: bool) -> Vec<Problem> {
    let (mut problems, mut unproven) = (Vec::new(), 0);
    while unproven < MOST_UNPROVEN
        && let Some(Move::Place(to_move, cell)) = game.undo()
    {
        let (board, last) = (*game.board(), game.moves().last().and_then(Move::cell));
        let problem = Problem { board, to_move, last };
        let Some(region) = connections::must_play(&board, to_move) else { continue };
        let is_finish = problem.board_after(&[cell]).winner().is_some();
        if if is_finish { !finishes_too } else { !REGION.contains(&region.len()) } {
            continue;
        }
        match engine.solve(&board, to_move, GLANCE, &mut || false) {
            Some(solution) => problems.extend((solution.winner == to_move).then_some(problem)),
            None => unproven += 1,
        }
    }
    problems
}
