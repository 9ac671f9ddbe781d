// The model's centre lines, given thickness and metal. No size or shape is decided here.

import {
  BackSide,
  BoxGeometry,
  Curve,
  DoubleSide,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  Shape,
  ShapeGeometry,
  SphereGeometry,
  TubeGeometry,
  Vector2,
  Vector3,
  type BufferGeometry,
  type Material,
  type Object3D,
} from 'three';
import type { Finish, SolidPlacement, SolidPose, SolidShapes, SolidWire } from '../core';

/** Passes through each point at an equal step of `t`, so that a tube has one joint a point. */
class CentreLine extends Curve<Vector3> {
  readonly points: Vector3[];

  constructor({ points, closed }: SolidWire) {
    super();
    this.points = [...points, ...points.slice(0, Number(closed))].map(
      (point) => new Vector3(...point),
    );
  }

  override getPoint(t: number, target = new Vector3()): Vector3 {
    const along = t * (this.points.length - 1);
    const [from = target, to = from] = this.points.slice(Math.floor(along));
    return target.lerpVectors(from, to, along % 1);
  }

  override getUtoTmapping(u: number): number {
    return u;
  }
}

function tube(wire: SolidWire, radius = wire.radius, sides = 12): TubeGeometry {
  const line = new CentreLine(wire);
  return new TubeGeometry(line, line.points.length - 1, radius, sides, wire.closed);
}

const metal = (color: number, metalness: number) =>
  new MeshStandardMaterial({ color, roughness: 0.4, metalness });

/** In millimetres. As in the drawing, a dark edge shows which of two wires is in front. */
const OUTLINE = 0.4;

/** How many times thicker than a ring its target for a finger is. */
const FINGER = 4;

export class PuzzleMeshes extends Group {
  readonly rings: Mesh[];
  /** Unseen, and thick enough to tap. */
  readonly targets: Mesh[];
  private readonly rods: Mesh[];
  private readonly bar: Mesh;
  private readonly base: Mesh;
  private readonly steel = metal(0xb8bbbf, 0.75);
  private readonly edge = new MeshBasicMaterial({ color: 0x303336, side: BackSide });
  private readonly finishes: Partial<Record<Finish, Material>> = {
    lit: metal(0xc9300f, 0.35),
    lead: metal(0x14659e, 0.35),
  };
  private readonly used = new Set<BufferGeometry | Material>(Object.values(this.finishes));

  constructor(shapes: SolidShapes, count: number) {
    super();
    const { steel, edge } = this;
    const unseen = new MeshBasicMaterial({ visible: false });
    const target = tube(shapes.ring, shapes.ring.radius * FINGER, 4);
    const [end = [0, 0, 0]] = shapes.rod.points;
    const knob = (more: number) => new SphereGeometry(shapes.knob + more, 16, 10).translate(...end);
    const wire = (wire: SolidWire) => (more: number) => tube(wire, wire.radius + more);
    const base = (more: number) => new BoxGeometry(...shapes.base.map((side) => side + 2 * more));
    /** Gives a maker of parts that share one shape and its outline. */
    const outlined = (shape: (more: number) => BufferGeometry) => {
      const [inner, outer] = [shape(0), shape(OUTLINE)];
      return (parent: Object3D) => {
        const mesh = this.part(parent, inner, steel);
        mesh.castShadow = true;
        this.part(mesh, outer, edge);
        return mesh;
      };
    };
    const each = Array<Object3D>(count).fill(this);

    this.bar = outlined(wire(shapes.bar))(this);
    this.base = outlined(base)(this);
    this.rings = each.map(outlined(wire(shapes.ring)));
    this.rods = each.map(outlined(wire(shapes.rod)));
    this.rods.forEach(outlined(knob));
    this.targets = this.rings.map((mesh) => this.part(mesh, target, unseen));
    // Whatever is under the slot is seen through its tint.
    const slot = new ShapeGeometry(new Shape(shapes.slot.map(([x, y]) => new Vector2(x, y))));
    const tint = { color: 0xf3cb55, opacity: 0.52, transparent: true, side: DoubleSide };
    this.part(this.bar, slot, new MeshBasicMaterial(tint));
  }

  private part(parent: Object3D, geometry: BufferGeometry, material: Material): Mesh {
    const mesh = new Mesh(geometry, material);
    parent.add(mesh);
    this.used.add(geometry).add(material);
    return mesh;
  }

  show(pose: SolidPose, finishes: Finish[]): void {
    const put = (mesh: Mesh | undefined, { origin, turn }: SolidPlacement) => {
      mesh?.position.fromArray(origin);
      mesh?.quaternion.fromArray(turn);
    };
    put(this.bar, pose.bar);
    put(this.base, pose.base);
    pose.rings.forEach((place, index) => put(this.rings[index], place));
    pose.rods.forEach((place, index) => put(this.rods[index], place));
    for (const meshes of [this.rings, this.rods]) {
      meshes.forEach(
        (mesh, index) => (mesh.material = this.finishes[finishes[index] ?? 'steel'] ?? this.steel),
      );
    }
  }

  release(): void {
    this.removeFromParent();
    for (const item of this.used) item.dispose();
  }
}
