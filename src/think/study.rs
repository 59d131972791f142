//! Slow work for study: analysing a position and reviewing a game.

use nanoserde::{DeBin, SerBin};

use super::{Link, Tools, Work};
use crate::hex::engine::Analysis;
use crate::hex::study::review::{self, Progress, Review};
use crate::hex::{Board, Color, record};

/// The longest that one position of a review may take, so that a slow phone still gets to the end.
const REVIEW_SECONDS: f64 = 4.0;
/// Every interim reply costs a frame, which competes with the search for the processor.
const REPORT_SECONDS: f64 = 0.3;

#[derive(SerBin, DeBin)]
pub enum Job {
    Analyze {
        board: Board,
        to_move: Color,
        visits: u32,
        seconds: f64,
    },
    /// Carries on from what is `known`.
    Review {
        sgf: String,
        swap_rule: Option<bool>,
        known: Progress,
    },
}

#[derive(SerBin, DeBin)]
pub enum Reply {
    Analysis(Analysis),
    /// What is new since the last reply.
    Review(Progress),
}

impl Job {
    /// The search that a review gives each position. A step of a review may take two of them.
    pub const fn as_in_review(board: Board, to_move: Color) -> Self {
        Self::Analyze { board, to_move, visits: review::VISITS, seconds: REVIEW_SECONDS / 2.0 }
    }
}

impl Reply {
    pub fn analysis(self) -> Option<Analysis> {
        match self {
            Self::Analysis(analysis) => Some(analysis),
            Self::Review(_) => None,
        }
    }
}

impl Work for Job {
    type Reply = Reply;

    fn run(self, tools: &mut Tools, link: &Link<Reply>) -> Reply {
        let mut next_report = 0.0;
        let mut is_report_due = || {
            let now = link.elapsed();
            let is_due = now >= next_report;
            if is_due {
                next_report = now + REPORT_SECONDS;
            }
            is_due
        };
        match self {
            Self::Analyze { board, to_move, visits, seconds } => {
                let stop = &mut || link.is_over(seconds);
                let report = &mut |analysis: &Analysis| {
                    if is_report_due() {
                        link.report(&Reply::Analysis(analysis.clone()));
                    }
                };
                Reply::Analysis(tools.engine().analyze(&board, to_move, visits, stop, report))
            }
            Self::Review { sgf, swap_rule, known } => {
                let record = record::read(sgf).expect("the app has read this record").record;
                let mut review = Review::new(&record, swap_rule);
                review.catch_up(known);
                let mut reported = review.done();
                while !review.is_complete() && !link.is_over(f64::INFINITY) {
                    let deadline = link.elapsed() + REVIEW_SECONDS;
                    review.advance(tools.engine(), &mut || link.is_over(deadline));
                    if is_report_due() {
                        link.report(&Reply::Review(review.progress_since(reported)));
                        reported = review.done();
                    }
                }
                Reply::Review(review.progress_since(reported))
            }
        }
    }
}
