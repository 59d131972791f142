//! The list of puzzles.

mod solve;

pub use solve::PuzzleScreen;

use crate::app::board::words;
use crate::app::{Context, Door, Go};
use crate::date::Date;
use crate::hex::study::puzzle::{Grade, Puzzle};
use crate::player::Puzzles;
use crate::ui::{Button, Control, Icon, Layout, Rect, Role, Row, Style, Ui, metric, space, vec2};
use crate::words::{Text, say};

/// The entry that leads to the list.
pub fn door(progress: &Puzzles, today: Date) -> Door {
    let detail = match progress.solved.len() {
        1.. if progress.daily != Some(today) => say!("puzzles-door-daily"),
        solved => say!("puzzles-door", solved),
    };
    Door::new(Icon::TARGET, say!("puzzles"), detail, Go::Puzzles)
}

pub struct PuzzleList {
    grade: Grade,
}

impl PuzzleList {
    /// Opens at the first grade with a puzzle left to solve.
    pub fn new(progress: &Puzzles) -> Self {
        let next = progress.next(Grade::Beginner, None);
        Self { grade: next.map_or(Grade::Master, |puzzle| puzzle.grade) }
    }

    pub fn show(&mut self, ui: &mut Ui, progress: &Puzzles, cx: &mut Context) {
        let page = ui.page(say!("puzzles"));
        ui.scroll("puzzles", page, |ui, flow| {
            daily(ui, flow.cut_top(metric::ROW), progress, cx);
            flow.cut_top(space::L);
            self.choose_grade(ui, flow);
            flow.cut_top(space::M);
            self.overview(ui, flow, progress, cx);
            self.grid(ui, flow, progress, cx);
            flow.cut_top(space::L);
        });
    }

    /// In one row, or in two where the names are long.
    fn choose_grade(&mut self, ui: &mut Ui, flow: &mut Rect) {
        let need = |grade| Style::BODY.bold().least_width(grade_name(grade)) + space::M;
        let rows = if Grade::ALL.map(need).iter().sum::<f32>() <= flow.w { 1 } else { 2 };
        for grades in Grade::ALL.chunks(Grade::ALL.len() / rows) {
            let names = Vec::from_iter(grades.iter().copied().map(grade_name));
            let selected = grades.iter().position(|&grade| grade == self.grade);
            let row = flow.cut_top(metric::BUTTON);
            if let Some(picked) = ui.choice(row, say!("puzzles-grade"), &names, selected) {
                self.grade = grades[picked];
            }
        }
    }

    fn overview(&self, ui: &mut Ui, flow: &mut Rect, progress: &Puzzles, cx: &mut Context) {
        let blurb = match self.grade {
            Grade::Beginner => say!("puzzles-beginner-detail"),
            Grade::Improver => say!("puzzles-improver-detail"),
            Grade::Advanced => say!("puzzles-advanced-detail"),
            Grade::Master => say!("puzzles-master-detail"),
        };
        ui.paragraph(flow, blurb, Style::BODY.muted());
        let total = Puzzle::of_grade(self.grade).count();
        let solved =
            Puzzle::of_grade(self.grade).filter(|puzzle| progress.is_solved(puzzle)).count();
        let (mut row, style) = (flow.cut_top(space::XXL), Style::CAPTION.bold().right());
        let count = say!("puzzles-progress", solved, total);
        ui.text(row.cut_right(style.width(&count) + space::M), &count, style);
        ui.meter(row.centered(row.w, space::S), solved as f32 / total as f32, ui.theme.accent);
        if let Some(next) = progress.next(self.grade, None).filter(|next| next.grade == self.grade)
        {
            flow.cut_top(space::XS);
            let button = Button::new(if solved == 0 {
                say!("puzzles-start")
            } else {
                say!("puzzles-continue")
            })
            .icon(Icon::PLAY);
            if ui.button(flow.cut_top(metric::BUTTON), button.primary()) {
                cx.go(Go::Puzzle(next, None));
            }
        }
        flow.cut_top(space::S);
    }

    fn grid(&self, ui: &mut Ui, flow: &mut Rect, progress: &Puzzles, cx: &mut Context) {
        let columns = ((flow.w + space::S) / (metric::TOUCH + space::M)) as usize;
        let puzzles: Vec<_> = (1..).zip(Puzzle::of_grade(self.grade)).collect();
        for row in puzzles.chunks(columns.max(1)) {
            flow.cut_top(space::S);
            let rects = flow.cut_top(metric::BUTTON).split_columns(columns, space::S);
            for (&(number, puzzle), rect) in row.iter().zip(rects) {
                if tile(ui, rect, number, puzzle, progress) {
                    cx.go(Go::Puzzle(puzzle, None));
                }
            }
        }
    }
}

fn daily(ui: &mut Ui, rect: Rect, progress: &Puzzles, cx: &mut Context) {
    let puzzle = Puzzle::daily(cx.today.days());
    let particular = match progress.streak_on(cx.today) {
        0 => words::dimensions(puzzle.board.size()),
        days => say!("puzzles-streak", days),
    };
    let detail = Text::facts([grade_name(puzzle.grade), particular]);
    let done = progress.daily == Some(cx.today);
    if ui.row(rect, Row::new(Icon::CALENDAR, say!("puzzles-daily"), &detail).done(done)) {
        cx.go(Go::Puzzle(puzzle, Some(cx.today)));
    }
}

/// A puzzle's number, with a tick once it is solved or a star if that was flawless.
fn tile(ui: &mut Ui, rect: Rect, number: usize, puzzle: &Puzzle, progress: &Puzzles) -> bool {
    let mark = match (progress.flawless.contains(&puzzle.id()), progress.is_solved(puzzle)) {
        (true, _) => Some((Icon::STAR, ui.theme.accent_ink, say!("puzzles-tile-flawless"))),
        (false, true) => Some((Icon::CHECK, ui.theme.good, say!("puzzles-tile-solved"))),
        (false, false) => None,
    };
    let size = words::dimensions(puzzle.board.size());
    let state = mark.as_ref().map_or(Text::NONE, |(.., state)| state.clone());
    let label = Text::list([say!("puzzles-tile", number), size.clone(), state]);
    let response = ui.control(rect, Control::new(Role::Button, label).key(puzzle.id()));
    if ui.is_visible(rect) {
        let center = ui.blank_button(rect, response).center();
        let (upper, lower) = (center - vec2(0.0, space::S), center + vec2(0.0, space::M - 1.0));
        ui.stamp(upper, number, Style::BODY.bold());
        match mark {
            Some((icon, color, _)) => ui.icon(icon, lower, space::L, color),
            None => ui.stamp(lower, &size, Style::CAPTION),
        }
    }
    response.clicked
}

const fn grade_name(grade: Grade) -> Text {
    match grade {
        Grade::Beginner => say!("puzzles-beginner"),
        Grade::Improver => say!("puzzles-improver"),
        Grade::Advanced => say!("puzzles-advanced"),
        Grade::Master => say!("puzzles-master"),
    }
}
