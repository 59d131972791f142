//! Flows through the hex screens.
