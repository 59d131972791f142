//! Small positions that show one rule each, taken step by step from the real resolver.

use super::geometry::ROW;
use super::timeline::Timeline;
use crate::stack::{Board, Cell, Layer, Stack, Step};
use crate::ui::vec2;
use crate::words::{Text, say};

/// A position on a board of seven cells, and one move in its centre.
pub struct Example {
    pub name: Text,
    pub moral: Text,
    /// The stacks around the centre, clockwise from the top; an empty text is an empty cell.
    around: [&'static str; 6],
    /// The stack that is played, or that is there already to be hammered.
    center: &'static str,
    hammered: bool,
}

pub static EXAMPLES: [Example; 5] = [
    Example {
        name: say!("stack-example-merge"),
        moral: say!("stack-example-merge-moral"),
        around: ["1111", "", "221", "", "000", ""],
        center: "11",
        hammered: false,
    },
    Example {
        name: say!("stack-example-tie"),
        moral: say!("stack-example-tie-moral"),
        around: ["", "333", "", "22", "", "333"],
        center: "333",
        hammered: false,
    },
    Example {
        name: say!("stack-example-clear"),
        moral: say!("stack-example-clear-moral"),
        around: ["", "", "", "", "", "1110000000"],
        center: "11000",
        hammered: false,
    },
    Example {
        name: say!("stack-example-chain"),
        moral: say!("stack-example-chain-moral"),
        around: ["2222222", "", "", "44444444", "", ""],
        center: "44222",
        hammered: false,
    },
    Example {
        name: say!("stack-example-smash"),
        moral: say!("stack-example-smash-moral"),
        around: ["000", "1111", "22", "00000", "111", "2222"],
        center: "041133",
        hammered: true,
    },
];

/// One step of an example.
pub struct Slide {
    pub caption: Text,
    /// The board once the step is over.
    pub board: Board,
    change: Change,
}

enum Change {
    Start,
    Step(Step),
    Hammer(Stack),
}

impl Example {
    pub fn slides(&self) -> Vec<Slide> {
        let (center, stack) = (Cell::default(), parse(self.center));
        let mut board = small_board(self.around);
        let mut played = board.clone();
        let outcome = played.place(center, stack.clone()).expect("the centre is empty");
        let slide =
            |caption, board: &Board, change| Slide { caption, board: board.clone(), change };
        if self.hammered {
            return vec![
                slide(say!("stack-example-full"), &played, Change::Start),
                slide(say!("stack-example-hammered"), &board, Change::Hammer(stack)),
            ];
        }
        let mut slides = vec![slide(say!("stack-example-free"), &board, Change::Start)];
        for step in outcome.steps {
            board.apply(&step);
            slides.push(slide(caption(&step, &board), &board, Change::Step(step)));
        }
        slides
    }
}

impl Slide {
    /// The replay that leads here from the board of the slide before.
    pub fn timeline(&self, before: &Board, now: f64) -> Timeline {
        let below = vec2(0.0, 1.5 * ROW);
        match &self.change {
            Change::Start => Timeline::still(&self.board),
            Change::Step(step) => {
                Timeline::placement(before, std::slice::from_ref(step), below, now)
            }
            Change::Hammer(stack) => Timeline::smash(before, Cell::default(), stack, now),
        }
    }
}

/// Seven cells with these stacks around an empty centre, clockwise from the top.
pub fn small_board(around: [&str; 6]) -> Board {
    let mut board = Board::new(1).expect("a radius of 1 is supported");
    for (cell, text) in Cell::default().neighbors().into_iter().zip(around) {
        if !text.is_empty() {
            board.set_stack(cell, parse(text)).expect("each cell is set once");
        }
    }
    board
}

fn parse(text: &str) -> Stack {
    text.parse().expect("the examples hold valid stacks")
}

fn caption(step: &Step, after: &Board) -> Text {
    match *step {
        Step::Placed { ref stack, .. } => say!("stack-example-play", stack),
        Step::Moved { to, layer: Layer { color, count }, .. } => {
            let total = after.stack(to).map_or(0, |stack| stack.top().count);
            say!("stack-example-gathers", color, before = total - count, count, total)
        }
        Step::Cleared { layer: Layer { color, count }, points, bonus, .. } => {
            say!("stack-example-clears", count, color, points, bonus)
        }
        Step::Worn { .. } => Text::NONE,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_example_starts_at_rest_and_shows_what_it_claims() {
        let endings = EXAMPLES.each_ref().map(|example| {
            let slides = example.slides();
            assert!(slides[0].board.is_at_rest(), "{}", example.name);
            slides.last().unwrap().caption.to_string()
        });
        let expected = [
            "Blue gathers: 6 + 1 makes 7.",
            "Green gathers: 6 + 3 makes 9.",
            "Blue gathers: 3 + 2 makes 5.",
            "10 purple clear for 100 points, plus 50 for the chain.",
            "The hammer frees a cell. Its tiles score nothing.",
        ];
        assert_eq!(endings, expected);
    }
}
