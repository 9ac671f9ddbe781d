// The light from above, and the shadow that a puzzle at rest stands on.

import {
  Box3,
  DirectionalLight,
  Group,
  MathUtils,
  Mesh,
  PlaneGeometry,
  ShadowMaterial,
  Vector3,
} from 'three';
import { model, type Scene } from '../core';
import type { PuzzleMeshes } from './PuzzleMeshes';

/** What the picture must hold, in the model's millimetres. */
export type Framing = Pick<Scene, 'target' | 'size'>;

/** The least that a millimetre may shrink to, in pixels, before the camera follows the action. */
const LEGIBLE = 1.05;

export class Table extends Group {
  private readonly light = new DirectionalLight(0xffffff, 1.4);
  private readonly top = new Mesh(new PlaneGeometry(), new ShadowMaterial({ opacity: 0.16 }));
  /** Of the puzzle at rest, in every state. */
  private readonly centre = new Vector3();
  private readonly size = new Vector3();
  private followed = 0;

  constructor() {
    super();
    this.light.shadow.radius = 5;
    // Without a bias the table shades itself in faint stripes.
    this.light.shadow.bias = -0.01;
    this.light.shadow.mapSize.set(1024, 256);
    this.top.receiveShadow = true;
    this.add(this.light, this.light.target, this.top);
  }

  set isShown(shown: boolean) {
    this.top.visible = this.light.castShadow = shown;
  }

  /** `meshes` must have no parent yet, so that they are measured in the model's frame. */
  layFor(meshes: PuzzleMeshes): void {
    const bounds = new Box3();
    for (const on of [1, 0]) {
      const rings = new Uint8Array(meshes.rings.length).fill(on);
      meshes.show(model().solidPose(rings, new Uint8Array(), 0, false), []);
      bounds.expandByObject(meshes, true);
    }
    const [centre, size] = [bounds.getCenter(this.centre), bounds.getSize(this.size)];
    this.top.position.copy(centre).setZ(bounds.min.z);
    // Smaller than the shadow map, whose edge would show as a line.
    this.top.scale.set(1.8 * size.x, 1.4 * size.z, 1);
    this.light.target.position.copy(centre);
    this.light.position.set(0, -0.4 * size.z, 3 * size.z).add(centre);
    const reach = { left: -1.5 * size.x, right: 1.5 * size.x, top: size.z, bottom: -size.z };
    Object.assign(this.light.shadow.camera, reach, { far: 6 * size.z }).updateProjectionMatrix();
  }

  /** All of the puzzle, or as much round the `action` as a picture of this `width` shows legibly. */
  framing(width: number, action = this.followed): Framing {
    const { centre, size } = this;
    const across = Math.min(size.x, width / LEGIBLE);
    const slack = (size.x - across) / 2;
    const x = MathUtils.clamp((this.followed = action), centre.x - slack, centre.x + slack);
    // With room above for rings that are lifted, and for the ends of a puzzle seen aslant.
    const height = 1.16 * size.z + 0.07 * across;
    return {
      target: [x - 0.015 * across, 0, centre.z + 0.11 * size.z],
      size: [1.06 * across, height],
    };
  }
}
