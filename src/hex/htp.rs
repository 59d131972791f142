//! The Hex Text Protocol.
