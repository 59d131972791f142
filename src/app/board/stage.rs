//! Laying out a board with its controls.

use crate::ui::{Layout, Rect, Ui, metric, space};

const PANEL_WIDTH: f32 = 330.0;
/// Room for four tools in a row.
const NARROWEST_PANEL: f32 = 260.0;
/// On a wide screen the panel takes no more than this share.
const PANEL_SHARE: f32 = 0.42;
/// A taller panel would scatter its few parts too far apart.
const PANEL_HEIGHT: f32 = 600.0;

/// A landscape window: the controls on the left, and the board beside them.
pub fn side_by_side(ui: &Ui) -> (Rect, Rect) {
    let mut area = ui.area();
    let margin = if area.h > PANEL_HEIGHT { space::XL } else { space::XS };
    area = area.inset_xy(margin, 0.0);
    let panel = area.cut_left((area.w * PANEL_SHARE).clamp(NARROWEST_PANEL, PANEL_WIDTH));
    (panel.centered(panel.w, PANEL_HEIGHT), area.inset(space::S))
}

/// A row of controls cut from the bottom, with margins, no wider than a column of text.
pub fn footer(area: &mut Rect, height: f32) -> Rect {
    area.cut_bottom(space::M);
    let row = area.cut_bottom(height).inset_xy(space::M, 0.0).narrowed(metric::COLUMN);
    area.cut_bottom(space::S);
    row
}
