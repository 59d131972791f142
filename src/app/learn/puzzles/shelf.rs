//! The puzzles of one theme, or those from the player's own games, as small boards.

use super::{dimensions, grade_name, picture, theme_name};
use crate::app::learn::cards::{self, Badge, Card};
use crate::app::learn::content;
use crate::app::{Context, Door, Go, Series};
use crate::hex::study::lesson;
use crate::hex::study::puzzle::{Grade, Problem, Puzzle, Theme};
use crate::paper::Exercise;
use crate::player::Puzzles;
use crate::player::settings::Settings;
use crate::ui::{Icon, Layout, Rect, Row, Style, Ui, metric, option_columns, space};
use crate::words::{Text, say};

const MOST_COLUMNS: usize = 6;
const MOST_PRINTED: usize = 60;

pub(super) struct Item<'a> {
    pub id: u32,
    pub problem: &'a Problem,
    /// `None` for one of the player's own.
    puzzle: Option<&'static Puzzle>,
}

/// With no theme, the player's own puzzles.
pub(super) fn items(theme: Option<Theme>, progress: &Puzzles) -> Vec<Item<'_>> {
    let Some(theme) = theme else {
        return progress
            .own
            .iter()
            .map(|(&id, problem)| Item { id, problem, puzzle: None })
            .collect();
    };
    let puzzles = Puzzle::all().iter().filter(|puzzle| puzzle.theme == theme);
    puzzles.map(|it| Item { id: it.id, problem: &it.problem, puzzle: Some(it) }).collect()
}

pub(super) fn title(theme: Option<Theme>) -> Text {
    theme.map_or(say!("puzzles-own"), theme_name)
}

pub struct ShelfScreen {
    pub(in crate::app) theme: Option<Theme>,
    /// `None` for the player's own puzzles, which have no grade.
    grade: Option<Grade>,
}

impl ShelfScreen {
    /// Opens at the grade that suits the player.
    pub fn new(theme: Option<Theme>, progress: &Puzzles) -> Self {
        let easiest = || Puzzle::all().iter().find(|puzzle| Some(puzzle.theme) == theme);
        let suited = theme.and_then(|_| progress.fitting(theme).or_else(easiest));
        Self { theme, grade: suited.map(Puzzle::grade) }
    }

    pub fn show(&mut self, ui: &mut Ui, settings: &Settings, progress: &Puzzles, cx: &mut Context) {
        let page = cards::page(ui, title(self.theme));
        let mut items = items(self.theme, progress);
        ui.scroll("shelf", page, |ui, flow| {
            let about = |theme: Theme| say!("puzzles-theme-text", theme = theme.name());
            ui.paragraph(flow, self.theme.map_or(say!("puzzles-own-text"), about), Style::BODY);
            flow.cut_top(space::M);
            self.choose_grade(ui, flow, &items);
            items.retain(|item| item.puzzle.map(Puzzle::grade) == self.grade);
            self.doors(ui, flow, &items, cx);
            let tiles = cards::tiles(flow, items.len(), MOST_COLUMNS);
            for ((number, item), rect) in (1..).zip(&items).zip(tiles) {
                let rating = item.puzzle.map(|it| say!("puzzles-rated", rating = it.rating));
                let card = Card {
                    title: say!("puzzles-tile", number),
                    detail: Text::list([dimensions(item.problem), rating.unwrap_or_default()]),
                    badge: badge(item.id, progress),
                    scene: || picture(item.problem, settings),
                };
                if card.tile(ui, rect, item.id) {
                    cx.go(Go::Puzzle(item.id, self.theme.map_or(Series::Own, Series::Theme)));
                }
            }
        });
    }

    fn doors(&self, ui: &mut Ui, flow: &mut Rect, items: &[Item], cx: &mut Context) {
        let taught = self.theme.and_then(|theme| {
            let (place, title) =
                (lesson::place_of(theme.lesson())?, content(theme.lesson(), "title"));
            Some(Door::new(Icon::BOOK, say!("puzzles-lesson"), title, Go::Lesson(place)))
        });
        let Some(taught) = taught else { return };
        let places = cards::doors(flow, 2);
        taught.show(ui, places[0], cx);
        let printed = items.iter().filter_map(|item| item.puzzle).take(MOST_PRINTED);
        let detail = say!("puzzles-print-detail", count = printed.clone().count());
        if ui.row(places[1], Row::new(Icon::EXPORT, say!("puzzles-print"), detail)) {
            let exercises = (1..).zip(printed).map(|(number, puzzle)| Exercise {
                board: puzzle.problem.board,
                to_move: puzzle.problem.to_move,
                title: say!("puzzles-tile", number),
                answer: puzzle.wins.clone(),
            });
            cx.go(Go::Print(exercises.collect()));
        }
    }

    /// Offers the grades that the shelf holds, if there is more than one.
    fn choose_grade(&mut self, ui: &mut Ui, flow: &mut Rect, items: &[Item]) {
        let mut grades = Vec::from_iter(items.iter().filter_map(|it| it.puzzle).map(Puzzle::grade));
        grades.dedup();
        if grades.len() < 2 {
            return;
        }
        let fit = option_columns(grades.iter().copied().map(grade_name), flow.w, grades.len());
        for grades in grades.chunks(if fit == grades.len() { fit } else { 2 }) {
            let names = Vec::from_iter(grades.iter().copied().map(grade_name));
            let selected = grades.iter().position(|&grade| Some(grade) == self.grade);
            let row = flow.cut_top(metric::BUTTON);
            if let Some(picked) = ui.choice(row, say!("puzzles-grade"), &names, selected) {
                self.grade = Some(grades[picked]);
            }
        }
        flow.cut_top(space::S);
    }
}

fn badge(id: u32, progress: &Puzzles) -> Option<Badge> {
    let sets = [
        (&progress.flawless, Badge::Star),
        (&progress.solved, Badge::Done),
        (&progress.missed, Badge::Missed),
    ];
    sets.into_iter().find_map(|(set, badge)| set.contains(&id).then_some(badge))
}
