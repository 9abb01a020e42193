//! A reply: JSON, and then arrays.

use bytemuck::Pod;
use serde_json::Value;

pub struct Reply(Vec<Vec<u8>>);

impl Reply {
    pub fn new(head: Value) -> Self {
        Self(vec![head.to_string().into_bytes()])
    }

    /// Adds numbers that the page reads as a typed array.
    pub fn with<T: Pod>(mut self, numbers: &[T]) -> Self {
        self.0.push(bytemuck::cast_slice(numbers).to_vec());
        self
    }

    pub fn into_parts(self) -> Vec<Vec<u8>> {
        self.0
    }
}
