//! The rules of Hex Stack.
