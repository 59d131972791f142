//! Game records: reading and writing what players exchange.
