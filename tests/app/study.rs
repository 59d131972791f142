//! Flows through the study screens.
