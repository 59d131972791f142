//! The kinds of slow work. Each carries all of its input, and has a reply of its own type.

use nanoserde::{DeBin, SerBin};

use super::{Channel, Tools, Work};
use crate::hex::engine::{Analysis, Choice, Strength};
use crate::hex::study::examine::{Finding, Method};
use crate::hex::study::review::{Review, Verdict};
use crate::hex::{Board, Color, Game, Move, Position};
use crate::stack::review::Transcript;
use crate::stack::{Order, Plan};

/// The longest that one search of a review may take, so that a slow phone still gets to the end.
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

/// A look into a board with no winner, which goes on until it is proven or cancelled.
#[derive(SerBin, DeBin)]
pub struct Examine {
    pub board: Board,
    pub to_move: Color,
    pub method: Method,
}

impl Work for Examine {
    type Reply = Finding;

    fn run(self, tools: &mut Tools, channel: &Channel<Finding>) -> Finding {
        let (position, stop) = ((&self.board, self.to_move), &mut || channel.is_cancelled());
        self.method.apply(tools.engine(), position, stop, &mut |so_far| {
            channel.offer(&Finding { analysis: so_far.clone(), carrier: None });
        })
    }
}

/// The rest of a review, reported as it goes.
#[derive(SerBin, DeBin)]
pub struct FinishReview(pub Review);

impl Work for FinishReview {
    type Reply = Review;

    fn run(self, tools: &mut Tools, channel: &Channel<Review>) -> Review {
        let Self(mut review) = self;
        while !review.is_complete() && !channel.is_cancelled() {
            let deadline = channel.elapsed() + REVIEW_SECONDS;
            review.advance(tools.engine(), &mut || channel.is_over(deadline));
            channel.offer(&review);
        }
        review
    }
}

/// The verdict on another move at a turn of a review, and the review in the light of it.
#[derive(SerBin, DeBin)]
pub struct Weigh {
    pub review: Review,
    pub index: usize,
    pub step: Move,
}

impl Work for Weigh {
    type Reply = (Review, Option<Verdict>);

    fn run(mut self, tools: &mut Tools, channel: &Channel<Self::Reply>) -> Self::Reply {
        let stop = &mut || channel.is_over(REVIEW_SECONDS);
        let verdict = self.review.weigh(self.index, &self.step, tools.engine(), stop);
        (self.review, verdict)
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
