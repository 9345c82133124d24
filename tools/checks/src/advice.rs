//! How a rule ends when it does not hold.

use std::fmt::Arguments;

use verdict::Advice;

pub type Verdict<T = ()> = Result<T, Fault>;

#[derive(Debug, Clone)]
pub enum Fault {
    /// The step that teaches the rule is to blame.
    Broken(Box<Advice>),
    /// The game cannot go on, which is no more this rule's fault than any other's.
    Stopped(Box<Advice>),
    /// What the rule needs and the game lacks: the name of an adapter, or else a phrase.
    Unchecked(&'static str),
}

/// Fails the rule unless the condition holds. The three texts are format strings.
macro_rules! require {
    ($holds:expr, $($advice:tt)*) => {
        let holds: bool = $holds;
        if !holds {
            $crate::advice::fail!($($advice)*);
        }
    };
}

macro_rules! fail {
    (expected: $expected:literal, happened: $happened:literal, cause: $cause:literal $(,)?) => {
        return Err($crate::advice::broken(
            format_args!($expected),
            format_args!($happened),
            format_args!($cause),
        ))
    };
}

pub(crate) use {fail, require};

/// The texts are formatted here, and not in each rule, so that the rules compile sooner.
#[inline(never)]
pub fn broken(expected: Arguments, happened: Arguments, cause: Arguments) -> Fault {
    Fault::Broken(Box::new(Advice {
        expected: expected.to_string(),
        happened: happened.to_string(),
        cause: cause.to_string(),
        ..Advice::default()
    }))
}
