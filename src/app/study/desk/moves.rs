//! The move tree: the main line in rows, with each variation indented under its alternative.

use super::tree::{Tree, is_stop};
use super::{DeskScreen, Wish, commentary};
use crate::app::board::{self, Look, note, stone_color};
use crate::app::study::words;
use crate::hex::Move;
use crate::hex::record::{Node, NodeId, Record};
use crate::hex::study::review::{Mistake, Severity};
use crate::ui::{Brush, Control, Icon, Layout, Rect, Role, Style, Tint, Ui, metric, space, vec2};
use crate::words::{Text, say};

const NARROWEST_CHIP: f32 = 54.0;
const INDENT: f32 = 14.0;
/// Deeper variations are indented no further.
const DEEPEST: usize = 4;
/// Rows this far out of view are still listed, so that Tab and screen readers go on to them.
const LOOKAHEAD: f32 = 16.0 * metric::TOUCH;

#[derive(Default)]
pub struct Moves {
    rows: Vec<Row>,
    /// The revision and the width that `rows` were made for.
    laid_out: Option<(u32, f32)>,
    /// The node last scrolled to, and the card that it was in.
    revealed: Option<(NodeId, Rect)>,
}

struct Row {
    depth: usize,
    /// Whether a variation begins here.
    opens: bool,
    nodes: Vec<NodeId>,
}

impl DeskScreen {
    pub(super) fn move_tree(&mut self, ui: &mut Ui, rect: Rect) {
        let Self { moves, tree, reviewer, look, wish, .. } = self;
        let review = &reviewer.review;
        let mistake = |id| review.mistakes().find(|&(at, _)| review.turns()[at].node == id);
        note::card(ui, rect, "moves", |ui, flow| {
            let width = flow.w / (flow.w / NARROWEST_CHIP).floor().max(2.0);
            moves.lay_out(tree, flow.w, width);
            let is_news = moves.revealed.replace((tree.id(), rect)) != Some((tree.id(), rect));
            for Row { depth, opens, nodes } in &moves.rows {
                let mut row = flow.cut_top(metric::TOUCH);
                if is_news && nodes.contains(&tree.id()) {
                    ui.reveal(row);
                }
                if !ui.is_visible(row.inset_xy(0.0, -LOOKAHEAD)) {
                    continue;
                }
                rails(ui, row.cut_left(indent(*depth)), *opens);
                for &id in nodes {
                    let (node, mistake) = (&tree.record()[id], mistake(id).map(|(_, it)| it));
                    let chip = Chip { id, node, mistake, is_current: id == tree.id(), look: *look };
                    if chip.show(ui, row.cut_left(width)) {
                        *wish = Some(Wish::Visit(id));
                    }
                }
            }
        });
    }
}

fn indent(depth: usize) -> f32 {
    depth.min(DEEPEST) as f32 * INDENT
}

impl Moves {
    fn lay_out(&mut self, tree: &Tree, width: f32, chip: f32) {
        if self.laid_out.replace((tree.revision(), width)) == Some((tree.revision(), width)) {
            return;
        }
        let record = tree.record();
        self.rows.clear();
        // Each is a line still to be listed: its first node, its depth and whether it is new.
        let mut pending = vec![(Record::ROOT, 0, false)];
        while let Some((start, depth, opens)) = pending.pop() {
            let (mut line, mut next) = (Vec::new(), Some(start));
            while let Some(id) = next {
                line.extend(Some(id).filter(|&id| !is_stop(&record[id])));
                next = record[id].children().first().copied();
                if let Some(&[main, ref others @ ..]) =
                    record[id].parent().map(|up| record[up].children())
                    && main == id
                    && !others.is_empty()
                {
                    pending.extend(next.take().map(|next| (next, depth, false)));
                    pending.extend(others.iter().rev().map(|&other| (other, depth + 1, true)));
                }
            }
            // The margin allows for rounding.
            let columns = (((width - indent(depth) + 0.1) / chip) as usize).max(1);
            let row = |(nth, nodes): (usize, &[NodeId])| Row {
                depth,
                opens: opens && nth == 0,
                nodes: nodes.into(),
            };
            self.rows.extend(line.chunks(columns).enumerate().map(row));
        }
    }
}

/// A rule for each level of variation, and a spur where one begins.
fn rails(ui: &mut Ui, gutter: Rect, opens: bool) {
    let color = ui.theme.muted.mix(ui.theme.card, 0.55);
    let levels = (gutter.w / INDENT).round() as usize;
    for (level, lane) in gutter.split_columns(levels, 0.0).enumerate() {
        ui.rounded(lane.narrowed(2.0), 0.0, color);
        if opens && level + 1 == levels {
            ui.line(lane.center(), vec2(lane.right(), lane.center().y), 2.0, color);
        }
    }
}

struct Chip<'a> {
    id: NodeId,
    node: &'a Node,
    mistake: Option<&'a Mistake>,
    is_current: bool,
    look: Look,
}

impl Chip<'_> {
    fn show(&self, ui: &mut Ui, rect: Rect) -> bool {
        let has_notes = self.node.comment().is_some() || !self.node.marks().is_empty();
        let label = Text::list([
            say!("desk-go-to", headline = words::headline(self.node, self.look)),
            self.mistake.map(|mistake| commentary::tag(mistake).0).unwrap_or_default(),
            if has_notes { say!("desk-has-notes") } else { Text::NONE },
        ]);
        let control = Control::new(Role::Toggle(self.is_current), label).key(("move", self.id));
        let response = ui.control(rect, control);
        if ui.is_visible(rect) {
            self.draw(ui, rect.inset(1.5), has_notes);
            ui.highlight(rect.inset(1.5), response);
        }
        response.clicked
    }

    fn draw(&self, ui: &mut Ui, mut rect: Rect, has_notes: bool) {
        let (theme, corner) = (ui.theme, space::S + 2.0);
        let color = match self.node.step() {
            Some(&(Move::Place(by, _) | Move::Pass(by) | Move::Resign(by) | Move::Forfeit(by))) => {
                Some(by)
            }
            _ => None,
        };
        let tint = color.map_or(theme.muted, |color| stone_color(&theme, self.look, color));
        ui.rounded(
            rect,
            corner,
            theme.card.mix(
                if self.is_current { theme.accent } else { tint },
                if self.is_current { 0.3 } else { 0.09 },
            ),
        );
        if self.is_current {
            ui.rounded(rect, corner, Brush::outline(theme.accent_side, 2.0));
        }
        let icon = match self.node.step() {
            Some(Move::Place(..)) => None,
            Some(Move::SwapSides | Move::SwapPieces) => Some(Icon::SWAP),
            Some(Move::Pass(_)) => Some(Icon::MINUS),
            Some(Move::Resign(_) | Move::Forfeit(_)) => Some(Icon::FLAG),
            Some(Move::Setup { .. }) => Some(Icon::EDIT),
            None => Some(if self.id == Record::ROOT { Icon::HEXAGON } else { Icon::COMMENT }),
        };
        if has_notes {
            ui.icon(Icon::COMMENT, vec2(rect.right() - 8.0, rect.y + 10.0), 10.0, theme.ink);
        }
        if !matches!(self.node.step(), None | Some(Move::Setup { .. })) {
            let top = rect.cut_top(18.0).offset(vec2(0.0, 1.0)).center();
            if let Some(color) = color {
                board::token(ui, vec2(rect.x + 9.0, top.y), 5.0, self.look, color);
            }
            ui.stamp(top, self.node.number(), Style::sized(11.0).color(theme.ink));
        }
        if let Some(icon) = icon {
            ui.icon(icon, rect.center(), 17.0, theme.ink);
        } else if let Some(cell) = self.node.step().and_then(Move::cell) {
            let text = Text::verbatim(format!("{cell}{}", self.judgement()));
            ui.lettering(rect, text, Style::BODY.bold().centered());
        }
    }

    /// The annotator's sign for the move, or else the review's.
    fn judgement(&self) -> &'static str {
        let stated = |name| self.node.property(name);
        match (stated("BM"), stated("TE"), self.mistake.map(|mistake| mistake.severity)) {
            (Some("2"), ..) => "??",
            (Some(_), ..) => "?",
            (_, Some("2"), _) => "!!",
            (_, Some(_), _) => "!",
            _ if stated("IT").is_some() => "!?",
            _ if stated("DO").is_some() => "?!",
            (.., Some(Severity::Blunder)) => "??",
            (.., Some(Severity::Mistake)) => "?",
            (.., Some(Severity::Slip)) => "?!",
            (.., None) => "",
        }
    }
}
