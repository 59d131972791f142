//! Hex Stack put into words, for screen readers and the line above the board.

use crate::stack::deal::{RADIUS, Tray};
use crate::stack::hint::Hint;
use crate::stack::run::{Mode, Refusal, Run, Turn};
use crate::stack::{Board, CLEAR_AT, Cell, Color, Layer, Stack, Step, daily, endless};
use crate::words::{Text, Variable, say};

/// A colour selects the variant of its English name.
impl From<Color> for Variable {
    fn from(color: Color) -> Self {
        Text::verbatim(color).into()
    }
}

/// A column letter from the left and a number from the top of that column; the centre is c3.
impl From<Cell> for Text {
    fn from(cell: Cell) -> Self {
        let radius = RADIUS as i8;
        Self::cell((cell.q + radius) as u8, (cell.r + radius + cell.q.min(0) + 1) as u16)
    }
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

pub fn cell(board: &Board, cell: Cell) -> Text {
    match board.stack(cell) {
        Some(stack) => say!("stack-cell", cell, stack),
        None if board.is_rock(cell) => say!("stack-cell-rock", cell),
        None => say!("stack-cell-empty", cell),
    }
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
    let merge = held.filter(|_| board.is_free(at)).map(|top| (top, board.merge_at(at, top)));
    let Some((Layer { color, .. }, merge)) = merge.filter(|(top, merge)| merge.count > top.count)
    else {
        return cell(board, at);
    };
    let (cell, count, on) = (cell(board, at), merge.count, merge.collector);
    match count {
        CLEAR_AT.. => say!("stack-aim-clears", cell, count, color, on),
        _ => say!("stack-aim-gathers", cell, count, color, on),
    }
}

pub fn hint(hint: Hint) -> Text {
    match hint {
        Hint::Place { slot, cell } => say!("stack-hint-place", slot = slot + 1, cell),
        Hint::Hammer(cell) => say!("stack-hint-hammer", cell),
        Hint::Redeal => say!("stack-hint-redeal"),
    }
}

pub fn refusal(refusal: &Refusal) -> Text {
    match refusal {
        Refusal::Ended => say!("stack-refuse-ended"),
        Refusal::VacantSlot => say!("stack-refuse-played"),
        Refusal::NotFree(_) => say!("stack-refuse-taken"),
        Refusal::NothingToHit => say!("stack-refuse-no-stack"),
        Refusal::NoHammer => say!("stack-refuse-no-hammer"),
        Refusal::NoRedeal => say!("stack-refuse-no-redeal"),
        Refusal::NoHints => say!("stack-refuse-no-hints"),
    }
}

/// Everything that a placement did, in order.
pub fn turn(turn: &Turn, run: &Run) -> Text {
    let scored = (turn.outcome.cleared > 0)
        .then(|| say!("stack-scored", points = run.score, progress = progress(run, run.cleared)));
    let dealt = turn.dealt.then(|| say!("stack-dealt", tray = tray(&run.tray)));
    Text::sentences(turn.outcome.steps.iter().map(step).chain(scored).chain(dealt))
}

fn step(step: &Step) -> Text {
    match *step {
        Step::Placed { cell, ref stack } => say!("stack-placed", stack, cell),
        Step::Moved { from, to, layer: Layer { color, count }, .. } => {
            say!("stack-merged", count, color, from, to)
        }
        Step::Cleared { layer: Layer { color, count }, points, bonus, .. } => {
            say!("stack-cleared", count, color, points = points + bonus)
        }
    }
}

pub fn title(mode: Mode) -> Text {
    match mode {
        Mode::Levels { level, .. } => say!("stack-level", level = level.number),
        Mode::Endless => say!("stack-endless"),
        Mode::Daily { .. } => say!("stack-daily"),
    }
}

/// What a game asks of the player.
pub fn goal(mode: Mode) -> Text {
    match mode {
        Mode::Levels { level, .. } => say!("stack-goal-level", tiles = level.quota),
        Mode::Endless => say!("stack-goal-endless", tiles = endless::REFILL_EVERY),
        Mode::Daily { .. } => say!("stack-goal-daily", stacks = daily::STACKS),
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
        mode => title(mode),
    };
    say!("stack-standing", game, progress = progress(run, run.cleared), points = run.score)
}
