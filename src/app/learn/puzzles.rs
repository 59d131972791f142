//! The puzzles' front page: the next one, the day's four, and the shelves.

mod check;
mod shelf;
mod solve;

pub use check::CheckScreen;
pub use shelf::ShelfScreen;
pub use solve::PuzzleScreen;
pub(super) use solve::draw_links;

use super::cards::{self, Badge, Card};
use crate::app::board::{Scene, desk, words};
use crate::app::{Context, Door, Go, Series};
use crate::date::Date;
use crate::hex::study::puzzle::{Grade, Problem, Puzzle, Theme};
use crate::player::Puzzles;
use crate::player::settings::Settings;
use crate::ui::{Button, Control, Icon, Layout, Rect, Role, Style, Ui, space};
use crate::words::{Text, say};

/// The entry that leads to the page. It reads no puzzle, since the home screen shows it.
pub fn door(progress: &Puzzles, today: Date) -> Door {
    let detail = match (progress.due(today).count(), progress.solved.len()) {
        (due @ 1.., _) => say!("puzzles-due", due),
        (_, 1..) if progress.daily != Some(today) => say!("puzzles-door-daily"),
        (_, solved) => say!("puzzles-door", solved),
    };
    Door::new(Icon::TARGET, say!("puzzles"), detail, Go::Puzzles)
}

pub fn show(ui: &mut Ui, settings: &Settings, progress: &Puzzles, cx: &mut Context) {
    let page = cards::page(ui, say!("puzzles"));
    ui.scroll("puzzles", page, |ui, flow| {
        ui.panel(flow, |ui, flow| standing(ui, flow, progress, cx));
        dailies(ui, flow, settings, progress, cx);
        ui.section(flow, say!("puzzles-themes"));
        shelves(ui, flow, settings, progress, cx);
    });
}

/// The id of the puzzle that comes next in a series. Missed ones that are due come first.
fn next(progress: &Puzzles, series: Series, today: Date) -> Option<u32> {
    let exists = |id: &u32| progress.own.contains_key(id) || Puzzle::with_id(*id).is_some();
    let fitting = |theme| progress.fitting(theme).map(|puzzle| puzzle.id);
    match series {
        Series::Rated => progress.due(today).find(exists).or_else(|| fitting(None)),
        Series::Theme(theme) => fitting(Some(theme)),
        Series::Own => progress.untried_own().next(),
        Series::Daily(_) => None,
    }
}

fn standing(ui: &mut Ui, flow: &mut Rect, progress: &Puzzles, cx: &mut Context) {
    let (rating, due) = (progress.rating.value, progress.due(cx.today).count());
    let (solved, stars) = (progress.solved.len(), progress.flawless.len());
    let detail = match due {
        0 => say!("puzzles-tally", solved, stars),
        _ => say!("puzzles-due", due),
    };
    let (mut row, button) = cards::lead(flow, Style::DISPLAY.line_height());
    let spoken = Text::list([say!("puzzles-rating"), rating.into(), detail.clone()]);
    ui.control(row, Control::new(Role::Text, spoken).key("rating"));
    ui.lettering(row.cut_left(Style::DISPLAY.width(rating) + space::M), rating, Style::DISPLAY);
    let [upper, lower] = row.inset_xy(0.0, space::XS).rows(0.0);
    ui.lettering(upper, say!("puzzles-rating"), Style::BODY.bold());
    ui.lettering(lower, detail, Style::CAPTION);
    let next = next(progress, Series::Rated, cx.today);
    let text = if solved == 0 { say!("puzzles-start") } else { say!("puzzle-next") };
    let start = Button::new(text).icon(Icon::PLAY).primary().enabled(next.is_some());
    if let (true, Some(id)) = (ui.button(button, start), next) {
        cx.go(Go::Puzzle(id, Series::Rated));
    }
}

fn dailies(
    ui: &mut Ui,
    flow: &mut Rect,
    settings: &Settings,
    progress: &Puzzles,
    cx: &mut Context,
) {
    ui.section(flow, say!("puzzles-today", days = progress.streak_on(cx.today)));
    let tiles = cards::tiles(flow, Grade::ALL.len(), Grade::ALL.len());
    for (grade, rect) in Grade::ALL.into_iter().zip(tiles) {
        let puzzle = Puzzle::daily(cx.today.days(), grade);
        let is_done = progress.daily == Some(cx.today) && progress.dailies.contains(&puzzle.id);
        let card = Card {
            title: grade_name(grade),
            detail: Text::list([say!("puzzles-daily"), dimensions(&puzzle.problem)]),
            badge: is_done.then_some(Badge::Done),
            scene: || picture(&puzzle.problem, settings),
        };
        if card.tile(ui, rect, grade) {
            cx.go(Go::Puzzle(puzzle.id, Series::Daily(cx.today)));
        }
    }
}

fn shelves(
    ui: &mut Ui,
    flow: &mut Rect,
    settings: &Settings,
    progress: &Puzzles,
    cx: &mut Context,
) {
    let own = (!progress.own.is_empty()).then_some(None);
    let shelves = Vec::from_iter(own.into_iter().chain(Theme::ALL.map(Some)));
    for (&theme, rect) in shelves.iter().zip(cards::rows(flow, shelves.len())) {
        let items = shelf::items(theme, progress);
        let solved = items.iter().filter(|item| progress.solved.contains(&item.id)).count();
        let Some(cover) = items.iter().min_by_key(|item| item.problem.board.size()) else {
            continue;
        };
        let card = Card {
            title: shelf::title(theme),
            detail: say!("puzzles-progress", solved, total = items.len()),
            badge: (solved == items.len()).then_some(Badge::Done),
            scene: || picture(cover.problem, settings),
        };
        if card.row(ui, rect) {
            cx.go(Go::Shelf(theme));
        }
    }
}

fn picture(problem: &Problem, settings: &Settings) -> Scene {
    Scene::new(&problem.board, desk::small_look(settings))
}

fn dimensions(problem: &Problem) -> Text {
    words::dimensions(problem.board.size())
}

fn theme_name(theme: Theme) -> Text {
    say!("puzzles-theme", theme = theme.name())
}

const fn grade_name(grade: Grade) -> Text {
    match grade {
        Grade::Beginner => say!("puzzles-beginner"),
        Grade::Improver => say!("puzzles-improver"),
        Grade::Advanced => say!("puzzles-advanced"),
        Grade::Master => say!("puzzles-master"),
    }
}
