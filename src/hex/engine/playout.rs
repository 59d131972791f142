//! Tree search over random playouts.
