//! One picture of the model, with its labels: as places in space for 3D, or as a flat figure.

use jiulianhuan_model::picture::{self, Material};
use jiulianhuan_model::staging::Subject;
use jiulianhuan_model::{Camera, Hand, Pose};
use serde::Serialize;
use tsify::Tsify;

use crate::{Messages, say};

pub struct Shot {
    pub pose: Pose,
    pub hands: Vec<Hand>,
    pub camera: Camera,
    /// The rings that move.
    pub lit: Vec<usize>,
    pub lead: Option<usize>,
    pub arrow: Option<[[f64; 3]; 2]>,
    pub labels: Vec<Subject>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Finish {
    Lit,
    Lead,
    Steel,
    Base,
    Slot,
    Skin,
}

/// In the model's millimetres.
#[derive(Debug, Serialize, Tsify)]
pub struct Scene {
    /// The picture's right and up, and the way to the eye.
    pub axes: [[f64; 3]; 3],
    pub target: [f64; 3],
    /// The width and height that must be in the picture.
    pub size: [f64; 2],
    /// For each ring, from ring 1.
    pub finishes: Vec<Finish>,
    /// Its tail and its head.
    pub arrow: Option<[[f64; 3]; 2]>,
    pub labels: Vec<ShotLabel>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct ShotLabel {
    pub text: String,
    /// That of its ring, if it is a ring's number.
    pub finish: Option<Finish>,
    pub place: [f64; 3],
    /// Where its line runs to.
    pub at: [f64; 3],
}

#[derive(Debug, Serialize, Tsify)]
pub struct Figure {
    pub scene: Scene,
    /// From back to front. Each stroke is a width and an SVG path, in tenths of a millimetre from the middle.
    pub layers: Vec<(Finish, Vec<(i32, String)>)>,
}

impl Shot {
    fn finish(&self, ring: usize) -> Finish {
        match ring {
            _ if self.lit.contains(&ring) => Finish::Lit,
            _ if self.lead == Some(ring) => Finish::Lead,
            _ => Finish::Steel,
        }
    }

    pub fn scene(&self, m: &Messages) -> Scene {
        let ring_of = |subject| if let Subject::Ring(ring) = subject { Some(ring) } else { None };
        let numbered: Vec<_> = self.labels.iter().filter_map(|&subject| ring_of(subject)).collect();
        let label = |&subject: &Subject| {
            let pointer = subject.pointer(&self.pose, &numbered, &self.camera);
            ShotLabel {
                text: match subject {
                    Subject::Ring(ring) => ring.to_string(),
                    Subject::Tip => say!(m, "puzzle-tip"),
                    Subject::Handle => say!(m, "puzzle-handle"),
                    Subject::Slot => say!(m, "puzzle-slot"),
                    Subject::Rod(_) => say!(m, "puzzle-rod"),
                },
                finish: ring_of(subject).map(|ring| self.finish(ring)),
                place: pointer.label.into(),
                at: pointer.at.into(),
            }
        };
        Scene {
            axes: self.camera.view.axes().map(Into::into),
            target: self.camera.target.into(),
            size: self.camera.size.into(),
            finishes: (1..=self.pose.rings.len()).map(|ring| self.finish(ring)).collect(),
            arrow: self.arrow,
            labels: self.labels.iter().map(label).collect(),
        }
    }

    pub fn figure(&self, m: &Messages) -> Figure {
        let layer = |layer: &picture::Layer| {
            let finish = match layer.material {
                Material::Hand => Finish::Skin,
                Material::Base => Finish::Base,
                Material::Slot => Finish::Slot,
                Material::Steel => Finish::Steel,
                Material::Ring(ring) => self.finish(ring),
            };
            (finish, layer.strokes.iter().map(picture::Stroke::svg).collect())
        };
        let layers =
            picture::layers(&self.pose, &self.hands, &self.camera).iter().map(layer).collect();
        Figure { scene: self.scene(m), layers }
    }
}
