//! Hex Stack put into words, for screen readers and the line above the board.

mod designed;

pub use designed::{left, rule, stars, world};

use crate::stack::deal::Tray;
use crate::stack::hint::Move;
use crate::stack::run::{Mode, Refusal, Run, Status, Turn};
use crate::stack::{Board, Cell, Color, Layer, RuleError, Stack, Step, daily, endless, line};
use crate::words::{Text, Variable, say};

/// A colour selects the variant of its English name.
impl From<Color> for Variable {
    fn from(color: Color) -> Self {
        Text::verbatim(color).into()
    }
}

/// A column letter from the left and a number from the top of that column.
pub fn name(board: &Board, cell: Cell) -> Text {
    let (column, place) = line::address(board, cell);
    Text::cell(column, place.into())
}

/// From the top down: "3 red on 2 blue".
impl From<&Stack> for Text {
    fn from(stack: &Stack) -> Self {
        let layer = |Layer { color, count }| say!("stack-layer", count, color);
        Self::join(stack.layers().rev().map(layer), |upper, lower| {
            say!("stack-layer-on", upper, lower)
        })
    }
}

pub fn cell(board: &Board, at: Cell) -> Text {
    let (cell, feature) = (name(board, at), designed::feature(board, at));
    let contents = match board.stack(at) {
        Some(stack) => say!("stack-cell", cell, stack),
        None if board.is_rock(at) => say!("stack-cell-rock", cell),
        None if board.is_free(at) => say!("stack-cell-empty", cell),
        None => cell,
    };
    Text::list([contents, feature])
}

pub fn slot(tray: &Tray, slot: usize) -> Text {
    match &tray[slot] {
        Some(stack) => say!("stack-slot", slot = slot + 1, stack),
        None => say!("stack-slot-played", slot = slot + 1),
    }
}

pub fn tray(tray: &Tray) -> Text {
    let sentence = |(slot, stack): (u8, &Option<Stack>)| {
        stack.as_ref().map(|stack| say!("stack-in-tray", slot, stack))
    };
    Text::sentences((1..).zip(tray).filter_map(sentence))
}

/// A cell, and the merge that the held layer would make there.
pub fn aim(board: &Board, at: Cell, held: Option<Layer>) -> Text {
    let merge =
        held.filter(|top| board.takes(at, top.color)).map(|top| (top, board.merge_at(at, top)));
    let Some((Layer { color, .. }, merge)) = merge.filter(|(top, merge)| merge.count > top.count)
    else {
        return cell(board, at);
    };
    let (cell, count, on) = (cell(board, at), merge.count, name(board, merge.collector));
    match count >= board.clears_at(merge.collector) {
        true => say!("stack-aim-clears", cell, count, color, on),
        false => say!("stack-aim-gathers", cell, count, color, on),
    }
}

pub fn hint(board: &Board, hint: Move) -> Text {
    match hint {
        Move::Place { slot, cell } => {
            say!("stack-hint-place", slot = slot + 1, cell = name(board, cell))
        }
        Move::Hammer(cell) => say!("stack-hint-hammer", cell = name(board, cell)),
        Move::Redeal => say!("stack-hint-redeal"),
    }
}

/// A move that a review points out.
pub fn marked(board: &Board, action: Move) -> Text {
    match action {
        Move::Place { slot, cell } => {
            say!("stack-marked-place", slot = slot + 1, cell = name(board, cell))
        }
        Move::Hammer(cell) => say!("stack-marked-hammer", cell = name(board, cell)),
        Move::Redeal => say!("stack-marked-redeal"),
    }
}

pub fn refusal(refusal: &Refusal, run: &Run) -> Text {
    match *refusal {
        Refusal::Ended => say!("stack-refuse-ended"),
        Refusal::VacantSlot => say!("stack-refuse-played"),
        Refusal::NotFree(RuleError::Closed(cell)) => {
            run.board.terrain().at(cell).map_or(Text::NONE, rule)
        }
        Refusal::NotFree(_) => say!("stack-refuse-taken"),
        Refusal::NothingToHit => say!("stack-refuse-no-stack"),
        Refusal::NoHammer => say!("stack-refuse-no-hammer"),
        Refusal::NoRedeal => say!("stack-refuse-no-redeal"),
        Refusal::NoHints => say!("stack-refuse-no-hints"),
        Refusal::Frozen => say!("stack-refuse-frozen"),
        Refusal::DeadEnd => say!("stack-refuse-dead-end"),
        Refusal::NoTakeBack if run.design().is_none() => say!("stack-refuse-no-undo"),
        Refusal::NoTakeBack if run.moves.is_empty() => say!("stack-refuse-nothing-to-undo"),
        Refusal::NoTakeBack => say!("stack-refuse-dealt"),
    }
}

/// Why nothing can be placed, and the way on.
pub fn stuck(run: &Run) -> Text {
    if run.board.is_full() { say!("stack-use-hammer") } else { say!("stack-use-tool") }
}

pub fn keys(mode: Mode) -> Text {
    match mode {
        Mode::Journey(_) => say!("stack-keys-journey"),
        Mode::Puzzle(_) => say!("stack-keys-puzzle"),
        _ => say!("stack-keys"),
    }
}

/// What a placement brought that the board does not show. Without motion, that includes clears.
pub fn news(turn: &Turn, reduced_motion: bool) -> Option<Text> {
    let (cleared, score) = (turn.outcome.cleared, turn.outcome.score);
    match (turn.new_color, turn.restocked) {
        (Some(color), _) => Some(say!("stack-new-color", color)),
        (None, true) => Some(say!("stack-restocked")),
        _ => (reduced_motion && cleared > 0)
            .then(|| say!("stack-tiles-cleared", tiles = cleared, points = score)),
    }
}

/// Everything that a placement did, in order.
pub fn turn(turn: &Turn, run: &Run) -> Text {
    let scored = (turn.outcome.cleared > 0).then(|| match run.design() {
        Some(_) => say!("stack-still-to-do", progress = progress(run, run.cleared)),
        None => say!("stack-scored", points = run.score, progress = progress(run, run.cleared)),
    });
    let step = |step| self::step(&run.board, step);
    let dealt = turn.dealt.then(|| say!("stack-dealt", tray = tray(&run.tray)));
    Text::sentences(turn.outcome.steps.iter().map(step).chain(scored).chain(dealt))
}

fn step(board: &Board, step: &Step) -> Text {
    let name = |cell| name(board, cell);
    match *step {
        Step::Placed { cell, ref stack } => say!("stack-placed", stack, cell = name(cell)),
        Step::Moved { from, to, layer: Layer { color, count }, .. } => {
            say!("stack-merged", count, color, from = name(from), to = name(to))
        }
        Step::Cleared { layer: Layer { color, count }, points, bonus, .. } => {
            say!("stack-cleared", count, color, points = points + bonus)
        }
        Step::Worn { cell, was } => designed::worn(name(cell), was),
    }
}

pub fn title(mode: Mode) -> Text {
    match mode {
        Mode::Levels { level, .. } => say!("stack-level", level = level.number),
        Mode::Endless => say!("stack-endless"),
        Mode::Daily { .. } => say!("stack-daily"),
        Mode::Journey(level) => say!("stack-level", level = level.number),
        Mode::Puzzle(puzzle) => say!("stack-puzzle", number = puzzle.number),
    }
}

/// What a game asks of the player.
pub fn goal(mode: Mode) -> Text {
    match mode {
        Mode::Levels { level, .. } => say!("stack-goal-level", tiles = level.quota),
        Mode::Endless => say!("stack-goal-endless", tiles = endless::REFILL_EVERY),
        Mode::Daily { .. } => say!("stack-goal-daily", stacks = daily::STACKS),
        Mode::Journey(design) | Mode::Puzzle(design) => designed::goal(design),
    }
}

/// How far the game has got, when `cleared` tiles are to be shown.
pub fn progress(run: &Run, cleared: u32) -> Text {
    match run.mode {
        Mode::Levels { level, .. } => {
            say!("stack-tiles-of", cleared = cleared.min(level.quota), tiles = level.quota)
        }
        Mode::Endless => say!("stack-tiles", tiles = cleared),
        Mode::Daily { .. } => {
            say!("stack-stacks-of", played = run.stacks_played(), stacks = daily::STACKS)
        }
        Mode::Journey(design) | Mode::Puzzle(design) => designed::progress(run, design),
    }
}

pub fn clock(seconds: f64) -> Text {
    let whole = seconds as u64;
    Text::verbatim(match (whole / 3600, whole / 60 % 60, whole % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    })
}

pub fn against_par(score: u32, par: u32) -> Text {
    match score.abs_diff(par) {
        0 => say!("stack-at-par"),
        points if score > par => say!("stack-above-par", points),
        points => say!("stack-below-par", points),
    }
}

/// Where a saved game stands, in a line.
pub fn standing(run: &Run) -> Text {
    let game = match run.mode {
        Mode::Daily { date, .. } => say!("stack-daily-of", date),
        Mode::Journey(level) => say!("stack-journey-level", level = level.number),
        mode => title(mode),
    };
    if run.design().is_some() {
        let won = run.stars().map(stars);
        let lost = (run.status() == Status::Over).then(|| say!("stack-to-retry"));
        return Text::list([game, won.or(lost).unwrap_or_else(|| progress(run, run.cleared))]);
    }
    say!("stack-standing", game, progress = progress(run, run.cleared), points = run.score)
}
