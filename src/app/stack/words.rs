//! Hex Stack put into words, for screen readers and the line above the board.

use crate::stack::deal::{RADIUS, Tray};
use crate::stack::hint::Hint;
use crate::stack::run::{Mode, Run, Turn};
use crate::stack::{Board, CLEAR_AT, Cell, Layer, Stack, Step, daily, endless};

/// A column letter from the left and a number from the top of that column; the centre is c3.
pub fn name(cell: Cell) -> String {
    let radius = RADIUS as i8;
    let column = char::from(b'a' + (cell.q + radius) as u8);
    format!("{column}{}", cell.r + radius + cell.q.min(0) + 1)
}

fn layer(Layer { color, count }: Layer) -> String {
    format!("{count} {color}")
}

/// From the top down: "3 red on 2 blue".
pub fn stack(stack: &Stack) -> String {
    stack.layers().rev().map(layer).collect::<Vec<_>>().join(" on ")
}

pub fn cell(board: &Board, cell: Cell) -> String {
    let bare = if board.is_rock(cell) { "rock" } else { "empty" };
    format!("{}, {}", name(cell), board.stack(cell).map_or(bare.to_owned(), stack))
}

pub fn slot(tray: &Tray, slot: usize) -> String {
    format!("Stack {}, {}", slot + 1, tray[slot].as_ref().map_or("played".to_owned(), stack))
}

pub fn tray(tray: &Tray) -> String {
    let slots = (0..tray.len()).filter(|&index| tray[index].is_some());
    slots.map(|index| slot(tray, index) + ".").collect::<Vec<_>>().join(" ")
}

/// A cell, and the merge that the held layer would make there.
pub fn aim(board: &Board, at: Cell, held: Option<Layer>) -> String {
    let merge = held.filter(|_| board.is_free(at)).map(|top| (top, board.merge_at(at, top)));
    match merge.filter(|(top, merge)| merge.count > top.count) {
        None => cell(board, at),
        Some((top, merge)) => {
            let verb = if merge.count >= CLEAR_AT { "clears" } else { "gathers" };
            let gathered = layer(Layer { count: merge.count, ..top });
            format!("{}, {verb} {gathered} on {}", cell(board, at), name(merge.collector))
        }
    }
}

pub fn hint(hint: Hint) -> String {
    match hint {
        Hint::Place { slot, cell } => format!("Hint: play stack {} on {}.", slot + 1, name(cell)),
        Hint::Hammer(cell) => format!("Hint: use the hammer on {}.", name(cell)),
        Hint::Redeal => "Hint: use Redeal first.".to_owned(),
    }
}

/// Everything that a placement did, in order.
pub fn turn(turn: &Turn, run: &Run) -> String {
    let mut sentences: Vec<String> = turn.outcome.steps.iter().map(step).collect();
    if turn.outcome.cleared > 0 {
        sentences.push(format!("Score {}. {}.", number(run.score), progress(run, run.cleared)));
    }
    if turn.dealt {
        sentences.push(format!("New stacks. {}", tray(&run.tray)));
    }
    sentences.join(" ")
}

fn step(step: &Step) -> String {
    match *step {
        Step::Placed { cell, stack: ref placed } => {
            format!("Placed {} at {}.", stack(placed), name(cell))
        }
        Step::Moved { from, to, layer: moved, .. } => {
            format!("{} merged from {} to {}.", layer(moved), name(from), name(to))
        }
        Step::Cleared { layer: gone, points, bonus, .. } => {
            format!("{} cleared for {} points.", layer(gone), points + bonus)
        }
    }
}

pub fn title(mode: Mode) -> String {
    match mode {
        Mode::Levels { level, .. } => format!("Level {}", level.number),
        Mode::Endless => "Endless".to_owned(),
        Mode::Daily { .. } => "Daily puzzle".to_owned(),
    }
}

/// What a game asks of the player.
pub fn goal(mode: Mode) -> String {
    match mode {
        Mode::Levels { level, .. } => format!("Clear {} tiles to win.", level.quota),
        Mode::Endless => format!("Tools return every {} tiles.", endless::REFILL_EVERY),
        Mode::Daily { .. } => format!("Score all you can with {} stacks.", daily::STACKS),
    }
}

/// How far the game has got, when `cleared` tiles are to be shown.
pub fn progress(run: &Run, cleared: u32) -> String {
    match run.mode {
        Mode::Levels { level, .. } => {
            format!("{} of {} tiles", cleared.min(level.quota), level.quota)
        }
        Mode::Endless => format!("{} tiles", number(cleared)),
        Mode::Daily { .. } => {
            format!("{} of {} stacks", run.stacks_played(), daily::STACKS)
        }
    }
}

/// With commas between the thousands.
pub fn number(value: u32) -> String {
    match value {
        ..1000 => value.to_string(),
        _ => format!("{},{:03}", number(value / 1000), value % 1000),
    }
}

pub fn clock(seconds: f64) -> String {
    let whole = seconds as u64;
    match (whole / 3600, whole / 60 % 60, whole % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub fn against_par(score: u32, par: u32) -> String {
    match score.cmp(&par) {
        std::cmp::Ordering::Greater => format!("{} above par", number(score - par)),
        std::cmp::Ordering::Less => format!("{} short of par", number(par - score)),
        std::cmp::Ordering::Equal => "level with par".to_owned(),
    }
}

/// Where a saved game stands, in a line.
pub fn standing(run: &Run) -> String {
    let name = match run.mode {
        Mode::Daily { date, .. } => format!("Puzzle of {date}"),
        mode => title(mode),
    };
    format!("{name}, {}, {} points", progress(run, run.cleared), number(run.score))
}
