//! What the demonstration's cameras let one see.

use jiulianhuan::{Move, Position};
use jiulianhuan_model::proof::segment_distance;
use jiulianhuan_model::{DVec3, Digit, Motion, Shapes, Sizes, Stage};

fn motions() -> Vec<Motion> {
    let moves = [
        ("111111111", Move::off(1)),
        ("111111111", Move::pair(Position::Off)),
        ("111111111", Move::off(2)),
        ("001100111", Move::off(4)),
        ("000111111", Move::off(5)),
        ("000000011", Move::off(9)),
    ];
    moves.map(|(state, mv)| Motion::new(Sizes::WIRE, &state.parse().unwrap(), mv).unwrap()).into()
}

#[test]
fn most_of_a_ring_in_the_slot_is_seen_between_the_rails() {
    let shapes = Shapes::new(&Sizes::WIRE, 9);
    let motions = motions();
    let stagings = motions.iter().flat_map(Motion::stagings);
    for staging in stagings.filter(|staging| staging.stage == Stage::ThroughTheSlot) {
        let ring = staging.motion.pose(staging.progress(0.45)).rings[staging.watched() - 1];
        let share_between = |turned| {
            let eye = staging.camera(turned, 0.45).view.axes()[2];
            // Where the line of sight through a point meets the level of the rails.
            let is_between = |&&point: &&DVec3| {
                let point = ring.apply(point);
                (point - eye * point.z / eye.z).y.abs() < Sizes::WIRE.half_slot
            };
            shapes.ring.points.iter().filter(is_between).count() as f64
                / shapes.ring.points.len() as f64
        };
        let (own, side) = (share_between(false), share_between(true));
        assert!(own > 0.5 && side < 0.2, "{}: {own} {side}", staging.motion.mv());
    }
}

#[test]
fn a_hand_hides_no_more_of_the_ring_than_it_pinches_and_both_fingertips_show() {
    let shapes = Shapes::new(&Sizes::WIRE, 9);
    for staging in motions().iter().flat_map(Motion::stagings) {
        for part in (0..=8).map(|step| f64::from(step) / 8.0) {
            let (motion, progress) = (staging.motion, staging.progress(part));
            let (eye, hands) = (staging.camera(false, part).view.axes()[2], motion.hands(progress));
            let is_hidden = |point: DVec3, but: Option<Digit>| {
                let bones = hands.iter().flat_map(|hand| hand.bones());
                bones.filter(|bone| but.is_none() || bone.digit != but).any(|bone| {
                    segment_distance([point, point + 1000.0 * eye], bone.ends) < bone.radius
                })
            };
            let ring = motion.pose(progress).rings[staging.watched() - 1];
            let hidden = shapes.ring.points.iter().filter(|&&at| is_hidden(ring.apply(at), None));
            let share = hidden.count() as f64 / shapes.ring.points.len() as f64;
            assert!(share < 0.2, "{} {:?} {part}: {share}", motion.mv(), staging.stage);
            for digit in [Digit::Thumb, Digit::Forefinger] {
                let tip = hands[0].digits[digit as usize][3];
                let is_lifting = matches!(staging.stage, Stage::OverTheTip | Stage::LeadBackOn);
                assert!(!(is_lifting && is_hidden(tip, Some(digit))), "{} {digit:?}", motion.mv());
            }
        }
    }
}
