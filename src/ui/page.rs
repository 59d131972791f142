//! The furniture of a screen: header, column, sections and panels.

use super::{Button, Icon, Layout, Rect, Style, Ui, metric, space};
use crate::words::{Text, say};

impl Ui {
    /// A back arrow and a title in `bar`, which wants a height of [`metric::HEADER`]. Returns `N`
    /// places on the right for quiet symbol buttons.
    pub fn header<const N: usize>(&mut self, bar: Rect, title: impl Into<Text>) -> [Rect; N] {
        let mut bar = bar.inset_xy(space::S, 0.0).centered(bar.w, metric::TOUCH);
        let arrow = bar.cut_left(metric::TOUCH);
        let actions = bar.cut_right(N as f32 * metric::TOUCH);
        self.heading(bar.inset_xy(space::XS, 0.0), title, Style::LEAD);
        self.pass.back_pressed |=
            self.button(arrow, Button::symbol(Icon::BACK, say!("back")).quiet());
        actions.columns(0.0)
    }

    /// A header over a centred column. Returns the column, which usually holds a scroll area.
    pub fn page(&mut self, title: impl Into<Text>) -> Rect {
        let mut area = self.area().narrowed(metric::COLUMN + 2.0 * space::L);
        let [] = self.header(area.cut_top(metric::HEADER), title);
        area.inset_xy(space::L, 0.0)
    }

    /// A small heading with room around it, cut from the top of `flow`.
    pub fn section(&mut self, flow: &mut Rect, title: impl Into<Text>) {
        flow.cut_top(space::L);
        self.first_section(flow, title);
    }

    /// Like [`Self::section`], with no gap above.
    pub fn first_section(&mut self, flow: &mut Rect, title: impl Into<Text>) {
        let style = Style::BODY.bold().muted();
        self.heading(flow.cut_top(style.line_height()), title, style);
        flow.cut_top(space::S);
    }

    /// A card as tall as its content, cut from the top of `flow`.
    pub fn panel<T>(
        &mut self,
        flow: &mut Rect,
        content: impl FnOnce(&mut Self, &mut Rect) -> T,
    ) -> T {
        let first_shape = self.pass.shapes.len();
        let mut inside = flow.inset_xy(space::L, space::M);
        let result = content(self, &mut inside);
        let content_shapes = self.pass.shapes.len() - first_shape;
        self.card(flow.cut_top(inside.y + space::M + metric::DEPTH - flow.y));
        self.pass.shapes[first_shape..].rotate_left(content_shapes);
        result
    }
}
