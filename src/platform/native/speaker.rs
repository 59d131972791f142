//! Mixes sounds into the sound device, which is open only while there is something to hear.

use std::collections::{HashMap, VecDeque};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tinyaudio::{OutputDeviceParameters, run_output_device};

use crate::sound::{SAMPLE_RATE, Sound};

const CHANNELS: usize = 2;
const BUFFER_SAMPLES: usize = 1024;
/// Longer than any sound, and than most pauses between moves.
const LINGER: Duration = Duration::from_secs(8);

#[derive(Default)]
pub struct Speaker {
    sounds: Option<Sender<Sound>>,
}

impl Speaker {
    pub fn play(&mut self, sound: Sound) {
        let sounds = self.sounds.get_or_insert_with(|| {
            let (sender, receiver) = mpsc::channel();
            std::thread::spawn(move || serve(&receiver));
            sender
        });
        // Without a sound device the thread has ended, and the game is simply silent.
        sounds.send(sound).ok();
    }
}

fn serve(sounds: &Receiver<Sound>) -> Option<()> {
    let parameters = OutputDeviceParameters {
        sample_rate: SAMPLE_RATE as usize,
        channels_count: CHANNELS,
        channel_sample_count: BUFFER_SAMPLES,
    };
    let mut synthesised = HashMap::new();
    let upcoming = Arc::new(Mutex::new(VecDeque::new()));
    loop {
        let mut next = Some(sounds.recv().ok()?);
        let source = Arc::clone(&upcoming);
        let fill = move |buffer: &mut [f32]| {
            drain(&mut source.lock().expect("mixing cannot panic"), buffer)
        };
        let _device = run_output_device(parameters, fill).ok()?;
        while let Some(sound) = next {
            let samples = synthesised.entry(sound).or_insert_with(|| sound.samples());
            mix(&mut *upcoming.lock().ok()?, samples);
            next = sounds.recv_timeout(LINGER).ok();
        }
    }
}

fn mix(upcoming: &mut VecDeque<f32>, samples: &[f32]) {
    upcoming.resize(upcoming.len().max(samples.len()), 0.0);
    for (mixed, sample) in upcoming.iter_mut().zip(samples) {
        *mixed += sample;
    }
}

fn drain(upcoming: &mut VecDeque<f32>, buffer: &mut [f32]) {
    for frame in buffer.chunks_mut(CHANNELS) {
        frame.fill(upcoming.pop_front().unwrap_or(0.0).clamp(-1.0, 1.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overlapping_sounds_add_up_within_range_on_both_channels() {
        let mut upcoming = VecDeque::new();
        mix(&mut upcoming, &[0.25, 0.75]);
        mix(&mut upcoming, &[0.25, 0.75, -0.5]);
        let mut buffer = [9.0; 8];
        drain(&mut upcoming, &mut buffer);
        assert_eq!(buffer, [0.5, 0.5, 1.0, 1.0, -0.5, -0.5, 0.0, 0.0]);
    }
}
