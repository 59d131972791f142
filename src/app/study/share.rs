//! Exporting a game: as SGF, as a HexWorld link or as a move list.

use crate::app::board::{desk, words};
use crate::app::{Context, Data};
use crate::hex::record::{Node, NodeId, Record};
use crate::ui::{Icon, Layout, Rect, Row, Style, Ui, metric, space};

const LONGEST_PREVIEW: usize = 400;

pub struct ShareScreen {
    node: Node,
    sgf: String,
    link: String,
    list: String,
}

impl ShareScreen {
    /// Offers the whole record as SGF, and the line through `node` as a link and a list.
    pub fn new(record: &Record, node: NodeId) -> Self {
        let end = record.line_through(node).pop().unwrap_or(node);
        Self {
            node: record[end].clone(),
            sgf: record.to_sgf(),
            link: record.to_hexworld(node),
            list: record.to_move_list(end),
        }
    }

    pub fn show(&self, ui: &mut Ui, data: &Data, cx: &mut Context) {
        let page = ui.page("Share");
        ui.scroll("share", page, |ui, flow| {
            desk::picture(ui, flow, self.node.position(), self.node.step(), data);
            flow.cut_top(space::S);
            let preview = words::clipped(&self.list, LONGEST_PREVIEW);
            ui.paragraph(flow, &preview, Style::CAPTION.centered());
            flow.cut_top(space::S);
            self.choices(ui, flow, cx);
            flow.cut_top(space::L);
        });
    }

    fn choices(&self, ui: &mut Ui, flow: &mut Rect, cx: &mut Context) {
        let mut offer = |ui: &mut Ui, icon, title, detail| {
            flow.cut_top(space::S);
            ui.row(flow.cut_top(metric::ROW), Row::new(icon, title, detail))
        };
        let copies = [
            (Icon::LIST, "Copy move list", "For a friend to carry on the game", &self.list),
            (Icon::LINK, "Copy HexWorld link", "Opens in any browser", &self.link),
            (Icon::COPY, "Copy SGF", "With variations and comments", &self.sgf),
        ];
        for (icon, title, detail, text) in copies {
            if offer(ui, icon, title, detail) {
                cx.copy(text);
                ui.toast("Copied");
            }
        }
        if offer(ui, Icon::EXPORT, "Save SGF file", "For HexGui and PlayHex") {
            cx.save_file(format!("hex-{}.sgf", cx.today), &self.sgf);
        }
    }
}
