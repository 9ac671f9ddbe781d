//! A pose as flat strokes, to be painted in order. It needs no 3D hardware, and prints sharply.

use std::fmt::Write;

use glam::{DVec2, DVec3};

use crate::{Bone, Camera, Digit, Hand, Placement, Pose, Shapes, Wire};

/// Wires are cut into pieces this long, which is short enough to sort them by depth where they cross.
const PIECE: f64 = 9.0;
/// The units of an SVG path in a millimetre.
pub const TENTHS: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    Hand,
    /// The strokes of these two are faces, to be filled.
    Base,
    Slot,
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

impl Stroke {
    /// Its width and its SVG path, in tenths of a millimetre.
    pub fn svg(&self) -> (i32, String) {
        let (tenths, mut path) =
            (|length: f64| (TENTHS * length).round() as i32, String::from("M"));
        for point in &self.points {
            let _ = write!(path, "{} {} ", tenths(point.x), -tenths(point.y));
        }
        (tenths(self.width), path)
    }
}

/// From back to front, for a camera above the base. The hands come first, so that they hide nothing.
pub fn layers(pose: &Pose, hands: &[Hand], camera: &Camera) -> Vec<Layer> {
    let (sizes, mut painter) = (&pose.sizes, Painter { lens: camera.lens(), layers: Vec::new() });
    let flesh: Vec<_> = hands.iter().flat_map(outlined_together).collect();
    for bones in back_to_front(&flesh, |bones| painter.depth(bones[bones.len() - 1].ends[0])) {
        let strokes = bones.iter().map(|bone| painter.stroke(bone.radius, &bone.ends)).collect();
        painter.paint(Material::Hand, strokes);
    }

    let top = pose.base.origin.z + sizes.base_thickness / 2.0;
    for rod in &pose.rods {
        let knob = rod.origin - DVec3::Z * sizes.rod_length;
        let stem = painter.stroke(sizes.stem, &[knob, knob.with_z(top)]);
        painter.paint(Material::Steel, vec![stem, painter.stroke(sizes.knob_radius, &[knob; 2])]);
    }
    painter.base(pose.base.origin, sizes.base(pose.rods.len()));

    let shapes = Shapes::new(sizes, pose.rings.len());
    let mut wires = vec![(Material::Steel, &shapes.bar, pose.bar)];
    for (ring, (&place, &rod)) in (1..).zip(pose.rings.iter().zip(&pose.rods)) {
        wires.extend([
            (Material::Ring(ring), &shapes.ring, place),
            (Material::Steel, &shapes.rod, rod),
        ]);
    }
    let slot: Vec<_> = shapes.slot.iter().map(|&point| pose.bar.apply(point)).collect();
    painter.wires(top, &wires, &slot);
    painter.layers
}

pub(crate) struct Painter<Lens> {
    pub lens: Lens,
    pub layers: Vec<Layer>,
}

impl<Lens: Fn(DVec3) -> DVec3> Painter<Lens> {
    pub fn stroke(&self, radius: f64, points: &[DVec3]) -> Stroke {
        let points = points.iter().map(|&point| (self.lens)(point).truncate()).collect();
        Stroke { width: 2.0 * radius, points }
    }

    pub fn paint(&mut self, material: Material, strokes: Vec<Stroke>) {
        self.layers.push(Layer { material, strokes });
    }

    /// Whole tenths, because one sort on integers is much the smaller in the page's module.
    fn depth(&self, point: DVec3) -> i32 {
        (10.0 * (self.lens)(point).z) as i32
    }

    pub fn base(&mut self, middle: DVec3, size: [f64; 3]) {
        let faces = [
            [[-1, -1, -1], [-1, 1, -1], [-1, 1, 1], [-1, -1, 1]],
            [[-1, -1, -1], [1, -1, -1], [1, -1, 1], [-1, -1, 1]],
            [[-1, -1, 1], [1, -1, 1], [1, 1, 1], [-1, 1, 1]],
        ];
        let half = DVec3::from(size) / 2.0;
        let corner = |signs: [i8; 3]| middle + half * DVec3::from(signs.map(f64::from));
        self.paint(
            Material::Base,
            faces.iter().map(|face| self.stroke(0.0, &face.map(corner))).collect(),
        );
    }

    /// As much of them as is higher than `floor`. The face of `slot` covers those that are below the rails.
    pub fn wires(&mut self, floor: f64, wires: &[(Material, &Wire, Placement)], slot: &[DVec3]) {
        let mut pieces = Vec::new();
        for (material, wire, place) in wires {
            pieces.extend(
                above(floor, wire, place).into_iter().map(|piece| (*material, wire.radius, piece)),
            );
        }
        let middle = |points: &[DVec3]| points.iter().sum::<DVec3>() / points.len() as f64;
        let pieces = back_to_front(&pieces, |(_, _, points)| self.depth(middle(points)));
        // From above, nothing that is under the rails hides anything that is not.
        for under in [true, false] {
            for (material, radius, points) in &pieces {
                if slot.first().is_some_and(|rail| middle(points).z < rail.z - 0.1) == under {
                    self.paint(*material, vec![self.stroke(*radius, points)]);
                }
            }
            if under && !slot.is_empty() {
                self.paint(Material::Slot, vec![self.stroke(0.0, slot)]);
            }
        }
    }
}

fn back_to_front<T>(items: &[T], depth: impl Fn(&T) -> i32) -> Vec<&T> {
    let mut order: Vec<_> = items.iter().map(depth).zip(0..).collect();
    order.sort_unstable();
    order.into_iter().map(|(_, index): (i32, usize)| &items[index]).collect()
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
