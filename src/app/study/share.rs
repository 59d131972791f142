//! Exporting a game: as SGF, as a HexWorld link, as a move list or as a diagram.

use crate::app::board::desk;
use crate::app::board::words::record_error;
use crate::app::{Context, Go};
use crate::hex::Move;
use crate::hex::record::{NodeId, Record};
use crate::player::settings::Settings;
use crate::ui::{Icon, Layout, Rect, Row, Ui, metric, space};
use crate::words::say;

/// Offers the whole record as SGF, the line through a node as a link and a list, and the position
/// there as a diagram.
pub struct ShareScreen {
    record: Record,
    node: NodeId,
    /// `None` if every program reads the record as it stands.
    is_portable: Option<bool>,
    /// The record with its review written in, and whether SGF is made from that.
    review: Option<(Record, bool)>,
}

impl ShareScreen {
    pub fn new(record: Record, node: NodeId) -> Self {
        let is_portable = [Record::ROOT, node].into_iter().any(|node| is_exotic(&record, node));
        Self { record, node, is_portable: is_portable.then_some(true), review: None }
    }

    pub fn with_review(self, annotated: Record) -> Self {
        Self { review: Some((annotated, true)), ..self }
    }

    pub fn show(&mut self, ui: &mut Ui, settings: &Settings, cx: &mut Context) {
        let page = ui.page(say!("export"));
        ui.scroll("share", page, |ui, flow| {
            let node = &self.record[self.node];
            desk::picture(ui, flow, node.position(), node.step(), settings);
            flow.cut_top(space::S);
            if let Some(is_portable) = &mut self.is_portable {
                ui.switch(
                    flow,
                    say!("export-portable"),
                    say!("export-portable-detail"),
                    is_portable,
                );
            }
            if let Some((_, is_wanted)) = &mut self.review {
                ui.switch(flow, say!("review-export"), say!("review-export-detail"), is_wanted);
            }
            self.choices(ui, flow, cx);
            flow.cut_top(space::L);
        });
    }

    fn choices(&self, ui: &mut Ui, flow: &mut Rect, cx: &mut Context) {
        let mut offer = |ui: &mut Ui, icon, title, detail| {
            flow.cut_top(space::S);
            ui.row(flow.cut_top(metric::ROW), Row::new(icon, title, detail))
        };
        let mut copied = None;
        if offer(ui, Icon::LINK, say!("export-link"), say!("export-link-detail")) {
            copied = Some(self.link());
        }
        if offer(ui, Icon::LIST, say!("export-list"), say!("export-list-detail")) {
            copied = Some(self.list());
        }
        if offer(ui, Icon::COPY, say!("export-sgf"), say!("export-sgf-detail")) {
            copied = Some(self.sgf(cx));
        }
        if let Some(text) = copied {
            cx.copy(text, say!("export-copied"));
        }
        if offer(ui, Icon::EXPORT, say!("export-file"), say!("export-file-detail")) {
            let sgf = self.sgf(cx);
            cx.save_file(format!("hex-{}.sgf", cx.today), sgf);
        }
        if offer(ui, Icon::HEXAGON, say!("diagram"), say!("export-diagram-detail")) {
            cx.go(Go::Diagram { record: self.record.clone().into(), node: self.node });
        }
    }

    fn is_exact(&self) -> bool {
        self.is_portable == Some(false)
    }

    fn list(&self) -> String {
        let end = self.record.line_through(self.node).pop().unwrap_or(self.node);
        if self.is_exact() {
            self.record.to_move_list(end)
        } else {
            self.record.to_portable_list(end)
        }
    }

    fn link(&self) -> String {
        match self.is_exact() {
            true => self.record.to_hexworld(self.node),
            false => self.record.with_pieces_swapped().to_hexworld(self.node),
        }
    }

    fn sgf(&self, cx: &mut Context) -> String {
        let record = match &self.review {
            Some((annotated, true)) => annotated,
            _ => &self.record,
        };
        if self.is_portable == Some(true) {
            match record.to_portable_sgf() {
                Ok(sgf) => return sgf,
                Err(error) => cx.notify(say!("export-exact"), record_error(&error)),
            }
        }
        record.to_sgf()
    }
}

/// Whether the line through a node has a step that PlayHex would refuse or drop.
fn is_exotic(record: &Record, node: NodeId) -> bool {
    record.line_through(node).into_iter().map(|id| &record[id]).any(|node| match node.step() {
        Some(Move::SwapSides | Move::Setup { .. }) => true,
        Some(&(Move::Place(color, _) | Move::Pass(color))) => {
            node.parent().is_some_and(|parent| record[parent].position().to_move() != Some(color))
        }
        _ => false,
    })
}
