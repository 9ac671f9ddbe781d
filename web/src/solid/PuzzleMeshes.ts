// The model's centre lines, given thickness and metal. No size or shape is decided here.

import {
  BoxGeometry,
  Curve,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  SphereGeometry,
  TubeGeometry,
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

const metal = (color: number, roughness: number) =>
  new MeshStandardMaterial({ color, roughness, metalness: 1 });

const lacquer = (color: number) =>
  new MeshStandardMaterial({ color, roughness: 0.25, metalness: 0.35 });

/** How many times thicker than a ring its target for a finger is. */
const FINGER = 4;

export class PuzzleMeshes extends Group {
  readonly rings: Mesh[];
  /** Unseen, and thick enough to tap. */
  readonly targets: Mesh[];
  private readonly rods: Mesh[];
  private readonly bar: Mesh;
  private readonly base: Mesh;
  private readonly brass = metal(0xe3b85c, 0.2);
  private readonly finishes: Partial<Record<Finish, Material>> = {
    lit: lacquer(0xc9300f),
    lead: lacquer(0x14659e),
  };
  private readonly used = new Set<BufferGeometry | Material>(Object.values(this.finishes));

  constructor(shapes: SolidShapes, count: number) {
    super();
    const steel = metal(0x8d8c8a, 0.2);
    const unseen = new MeshBasicMaterial({ visible: false });
    const [ring, rod] = [tube(shapes.ring), tube(shapes.rod)];
    const target = tube(shapes.ring, shapes.ring.radius * FINGER, 4);
    const knob = new SphereGeometry(shapes.knob, 16, 10).translate(
      ...(shapes.rod.points[0] ?? [0, 0, 0]),
    );

    this.bar = this.part(this, tube(shapes.bar), steel);
    this.base = this.part(
      this,
      new BoxGeometry(...shapes.base),
      new MeshStandardMaterial({ color: 0x52301a, roughness: 0.55 }),
    );
    this.rings = Array.from({ length: count }, () => this.part(this, ring, this.brass));
    this.rods = this.rings.map(() => this.part(this, rod, steel));
    this.targets = this.rings.map((mesh) => this.part(mesh, target, unseen));
    for (const mesh of this.rods) this.part(mesh, knob, steel);
  }

  private part(parent: Object3D, geometry: BufferGeometry, material: Material): Mesh {
    const mesh = new Mesh(geometry, material);
    mesh.castShadow = true;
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
    this.rings.forEach(
      (mesh, index) => (mesh.material = this.finishes[finishes[index] ?? 'brass'] ?? this.brass),
    );
  }

  release(): void {
    this.removeFromParent();
    for (const item of this.used) item.dispose();
  }
}
