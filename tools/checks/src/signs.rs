//! How to tell, with no flag, that a game has begun a step or a challenge.
//!
//! Only a step or a challenge that ends or changes other rules needs a sign. A sign is tried on
//! every game, so it must be quick, and it cannot build on a rule.

use engine::Key;

use crate::advice::Verdict;
use crate::drawing::Mark;
use crate::probe::Probe;
use crate::rules::challenges::second_player::second_ship;
use crate::rules::part_two::titles::*;
use crate::subject::Subject;

/// Does the game show the sign of the step or challenge with this title?
pub fn find(game: &Subject, title: &str) -> Verdict<bool> {
    let mut probe = Probe::start(game, 0);
    let has = |bucket| probe.bucket(bucket).is_ok();
    // A game of part one may have a bucket of its own that has one of part two's names.
    let has_teams = has("lifetimes") && has("guns") && has("teams");
    Ok(match title {
        "Sprites" => probe.rows("sprites") > 0,
        "second-player" => probe.rows("players") == 2 && second_ship(&probe).is_ok(),
        "split-controls" => {
            let id = second_ship(&probe)?.id;
            probe.hold(&[Key::D], 2)?;
            probe.body(id).is_some_and(|it| it.dx != 0.0)
        }
        "jump" => {
            probe.hold(&[Key::Space], 2)?;
            probe.bodies_in("players").iter().any(|it| it.dy < 0.0)
        }
        TEAMS => has_teams,
        // Every sign below this line belongs to a later step of part two.
        _ if !has_teams => false,
        HEALTH => has("healths"),
        EVENTS => probe.events("hits").is_some(),
        COMMANDS => probe.events("breaks").is_some(),
        // A learner may change the spawner before anything else, in these two steps.
        SPLITS => {
            has("splits") || (probe.events("breaks").is_some() && !drops_within(&mut probe, 0.7)?)
        }
        WAVES => {
            probe.number("wave").is_some() || (has("children") && drops_within(&mut probe, 0.7)?)
        }
        SAFETY => has("invulnerables"),
        PICTURES => !pictures(&probe).is_empty(),
        EXHAUST => has("children"),
        FINISH => {
            let ships = pictures(&probe).into_iter().filter(|it| *it == "ship.png");
            probe.events("waves").is_some() || ships.count() > 1
        }
        _ => false,
    })
}

fn drops_within(probe: &mut Probe, seconds: f32) -> Verdict<bool> {
    probe.stretch(&[], seconds)?;
    Ok(probe.rows("asteroids") > 0)
}

fn pictures(probe: &Probe) -> Vec<&'static str> {
    probe.drawing().0.iter().filter_map(Mark::picture).collect()
}
