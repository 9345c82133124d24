//! What a game can hand to a report, and what comes out.

use std::collections::{BTreeMap, HashMap};

use engine::harness::{Id, Session};
use engine::{Canvas, Game, Input, Report};
use slotmap::{DefaultKey, SecondaryMap, SlotMap, SparseSecondaryMap};

#[test]
fn every_kind_of_map_gives_the_same_rows_in_order_of_id() {
    let mut entities = SlotMap::new();
    let rows: Vec<(DefaultKey, u8)> = (0..50).map(|n| (entities.insert(()), n)).collect();
    let mut report = Report::default();
    report.bucket("b", &SecondaryMap::from_iter(rows.clone()));
    report.bucket("b", &SparseSecondaryMap::<_, _>::from_iter(rows.clone()));
    report.bucket("b", &HashMap::<_, _>::from_iter(rows.clone()));
    report.bucket("b", &BTreeMap::from_iter(rows.clone()));
    report.bucket("b", rows.iter().rev().map(|(id, n)| (*id, n)));
    assert!(report.to_string().starts_with("b (50)\n  1v1 0\n  2v1 1\n"));
    assert!(report.buckets.iter().all(|it| *it == report.buckets[0]));
}

#[test]
fn numbers_are_ids_and_the_low_half_of_a_u64_is_its_slot() {
    let mut report = Report::default();
    report.bucket("a", &HashMap::from([(10_u32, ()), (9, ())]));
    report.bucket("b", [(3_u64 << 32 | 7, &()), (1 << 32 | 8, &())]);
    report.bucket("c", ['x'].iter().enumerate());
    let dump = "a (2)\n  9 ()\n  10 ()\nb (2)\n  7v3 ()\n  8v1 ()\nc (1)\n  0 'x'\n";
    assert_eq!(report.to_string(), dump);

    for id in BTreeMap::from([(9_u32, ())]).keys() {
        report.place(id, 0.0, 0.0, 1.0);
    }
    assert_eq!(report.places[0].id, Id::of(9_usize));
    assert_eq!(Id::of(3_u64 << 32 | 7).slot(), 7);
}

#[test]
fn an_outline_has_everything_but_the_text_of_rows() {
    struct Still;
    impl Game for Still {
        fn new(_: u64) -> Self {
            Self
        }
        fn update(&mut self, _: &Input, _: f32) {}
        fn draw(&self, _: &mut Canvas) {}
        fn inspect(&self, report: &mut Report) {
            report.value("score", &3);
            report.bucket("sizes", [(4_u32, &20.0)]);
            report.place(4_u32, 1.0, 2.0, 20.0);
        }
    }
    let session = Session::new(Box::new(Still));
    assert_eq!(
        session.report().to_string(),
        "score = 3\nsizes (1)\n  4 20.0\n"
    );
    assert_eq!(
        session.outline().to_string(),
        "score = 3\nsizes (1)\n  4 \n"
    );
    assert_eq!(session.outline().places, session.report().places);
}

#[test]
fn events_follow_the_buckets_in_a_dump() {
    let mut report = Report::default();
    report.events("hits", &Vec::from([(1, 2), (3, 4)]));
    report.events::<u8>("misses", &[]);
    report.bucket("b", [(1_u32, &())]);
    let dump = "b (1)\n  1 ()\nhits (events: 2)\n  (1, 2)\n  (3, 4)\nmisses (events: 0)\n";
    assert_eq!(report.to_string(), dump);
}

#[test]
fn a_rectangle_is_a_place() {
    let mut report = Report::default();
    report.place_rect(1_u32, 10.0, 20.0, 100.0, 5.0);
    let inside = [(109.0, 24.0), (110.0, 24.0), (109.0, 25.0)];
    let inside = inside.map(|(x, y)| report.places[0].contains(x, y));
    assert_eq!(inside, [true, false, false]);
}
