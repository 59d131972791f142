//! The course's chapters, and the way to everything else that is learnt.

use super::cards::{self, Badge, Card};
use super::content;
use crate::app::board::{Scene, desk};
use crate::app::{Context, Door, Go};
use crate::hex::study::lesson::{Lesson, chapters, course};
use crate::player::settings::Settings;
use crate::player::{Course, Puzzles};
use crate::ui::{Button, Icon, Layout, Rect, Style, Ui, space};
use crate::words::{Text, say};

pub fn show(
    ui: &mut Ui,
    settings: &Settings,
    progress: &Course,
    puzzles: &Puzzles,
    cx: &mut Context,
) {
    let page = cards::page(ui, say!("learn"));
    ui.scroll("learn", page, |ui, flow| {
        overview(ui, flow, progress, cx);
        let guide = Door::new(Icon::HELP, say!("guide"), say!("guide-detail"), Go::Guide);
        let gallery = Door::new(Icon::HEXAGON, say!("gallery"), say!("gallery-door"), Go::Gallery);
        doors(ui, flow, [guide, gallery], cx);
        let mut places = 0..;
        for chapter in chapters() {
            ui.section(flow, Text::keyed(format!("chapter-{}", chapter.id)));
            let rows = cards::rows(flow, chapter.lessons.len());
            for ((lesson, rect), place) in chapter.lessons.iter().zip(rows).zip(&mut places) {
                if card(place, lesson, settings, progress).row(ui, rect) {
                    cx.go(Go::Lesson(place));
                }
            }
        }
        ui.section(flow, say!("learn-further"));
        let about = Door::new(Icon::INFO, say!("about"), say!("about-detail"), Go::About);
        doors(ui, flow, [super::puzzles::door(puzzles, cx.today), about], cx);
    });
}

fn overview(ui: &mut Ui, flow: &mut Rect, progress: &Course, cx: &mut Context) {
    let (done, total) = (progress.lessons_finished(), course().len());
    let next = course().iter().position(|lesson| !progress.has_finished(lesson));
    let (mut about, button) = cards::lead(flow, Style::BODY.line_height() + 2.0 * space::S);
    ui.first_section(&mut about, say!("learn-progress", done, total));
    ui.meter(about, done as f32 / total as f32, ui.theme.accent);
    let text = match next {
        Some(_) => say!("learn-continue", begun = progress.lessons_begun()),
        None => say!("learn-practise"),
    };
    if ui.button(button, Button::new(text).icon(Icon::PLAY).primary()) {
        cx.go(next.map_or(Go::Puzzles, Go::Lesson));
    }
    flow.cut_top(space::M);
}

fn doors(ui: &mut Ui, flow: &mut Rect, doors: [Door; 2], cx: &mut Context) {
    for (door, rect) in doors.into_iter().zip(cards::doors(flow, 2)) {
        door.show(ui, rect, cx);
    }
}

fn card(
    place: usize,
    lesson: &Lesson,
    settings: &Settings,
    progress: &Course,
) -> Card<impl FnOnce() -> Scene> {
    let (done, total) = (progress.exercises_done(lesson), lesson.exercises.len());
    let is_under_way = (1..total).contains(&done);
    Card {
        title: say!("learn-lesson", number = place + 1, title = content(&lesson.id, "title")),
        detail: match is_under_way {
            true => say!("learn-under-way", done, total),
            false => content(&lesson.id, "summary"),
        },
        badge: progress.has_finished(lesson).then_some(Badge::Done),
        scene: || Scene::of_sketch(&lesson.exercises[0].sketch(), desk::small_look(settings)),
    }
}
