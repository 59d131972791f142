//! The kinds of slow work. Each carries all of its input, and has a reply of its own type.

use nanoserde::{DeBin, SerBin};

use super::{Channel, Tools, Work};
use crate::hex::engine::{Analysis, Choice, Strength};
use crate::hex::study::review::{self, Progress, Review};
use crate::hex::{Board, Color, Game, Position};
use crate::stack::review::Transcript;
use crate::stack::{Order, Plan};

/// The longest that one position of a review may take, so that a slow phone still gets to the end.
const REVIEW_SECONDS: f64 = 4.0;

/// The CPU's move in a game that is not over.
#[derive(SerBin, DeBin)]
pub struct ChooseMove {
    position: Position,
    swap_rule: bool,
    strength: Strength,
    seconds: f64,
    seed: u64,
}

impl ChooseMove {
    pub fn new(game: &Game, strength: impl Into<Strength>, seed: u64) -> Self {
        let (position, strength) = (*game.position(), strength.into());
        Self { position, swap_rule: game.swap_rule(), strength, seconds: strength.time_cap(), seed }
    }

    /// With no more time than its clock allows.
    pub(crate) fn within(self, seconds: f64) -> Self {
        Self { seconds: self.seconds.min(seconds), ..self }
    }
}

impl Work for ChooseMove {
    type Reply = Choice;

    fn run(self, tools: &mut Tools, channel: &Channel<Choice>) -> Choice {
        let Self { position, swap_rule, strength, seconds, seed } = self;
        let stop = &mut || channel.is_over(seconds);
        tools
            .engine()
            .choose(&position, swap_rule, strength, seed, stop)
            .expect("the game is not over")
    }
}

/// The best moves on a board with no winner, reported as they are found.
#[derive(SerBin, DeBin)]
pub struct Analyze {
    pub board: Board,
    pub to_move: Color,
    pub visits: u32,
    pub seconds: f64,
}

impl Analyze {
    /// The search that a review gives each position. A step of a review may take two of them.
    pub(crate) const fn as_in_review(board: Board, to_move: Color) -> Self {
        Self { board, to_move, visits: review::VISITS, seconds: REVIEW_SECONDS / 2.0 }
    }
}

impl Work for Analyze {
    type Reply = Analysis;

    fn run(self, tools: &mut Tools, channel: &Channel<Analysis>) -> Analysis {
        let Self { board, to_move, visits, seconds } = self;
        let stop = &mut || channel.is_over(seconds);
        tools.engine().analyze(&board, to_move, visits, stop, &mut |so_far| {
            channel.offer(so_far);
        })
    }
}

/// The rest of a review. Each reply holds what is new since the one before.
#[derive(SerBin, DeBin)]
pub struct FinishReview(pub Review);

impl Work for FinishReview {
    type Reply = Progress;

    fn run(self, tools: &mut Tools, channel: &Channel<Progress>) -> Progress {
        let Self(mut review) = self;
        let mut reported = review.done();
        while !review.is_complete() && !channel.is_cancelled() {
            let deadline = channel.elapsed() + REVIEW_SECONDS;
            review.advance(tools.engine(), &mut || channel.is_over(deadline));
            if channel.offer(&review.progress_since(reported)) {
                reported = review.done();
            }
        }
        review.progress_since(reported)
    }
}

/// A fair game of Hex Stack; `None` only if the job was cancelled.
#[derive(SerBin, DeBin)]
pub struct PlanDeal(pub Order);

impl Work for PlanDeal {
    type Reply = Option<Plan>;

    fn run(self, _tools: &mut Tools, channel: &Channel<Option<Plan>>) -> Option<Plan> {
        self.0.prepare_unless(|| channel.is_cancelled())
    }
}

/// Where a game of Hex Stack went wrong.
#[derive(SerBin, DeBin)]
pub struct FindTurningPoint(pub Transcript);

impl Work for FindTurningPoint {
    type Reply = Option<(usize, String)>;

    fn run(self, _tools: &mut Tools, channel: &Channel<Self::Reply>) -> Self::Reply {
        self.0.turning_point(|| channel.is_cancelled())
    }
}
