//! The two functions that the page can call, besides `main`. A game imports nothing from the page.
//!
//! The page asks for room with `dodge_buffer`, writes a request there and calls `dodge_answer`,
//! which leaves the reply in the same buffer.

#![allow(unsafe_code, reason = "an export needs `no_mangle`")]

use std::cell::RefCell;

use nanoserde::{DeJson, SerJson};

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Sets the buffer's length, and returns its address.
#[unsafe(no_mangle)]
extern "C" fn dodge_buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Answers the request in the buffer's first `length` bytes, and returns the length of the reply.
#[unsafe(no_mangle)]
extern "C" fn dodge_answer(length: usize) -> usize {
    let bytes = take_buffer();
    let (request, file) = bytes.split_at(length);
    BUFFER.set(super::answer(parse(request), file).serialize_json().into());
    BUFFER.with_borrow(Vec::len)
}

pub(super) fn take_buffer() -> Vec<u8> {
    BUFFER.take()
}

pub(super) fn parse<Message: DeJson>(json: &[u8]) -> Message {
    let message = Message::deserialize_json(&String::from_utf8_lossy(json)).ok();
    message.expect("the page and the game's engine do not match")
}
