//! The links that a teacher hands out: `#lesson=ID`, `#puzzle=ID` and `#position=ROWS:MOVER`.

use percent_encoding::percent_decode_str;

use super::{Context, Go, Series};
use crate::hex::study::lesson::{self, Lesson};
use crate::hex::study::puzzle::{Problem, Puzzle};
use crate::words::say;

/// Far longer than a link to a full board, so that a large file is not searched.
const LONGEST: usize = 4096;

pub fn copy_lesson(lesson: &Lesson, cx: &mut Context) {
    copy(&format!("lesson={}", lesson.id), cx);
}

pub fn copy_puzzle(puzzle: &Puzzle, cx: &mut Context) {
    copy(&format!("puzzle={:08x}", puzzle.id), cx);
}

pub fn copy_problem(problem: &Problem, cx: &mut Context) {
    copy(&format!("position={problem}"), cx);
}

fn copy(fragment: &str, cx: &mut Context) {
    cx.copy(cx.link(fragment), say!("handout-copied"));
}

/// Opens one of these links, or says why it cannot. False if the text is something else.
pub fn open(bytes: &[u8], cx: &mut Context) -> bool {
    let Some((kind, value)) = fragment(bytes) else { return false };
    let value = percent_decode_str(value).decode_utf8_lossy();
    let place = match kind {
        "lesson" => lesson::place_of(&value).map(Go::Lesson).ok_or(say!("handout-no-lesson")),
        "puzzle" => {
            let puzzle = u32::from_str_radix(&value, 16).ok().and_then(Puzzle::with_id);
            puzzle.map(|it| Go::Puzzle(it.id, Series::Rated)).ok_or(say!("handout-no-puzzle"))
        }
        "position" => {
            value.parse().map(|it| Go::Problem(Box::new(it))).or(Err(say!("handout-no-position")))
        }
        _ => return false,
    };
    match place {
        Ok(place) => cx.go(place),
        Err(why) => cx.notify(say!("handout-refused"), why),
    }
    true
}

/// The two sides of the `=` after the `#`, if the text is a single word.
fn fragment(bytes: &[u8]) -> Option<(&str, &str)> {
    let text = str::from_utf8(bytes).ok().filter(|text| text.len() <= LONGEST)?.trim();
    text.split_once('#').filter(|_| !text.contains(char::is_whitespace))?.1.split_once('=')
}
