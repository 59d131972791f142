//! Animation as a function of time, and asking for the frames it needs.

use std::hash::Hash;

pub use simple_easing as ease;

use super::{Id, Ui};

/// A value on its way to a target.
#[derive(Clone, Copy)]
pub(super) struct Glide {
    from: f32,
    to: f32,
    start: f64,
}

impl Ui {
    /// Asks for another frame as soon as possible.
    pub fn animate(&mut self) {
        self.wake_at(self.now);
    }

    /// Asks for a frame at a time. The request lasts for one frame, so repeat it.
    pub fn wake_at(&mut self, time: f64) {
        self.pass.wake_at = Some(self.pass.wake_at.map_or(time, |earlier| earlier.min(time)));
    }

    /// Whether a time has come. If not, a frame is drawn when it does.
    pub fn reached(&mut self, time: f64) -> bool {
        if self.now < time {
            self.wake_at(time);
        }
        self.now >= time
    }

    /// How far an animation has run, from 0 to 1, keeping frames coming until it ends. With
    /// reduced motion it is always 1.
    pub fn progress(&mut self, start: f64, duration: f64) -> f32 {
        if self.reduced_motion || self.now >= start + duration {
            return 1.0;
        }
        self.wake_at(start.max(self.now));
        ((self.now - start) / duration).max(0.0) as f32
    }

    /// A value that eases towards `target` whenever that changes.
    pub fn glide(&mut self, key: impl Hash, target: f32, duration: f64) -> f32 {
        let id = self.claim(Id::of(("glide", key)));
        let at_rest = Glide { from: target, to: target, start: f64::NEG_INFINITY };
        let glide = *self.memory.glides.entry(id).or_insert(at_rest);
        let progress = ease::cubic_out(self.progress(glide.start, duration));
        let value = glide.from + (glide.to - glide.from) * progress;
        if glide.to != target {
            self.memory.glides.insert(id, Glide { from: value, to: target, start: self.now });
            self.animate();
        }
        if self.reduced_motion { target } else { value }
    }
}
