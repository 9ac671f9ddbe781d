//! A pose as flat strokes, to be painted in order. It needs no 3D hardware, and prints sharply.

use glam::{DVec2, DVec3, dvec3};

use crate::dimensions::*;
use crate::{Bone, Camera, Digit, Hand, Placement, Pose, Shapes, Wire};

/// Wires are cut into pieces this long, which is short enough to sort them by depth where they cross.
const PIECE: f64 = 9.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    Hand,
    /// Its strokes are faces, to be filled.
    Base,
    Steel,
    Ring(usize),
}

/// In millimetres to the right of the picture's middle, and above it.
#[derive(Clone, Debug)]
pub struct Stroke {
    pub width: f64,
    pub points: Vec<DVec2>,
}

/// Strokes that share one outline.
#[derive(Clone, Debug)]
pub struct Layer {
    pub material: Material,
    pub strokes: Vec<Stroke>,
}

/// From back to front, for a camera above the base. The hands come first, so that they hide nothing.
pub fn layers(pose: &Pose, camera: &Camera) -> Vec<Layer> {
    let lens = camera.lens();
    let stroke = |radius: f64, points: &[DVec3]| Stroke {
        width: 2.0 * radius,
        points: points.iter().map(|&point| lens(point).truncate()).collect(),
    };
    let mut layers = Vec::new();
    let mut paint = |material, strokes| layers.push(Layer { material, strokes });
    // Whole tenths, because one sort on integers is much the smaller in the page's module.
    let depth = |point: DVec3| (10.0 * lens(point).z) as i32;

    let flesh: Vec<_> = pose.hands.iter().flat_map(outlined_together).collect();
    for bones in back_to_front(&flesh, |bones| depth(bones[bones.len() - 1].ends[0])) {
        paint(Material::Hand, bones.iter().map(|bone| stroke(bone.radius, &bone.ends)).collect());
    }

    let top = pose.base.origin.z + BASE_THICKNESS / 2.0;
    for rod in &pose.rods {
        let knob = rod.origin - DVec3::Z * ROD_LENGTH;
        paint(
            Material::Steel,
            vec![stroke(ROD_WIRE, &[knob, knob.with_z(top)]), stroke(KNOB_RADIUS, &[knob; 2])],
        );
    }
    let half = dvec3(base_length(pose.rods.len()), BASE_WIDTH, BASE_THICKNESS) / 2.0;
    let faces = [
        [[-1, -1, -1], [-1, 1, -1], [-1, 1, 1], [-1, -1, 1]],
        [[-1, -1, -1], [1, -1, -1], [1, -1, 1], [-1, -1, 1]],
        [[-1, -1, 1], [1, -1, 1], [1, 1, 1], [-1, 1, 1]],
    ];
    let corner = |signs: [i8; 3]| pose.base.origin + half * DVec3::from(signs.map(f64::from));
    paint(Material::Base, faces.iter().map(|face| stroke(0.0, &face.map(corner))).collect());

    let shapes = Shapes::new(pose.rings.len());
    let mut pieces = Vec::new();
    let mut cut = |material, wire: &Wire, place: &Placement| {
        pieces.extend(
            above(top, wire, place).into_iter().map(|piece| (material, wire.radius, piece)),
        );
    };
    cut(Material::Steel, &shapes.bar, &pose.bar);
    for (ring, (place, rod)) in (1..).zip(pose.rings.iter().zip(&pose.rods)) {
        cut(Material::Ring(ring), &shapes.ring, place);
        cut(Material::Steel, &shapes.rod, rod);
    }
    let middle = |points: &[DVec3]| points.iter().sum::<DVec3>() / points.len() as f64;
    for (material, radius, points) in back_to_front(&pieces, |(_, _, points)| depth(middle(points)))
    {
        paint(*material, vec![stroke(*radius, points)]);
    }
    layers
}

fn back_to_front<T>(items: &[T], depth: impl Fn(&T) -> i32) -> impl Iterator<Item = &T> {
    let mut order: Vec<_> = items.iter().map(depth).zip(0..).collect();
    order.sort_unstable();
    order.into_iter().map(|(_, index): (i32, usize)| &items[index])
}

/// The palm with the wrist and the ball of the thumb, and the rest of each digit.
fn outlined_together(hand: &Hand) -> impl Iterator<Item = Vec<Bone>> {
    let ball = hand.digits[Digit::Thumb as usize][0];
    [None].into_iter().chain(Digit::ALL.map(Some)).map(move |digit| {
        hand.bones().filter(|bone| bone.digit.filter(|_| bone.ends[0] != ball) == digit).collect()
    })
}

/// The part of a wire that is higher than `floor`, in short pieces.
fn above(floor: f64, wire: &Wire, place: &Placement) -> Vec<Vec<DVec3>> {
    let (mut pieces, mut length) = (Vec::<Vec<DVec3>>::new(), PIECE);
    for [from, to] in wire.segments().map(|segment| segment.map(|point| place.apply(point))) {
        if to.z > floor {
            length += from.distance(to);
            match pieces.last_mut().filter(|_| length < PIECE) {
                Some(piece) => piece.push(to),
                None => {
                    pieces.push(vec![from.with_z(from.z.max(floor)), to]);
                    length = from.distance(to);
                }
            }
        }
    }
    pieces
}
