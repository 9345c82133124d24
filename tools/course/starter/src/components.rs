//! Components: plain data, with no behaviour.
