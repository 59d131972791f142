//! A lesson: one exercise after another.

use super::bout::{Bout, Event, Script};
use super::content;
use crate::app::{Context, Go, handout};
use crate::hex::study::lesson::{Goal, Lesson, course};
use crate::player::Course;
use crate::player::settings::Settings;
use crate::sound::Sound;
use crate::ui::{Button, Icon, Ui};
use crate::words::say;

pub struct LessonScreen {
    pub(in crate::app) lesson: usize,
    exercise: usize,
    bout: Bout,
}

impl LessonScreen {
    /// Opens at the first exercise not yet done, or from the start if all are.
    pub fn resume(lesson: usize, progress: &Course) -> Self {
        let content = course()[lesson];
        let undone = (0..content.exercises.len()).find(|&it| !progress.has_done(content, it));
        Self::at(lesson, undone.unwrap_or(0))
    }

    fn at(lesson: usize, exercise: usize) -> Self {
        Self { lesson, exercise, bout: Bout::new(course()[lesson].exercises[exercise].attempt()) }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        settings: &Settings,
        progress: &mut Course,
        cx: &mut Context,
    ) {
        match self.bout.show(ui, &self.script(settings), settings, cx) {
            Some(Event::Solved) => {
                progress.exercises.insert(self.content().exercises[self.exercise].id.clone());
                cx.save();
                cx.play(if self.is_last_exercise() { Sound::Win } else { Sound::Chime });
            }
            Some(Event::Onward) if !self.is_last_exercise() => {
                *self = Self::at(self.lesson, self.exercise + 1);
                Bout::introduce(ui, &self.script(settings));
            }
            Some(Event::Onward) if self.is_last_lesson() => cx.back(),
            Some(Event::Onward) => cx.replace(Go::Lesson(self.lesson + 1)),
            Some(Event::Tool) => handout::copy_lesson(self.content(), cx),
            None => {}
        }
    }

    fn script(&self, settings: &Settings) -> Script {
        let (lesson, exercise) = (self.content(), &self.content().exercises[self.exercise]);
        let text = |part| content(&exercise.id, part).given("monochrome", settings.black_and_white);
        let is_asked_again = lesson.exercises[self.exercise + 1..]
            .iter()
            .any(|later| later.goal == Goal::Swap && later.answers() == exercise.answers());
        Script {
            title: content(&lesson.id, "title"),
            tool: Button::symbol(Icon::LINK, say!("handout-lesson")),
            step: say!(
                "exercise-count",
                number = self.exercise + 1,
                total = lesson.exercises.len()
            ),
            prompt: text("prompt"),
            nudge: text("nudge"),
            moral: text("moral"),
            shows_answers: !is_asked_again,
            onward: match (self.is_last_exercise(), self.is_last_lesson()) {
                (false, _) => say!("exercise-next"),
                (true, false) => say!("exercise-next-lesson"),
                (true, true) => say!("exercise-finish"),
            },
        }
    }

    fn content(&self) -> &'static Lesson {
        course()[self.lesson]
    }

    fn is_last_exercise(&self) -> bool {
        self.exercise + 1 == self.content().exercises.len()
    }

    fn is_last_lesson(&self) -> bool {
        self.lesson + 1 == course().len()
    }
}
