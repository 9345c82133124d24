//! How a broken rule is worded.

use std::fmt;

/// A rule holds, or here is what to do about it.
pub type Verdict<T = ()> = Result<T, Advice>;

pub struct Advice {
    pub(crate) expected: String,
    pub(crate) happened: String,
    pub(crate) cause: String,
    pub(crate) step: &'static str,
}

/// The test harness prints a failure with `Debug`, so this is what a learner reads.
impl fmt::Debug for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "a rule is broken")?;
        writeln!(f, "expected: {}", self.expected)?;
        writeln!(f, "happened: {}", self.happened)?;
        writeln!(f, "likely cause: {}", self.cause)?;
        write!(f, "reread: step {}", self.step)
    }
}

/// Returns advice unless the condition holds. The three texts are format strings.
macro_rules! require {
    ($holds:expr, $step:expr, expected: $expected:literal, happened: $happened:literal,
        cause: $cause:literal $(,)?) => {
        let holds: bool = $holds;
        if !holds {
            $crate::advice::fail!($step, expected: $expected, happened: $happened, cause: $cause);
        }
    };
}

/// Returns advice.
macro_rules! fail {
    ($step:expr, expected: $expected:literal, happened: $happened:literal,
        cause: $cause:literal $(,)?) => {
        return Err($crate::Advice {
            expected: format!($expected),
            happened: format!($happened),
            cause: format!($cause),
            step: $step,
        })
    };
}

pub(crate) use {fail, require};
