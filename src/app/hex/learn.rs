//! The way into the rules, the lessons, the puzzles and the history.

use super::lesson::LessonScreen;
use super::{Screen, State};
use crate::app::{Context, Data, study};
use crate::hex::study::lesson::{Lesson, course};
use crate::ui::{Icon, Layout, Rect, Row, Ui, metric, space};

impl State {
    pub(super) fn exercises_done(&self, lesson: &Lesson) -> usize {
        self.lessons.get(&lesson.id).copied().unwrap_or(0)
    }

    fn has_finished(&self, lesson: &Lesson) -> bool {
        self.exercises_done(lesson) >= lesson.exercises.len()
    }

    fn lessons_finished(&self) -> usize {
        course().iter().filter(|lesson| self.has_finished(lesson)).count()
    }
}

/// A few words for the home screen.
pub fn progress(state: &State) -> String {
    match state.lessons_finished() {
        0 => "Rules, lessons and history".to_owned(),
        finished => format!("{finished} of {} lessons done", course().len()),
    }
}

pub fn show(ui: &mut Ui, data: &mut Data, cx: &mut Context) {
    let page = ui.page("Learn Hex");
    ui.scroll("learn", page, |ui, flow| {
        if entry(ui, flow, Row::new(Icon::HELP, "How to play", "The rules in a minute")) {
            cx.push(Screen::Guide);
        }
        lessons(ui, flow, &data.hex, cx);
        ui.section(flow, "Go further");
        let puzzles = study::puzzles_link(data, cx);
        if entry(ui, flow, Row::new(puzzles.icon, puzzles.title, &puzzles.detail)) {
            (puzzles.open)(data, cx);
        }
        if entry(ui, flow, Row::new(Icon::INFO, "About Hex", "Its story, and a machine to play")) {
            cx.push(Screen::About(Default::default()));
        }
    });
}

fn lessons(ui: &mut Ui, flow: &mut Rect, state: &State, cx: &mut Context) {
    let (finished, total) = (state.lessons_finished(), course().len());
    ui.section(flow, &format!("Lessons: {finished} of {total} done"));
    ui.meter(flow.cut_top(space::S), finished as f32 / total as f32, ui.theme.accent);
    flow.cut_top(space::M);
    for (index, lesson) in course().iter().enumerate() {
        let title = format!("{}. {}", index + 1, lesson.title);
        let row = Row {
            title: &title,
            detail: &lesson.summary,
            icon: None,
            done: state.has_finished(lesson),
        };
        if entry(ui, flow, row) {
            cx.push(Screen::Lesson(LessonScreen::resume(index, state)));
        }
    }
}

fn entry(ui: &mut Ui, flow: &mut Rect, row: Row) -> bool {
    ui.row(flow.cut_top(metric::ROW + space::S).cut_top(metric::ROW), row)
}
