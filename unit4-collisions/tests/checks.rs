//! The rules in `tools/checks` that the lessons have taught by the end of this unit.

use unit4_collisions::AsteroidDodge;

#[test]
fn every_rule_taught_so_far_holds() {
    let game = checks::subject!(AsteroidDodge; motion, sprites, colors, ships);
    checks::assert_rules(game, course::taught_by(env!("CARGO_MANIFEST_DIR")).unwrap());
}
