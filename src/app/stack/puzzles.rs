//! The list of puzzles, as small boards under each world's rule.

use super::geometry::Grid;
use super::launch::Launcher;
use super::world::Palette;
use super::{star, view, words};
use crate::app::Context;
use crate::player::stack::Progress;
use crate::stack::design::Design;
use crate::stack::journey::{self, World};
use crate::stack::run::{Mode, Run};
use crate::ui::{Brush, Control, Layout, Rect, Role, Style, Tint, Ui, metric, space};
use crate::words::{Text, say};

const WIDEST: f32 = 820.0;
const CARD_HEIGHT: f32 = 124.0;
/// From this width a world's puzzles fit in two rows.
const FIVE_COLUMNS: f32 = 520.0;

#[derive(Default)]
pub struct Puzzles {
    launcher: Launcher,
}

impl Puzzles {
    pub fn show(&mut self, ui: &mut Ui, progress: &mut Progress, cx: &mut Context) {
        let mut page = ui.area().narrowed(WIDEST);
        let [] = ui.header(page.cut_top(metric::HEADER), say!("stack-puzzles"));
        let columns = if page.w >= FIVE_COLUMNS { 5 } else { 3 };
        let mut chosen = None;
        ui.scroll("puzzles", page.inset_xy(space::L, 0.0), |ui, flow| {
            ui.paragraph(flow, say!("stack-puzzles-text"), Style::BODY.muted());
            for (world, puzzles) in
                World::ALL.into_iter().zip(journey::puzzles().chunks(World::PUZZLES as usize))
            {
                flow.cut_top(space::M);
                ui.heading(
                    flow.cut_top(Style::LEAD.line_height()),
                    words::world(world),
                    Style::LEAD,
                );
                ui.paragraph(flow, words::rule(world.feature()), Style::CAPTION);
                flow.cut_top(space::S);
                for (puzzle, rect) in
                    puzzles.iter().zip(flow.cut_grid(puzzles.len(), columns, CARD_HEIGHT, space::S))
                {
                    let won = progress.records.puzzles.get(&puzzle.number).map(|best| best.stars);
                    chosen = card(ui, rect, puzzle, won).then_some(puzzle).or(chosen);
                }
            }
        });
        if let Some(puzzle) = chosen {
            self.launcher.open(Run::designed(Mode::Puzzle(puzzle)), progress, cx);
        }
    }
}

fn card(ui: &mut Ui, rect: Rect, puzzle: &Design, won: Option<u8>) -> bool {
    let number = puzzle.number;
    let state = won.map_or(say!("stack-shortest", placements = puzzle.par()), words::stars);
    let label = Text::list([say!("stack-puzzle", number), state]);
    let response = ui.control(rect, Control::new(Role::Button, label).key(("puzzle", number)));
    if ui.is_visible(rect) {
        let (palette, board) = (Palette::of(ui, World::of_puzzle(number)), &puzzle.ground);
        let mut picture = ui.blank_button(rect, response).inset(space::XS);
        let mut caption = picture.cut_bottom(space::XL + 2.0).inset_xy(space::XS, 0.0);
        let ground = Brush::gradient(palette.ground[0], palette.ground[1]);
        ui.rounded(picture, metric::CORNER - space::XS, ground);
        // Small enough that no counts are written, which would be too fine to read.
        let stand = picture.inset(space::XS + 2.0).centered(110.0, 78.0);
        palette.within(ui, |ui| view::draw_still(ui, Grid::fit(stand, board), board));
        ui.lettering(caption.cut_left(space::XL), number, Style::BODY.bold());
        star::draw_row(ui, caption.cut_right(54.0), won.unwrap_or(0), ui.theme.ink.alpha(0.18));
    }
    response.clicked
}
