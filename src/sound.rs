//! Every sound in both games, synthesised from struck notes and filtered noise.

use std::f32::consts::TAU;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Samples a second. Every sound is mono.
pub const SAMPLE_RATE: u32 = 44_100;
const MIDDLE_C: f32 = 261.63;
/// A major pentatonic scale in semitones: any of its notes sound well together.
const SCALE: [u8; 5] = [0, 2, 4, 7, 9];
/// Seconds over which a note swells, since an instant start is heard as a crackle.
const ATTACK: f32 = 0.002;
/// A note falls by this many powers of e over its length, which leaves it inaudible.
const DECAY: f32 = 7.0;

/// The overtones of an instrument, as (multiple of the pitch, strength).
type Timbre = &'static [(f32, f32)];
const MARIMBA: Timbre = &[(1.0, 1.0), (4.0, 0.3), (9.2, 0.06)];
const BELL: Timbre = &[(1.0, 1.0), (2.0, 0.4), (3.0, 0.15), (5.4, 0.08)];
const SLATE: Timbre = &[(1.0, 1.0), (1.58, 0.7), (2.71, 0.45), (4.1, 0.2)];
const DRUM: Timbre = &[(1.0, 1.0), (1.6, 0.45), (2.3, 0.25)];

/// Something the player hears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    /// A Hex stone meets the board.
    Stone,
    /// A stack is lifted, or a stone previewed or taken back.
    Pick,
    /// A stack lands.
    Drop,
    /// A tile flips over. Make it with [`Sound::tile`].
    Tile(u8),
    /// A layer bursts. Make it with [`Sound::clear`].
    Clear(u8),
    /// Three stacks slide into the tray.
    Deal,
    Hammer,
    /// A crate splinters.
    Splinter,
    /// Ice cracks.
    Shatter,
    /// A lock springs open.
    Unlock,
    /// One of a win's stars lands, counting from 0.
    Star(u8),
    /// A move is refused, or an answer is wrong.
    Refuse,
    /// A hint appears, or an answer is right.
    Chime,
    /// A clock is low.
    Hurry,
    Coin,
    Win,
    Loss,
}

impl Sound {
    const TILE_NOTES: u8 = 14;
    const CLEAR_NOTES: u8 = 5;
    const STAR_NOTES: u8 = 3;

    /// The note of a cascade's tile, counting from 0. It rises to a ceiling.
    pub fn tile(index: usize) -> Self {
        Self::Tile(index.min(usize::from(Self::TILE_NOTES - 1)) as u8)
    }

    /// The chord of a cascade's clear, counting from 0. It rises to a ceiling.
    pub fn clear(index: usize) -> Self {
        Self::Clear(index.min(usize::from(Self::CLEAR_NOTES - 1)) as u8)
    }

    /// Every sound that the games can ask for.
    pub fn all() -> impl Iterator<Item = Self> {
        use Sound::*;
        [
            Stone, Pick, Drop, Deal, Hammer, Splinter, Shatter, Unlock, Refuse, Chime, Hurry, Coin,
            Win, Loss,
        ]
        .into_iter()
        .chain((0..Self::TILE_NOTES).map(Tile))
        .chain((0..Self::CLEAR_NOTES).map(Clear))
        .chain((0..Self::STAR_NOTES).map(Star))
    }

    /// How long a phone vibrates with it in Hex Stack, in milliseconds.
    pub(crate) fn buzz(self) -> Option<u8> {
        match self {
            Self::Drop => Some(8),
            Self::Splinter | Self::Shatter | Self::Unlock => Some(12),
            Self::Clear(step) | Self::Star(step) => Some(18 + 10 * step),
            Self::Hammer => Some(30),
            _ => None,
        }
    }

    /// The waveform, between -1 and 1. It is quiet enough for several sounds to overlap.
    pub(crate) fn samples(self) -> Vec<f32> {
        let track = Track::default();
        let track = match self {
            Self::Stone => track
                .note(0.0, SLATE, 1150.0, 0.06, 0.16)
                .note(0.0, DRUM, 240.0, 0.11, 0.2)
                .noise(0.0, 0.6, 0.02, 0.2),
            Self::Pick => track.note(0.0, MARIMBA, pitch(7), 0.07, 0.12),
            Self::Drop => track.note(0.0, DRUM, 190.0, 0.14, 0.28).noise(0.0, 0.3, 0.03, 0.2),
            Self::Tile(step) => {
                track.note(0.0, MARIMBA, pitch(step + 2), 0.2, 0.14).noise(0.0, 0.7, 0.01, 0.04)
            }
            Self::Clear(step) => track
                .note(0.0, DRUM, 150.0, 0.2, 0.18)
                .noise(0.0, 0.5, 0.25, 0.08)
                .tune(BELL, &[5, 7, 8, 10].map(|note| note + 2 * step), 0.045, 0.6, 0.1)
                // The later clears of a chain gain a bass note and a flourish.
                .note(0.0, DRUM, 82.0, 0.5, 0.035 * f32::from(step))
                .tune(
                    MARIMBA,
                    &[5, 7, 8, 10, 12, 13, 15, 17][..2 * usize::from(step)],
                    0.07,
                    0.4,
                    0.07,
                ),
            Self::Splinter => track
                .note(0.0, DRUM, 170.0, 0.16, 0.22)
                .noise(0.0, 0.4, 0.12, 0.25)
                .noise(0.05, 0.55, 0.14, 0.14),
            Self::Shatter => {
                track.tune(SLATE, &[15, 13, 17, 14], 0.025, 0.25, 0.06).noise(0.0, 0.95, 0.2, 0.08)
            }
            Self::Unlock => {
                track.note(0.0, SLATE, 900.0, 0.05, 0.12).note(0.07, BELL, pitch(12), 0.45, 0.1)
            }
            Self::Star(step) => track.note(0.0, DRUM, 160.0, 0.15, 0.16).tune(
                BELL,
                &[5, 8, 10].map(|note| note + 2 * step),
                0.02,
                0.9,
                0.09,
            ),
            Self::Deal => [0.0, 0.07, 0.14].into_iter().fold(track, |track, start| {
                track.noise(start, 0.25, 0.09, 0.12).note(start, DRUM, 330.0, 0.06, 0.05)
            }),
            Self::Hammer => track
                .note(0.0, DRUM, 110.0, 0.3, 0.3)
                .note(0.0, SLATE, 720.0, 0.12, 0.1)
                .noise(0.0, 0.45, 0.3, 0.25),
            Self::Refuse => track.tune(MARIMBA, &[1, 0], 0.09, 0.16, 0.16),
            Self::Chime => track.tune(BELL, &[8, 10], 0.08, 0.5, 0.11),
            Self::Hurry => track.tune(BELL, &[12, 12, 12], 0.13, 0.14, 0.12),
            Self::Coin => track.tune(BELL, &[10, 13, 15], 0.06, 0.45, 0.1),
            Self::Win => track
                .tune(MARIMBA, &[0, 2, 3, 5, 7, 8], 0.08, 0.5, 0.14)
                .note(0.5, BELL, pitch(10), 1.3, 0.12)
                .note(0.5, BELL, pitch(7), 1.3, 0.08)
                .note(0.5, BELL, pitch(3), 1.3, 0.08),
            Self::Loss => track.tune(MARIMBA, &[4, 2, 1, 0], 0.17, 0.7, 0.16),
        };
        track.0
    }
}

/// The frequency of a step of the scale, counting up from middle C.
fn pitch(step: u8) -> f32 {
    let (octave, degree) = (usize::from(step) / SCALE.len(), usize::from(step) % SCALE.len());
    MIDDLE_C * (octave as f32 + f32::from(SCALE[degree]) / 12.0).exp2()
}

/// Samples being mixed. Starts and lengths are in seconds.
#[derive(Default)]
struct Track(Vec<f32>);

impl Track {
    /// Strikes a note. As on a real bar, the higher overtones die first.
    fn note(self, start: f32, timbre: Timbre, hertz: f32, length: f32, volume: f32) -> Self {
        timbre.iter().fold(self, |track, &(multiple, strength)| {
            // A point turned a little for each sample, since a sine for each would cost a frame.
            let (rise, run) = (TAU * hertz * multiple / SAMPLE_RATE as f32).sin_cos();
            let (mut x, mut y) = (1.0, 0.0);
            let wave = move || {
                (x, y) = (x * run - y * rise, x * rise + y * run);
                y
            };
            track.add(start, length / multiple.sqrt(), volume * strength, wave)
        })
    }

    /// Strikes steps of the scale one after another, `gap` seconds apart.
    fn tune(self, timbre: Timbre, steps: &[u8], gap: f32, length: f32, volume: f32) -> Self {
        steps.iter().enumerate().fold(self, |track, (index, &step)| {
            track.note(gap * index as f32, timbre, pitch(step), length, volume)
        })
    }

    /// Adds a puff of noise, from a rumble at brightness 0 to a hiss at 1.
    fn noise(self, start: f32, brightness: f32, length: f32, volume: f32) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
        let mut level = 0.0;
        self.add(start, length, volume, || {
            level += brightness * (random.random_range(-1.0..1.0) - level);
            level
        })
    }

    fn add(mut self, start: f32, length: f32, volume: f32, mut wave: impl FnMut() -> f32) -> Self {
        let rate = SAMPLE_RATE as f32;
        let (first, count) = ((start * rate) as usize, (length * rate) as usize);
        self.0.resize(self.0.len().max(first + count), 0.0);
        let (mut level, fall) = (volume, (-DECAY / (length * rate)).exp());
        for (index, sample) in self.0[first..first + count].iter_mut().enumerate() {
            *sample += (index as f32 / (ATTACK * rate)).min(1.0) * level * wave();
            level *= fall;
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_audible_and_neither_clips_nor_crackles() {
        for sound in Sound::all() {
            let samples = sound.samples();
            let peak = samples.iter().fold(0.0f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.05..0.8).contains(&peak), "{sound:?} peaks at {peak}");
            for end in [samples[0], samples[samples.len() - 1]] {
                assert!(end.abs() < 0.002, "{sound:?} starts or stops abruptly");
            }
        }
    }

    #[test]
    fn each_tile_sounds_higher_than_the_last() {
        // By then the overtones have died, so sign changes count the pitch.
        let crossings = |index| {
            let samples = Sound::tile(index).samples();
            let tail = &samples[samples.len() / 2..];
            tail.windows(2).filter(|pair| pair[0].signum() != pair[1].signum()).count()
        };
        let counts: Vec<_> = (0..Sound::TILE_NOTES.into()).map(crossings).collect();
        assert!(counts.is_sorted_by(|lower, higher| lower < higher), "{counts:?}");
    }

    #[test]
    fn the_longest_cascade_asks_only_for_sounds_that_exist() {
        for sound in [Sound::tile(1000), Sound::clear(1000)] {
            assert!(Sound::all().any(|known| known == sound));
        }
    }
}
