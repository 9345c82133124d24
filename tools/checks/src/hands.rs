//! Ways to arrange a game's world. They name no type and no module, only the lessons' fields, and
//! work on any kind of map. `verdict::HANDS` lists the names that each relies on.

use std::any::Any;

use engine::harness::Id;

type SetPair = fn(&mut dyn Any, Id, f32, f32);
type Change = fn(&mut dyn Any, Id);

/// Each is given the game. One that does not compile against that game is `None`.
#[derive(Default)]
pub struct Hands {
    /// Sets x and y.
    pub place: Option<SetPair>,
    /// Sets vx and vy.
    pub push: Option<SetPair>,
    pub resize: Option<fn(&mut dyn Any, Id, f32)>,
    pub paint: Option<fn(&mut dyn Any, Id, engine::Color)>,
    /// Removes the row in `velocities`.
    pub halt: Option<Change>,
    /// Removes the row in `players`.
    pub unmark: Option<Change>,
    pub destroy: Option<Change>,
    /// How many ids `entities` holds.
    pub count: Option<fn(&mut dyn Any) -> usize>,
    /// Adds a ship, whose rows are taken from a new game.
    pub twin: Option<fn(&mut dyn Any) -> Id>,
}

/// Gives a [`Subject`](crate::Subject) of the type `$game` one of its hands.
#[macro_export]
macro_rules! hand {
    ($subject:ident, $game:ty, place) => {
        $subject.hands.place = Some(|game, id, x, y| {
            $crate::hand!(@row game, $game, positions, id, |it| (it.x, it.y) = (x as _, y as _))
        })
    };
    ($subject:ident, $game:ty, push) => {
        $subject.hands.push = Some(|game, id, x, y| {
            $crate::hand!(@row game, $game, velocities, id, |it| (it.vx, it.vy) = (x as _, y as _))
        })
    };
    ($subject:ident, $game:ty, resize) => {
        $subject.hands.resize = Some(|game, id, size| {
            $crate::hand!(@row game, $game, sprites, id, |it| it.size = size as _)
        })
    };
    ($subject:ident, $game:ty, paint) => {
        $subject.hands.paint = Some(|game, id, color| {
            $crate::hand!(@row game, $game, sprites, id, |it| it.color = color)
        })
    };
    ($subject:ident, $game:ty, halt) => {
        $subject.hands.halt = Some(|game, id| {
            $crate::hand!(@world game, $game).velocities.retain(|key, _| $crate::Id::of(key) != id)
        })
    };
    ($subject:ident, $game:ty, unmark) => {
        $subject.hands.unmark = Some(|game, id| {
            $crate::hand!(@world game, $game).players.retain(|key, _| $crate::Id::of(key) != id)
        })
    };
    ($subject:ident, $game:ty, destroy) => {
        $subject.hands.destroy = Some(|game, id| {
            let world = $crate::hand!(@world game, $game);
            // A `HashMap` lends its keys, and a `SecondaryMap` gives them.
            let mut keys = world.positions.keys().map(|key| key.clone());
            if let Some(key) = keys.find(|key| $crate::Id::of(key) == id) {
                world.destroy_entity(key);
            }
        })
    };
    ($subject:ident, $game:ty, count) => {
        $subject.hands.count = Some(|game| $crate::hand!(@world game, $game).entities.len())
    };
    ($subject:ident, $game:ty, twin) => {
        $subject.hands.twin = Some(|game| {
            let world = $crate::hand!(@world game, $game);
            let mut donor = <$game as $crate::Game>::new(0);
            let id = world.create_entity();
            $crate::hand!(@give donor, world, id, positions velocities sprites players);
            $crate::Id::of(id)
        })
    };
    (@world $any:ident, $game:ty) => {
        (&mut $any.downcast_mut::<$game>().expect("the subject's own game").world)
    };
    (@row $any:ident, $game:ty, $bucket:ident, $id:ident, |$row:ident| $change:expr) => {
        for (key, $row) in $crate::hand!(@world $any, $game).$bucket.iter_mut() {
            if $crate::Id::of(key) == $id {
                $change;
            }
        }
    };
    (@give $donor:ident, $world:ident, $id:ident, $($bucket:ident)*) => {
        $(if let Some((_, row)) = ::std::mem::take(&mut $donor.world.$bucket).into_iter().next() {
            $world.$bucket.insert($id, row);
        })*
    };
}

/// A [`Subject`](crate::Subject) with the hands listed.
#[macro_export]
macro_rules! subject {
    ($game:ty; $($hand:ident),*) => {{
        let mut subject = $crate::Subject::of::<$game>();
        $($crate::hand!(subject, $game, $hand);)*
        subject
    }};
}
