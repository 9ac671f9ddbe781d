//! The demonstration's words and pictures, against each other and against the poses.

use jiulianhuan::{Move, Play, Position, Route, State};
use jiulianhuan_app::demonstration::{Scene, Watching, mishaps, steps};
use jiulianhuan_app::sheets::moves::PictureGuide;
use jiulianhuan_app::task::advice::Advice;
use jiulianhuan_app::{Lang, Messages};
use jiulianhuan_model::staging::Subject;
use jiulianhuan_model::{DVec3, Motion, Shapes, Sizes};

/// Every move of five rings, and the longest reach of twenty.
fn motions() -> Vec<Motion> {
    let states = (0..32).map(|rank| State::from_rank(5, rank).unwrap());
    let states = states.chain([State::hardest(20).with(19, Position::On)]);
    let from = |state: State| -> Vec<_> {
        state
            .legal_moves(Play::Paired)
            .map(|mv| Motion::new(Sizes::WIRE, &state, mv).unwrap())
            .collect()
    };
    states.flat_map(from).collect()
}

/// What the fingers do in each stage.
fn captions(motion: &Motion, mirror: bool, m: &Messages) -> Vec<String> {
    steps(motion, mirror, m).into_iter().flat_map(|step| step.stages).collect()
}

fn is_in_the_picture(scene: &Scene, point: [f64; 3]) -> bool {
    (0..2).all(|axis| {
        let along: f64 = (0..3).map(|i| scene.axes[axis][i] * (point[i] - scene.target[i])).sum();
        along.abs() <= scene.size[axis] / 2.0
    })
}

#[test]
fn every_ring_that_a_caption_names_carries_its_number_and_is_in_the_picture() {
    for m in Lang::all().map(Messages::new) {
        for motion in motions() {
            for (staging, caption) in motion.stagings().iter().zip(captions(&motion, false, &m)) {
                let named =
                    caption.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
                for part in [0.0, 0.3, 0.7, 1.0] {
                    let scene = Watching::default().shot(staging, part).scene(&m);
                    for ring in named.clone() {
                        let label = scene.labels.iter().find(|label| label.text == ring);
                        let is_seen = label.is_some_and(|it| is_in_the_picture(&scene, it.at));
                        assert!(is_seen, "{caption} at {part}");
                    }
                    assert!(
                        scene.arrow.iter().flatten().all(|&end| is_in_the_picture(&scene, end))
                    );
                }
            }
        }
    }
}

#[test]
fn the_arrow_touches_what_moves_and_points_the_way_that_it_goes() {
    for motion in motions() {
        let shapes = Shapes::new(&Sizes::WIRE, motion.pose(0.0).rings.len());
        for staging in motion.stagings() {
            let [start, end] = [0.2, 0.8].map(|part| Watching::default().shot(&staging, part));
            let [tail, head] = start.arrow.unwrap().map(DVec3::from);
            let bars = [(&shapes.bar, &start.pose.bar, &end.pose.bar)];
            let rings = start.pose.rings.iter().zip(&end.pose.rings);
            let mut parts = rings.map(|(was, is)| (&shapes.ring, was, is)).chain(bars);
            let is_shown = parts.any(|(wire, was, is)| {
                let is_at = |point: &DVec3| {
                    [tail, head].iter().any(|end| end.distance(was.apply(*point)) < 1.0)
                };
                wire.points.iter().any(is_at) && (is.origin - was.origin).dot(head - tail) > 100.0
            });
            assert!(is_shown, "{} {:?}", motion.mv(), staging.stage);
        }
    }
}

#[test]
fn the_steps_are_those_of_the_guide_and_play_the_whole_move_without_a_jump() {
    let m = Messages::new(Lang::default());
    for (from, to) in [("11", "01"), ("110", "000"), ("0110", "0100")] {
        for (from, to) in [(from, to), (to, from)] {
            let route = Route::new(&from.parse().unwrap(), &to.parse().unwrap()).unwrap().paired();
            let advice = Advice::new(&route, false, &m).unwrap();
            let motion = Motion::new(Sizes::WIRE, &route.start(), advice.mv.id).unwrap();
            let told = steps(&motion, false, &m);
            assert!(told.iter().map(|step| &step.text).eq(&advice.how));

            let mut was = motion.pose(0.0);
            for (index, step) in told.iter().enumerate() {
                let mut is_in_the_slot = false;
                for part in (0..=200).map(|part| f64::from(part) / 200.0) {
                    let (stage, shot) = Watching::default().in_step(&motion, index, part).unwrap();
                    assert!(stage < step.stages.len());
                    assert!(shot.pose.bar.origin.distance(was.bar.origin) < 3.0);
                    is_in_the_slot |= shot.labels.contains(&Subject::Slot);
                    was = shot.pose;
                }
                assert_eq!(is_in_the_slot, step.text.contains("slot"), "{}", step.text);
            }
            assert_eq!(was, motion.pose(1.0));
        }
    }
}

#[test]
fn a_mirror_swaps_the_hands_in_the_words() {
    for (lang, left, right) in
        [(Lang::default(), "left", "right"), (Lang::negotiate(["zh"]), "左", "右")]
    {
        let (m, motion) = (
            Messages::new(lang),
            Motion::new(Sizes::WIRE, &State::all_on(3), Move::off(2)).unwrap(),
        );
        let [plain, mirrored] = [false, true].map(|mirror| captions(&motion, mirror, &m).concat());
        assert!(plain.find(left).unwrap() < plain.find(right).unwrap());
        assert_eq!(plain.replace(left, "#").replace(right, left).replace('#', right), mirrored);
    }
}

#[test]
fn each_mishap_has_a_picture_and_a_way_out_ends_with_the_ring_threaded() {
    let mishaps = mishaps(&Messages::new(Lang::default()));
    assert_eq!(mishaps.iter().filter(|mishap| mishap.figure.layers.len() > 50).count(), 2);
    let mut ways_out = mishaps.iter().map(|mishap| &mishap.way_out);
    // A lead ring cannot go through the slot, and the user cannot tell which ring is lying there.
    assert!(ways_out.all(|way| !way.on[way.moving[0] - 1] && way.first > 0));
}

#[test]
fn the_picture_guide_has_every_stage_of_each_kind_of_move() {
    for to in [Position::Off, Position::On] {
        let PictureGuide(moves) = PictureGuide::new(to, false, &Messages::new(Lang::default()));
        let pictures = moves.iter().map(|mv| mv.steps.iter().map(|step| step.1.len()).sum());
        assert_eq!(pictures.collect::<Vec<usize>>(), [4, 4, 7]);
        assert!(moves[2].steps[2].0.stages[2].ends_with(&format!("Ring 3 is {to}.")));
    }
}
