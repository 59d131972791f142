//! The way into the rules, the lessons, the puzzles and the history.

mod about;
mod guide;
mod lesson;
mod puzzles;

pub use about::AboutScreen;
pub use guide::show as show_guide;
pub use lesson::LessonScreen;
pub use puzzles::{PuzzleList, PuzzleScreen};

use super::{Context, Data, Door, Go};
use crate::hex::study::lesson::course;
use crate::player::Course;
use crate::ui::{Icon, Layout, Rect, Row, Ui, metric, space};

/// Entries for the home screen.
pub fn doors(data: &Data, cx: &Context) -> Vec<Door> {
    let (detail, open) =
        (progress(&data.course), |_: &mut Data, cx: &mut Context| cx.go(Go::Learn));
    vec![
        Door { icon: Icon::BOOK, title: "Learn Hex".into(), detail: detail.into(), open },
        puzzles::door(data, cx),
    ]
}

fn progress(state: &Course) -> String {
    match state.lessons_finished() {
        0 => "Rules, lessons and history".to_owned(),
        finished => format!("{finished} of {} lessons done", course().len()),
    }
}

pub fn show(ui: &mut Ui, data: &mut Data, cx: &mut Context) {
    let page = ui.page("Learn Hex");
    ui.scroll("learn", page, |ui, flow| {
        if entry(ui, flow, Row::new(Icon::HELP, "How to play", "The rules in a minute")) {
            cx.go(Go::Guide);
        }
        lessons(ui, flow, &data.course, cx);
        ui.section(flow, "Go further");
        let puzzles = puzzles::door(data, cx);
        if entry(ui, flow, Row::new(puzzles.icon, puzzles.title, &puzzles.detail)) {
            (puzzles.open)(data, cx);
        }
        if entry(ui, flow, Row::new(Icon::INFO, "About Hex", "Its story, and a machine to play")) {
            cx.go(Go::About);
        }
    });
}

fn lessons(ui: &mut Ui, flow: &mut Rect, state: &Course, cx: &mut Context) {
    let (finished, total) = (state.lessons_finished(), course().len());
    ui.section(flow, &format!("Lessons: {finished} of {total} done"));
    ui.meter(flow.cut_top(space::S), finished as f32 / total as f32, ui.theme.accent);
    flow.cut_top(space::M);
    for (index, lesson) in course().iter().enumerate() {
        let title = format!("{}. {}", index + 1, lesson.title);
        let row = Row::plain(&title, &lesson.summary).done(state.has_finished(lesson));
        if entry(ui, flow, row) {
            cx.go(Go::Lesson(index));
        }
    }
}

fn entry(ui: &mut Ui, flow: &mut Rect, row: Row) -> bool {
    ui.row(flow.cut_top(metric::ROW + space::S).cut_top(metric::ROW), row)
}
