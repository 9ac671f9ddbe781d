//! The demonstration's words and pictures, against each other and against the poses.

use jiulianhuan::{Move, Play, Position, State};
use jiulianhuan_app::demonstration::{Scene, Watching, captions, mishaps};
use jiulianhuan_app::sheets::moves::PictureGuide;
use jiulianhuan_app::{Lang, Messages};
use jiulianhuan_model::{Motion, Sizes};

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

fn at(stage: usize, part: f64) -> Watching {
    Watching { stage, part, ..Watching::default() }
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
            for (stage, caption) in captions(&motion, false, &m).into_iter().enumerate() {
                let named = caption
                    .text
                    .split(|c: char| !c.is_ascii_digit())
                    .filter(|digits| !digits.is_empty());
                for part in [0.0, 0.3, 0.7, 1.0] {
                    let scene = at(stage, part).shot(&motion).scene(&m);
                    for ring in named.clone() {
                        let label = scene.labels.iter().find(|label| label.text == ring);
                        assert!(
                            label.is_some_and(|label| is_in_the_picture(&scene, label.at)),
                            "{} at {part}",
                            caption.text
                        );
                    }
                    assert!(scene.arrow.unwrap().iter().all(|&end| is_in_the_picture(&scene, end)));
                }
                assert!(caption.ms >= 1800.0, "{caption:?}");
            }
        }
    }
}

#[test]
fn the_arrow_points_the_way_that_things_go_and_the_stages_join() {
    for motion in motions() {
        let mut reached = motion.pose(0.0);
        for stage in 0..motion.stagings().len() {
            let [start, end] = [0.0, 1.0].map(|part| at(stage, part).shot(&motion));
            assert_eq!(start.pose, reached);
            let [tail, head] = start.arrow.unwrap();
            let slid = end.pose.bar.origin.x - start.pose.bar.origin.x;
            let rises = end
                .pose
                .rings
                .iter()
                .zip(&start.pose.rings)
                .map(|(is, was)| is.origin.z - was.origin.z);
            let agreement = (head[0] - tail[0]) * slid + (head[2] - tail[2]) * rises.sum::<f64>();
            assert!(agreement > 100.0, "{} stage {stage}", motion.mv());
            reached = end.pose;
        }
        assert_eq!(reached, motion.pose(1.0));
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
        let [plain, mirrored] = [false, true].map(|mirror| {
            captions(&motion, mirror, &m)
                .into_iter()
                .map(|caption| caption.text)
                .collect::<String>()
        });
        assert!(plain.find(left).unwrap() < plain.find(right).unwrap());
        assert_eq!(plain.replace(left, "#").replace(right, left).replace('#', right), mirrored);
    }
}

#[test]
fn each_mishap_has_a_picture_and_a_way_out_ends_with_the_ring_threaded() {
    let mishaps = mishaps(&Messages::new(Lang::default()));
    assert_eq!(mishaps.iter().filter(|mishap| mishap.figure.layers.len() > 50).count(), 4);
    let ways_out: Vec<_> = mishaps.iter().flat_map(|mishap| &mishap.way_out).collect();
    assert_eq!(ways_out.len(), 2);
    // A lead ring cannot go through the slot, and the user cannot tell which ring is lying there.
    assert!(ways_out.iter().all(|way| !way.on[way.moving[0] - 1] && way.first > 0));
}

#[test]
fn the_picture_guide_has_every_stage_of_each_kind_of_move() {
    for to in [Position::Off, Position::On] {
        let PictureGuide(moves) = PictureGuide::new(to, false, &Messages::new(Lang::default()));
        assert_eq!(moves.iter().map(|mv| mv.stages.len()).collect::<Vec<_>>(), [4, 4, 7]);
        assert!(moves[2].stages[6].0.ends_with(&format!("Ring 3 is {to}.")));
    }
}
