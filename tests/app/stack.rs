//! Flows through the stack screens.
