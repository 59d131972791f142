//! The room where Hex is learnt: the rules, the course, the templates, the puzzles and the history.

mod about;
mod bout;
mod cards;
mod gallery;
mod guide;
mod lesson;
mod puzzles;
mod syllabus;

pub use about::AboutScreen;
pub use gallery::{TemplateScreen, show as show_gallery};
pub use guide::show as show_guide;
pub use lesson::LessonScreen;
pub use puzzles::{CheckScreen, PuzzleScreen, ShelfScreen, show as show_puzzles};
pub use syllabus::show;

use super::{Door, Go};
use crate::date::Date;
use crate::hex::study::lesson::course;
use crate::player::{Course, Puzzles};
use crate::ui::Icon;
use crate::words::{Text, say};

/// Entries for the home screen.
pub fn doors(progress: &Course, puzzles: &Puzzles, today: Date) -> [Door; 2] {
    let detail = say!("learn-door", done = progress.lessons_finished(), total = course().len());
    [Door::new(Icon::BOOK, say!("learn"), detail, Go::Learn), puzzles::door(puzzles, today)]
}

/// Some text of a lesson or an exercise.
fn content(id: &str, part: &str) -> Text {
    Text::keyed(format!("lesson-{id}-{part}"))
}
