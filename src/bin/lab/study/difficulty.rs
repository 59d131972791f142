//! A puzzle's rating, from its solution and from how well that is hidden.
//!
//! Nothing here depends on Master's net. The weights are a judgement: they order the puzzles
//! sensibly, but were not fitted to people's results.

use sixfold::hex::circuit::Circuit;
use sixfold::hex::engine::connections;
use sixfold::hex::study::puzzle::{Problem, plain_connection};
use sixfold::hex::{Cell, Color};

use super::prover::Prover;

/// One move that joins the edges of a 4x4 board, in the most natural place.
const EASIEST: f32 = 400.0;
const PER_ROW: f32 = 25.0;
/// For each doubling of the player's moves.
const LENGTH: f32 = 190.0;
/// For each doubling of the cells in the bridges and templates that end the solution.
const GAPS: f32 = 45.0;
/// For each doubling of the must-play cells to one that wins.
const CHOICE: f32 = 45.0;
/// For each doubling of the best win's rank, when cells are ranked by the current through them.
const OBSCURITY: f32 = 60.0;
/// If the connections alone do not show the win.
const SEARCH: f32 = 150.0;
/// For each halving of the chance that the frozen net's instinct plays a win, up to a limit.
const SURPRISE: f32 = 90.0;
const MOST_HALVINGS: f32 = 6.0;

pub fn rating(problem: &Problem, wins: &[Cell], line: &[Cell]) -> u16 {
    let (board, solver) = (&problem.board, problem.to_move);
    let doublings = |count: usize| (count as f32).log2();
    let links = plain_connection(&problem.board_after(line), solver).unwrap_or_default();
    let gaps: usize = links.iter().map(|link| link.carrier.len()).sum();
    let region = connections::must_play(board, solver).map_or(wins.len(), |cells| cells.len());
    let rating = EASIEST
        + PER_ROW * f32::from(board.size().saturating_sub(4))
        + LENGTH * doublings(line.len().div_ceil(2))
        + GAPS * doublings(1 + gaps)
        + CHOICE * (doublings(region) - doublings(wins.len()))
        + OBSCURITY * doublings(rank_by_current(problem, wins))
        + halvings(problem, wins).map_or(0.0, |halvings| SEARCH + SURPRISE * halvings);
    (rating / 10.0).round() as u16 * 10
}

/// From 1. Current crowds through the cells that look important to a person.
fn rank_by_current(problem: &Problem, wins: &[Cell]) -> usize {
    let circuits = Color::BOTH.map(|color| Circuit::new(&problem.board, color));
    let current = |cell| circuits.iter().map(|circuit| circuit.share(cell)).sum::<f64>();
    let best = wins.iter().map(|&cell| current(cell)).fold(0.0, f64::max);
    1 + problem.board.empty_cells().filter(|&cell| current(cell) > best + 1e-6).count()
}

/// `None` if the connections decide the position, so that the net is not asked.
fn halvings(problem: &Problem, wins: &[Cell]) -> Option<f32> {
    let policy = Prover::new().engine.policy(&problem.board, problem.to_move);
    let chance: f32 = policy.iter().filter(|(cell, _)| wins.contains(cell)).map(|it| it.1).sum();
    (!policy.is_empty()).then(|| (-chance.log2()).clamp(0.0, MOST_HALVINGS))
}
