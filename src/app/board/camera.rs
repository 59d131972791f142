//! Zooming and panning a board whose cells are small.

use super::geometry::Geometry;
use crate::ui::{Key, Layout, Phase, Rect, Surface, Ui, Vec2};

/// Zooming stops when a cell has this radius, in points.
const LARGEST_RADIUS: f32 = 32.0;
/// Points of wheel travel that halve or double the zoom.
const WHEEL_DOUBLING: f32 = 300.0;
const KEY_ZOOM: f32 = 1.3;

#[derive(Clone, Copy)]
pub struct Camera {
    zoom: f32,
    /// How far the board's centre is from where it would rest.
    pan: Vec2,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, pan: Vec2::ZERO }
    }
}

impl Camera {
    pub fn is_zoomed(self) -> bool {
        self.zoom > 1.0
    }

    /// Follows pinches, drags, the wheel and the plus and minus keys.
    pub fn steer(&mut self, ui: &mut Ui, surface: &Surface, fitted: &Geometry) {
        if let Some((Phase::Move, moved)) = surface.event {
            match surface.contacts.iter().find(|contact| contact.id != moved.id) {
                Some(other) => {
                    let [before, after] =
                        [moved.previous, moved.at].map(|at| at.distance(other.at).max(1.0));
                    self.zoom_about(other.at.midpoint(moved.previous), after / before, fitted);
                    self.pan += (moved.at - moved.previous) / 2.0;
                }
                None if moved.dragged => self.pan += moved.at - moved.previous,
                None => {}
            }
        }
        if let Some((at, down)) = surface.wheel {
            self.zoom_about(at, (-down / WHEEL_DOUBLING).exp2(), fitted);
        }
        let by_key = ui.take_key(|key| match key {
            Key::Char('+' | '=') => Some(KEY_ZOOM),
            Key::Char('-') => Some(KEY_ZOOM.recip()),
            _ => None,
        });
        // Without a key this still applies the limit, which changes with the window.
        self.zoom_about(fitted.center, by_key.unwrap_or(1.0), fitted);
    }

    fn zoom_about(&mut self, anchor: Vec2, factor: f32, fitted: &Geometry) {
        let zoom = (self.zoom * factor).min(LARGEST_RADIUS / fitted.radius).max(1.0);
        self.pan += (fitted.center + self.pan - anchor) * (zoom / self.zoom - 1.0);
        self.zoom = zoom;
    }

    /// The geometry as seen through `window`, from which the board cannot be dragged away.
    pub fn look_at(&mut self, fitted: &Geometry, window: Rect) -> Geometry {
        let slack = ((fitted.extent() * self.zoom - window.size()) / 2.0).max(Vec2::ZERO);
        self.pan = self.pan.clamp(-slack, slack);
        let mut geometry = *fitted;
        geometry.center += self.pan;
        geometry.radius *= self.zoom;
        geometry
    }

    /// Pans just far enough to bring a point, and a margin around it, into the window.
    pub fn reveal(&mut self, point: Vec2, margin: f32, window: Rect) {
        self.pan += window.inset(margin).nearest(point) - point;
    }
}
