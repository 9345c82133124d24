//! The rules in `tools/checks` that the lessons have taught by the end of this unit.

use unit6_arcade::AsteroidDodge;

#[test]
fn every_rule_taught_so_far_holds() {
    let game = checks::subject!(AsteroidDodge; motion, sprites, ships, combat, safety, layers, children, waves);
    checks::assert_rules(game, course::taught_by(env!("CARGO_MANIFEST_DIR")).unwrap());
}
