//! Adapters: small functions that arrange a game's world for a rule.
//!
//! An adapter is compiled with the game that it changes. It names no type and no module of that
//! game, only the lessons' fields, and it works on any kind of map. To add one, add it to the table
//! below. It then becomes a method of `checks::Probe`, and `cargo course check` builds it.

/// Passes the table of adapters to the macro `$then`.
///
/// A group is built once its `from` step is taught, and until its `until` step, if it has one.
/// When no point is given, the game has reached that step if its code has the word after `or`.
/// `needs` lists the names that an adapter takes from the lessons. If a game lacks one of them, the
/// adapter is left out, and the rules that use it are unchecked. The code can use everything in
/// `checks::adapters::helpers`.
#[macro_export]
macro_rules! adapters {
    ($then:ident) => {
        $then! {
            motion from "An entity with a position" {
                fn set_position(game, id: Id, x: f32, y: f32) needs [world positions x y] {
                    if let Some(it) = row(&mut game.world.positions, id) {
                        (it.x, it.y) = (x as _, y as _);
                    }
                }
                fn destroy(game, id: Id) needs [world positions destroy_entity] {
                    // A `HashMap` lends its keys, and a `SecondaryMap` gives them.
                    let mut keys = game.world.positions.keys().map(|key| key.clone());
                    if let Some(key) = keys.find(|key| Id::of(key) == id) {
                        game.world.destroy_entity(key);
                    }
                }
                fn count_entities(game) -> usize, needs [world entities] {
                    game.world.entities.len()
                }
                fn set_velocity(game, id: Id, vx: f32, vy: f32) needs [world velocities vx vy] {
                    if let Some(it) = row(&mut game.world.velocities, id) {
                        (it.vx, it.vy) = (vx as _, vy as _);
                    }
                }
                fn remove_velocity(game, id: Id) needs [world velocities] {
                    game.world.velocities.retain(|key, _| Id::of(key) != id);
                }
            }
            sprites from "Sprites" {
                fn resize(game, id: Id, size: f32) needs [world sprites size] {
                    if let Some(it) = row(&mut game.world.sprites, id) {
                        it.size = size as _;
                    }
                }
            }
            colors from "Sprites" until "Pictures" or ROCKS {
                fn paint(game, id: Id, color: Color) needs [world sprites color] {
                    if let Some(it) = row(&mut game.world.sprites, id) {
                        it.color = color;
                    }
                }
            }
            ships from "The Player marker" {
                fn remove_player_marker(game, id: Id) needs [world players] {
                    game.world.players.retain(|key, _| Id::of(key) != id);
                }
                // The new ship's rows are taken from a new game.
                fn add_ship(game) -> Id,
                needs [world create_entity positions velocities sprites players] {
                    let donor = &mut another(game).world;
                    let id = game.world.create_entity();
                    game.world.positions.extend(first_row(&mut donor.positions, id));
                    game.world.velocities.extend(first_row(&mut donor.velocities, id));
                    game.world.sprites.extend(first_row(&mut donor.sprites, id));
                    game.world.players.extend(first_row(&mut donor.players, id));
                    Id::of(id)
                }
            }
            combat from "One collision system" {
                fn set_lives(game, lives: i64) needs [round lives teams] {
                    game.round.lives = lives as _;
                }
            }
            safety from "Safe for a moment" {
                fn move_safety(game, from: Id, to: Id) needs [world positions invulnerables] {
                    let key = |id| game.world.positions.keys().find(|&key| Id::of(key) == id);
                    if let (Some(from), Some(to)) = (key(from), key(to))
                        && let Some(it) = game.world.invulnerables.remove(from)
                    {
                        game.world.invulnerables.insert(to, it);
                    }
                }
            }
            layers from "Draw order" {
                fn set_layer(game, id: Id, layer: i32) needs [world layers Layer] {
                    if let Some(it) = row(&mut game.world.layers, id) {
                        it.0 = layer;
                    }
                }
            }
            children from "An exhaust" {
                fn adopt(game, child: Id, parent: Id, dx: f32)
                needs [world positions children parent dx ChildOf] {
                    let parent = game.world.positions.keys().find(|&key| Id::of(key) == parent);
                    if let (Some(it), Some(parent)) = (row(&mut game.world.children, child), parent) {
                        (it.parent, it.dx) = (parent, dx);
                    }
                }
            }
            waves from "Waves" {
                fn set_wave(game, wave: usize) needs [round wave WAVES] {
                    game.round.wave = wave as _;
                }
            }
        }
    };
}

/// What `cargo course` must know about a group of adapters, to decide whether to build it.
pub struct Group {
    /// The title of the first step whose game it fits.
    pub from: &'static str,
    /// The title of the step that it no longer fits, if there is one, and a word that it adds.
    pub until: &'static [(&'static str, &'static str)],
    pub adapters: &'static [Adapter],
}

pub struct Adapter {
    pub name: &'static str,
    /// The names from the lessons that its code uses.
    pub needs: &'static [&'static str],
}

macro_rules! list {
    ($($group:ident from $from:literal $(until $until:literal or $word:ident)? {$(
        fn $name:ident $parameters:tt $(-> $result:ty,)? needs [$($need:ident)*] $code:block
    )*})*) => {
        pub const ADAPTERS: &[Group] = &[$(Group {
            from: $from,
            until: &[$(($until, stringify!($word)))?],
            adapters: &[$(Adapter { name: stringify!($name), needs: &[$(stringify!($need)),*] }),*],
        }),*];
    };
}

adapters!(list);
