//! The room that shows how far the player has come in Hex.

mod chart;
mod results;

use super::board::Look;
use super::board::words::{fault, rating as rating_text};
use super::{Door, Go};
use crate::hex::study::lesson::course;
use crate::hex::study::puzzle::Puzzle;
use crate::player::rating::{Band, Rating};
use crate::player::{Play, Profile};
use crate::ui::{Control, Icon, Layout, Rect, Role, Style, Ui, metric, space};
use crate::words::{Text, say};

/// From this width the page has two columns.
const TWO_COLUMNS: f32 = 720.0;
const WIDEST: f32 = 1040.0;

/// An entry for the home screen.
pub fn door(profile: &Profile) -> Door {
    let detail = match profile.play.ratings.get(&Band::of(profile.play.usual.size)) {
        Some(rating) => say!("progress-door", rating = rating_text(rating.value)),
        None => say!("progress-door-unrated"),
    };
    Door::new(Icon::CHART, say!("progress"), detail, Go::Progress)
}

pub struct Screen {
    band: Band,
}

impl Screen {
    pub const fn new(play: &Play) -> Self {
        Self { band: Band::of(play.usual.size) }
    }

    pub fn show(&mut self, ui: &mut Ui, profile: &Profile) {
        let is_wide = ui.area().w >= TWO_COLUMNS;
        let mut page = ui.area().narrowed(if is_wide { WIDEST } else { metric::COLUMN });
        let [] = ui.header(page.cut_top(metric::HEADER), say!("progress"));
        let look = Look::of(&profile.settings);
        ui.scroll("progress", page.inset_xy(space::L, 0.0), |ui, flow| {
            let [mut left, mut right] = if is_wide { flow.columns(space::XL) } else { [*flow; 2] };
            self.rating(ui, &mut left, &profile.play);
            results::by_color(ui, &mut left, &profile.play.scoreboard, look);
            if !is_wide {
                left.cut_top(space::L);
                right = left;
            }
            learning(ui, &mut right, profile);
            habits(ui, &mut right, profile);
            results::by_level(ui, &mut right, &profile.play.scoreboard);
            flow.cut_top(left.y.max(right.y) - flow.y);
        });
    }

    fn rating(&mut self, ui: &mut Ui, flow: &mut Rect, play: &Play) {
        ui.first_section(flow, say!("progress-rating"));
        let names = Band::ALL.map(|band| {
            let (smallest, largest) = band.sizes().into_inner();
            say!("progress-band", smallest, largest)
        });
        let (row, selected) = (flow.cut_top(metric::TOUCH), Some(self.band as usize));
        if let Some(picked) = ui.choice(row, say!("progress-sizes"), &names, selected) {
            self.band = Band::ALL[picked];
        }
        flow.cut_top(space::S);
        ui.panel(flow, |ui, flow| match play.ratings.get(&self.band) {
            Some(rating) => {
                headline(ui, flow, rating);
                chart::draw(ui, flow, rating, self.band);
            }
            None => ui.paragraph(flow, say!("progress-unrated"), Style::BODY.muted()),
        });
    }
}

fn headline(ui: &mut Ui, flow: &mut Rect, rating: &Rating) {
    let (mut row, value) = (flow.cut_top(Style::DISPLAY.line_height()), rating_text(rating.value));
    let (games, deviation) = (rating.games, rating.deviation.round() as u32);
    let note = match rating.is_provisional() {
        true => say!("progress-provisional", games, total = Rating::PLACEMENT),
        false => say!("progress-settled", games, deviation),
    };
    let spoken = Text::list([say!("progress-door", rating = &value), note.clone()]);
    ui.control(row, Control::new(Role::Text, spoken).key("rating"));
    ui.lettering(row.cut_left(Style::DISPLAY.width(&value) + space::M), value, Style::DISPLAY);
    ui.lettering(row, note, Style::CAPTION.right());
}

fn learning(ui: &mut Ui, flow: &mut Rect, profile: &Profile) {
    let solved = Puzzle::all().iter().filter(|puzzle| profile.puzzles.is_solved(puzzle)).count();
    let rows = [
        (say!("progress-lessons"), profile.course.lessons_finished(), course().len()),
        (say!("progress-puzzles"), solved, Puzzle::all().len()),
    ];
    ui.first_section(flow, say!("progress-learning"));
    ui.panel(flow, |ui, flow| {
        for (name, done, total) in rows {
            bar(ui, flow, name, say!("progress-share", done, total), done as f32 / total as f32);
        }
        let rating = profile.puzzles.rating.value;
        ui.paragraph(flow, say!("progress-puzzle-rating", rating), Style::BODY);
    });
}

fn habits(ui: &mut Ui, flow: &mut Rect, profile: &Profile) {
    const MOST_HABITS: usize = 4;
    let habits = profile.library.habits(profile.play.setup.own_name.as_str());
    ui.section(flow, say!("progress-habits"));
    ui.panel(flow, |ui, flow| {
        for &(kind, count) in habits.iter().take(MOST_HABITS) {
            bar(ui, flow, fault(kind), count.into(), count as f32 / habits[0].1 as f32);
        }
        ui.paragraph(flow, say!("progress-habits-source"), Style::CAPTION);
    });
}

/// A name and a figure over a meter.
fn bar(ui: &mut Ui, flow: &mut Rect, name: Text, figure: Text, share: f32) {
    let width = Style::BODY.bold().width(&figure) + space::M;
    let mut line = flow.cut_top(Style::BODY.fitted_height(&name, flow.w - width) + space::XS);
    let spoken = Text::list([name.clone(), figure.clone()]);
    ui.control(line, Control::new(Role::Text, spoken).key(&name));
    ui.lettering(line.cut_right(width), figure, Style::BODY.bold().right());
    ui.lettering(line, name, Style::BODY);
    ui.meter(flow.cut_top(space::S), share, ui.theme.accent);
    flow.cut_top(space::S);
}
