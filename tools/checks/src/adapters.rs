//! The code that follows from the table of adapters, which is in `tools/verdict/src/adapters.rs`.

use std::any::Any;

use self::helpers::*;

macro_rules! declare {
    ($($group:ident from $from:literal $(until $until:literal or $word:ident)? {$(
        fn $name:ident($game:ident $(, $parameter:ident: $type:ty)*) $(-> $result:ty,)?
        needs $needs:tt $code:block
    )*})*) => {
        /// An adapter that does not compile against the game is `None`.
        #[derive(Default)]
        pub struct Adapters {
            $($(pub $name: Option<fn(&mut dyn Any $(, $type)*) $(-> $result)?>,)*)*
        }

        /// Gives `Probe` a method for each adapter.
        macro_rules! adapter_methods {
            () => {$($(
                pub fn $name(&mut self $(, $parameter: $type)*) -> Verdict$(<$result>)? {
                    let adapter = self.subject.adapters.$name;
                    let call = adapter.map(|it| move |game: &mut dyn Any| it(game $(, $parameter)*));
                    self.arrange(stringify!($name), call)
                }
            )*)*};
        }
        pub(crate) use adapter_methods;

        /// Gives a [`Subject`](crate::Subject) one adapter, or one group of them.
        #[macro_export]
        macro_rules! adapt {
            $(($subject:ident, $game_type:ty, $group) => {
                $(::checks::adapt!($subject, $game_type, $name);)*
            };
            $(($subject:ident, $game_type:ty, $name) => {
                $subject.adapters.$name = Some(|$game $(, $parameter)*| {
                    use ::checks::adapters::helpers::*;
                    let $game = $game.downcast_mut::<$game_type>().expect("the subject's game");
                    $code
                })
            };)*)*
        }
    };
}

verdict::adapters!(declare);

/// For a unit's own test: a [`Subject`](crate::Subject) with these groups of adapters.
#[macro_export]
macro_rules! subject {
    ($game:ty; $($group:ident),*) => {{
        let mut subject = $crate::Subject::of::<$game>();
        $(::checks::adapt!(subject, $game, $group);)*
        subject
    }};
}

/// What an adapter's code can use.
pub mod helpers {
    use engine::harness::EntityId;
    pub use engine::{Color, harness::Id};

    /// An entity's row, in any kind of map.
    pub fn row<Kind, Key: EntityId<Kind>, Row>(
        bucket: impl IntoIterator<Item = (Key, Row)>,
        id: Id,
    ) -> Option<Row> {
        for (key, row) in bucket {
            if key.id() == id {
                return Some(row);
            }
        }
        None
    }

    /// Empties a bucket, and returns its first row under a new id.
    pub fn first_row<Key, Row>(
        bucket: &mut (impl Default + IntoIterator<Item = (Key, Row)>),
        id: Key,
    ) -> Option<(Key, Row)> {
        Some((id, std::mem::take(bucket).into_iter().next()?.1))
    }

    /// A new game of the same type.
    pub fn another<G: engine::Game>(_: &G) -> G {
        G::new(0)
    }
}
