//! Flows through the whole app, played by the driver without a window.

mod architecture;
mod echoes;
mod faults;
mod fields;
mod friends;
mod hex;
mod home;
mod jobs;
mod monkey;
mod player;
mod profiles;
mod ratings;
mod readers;
mod saving;
mod settings;
mod stack;
mod study;
mod toolkit;
mod words;
