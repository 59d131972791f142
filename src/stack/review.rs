//! Looking back at a game: how par was made, and where it slipped away.

use nanoserde::{DeBin, SerBin};

use super::design::MOST_STARS;
use super::hint::Move;
use super::run::{Mode, Run, Status};
use super::{journey, line};
use crate::date::Date;

/// The moves that make par, in a mode that has one.
pub fn par_line(run: &Run) -> Vec<Move> {
    if let Some(design) = run.design() {
        return design.solution.clone();
    }
    let mut model = run.retry();
    model.follow_hints();
    model.moves
}

/// A game reduced to what a thinker needs to play it again.
#[derive(Clone, Debug, PartialEq, Eq, SerBin, DeBin)]
pub struct Transcript {
    game: Game,
    moves: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
enum Game {
    Level(u32),
    Puzzle(u32),
    Daily { key: u32, par: u32 },
}

impl Transcript {
    /// `None` in a mode without par, or for a game saved before its moves were kept.
    pub fn of(run: &Run) -> Option<Self> {
        let game = match run.mode {
            Mode::Journey(design) => Game::Level(design.number),
            Mode::Puzzle(design) => Game::Puzzle(design.number),
            Mode::Daily { par, .. } => Game::Daily { key: run.dealer.key, par },
            Mode::Levels { .. } | Mode::Endless => return None,
        };
        let is_whole = run.rewound(run.moves.len()).is_some_and(|again| again.board == run.board);
        is_whole.then(|| Self { game, moves: line::write(&run.board, &run.moves) })
    }

    /// The last position from which the game could still be put right, as the number of moves
    /// before it, and the move that does so, as text. `None` if nothing went wrong, or `stop` said so.
    ///
    /// A lost level is put right by a win, and anything else by par. The way there is the hint's,
    /// which sees no future deal, or else the stored solution.
    pub fn turning_point(&self, mut stop: impl FnMut() -> bool) -> Option<(usize, String)> {
        let start = match self.game {
            Game::Level(number) => Run::designed(Mode::Journey(journey::level(number)?)),
            Game::Puzzle(number) => Run::designed(Mode::Puzzle(journey::puzzle(number)?)),
            // The date has had its say, in the key.
            Game::Daily { key, par } => Run::new(Mode::Daily { date: Date::EPOCH, par }, key),
        };
        let played = start.replay(&line::read(&start.board, &self.moves).ok()?)?;
        let is_right = |run: &Run| match run.mode {
            Mode::Daily { par, .. } => run.score >= par,
            _ if played.status() == Status::Won => run.stars() == Some(MOST_STARS),
            _ => run.status() == Status::Won,
        };
        if is_right(&played) {
            return None;
        }
        (0..played.moves.len()).rev().take_while(|_| !stop()).find_map(|kept| {
            let mut run = played.rewound(kept)?;
            let stored = run.design().and_then(|design| design.next_after(&run.moves));
            run.follow_hints();
            let better = if is_right(&run) { run.moves.get(kept).copied() } else { stored };
            Some((kept, line::write(&run.board, &[better?])))
        })
    }
}
