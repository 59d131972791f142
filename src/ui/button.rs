//! Buttons and list rows.

use std::hash::Hash;

use super::{
    Brush, Color, Control, Icon, Id, Layout, Rect, Response, Role, Style, Tint, Ui, Vec2, font,
    metric, space, vec2,
};
use crate::words::{Text, say};

/// How far a pressed button sinks.
const TRAVEL: f32 = metric::DEPTH - 1.0;
const BADGE_RADIUS: f32 = 10.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Normal,
    Primary,
    Quiet,
    Danger,
}

/// A button. One with an icon and a text puts the icon above the text when it is narrow.
#[derive(Clone)]
pub struct Button {
    text: Text,
    label: Option<Text>,
    id: Option<Id>,
    icon: Option<Icon>,
    badge: Option<Text>,
    kind: Kind,
    enabled: bool,
    selected: Option<bool>,
    stacked: bool,
}

impl Button {
    pub fn new(text: impl Into<Text>) -> Self {
        Self {
            text: text.into(),
            label: None,
            id: None,
            icon: None,
            badge: None,
            kind: Kind::Normal,
            enabled: true,
            selected: None,
            stacked: false,
        }
    }

    /// A button that shows only an icon; the label is for screen readers.
    pub fn symbol(icon: Icon, label: impl Into<Text>) -> Self {
        Self::new(Text::NONE).icon(icon).label(label)
    }

    /// A toolbar button, with its icon always above its text.
    pub fn tool(icon: Icon, text: impl Into<Text>) -> Self {
        Self { stacked: true, ..Self::new(text).icon(icon) }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// What screen readers and tests call it, if not its text.
    pub fn label(self, label: impl Into<Text>) -> Self {
        Self { label: Some(label.into()), ..self }
    }

    /// For one of many alike, in a list that changes.
    pub fn key(self, key: impl Hash) -> Self {
        Self { id: Some(Id::of(key)), ..self }
    }

    /// A count in the corner.
    pub fn badge(self, badge: impl Into<Text>) -> Self {
        Self { badge: Some(badge.into()), ..self }
    }

    /// The one thing on the screen that most players want next.
    pub fn primary(self) -> Self {
        Self { kind: Kind::Primary, ..self }
    }

    /// Flat, for headers and minor actions.
    pub fn quiet(self) -> Self {
        Self { kind: Kind::Quiet, ..self }
    }

    /// For an action that destroys something.
    pub fn danger(self) -> Self {
        Self { kind: Kind::Danger, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Makes it a button that stays down while `selected`.
    pub fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }
}

/// A list entry that leads somewhere. It wants a height of [`metric::ROW`].
pub struct Row {
    title: Text,
    detail: Text,
    icon: Option<Icon>,
    done: bool,
}

impl Row {
    pub fn new(icon: Icon, title: impl Into<Text>, detail: impl Into<Text>) -> Self {
        Self { icon: Some(icon), ..Self::plain(title, detail) }
    }

    pub fn plain(title: impl Into<Text>, detail: impl Into<Text>) -> Self {
        Self { title: title.into(), detail: detail.into(), icon: None, done: false }
    }

    /// Shows a tick in place of the arrow.
    pub fn done(self, done: bool) -> Self {
        Self { done, ..self }
    }
}

impl Ui {
    /// True when the button is activated.
    pub fn button(&mut self, rect: Rect, button: Button) -> bool {
        let label = button.label.as_ref().unwrap_or(&button.text);
        let role = button.selected.map_or(Role::Button, Role::Toggle);
        let key = if button.text.is_empty() { label } else { &button.text };
        let control = Control::new(role, label).enabled(button.enabled);
        let control = match button.id {
            Some(id) => control.key(id),
            None => control.key(key),
        };
        let response = self.control(rect, control);
        let (face, ink) = self.button_body(rect, &button, response);
        self.button_content(face, &button, ink);
        if let Some(badge) = &button.badge {
            self.badge(
                vec2(face.right(), face.y) + vec2(-0.7, 0.5) * BADGE_RADIUS,
                badge,
                button.enabled,
            );
        }
        response.clicked
    }

    /// Draws a plain button's body for a control of one's own, and returns its top face.
    pub fn blank_button(&mut self, rect: Rect, response: Response) -> Rect {
        self.button_body(rect, &Button::new(Text::NONE), response).0
    }

    /// True when the row is activated. Its label is "title, detail".
    pub fn row(&mut self, rect: Rect, Row { title, detail, icon, done }: Row) -> bool {
        let row = Text::list([title.clone(), detail.clone()]);
        let label = if done { say!("row-done", row) } else { row };
        let response = self.control(rect, Control::new(Role::Button, label).key(title.in_full()));
        if !self.is_visible(rect) {
            return response.clicked;
        }
        let theme = self.theme;
        let mut face = self.blank_button(rect, response).inset_xy(space::L, 0.0);
        if let Some(icon) = icon {
            self.icon(icon, face.cut_left(metric::ICON).center(), metric::ICON, theme.accent_ink);
            face.cut_left(space::M);
        }
        let (mark, color) =
            if done { (Icon::CHECK, theme.good) } else { (Icon::NEXT, theme.muted) };
        self.icon(mark, face.cut_right(space::L).center(), space::L, color);
        face.cut_right(space::XS);
        if !detail.is_empty() {
            let height = Style::CAPTION.fitted_height(&detail, face.w);
            face = face.centered(face.w, Style::BODY.line_height() + height);
            self.lettering(face.cut_bottom(height), detail, Style::CAPTION);
        }
        self.lettering(face, title, Style::BODY.bold());
        response.clicked
    }

    /// Returns the top face and the colour to write on it.
    pub fn button_body(
        &mut self,
        rect: Rect,
        button: &Button,
        response: Response,
    ) -> (Rect, Color) {
        let theme = self.theme;
        let selected = button.selected == Some(true);
        let (top, side, ink) = match button.kind {
            Kind::Quiet if !button.enabled => return (rect, theme.muted.mix(theme.table, 0.5)),
            _ if !button.enabled => {
                let face =
                    Rect { h: rect.h - metric::DEPTH, ..rect }.offset(vec2(0.0, TRAVEL / 2.0));
                self.rounded(face, metric::CORNER, theme.ink.alpha(0.06));
                return (face, theme.muted.mix(theme.table, 0.4));
            }
            _ if selected => (theme.ink, theme.ink.darker(0.45), theme.card),
            Kind::Quiet => {
                self.highlight(rect, response);
                return (rect, theme.ink);
            }
            Kind::Normal => (theme.button, theme.button_side, theme.ink),
            Kind::Danger => (theme.button, theme.button_side, theme.bad),
            Kind::Primary => (theme.accent, theme.accent_side, theme.on_accent),
        };
        let glow = if theme.dark { 0.04 } else { 0.14 };
        let top = if response.hovered { top.mix(theme.accent.lighter(0.5), glow) } else { top };
        let sunk = if response.pressed || selected { TRAVEL } else { 0.0 };
        if sunk == 0.0 {
            let ground = rect.inset(space::XS / 2.0).offset(vec2(0.0, TRAVEL));
            self.rounded(ground, metric::CORNER, Brush::soft(theme.shadow.alpha(0.8), space::S));
        }
        let sheen = if button.kind == Kind::Primary { 0.22 } else { 0.03 };
        (self.slab(rect, metric::CORNER, Brush::gradient(top.lighter(sheen), top), side, sunk), ink)
    }

    /// Tints a flat control under the mouse or a finger.
    pub fn highlight(&mut self, rect: Rect, response: Response) {
        if response.pressed || response.hovered {
            let strength = if response.pressed { 0.12 } else { 0.06 };
            self.rounded(rect, metric::CORNER, self.theme.ink.alpha(strength));
        }
    }

    fn button_content(&mut self, face: Rect, button: &Button, ink: Color) {
        let style = Style::BODY.bold().color(ink).centered();
        let room = face.inset_xy(space::S, 0.0);
        let Some(icon) = button.icon else { return self.lettering(room, &button.text, style) };
        if button.text.is_empty() {
            return self.icon(icon, face.center(), metric::ICON, ink);
        }
        let width = metric::ICON + space::S + style.width(&button.text);
        if button.stacked || width > room.w {
            let caption = Style::sized(font::CAPTION).bold().color(ink).centered();
            let width = face.w - space::XS;
            let height = caption.fitted_height(&button.text, width);
            let mut block = face.centered(width, metric::ICON + height);
            let text = block.cut_bottom(height);
            self.icon(icon, block.center(), metric::ICON.min(face.h - space::XL), ink);
            self.lettering(text, &button.text, caption);
        } else {
            let mut block = room.narrowed(width);
            self.icon(icon, block.cut_left(metric::ICON).center(), metric::ICON - 2.0, ink);
            self.lettering(block, &button.text, style);
        }
    }

    fn badge(&mut self, center: Vec2, text: &Text, lit: bool) {
        let theme = self.theme;
        let (fill, ink) =
            if lit { (theme.accent, theme.on_accent) } else { (theme.rule, theme.muted) };
        let style = Style::CAPTION.bold().color(ink);
        let size = vec2(style.width(text) + space::S, 0.0).max(Vec2::splat(2.0 * BADGE_RADIUS));
        let center = center - vec2(size.x / 2.0 - BADGE_RADIUS, 0.0);
        self.rounded(Rect::around(center, size), BADGE_RADIUS, fill);
        self.stamp(center, text, style);
    }
}
