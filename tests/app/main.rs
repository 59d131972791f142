//! Flows through the whole app, played by the driver without a window.

mod hex;
mod settings;
mod stack;
mod study;
