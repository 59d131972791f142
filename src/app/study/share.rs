//! Exporting a game: as SGF, as a HexWorld link or as a move list.

use super::words;
use crate::app::Context;
use crate::app::board::desk;
use crate::hex::record::{Node, NodeId, Record};
use crate::player::settings::Settings;
use crate::ui::{Icon, Layout, Rect, Row, Style, Ui, metric, space};
use crate::words::{Text, say};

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

    pub fn show(&self, ui: &mut Ui, settings: &Settings, cx: &mut Context) {
        let page = ui.page(say!("export"));
        ui.scroll("share", page, |ui, flow| {
            desk::picture(ui, flow, self.node.position(), self.node.step(), settings);
            flow.cut_top(space::S);
            let preview = words::clipped(&self.list, LONGEST_PREVIEW);
            ui.paragraph(flow, Text::verbatim(preview), Style::CAPTION.centered());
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
            (Icon::LIST, say!("export-list"), say!("export-list-detail"), &self.list),
            (Icon::LINK, say!("export-link"), say!("export-link-detail"), &self.link),
            (Icon::COPY, say!("export-sgf"), say!("export-sgf-detail"), &self.sgf),
        ];
        for (icon, title, detail, text) in copies {
            if offer(ui, icon, title, detail) {
                cx.copy(text, say!("export-copied"));
            }
        }
        if offer(ui, Icon::EXPORT, say!("export-file"), say!("export-file-detail")) {
            cx.save_file(format!("hex-{}.sgf", cx.today), &self.sgf);
        }
    }
}
