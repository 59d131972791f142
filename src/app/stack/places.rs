//! Where each part of a game goes on the screen.

use super::geometry::Field;
use crate::stack::run::Run;
use crate::ui::{Layout, Rect, Ui, Vec2, metric, space};

const CARD_HEIGHT: f32 = 60.0;
const ROOMY_CARD_HEIGHT: f32 = 124.0;
const NOTE_HEIGHT: f32 = 44.0;
const RESULT_HEIGHT: f32 = 148.0;
const PANEL_WIDTH: f32 = 330.0;
/// The most of a narrow window that the panel takes.
const PANEL_SHARE: f32 = 0.58;
/// A shorter panel has the card of an upright screen.
const ROOMY_PANEL_HEIGHT: f32 = 290.0;
const PANEL_HEIGHT: f32 = 400.0;
const KEYS_HEIGHT: f32 = 72.0;
/// The room beside the panel is at least this much as wide as it is tall.
const FIELD_SHAPE: f32 = 0.74;

pub struct Places {
    pub header: Rect,
    /// Behind the score or the goals.
    pub card: Rect,
    /// Whether the card has room for two rows.
    pub is_roomy: bool,
    pub note: Rect,
    pub field: Field,
    pub tools: Rect,
    /// Has no height where there is no room to list the keys.
    pub keys: Rect,
    /// Covers the tools and, when upright, the tray.
    pub result: Rect,
}

impl Places {
    /// `tools` is the height of the controls.
    pub fn new(ui: &Ui, run: &Run, tools: f32) -> Self {
        let mut area = ui.area();
        area.cut_bottom(space::S);
        let arrange = if ui.is_landscape() { Self::side_by_side } else { Self::upright };
        arrange(area, run, tools)
    }

    /// The inside of the card.
    pub fn score(&self) -> Rect {
        let mut face = self.card;
        face.cut_bottom(metric::DEPTH);
        if self.is_roomy { face.inset(space::L) } else { face.inset_xy(space::M, space::S - 1.0) }
    }

    /// Where scenery would only be clutter.
    pub fn busy(&self) -> [Rect; 3] {
        [self.field.tray, self.tools, self.card].map(|rect| rect.inset(-space::L))
    }

    fn upright(area: Rect, run: &Run, tools: f32) -> Self {
        let mut area = area.narrowed(metric::COLUMN + 2.0 * space::XXL);
        let header = area.cut_top(metric::HEADER - space::S);
        let card = area.cut_top(CARD_HEIGHT).inset_xy(space::M, 0.0);
        let note = area.cut_top(NOTE_HEIGHT).inset_xy(space::M, 0.0);
        let mut result = area.inset_xy(space::M, 0.0);
        let tools = area.cut_bottom(tools).inset_xy(space::M, 0.0);
        area.cut_bottom(space::L);
        let field = Field::fit(area.inset_xy(space::S, 0.0), run);
        // On a tall screen the advice stays close to the board.
        let note = note.offset(Vec2::Y * (field.board.y - note.bottom()) / 2.0);
        let result = result.cut_bottom((result.bottom() - field.tray.y).max(RESULT_HEIGHT));
        let result = result.centered(result.w, RESULT_HEIGHT + space::XL);
        let tools = tools.narrowed(field.tray.w.max(PANEL_WIDTH + space::S));
        Self { header, card, is_roomy: false, keys: Rect::default(), note, field, tools, result }
    }

    fn side_by_side(mut area: Rect, run: &Run, tools: f32) -> Self {
        area.cut_top(space::S);
        let (margin, size) = ((0.03 * area.h).floor(), Field::size(run));
        let shape = (size.x / size.y).clamp(FIELD_SHAPE, 1.0);
        let mut area = area.narrowed(PANEL_WIDTH + 2.0 * margin + shape * area.h);
        let mut panel = area.cut_left(PANEL_WIDTH.min(PANEL_SHARE * area.w));
        area.cut_left(2.0 * margin);
        let header = panel.cut_top(metric::HEADER - space::S);
        let is_tall = panel.h > PANEL_HEIGHT;
        let mut panel = panel.centered(PANEL_WIDTH, PANEL_HEIGHT).inset_xy(space::M, 0.0);
        let is_roomy = panel.h >= ROOMY_PANEL_HEIGHT;
        let card = panel.cut_top(if is_roomy { ROOMY_CARD_HEIGHT } else { CARD_HEIGHT });
        panel.cut_top(space::S);
        let result = Rect { h: panel.h.min(RESULT_HEIGHT + space::XL), ..panel };
        let keys = panel.cut_bottom(if is_tall { KEYS_HEIGHT } else { 0.0 });
        let tools = panel.cut_bottom(tools);
        let field = Field::fit(area.inset_xy(0.0, margin - space::XS), run);
        Self { header, card, is_roomy, note: panel, field, tools, keys, result }
    }
}
