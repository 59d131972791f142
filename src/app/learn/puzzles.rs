//! The list of puzzles.

mod solve;

pub use solve::PuzzleScreen;

use crate::app::board::words;
use crate::app::{Context, Data, Door, Go};
use crate::hex::study::puzzle::{Grade, Puzzle};
use crate::player::Puzzles;
use crate::ui::{Button, Control, Icon, Layout, Rect, Role, Row, Style, Ui, metric, space, vec2};

/// The entry that leads to the list.
pub fn door(data: &Data, cx: &Context) -> Door {
    let progress = &data.puzzles;
    let detail = match progress.solved.len() {
        0 => "Find the winning move".into(),
        _ if progress.daily != Some(cx.today) => "A new daily puzzle awaits".into(),
        count => format!("{count} solved"),
    };
    Door {
        icon: Icon::TARGET,
        title: "Puzzles".into(),
        detail: detail.into(),
        open: |_, cx| cx.go(Go::Puzzles),
    }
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

    pub fn show(&mut self, ui: &mut Ui, data: &Data, cx: &mut Context) {
        let (page, progress) = (ui.page("Puzzles"), &data.puzzles);
        ui.scroll("shelf", page, |ui, flow| {
            daily(ui, flow.cut_top(metric::ROW), progress, cx);
            flow.cut_top(space::L);
            let names = Grade::ALL.map(Grade::name);
            let selected = Some(self.grade as usize);
            if let Some(picked) = ui.choice(flow.cut_top(metric::BUTTON), "Grade", &names, selected)
            {
                self.grade = Grade::ALL[picked];
            }
            flow.cut_top(space::M);
            self.overview(ui, flow, progress, cx);
            self.grid(ui, flow, progress, cx);
            flow.cut_top(space::L);
        });
    }

    fn overview(&self, ui: &mut Ui, flow: &mut Rect, progress: &Puzzles, cx: &mut Context) {
        let blurb = match self.grade {
            Grade::Beginner => "A move or two makes the connection.",
            Grade::Improver => "Read a short sequence to the end.",
            Grade::Advanced => "Long fights, with one way through.",
            Grade::Master => "The engine's first instinct gets these wrong.",
        };
        ui.paragraph(flow, blurb, Style::BODY.muted());
        let total = Puzzle::of_grade(self.grade).count();
        let solved =
            Puzzle::of_grade(self.grade).filter(|puzzle| progress.is_solved(puzzle)).count();
        let (mut row, style) = (flow.cut_top(space::XXL), Style::CAPTION.bold().right());
        let count = format!("{solved} of {total} solved");
        ui.text(row.cut_right(style.width(&count) + space::M), &count, style);
        ui.meter(row.centered(row.w, space::S), solved as f32 / total as f32, ui.theme.accent);
        if let Some(next) = progress.next(self.grade, None).filter(|next| next.grade == self.grade)
        {
            flow.cut_top(space::XS);
            let button =
                Button::new(if solved == 0 { "Start" } else { "Continue" }).icon(Icon::PLAY);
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
    let detail = match progress.streak_on(cx.today) {
        0 => format!("{0} · {1}×{1}", puzzle.grade.name(), puzzle.board.size()),
        days => {
            format!("{} · {} in a row", puzzle.grade.name(), words::counted(days as usize, "day"))
        }
    };
    let done = progress.daily == Some(cx.today);
    if ui.row(rect, Row::new(Icon::CALENDAR, "Daily Hex puzzle", &detail).done(done)) {
        cx.go(Go::Puzzle(puzzle, Some(cx.today)));
    }
}

/// A puzzle's number, with a tick once it is solved or a star if that was flawless.
fn tile(ui: &mut Ui, rect: Rect, number: usize, puzzle: &Puzzle, progress: &Puzzles) -> bool {
    let mark = match (progress.flawless.contains(&puzzle.id()), progress.is_solved(puzzle)) {
        (true, _) => Some((Icon::STAR, ui.theme.accent_ink, ", solved flawlessly")),
        (false, true) => Some((Icon::CHECK, ui.theme.good, ", solved")),
        (false, false) => None,
    };
    let size = format!("{0}×{0}", puzzle.board.size());
    let label = format!("Puzzle {number}, {size}{}", mark.map_or("", |(.., state)| state));
    let response = ui.control(rect, Control::new(Role::Button, label).key(puzzle.id()));
    if ui.is_visible(rect) {
        let center = ui.blank_button(rect, response).center();
        let (upper, lower) = (center - vec2(0.0, space::S), center + vec2(0.0, space::M - 1.0));
        ui.stamp(upper, &number.to_string(), Style::BODY.bold());
        match mark {
            Some((icon, color, _)) => ui.icon(icon, lower, space::L, color),
            None => ui.stamp(lower, &size, Style::CAPTION),
        }
    }
    response.clicked
}
