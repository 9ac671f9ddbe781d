// Lights, camera and renderer. A frame is drawn only when something has changed.

import {
  Group,
  MathUtils,
  NeutralToneMapping,
  PerspectiveCamera,
  PMREMGenerator,
  Raycaster,
  Scene,
  Vector2,
  Vector3,
  VSMShadowMap,
  WebGLRenderer,
  type Mesh,
} from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { RoomEnvironment } from 'three/addons/environments/RoomEnvironment.js';
import { model, type Finish, type SolidPose } from '../core';
import { prefersStillness } from '../puzzle/motion';
import { PuzzleMeshes } from './PuzzleMeshes';
import { Table, type Framing } from './Table';

export type Triple = [number, number, number];

export interface Shot {
  pose: SolidPose;
  finishes: Finish[];
  mirror: boolean;
  /** Without one, the whole puzzle stands on a table. */
  framing?: Framing;
}

/** The camera covers about two thirds of its way in this time. */
const GLIDE_MS = 170;
/** In pixels. */
const NARROWEST_COLUMN = 17;

export class SceneView {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  /** The model has z up, and three.js has y. */
  readonly world = new Group().rotateX(-Math.PI / 2);
  private readonly camera = new PerspectiveCamera(16, 1, 40, 12000);
  private readonly controls: OrbitControls;
  private readonly table = new Table();
  private readonly resizes = new ResizeObserver(() => this.redraw());
  private meshes?: PuzzleMeshes;
  private shot?: Shot;
  private frame = 0;
  /** The way to the eye that the camera is gliding to, until the user takes it over. */
  private eye?: Triple;
  /** The distance that the framing last chose, so that the user's zoom is kept in proportion. */
  private distance = 0;

  /** Throws if there is no WebGL. `onDrawn` is called after each frame. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly onDrawn: () => void,
  ) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer.toneMapping = NeutralToneMapping;
    this.renderer.shadowMap.enabled = true;
    this.renderer.shadowMap.type = VSMShadowMap;

    const room = new PMREMGenerator(this.renderer);
    this.scene.environment = room.fromScene(new RoomEnvironment(), 0, 0.1, 100, {
      size: 64,
    }).texture;
    this.scene.environmentIntensity = 0.75;
    room.dispose();
    this.scene.add(this.world.add(this.table));

    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.enablePan = false;
    // In a frame, the wheel belongs to the page round it.
    this.controls.enableZoom = window.parent === window;
    this.controls.addEventListener('start', () => (this.eye = undefined));
    this.controls.addEventListener('change', () => this.redraw());
    this.resizes.observe(canvas);
  }

  show(shot: Shot): void {
    const rings = shot.pose.rings.length;
    if (this.meshes?.rings.length !== rings) {
      this.meshes?.release();
      this.meshes = new PuzzleMeshes(model().solidShapes(rings), rings);
      this.table.layFor(this.meshes);
      this.world.add(this.meshes);
    }
    this.world.scale.x = shot.mirror ? -1 : 1;
    this.table.isShown = !shot.framing;
    this.meshes.show(shot.pose, shot.finishes);
    this.shot = shot;
    this.redraw();
  }

  /** For a picture in which a drag moves a ring, and not the camera. */
  holdStill(): void {
    this.controls.enabled = false;
  }

  look(eye: Triple): void {
    this.eye = eye;
    this.redraw();
  }

  /** Where a point of the model is drawn, in pixels from the middle of the picture. */
  project(point: Triple): [number, number] {
    const { x, y } = this.placed(point).project(this.camera);
    return [(x * this.canvas.clientWidth) / 2, (-y * this.canvas.clientHeight) / 2];
  }

  /** How far to the right of the middle each rod's end is drawn, if they are in view with room for their numbers. */
  rodsAcross(): number[] | undefined {
    const { rods = [], base } = this.shot?.pose ?? {};
    const across = rods.map(({ origin: [x] }) => this.project([x, 0, base?.origin[2] ?? 0])[0]);
    const fits = (x: number, index: number) =>
      Math.abs(x) < (this.canvas.clientWidth - NARROWEST_COLUMN) / 2 &&
      Math.abs(x - (across[index - 1] ?? Infinity)) >= NARROWEST_COLUMN;
    return across.every(fits) ? across.map(Math.round) : undefined;
  }

  /** The ring under a point of the page. */
  ringAt(x: number, y: number): number | undefined {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const ray = new Raycaster();
    ray.setFromCamera(
      new Vector2((2 * (x - left)) / width - 1, 1 - (2 * (y - top)) / height),
      this.camera,
    );
    const { rings = [], targets = [] } = this.meshes ?? {};
    // A touch on the wire itself outranks one that is only near a ring in front of it.
    const hit = (among: Mesh[]) =>
      among.indexOf(ray.intersectObjects<Mesh>(among, false)[0]?.object as Mesh) + 1;
    return hit(rings) || hit(targets) || undefined;
  }

  release(): void {
    cancelAnimationFrame(this.frame);
    this.resizes.disconnect();
    this.controls.dispose();
    this.meshes?.release();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }

  private placed(point: Triple): Vector3 {
    return this.world.localToWorld(new Vector3(...point));
  }

  private redraw(): void {
    const asked = performance.now();
    this.frame ||= requestAnimationFrame(() => {
      const { clientWidth: width, clientHeight: height } = this.canvas;
      const drawn = this.renderer.getSize(new Vector2());
      if (drawn.x !== width || drawn.y !== height) this.renderer.setSize(width, height, false);
      const step = 1 - Math.exp(-Math.max(8, performance.now() - asked) / GLIDE_MS);
      const settled = !width || !height || this.aim(width, height, step);
      this.renderer.render(this.scene, this.camera);
      this.frame = 0;
      if (!settled) this.redraw();
      this.onDrawn();
    });
  }

  /** Glides a `step` of the way toward the framing. True once it is there. */
  private aim(width: number, height: number, step: number): boolean {
    const { camera, controls, shot } = this;
    const action = shot?.pose.rings[shot.finishes.indexOf('lit')]?.origin[0];
    const framing = shot?.framing ?? this.table.framing(width, action);
    const target = this.placed(framing.target);
    camera.aspect = width / height;
    camera.updateProjectionMatrix();
    const tallest = Math.max(framing.size[1], framing.size[0] / camera.aspect);
    const distance = tallest / 2 / Math.tan(MathUtils.degToRad(camera.fov / 2));

    const offset = camera.position.clone().sub(controls.target);
    const wanted = this.eye
      ? this.placed(this.eye).setLength(distance)
      : offset.clone().multiplyScalar(distance / this.distance);
    const way = target.distanceTo(controls.target) + wanted.distanceTo(offset) / 4;
    const settled = !this.distance || prefersStillness() || way < 0.4;
    const part = settled ? 1 : step;
    controls.target.lerp(target, part);
    camera.position.copy(controls.target).add(offset.lerp(wanted, part));
    this.distance = MathUtils.lerp(this.distance, distance, part);
    Object.assign(controls, { minDistance: this.distance / 4, maxDistance: this.distance * 3 });
    controls.update();
    return settled;
  }
}
