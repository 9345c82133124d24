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

/// The verdict of a broken rule. Each text is a format string. The advice gives the first cause
/// whose condition is true, or else the last cause, which has no condition.
macro_rules! fail {
    (expected: $expected:literal, happened: $happened:literal,
     $(cause if $condition:expr => $cause:literal,)* cause: $usual:literal,) => {
        Err($crate::advice::broken(format_args!($expected), format_args!($happened),
            $(if $condition { format!($cause) } else)* { format!($usual) }))
    };
}

/// `Ok` if the condition is true. Otherwise it is the same as `fail!`.
macro_rules! require {
    ($holds:expr, $($advice:tt)*) => { require_some!(bool::then_some($holds, ()), $($advice)*) };
}

/// The value inside an `Option`. If there is none, it is the same as `fail!`.
macro_rules! require_some {
    ($option:expr, $($advice:tt)*) => {
        match $option {
            Some(value) => Ok(value),
            None => fail!($($advice)*),
        }
    };
}

/// One expectation that can go wrong in several ways. The first way that is true fails the rule.
macro_rules! rule_out {
    (expected: $expected:literal,
     $(if $is_wrong:expr => happened: $happened:literal, cause: $cause:literal,)*) => {
        $(if $is_wrong {
            fail!(expected: $expected, happened: $happened, cause: $cause,)
        } else)* { Ok(()) }
    };
}

pub(crate) use {fail, require, require_some, rule_out};

/// The texts are formatted here, and not in each rule, so that the rules compile sooner.
#[inline(never)]
pub fn broken(expected: Arguments, happened: Arguments, cause: String) -> Fault {
    let advice = Advice::new(&expected.to_string(), &happened.to_string(), &cause);
    Fault::Broken(Box::new(advice))
}
