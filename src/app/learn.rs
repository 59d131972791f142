//! The room where Hex is learnt: the rules, the lessons, the puzzles and the history.

mod about;
mod guide;
mod lesson;
mod puzzles;

pub use about::AboutScreen;
pub use guide::show as show_guide;
pub use lesson::LessonScreen;
pub use puzzles::{PuzzleList, PuzzleScreen};

use super::{Context, Door, Go};
use crate::date::Date;
use crate::hex::study::lesson::course;
use crate::player::{Course, Puzzles};
use crate::ui::{Icon, Layout, Rect, Row, Ui, metric, space};
use crate::words::{Text, say};

/// Entries for the home screen.
pub fn doors(progress: &Course, puzzles: &Puzzles, today: Date) -> [Door; 2] {
    let detail = say!("learn-door", done = progress.lessons_finished(), total = course().len());
    [Door::new(Icon::BOOK, say!("learn"), detail, Go::Learn), puzzles::door(puzzles, today)]
}

pub fn show(ui: &mut Ui, progress: &Course, puzzles: &Puzzles, cx: &mut Context) {
    let page = ui.page(say!("learn"));
    ui.scroll("learn", page, |ui, flow| {
        let guide = Door::new(Icon::HELP, say!("guide"), say!("guide-detail"), Go::Guide);
        guide.show(ui, next_row(flow), cx);
        lessons(ui, flow, progress, cx);
        ui.section(flow, say!("learn-further"));
        puzzles::door(puzzles, cx.today).show(ui, next_row(flow), cx);
        let about = Door::new(Icon::INFO, say!("about"), say!("about-detail"), Go::About);
        about.show(ui, next_row(flow), cx);
    });
}

fn lessons(ui: &mut Ui, flow: &mut Rect, progress: &Course, cx: &mut Context) {
    let (done, total) = (progress.lessons_finished(), course().len());
    ui.section(flow, say!("learn-progress", done, total));
    ui.meter(flow.cut_top(space::S), done as f32 / total as f32, ui.theme.accent);
    flow.cut_top(space::M);
    for (index, lesson) in course().iter().enumerate() {
        let title = say!("learn-lesson", number = index + 1, title = content(&lesson.id, "title"));
        let row = Row::plain(title, content(&lesson.id, "summary"));
        if ui.row(next_row(flow), row.done(progress.has_finished(lesson))) {
            cx.go(Go::Lesson(index));
        }
    }
}

/// Some text of a lesson or an exercise.
fn content(id: &str, part: &str) -> Text {
    Text::keyed(format!("lesson-{id}-{part}"))
}

fn next_row(flow: &mut Rect) -> Rect {
    flow.cut_top(metric::ROW + space::S).cut_top(metric::ROW)
}
