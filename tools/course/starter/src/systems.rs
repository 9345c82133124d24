//! Systems: plain functions over the buckets.
