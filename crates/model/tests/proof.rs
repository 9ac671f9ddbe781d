//! A seeded part of the proof, and motions that the checker must refuse. `cargo xtask prove` runs all of it.

use glam::{DQuat, DVec3, dvec3};
use jiulianhuan::{Move, Play, Position, State};
use jiulianhuan_model::proof::{Checker, Flaw, Part, segment_distance};
use jiulianhuan_model::{
    Digit, Grip, Hand, Motion, Pose, Shapes, Side, Sizes, Stage, Template, search,
};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const WIRE: Sizes = Sizes::WIRE;

/// Checks the parts in `mv` from `state`, after `spoil` has been at each pose.
fn check(state: &str, mv: Move, spoil: impl Fn(&Motion, f64, &mut Pose)) -> Result<f64, Flaw> {
    let (from, motion, to) = moved(WIRE, state, mv);
    let pose_at = |progress| {
        let mut pose = motion.pose(progress);
        spoil(&motion, progress, &mut pose);
        pose
    };
    Checker::new(WIRE, from.rings()).check_parts(&from, &to, pose_at).map_err(|(_, flaw)| flaw)
}

/// The same for the hands.
fn check_hands(
    state: &str,
    mv: Move,
    spoil: impl Fn(&Motion, f64, &mut [Hand; 2]),
) -> Result<(), Flaw> {
    let (from, motion, to) = moved(WIRE, state, mv);
    let held_at = |progress| {
        let mut hands = motion.hands(progress);
        spoil(&motion, progress, &mut hands);
        (motion.pose(progress), hands)
    };
    Checker::new(WIRE, from.rings()).check_hands(&from, &to, held_at).map_err(|(_, flaw)| flaw)
}

fn moved(sizes: Sizes, state: &str, mv: Move) -> (State, Motion, State) {
    let from: State = state.parse().unwrap();
    let (motion, mut to) = (Motion::new(sizes, &from, mv).unwrap(), from.clone());
    to.apply(mv).unwrap();
    (from, motion, to)
}

#[test]
fn each_kind_of_move_is_sound() {
    let pair = Move::pair(Position::Off);
    for (state, mv) in [
        ("1", Move::off(1)),
        ("011", Move::on(1)),
        ("1111", pair),
        ("001", pair.reversed()),
        ("001111", Move::off(4)),
        ("on:19", Move::on(1)),
        ("00000000000000000010", Move::on(20)),
    ] {
        let gap = check(state, mv, |_, _, _| ());
        assert!(gap.is_ok_and(|gap| gap > 0.5), "{state} {mv}: {gap:?}");
        assert_eq!(check_hands(state, mv, |_, _, _| ()), Ok(()), "{state} {mv}");
    }
}

#[test]
fn each_kind_of_move_has_half_a_millimetre_to_spare_in_plastic() {
    for state in ["111", "011", "1101", "1011", "001101", "0000000000011"] {
        let from: State = state.parse().unwrap();
        for mv in from.legal_moves(Play::Paired) {
            let gap = parts_gap(Sizes::PLASTIC, &from, mv);
            assert!(gap.is_ok_and(|gap| gap >= 0.5), "{state} {mv}: {gap:?}");
        }
    }
    let from = State::all_on(3);
    let borrowed = Sizes { through_the_slot: WIRE.through_the_slot, ..Sizes::PLASTIC };
    let stouter = Sizes { stem: 4.5, hole_radius: 5.0, ..Sizes::PLASTIC };
    for sizes in [borrowed, stouter] {
        assert!(matches!(parts_gap(sizes, &from, Move::off(2)), Err(Flaw::Overlap(..))));
    }
}

fn parts_gap(sizes: Sizes, from: &State, mv: Move) -> Result<f64, Flaw> {
    let (from, motion, to) = moved(sizes, &from.to_string(), mv);
    let mut checker = Checker::new(sizes, from.rings());
    checker.check_parts(&from, &to, |progress| motion.pose(progress)).map_err(|(_, flaw)| flaw)
}

#[test]
fn the_search_finds_a_way_for_other_sizes() {
    let mut sizes = Sizes { through_the_slot: WIRE.through_the_slot, ..Sizes::PLASTIC };
    sizes.through_the_slot = search::key_poses(sizes, 0.3).poses;
    let gap = parts_gap(sizes, &State::all_on(3), Move::off(2));
    assert!(gap.is_ok(), "{gap:?}");
}

#[test]
fn the_grip_is_one_that_the_search_would_keep() {
    let found = Grip::FOUND;
    let [x, y, z] = found.left_wrist_mm;
    let worse = [
        Grip { left_wrist_mm: [x - 20.0, y, z], ..found },
        Grip { round_the_wire_deg: [120.0, -60.0], ..found },
        Grip { idle_deg: [0.0, -20.0, 0.0], ..found },
        Grip { letting_go_percent: [80.0, 100.0], ..found },
    ];
    let least = search::strain(&found);
    assert!(worse.iter().all(|grip| search::strain(grip) > 2.0 * least));
}

proptest! {
    #![proptest_config(Config { cases: 6, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() })]

    #[test]
    fn moves_of_nine_rings_are_sound(rank in 0..512u64, choice in 0..6usize) {
        let state = State::from_rank(9, rank).unwrap();
        let moves: Vec<_> = state.legal_moves(Play::Paired).collect();
        let (state, mv) = (state.to_string(), moves[choice % moves.len()]);
        prop_assert_eq!(check(&state, mv, |_, _, _| ()).and(check_hands(&state, mv, |_, _, _| ())), Ok(()));
    }

    #[test]
    fn segment_distances_match_a_search(points in prop::array::uniform32(prop::array::uniform3(-5.0..5.0f64))) {
        for ends in points.map(DVec3::from).chunks(4) {
            let along = |a: DVec3, b: DVec3| (0..=100).map(move |i| a.lerp(b, f64::from(i) / 100.0));
            let found = along(ends[0], ends[1]).flat_map(|p| along(ends[2], ends[3]).map(move |q| p.distance(q))).fold(f64::MAX, f64::min);
            let exact = segment_distance([ends[0], ends[1]], [ends[2], ends[3]]);
            prop_assert!(exact <= found + 1e-9 && found - exact < 0.15);
        }
    }
}

#[test]
fn wrong_motions_are_refused() {
    let refused =
        |spoil: &dyn Fn(&Motion, f64, &mut Pose)| check("0111", Move::off(3), spoil).unwrap_err();
    let bump = |progress: f64| 4.0 * progress * (1.0 - progress);

    let without_turning = refused(&|motion, _, pose| {
        (pose.rings[2].turn, pose.rods[2].turn) =
            (motion.pose(0.0).rings[2].turn, motion.pose(0.0).rods[2].turn)
    });
    assert!(
        matches!(
            without_turning,
            Flaw::Overlap(_, Part::Ring(3)) | Flaw::Overlap(Part::Ring(3), _)
        ),
        "{without_turning:?}"
    );
    assert!(matches!(
        refused(&|motion, _, pose| pose.bar = motion.pose(0.0).bar),
        Flaw::Overlap(Part::Bar, _)
    ));
    assert_eq!(
        refused(&|motion, t, pose| *pose = motion.pose(t.round())),
        Flaw::Jumps(Part::Ring(3))
    );
    assert_eq!(refused(&|motion, t, pose| *pose = motion.pose(t * 0.99)), Flaw::NotAtRest);
    assert_eq!(refused(&|_, t, pose| pose.base.origin.y += bump(t)), Flaw::OutOfItsHole { rod: 1 });
    let through_its_eye = refused(&|motion, t, pose| {
        pose.rings[3].origin.z += 20.0 * bump(t) * f64::from(motion.stage(t).0 == Stage::DrawBack)
    });
    assert!(matches!(through_its_eye, Flaw::Overlap(Part::Ring(4), _)), "{through_its_eye:?}");
}

fn shift(hand: &mut Hand, by: DVec3) {
    hand.wrist.origin += by;
    hand.digits.iter_mut().flatten().for_each(|joint| *joint += by);
}

#[test]
fn wrong_grips_are_refused() {
    use Side::{Left, Right};
    // The fault grows from nothing and fades again, so that the move still starts and ends at rest.
    let refused = |spoil: &dyn Fn(f64, &mut [Hand; 2])| {
        check_hands("0111", Move::off(3), |_, t, hands| spoil(4.0 * t * (1.0 - t), hands))
            .unwrap_err()
    };
    let shifted =
        |side: Side, by: DVec3| refused(&|much, hands| shift(&mut hands[side as usize], much * by));

    assert!(matches!(shifted(Left, -4.0 * DVec3::Y), Flaw::HandInAWire(Left, _)));
    assert_eq!(shifted(Right, 3.0 * DVec3::Z), Flaw::HandInAWire(Right, Part::Bar));
    assert_eq!(shifted(Right, 60.0 * DVec3::X), Flaw::LetsGo(Right));
    assert_eq!(shifted(Left, 60.0 * DVec3::Y), Flaw::LetsGo(Left));
    assert_eq!(shifted(Left, dvec3(0.0, 3.0, 12.0)), Flaw::HandInTheBase(Left));

    let finger = Digit::MiddleFinger as usize;
    let stretched = refused(&|much, hands| {
        let [_, _, joint, tip] = &mut hands[1].digits[finger];
        *tip += 0.1 * much * (*tip - *joint);
    });
    let sideways = refused(&|much, hands| {
        let [_, _, joint, tip] = &mut hands[1].digits[finger];
        *tip += DQuat::from_rotation_x(0.3 * much) * (*tip - *joint) - (*tip - *joint);
    });
    assert_eq!([stretched, sideways], [Flaw::Unnatural(Right, Digit::MiddleFinger); 2]);

    let twitching =
        refused(&|much, hands| shift(&mut hands[1], DVec3::Y * 3.0 * f64::from(much > 0.5)));
    assert_eq!(twitching, Flaw::HandJumps(Right));
    // The hand stays at ring 1, and rises with the base.
    let elsewhere = check_hands("000110", Move::off(5), |motion, t, hands| {
        hands[0] = motion.hands(0.0)[0].clone();
        shift(&mut hands[0], motion.pose(t).base.origin - motion.pose(0.0).base.origin);
    });
    assert_eq!(elsewhere, Err(Flaw::Unheld { ring: 5 }));
}

#[test]
fn parts_that_are_not_linked_are_refused() {
    let state: State = "00".parse().unwrap();
    let (checker, rest) = (Checker::new(WIRE, 2), Pose::rest(WIRE, &state));
    assert_eq!(checker.check_links(&rest), Ok(()));

    let mut loose = rest.clone();
    loose.rings[0].origin.y += 60.0;
    assert_eq!(checker.check_links(&loose), Err(Flaw::OutOfItsEye { ring: 1 }));
    let mut unthreaded = rest;
    unthreaded.rings[1].turn = DQuat::from_rotation_y(-1.5);
    assert_eq!(checker.check_links(&unthreaded), Err(Flaw::Unthreaded { ring: 2 }));
}

#[test]
fn centre_lines_keep_to_their_curves() {
    let shapes = Shapes::new(&WIRE, 9);
    let sag = |[a, b]: [DVec3; 2]| {
        WIRE.ring_radius - a.midpoint(b).distance(DVec3::NEG_X * WIRE.ring_radius)
    };
    assert!(shapes.ring.segments().all(|segment| (0.0..0.03).contains(&sag(segment))));
    // The two sides of the bar meet without a gap or a kink.
    let directions: Vec<_> = shapes.bar.segments().map(|[a, b]| (b - a).normalize()).collect();
    assert!(
        directions
            .iter()
            .zip(directions.iter().cycle().skip(1))
            .all(|(a, b)| a.angle_between(*b) < 0.12)
    );
}

#[test]
fn a_template_is_the_model_to_scale() {
    let (model, half) = (Template::new(5, 42.5).unwrap(), Template::new(5, 21.25).unwrap());
    assert!(Template::new(5, f64::NAN).is_none());
    assert_eq!(model.holes, [11.0, 33.0, 55.0, 77.0, 99.0]);
    assert_eq!((model.base[0], half.base[0], half.ring_wire), (110.0, 55.0, 1.25));
    assert!(
        model.bar_cut > 2.0 * model.bar_outline.iter().map(|point| point[0]).fold(0.0, f64::max)
    );
}
