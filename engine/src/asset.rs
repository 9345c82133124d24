//! What pictures and sounds share, to check their files while the game is being compiled.

/// Does `file` have these bytes at this offset?
pub(crate) const fn holds_at(file: &[u8], offset: usize, bytes: &[u8]) -> bool {
    let mut index = 0;
    while index < bytes.len() {
        if offset + index >= file.len() || file[offset + index] != bytes[index] {
            return false;
        }
        index += 1;
    }
    true
}

/// Stops the compiler with the message "`path` `problem`". A `const fn` cannot use `format!`.
#[track_caller]
pub(crate) const fn refuse(path: &str, problem: &str) -> ! {
    let mut buffer = [b' '; 4096];
    let (message, _) = buffer.split_at_mut(path.len() + 1 + problem.len());
    let (start, end) = message.split_at_mut(path.len() + 1);
    start
        .split_at_mut(path.len())
        .0
        .copy_from_slice(path.as_bytes());
    end.copy_from_slice(problem.as_bytes());
    match str::from_utf8(message) {
        Ok(message) => panic!("{}", message),
        Err(_) => unreachable!(),
    }
}
