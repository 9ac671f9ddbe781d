// Lights, camera and renderer. A frame is drawn only when something has changed.

import {
  Box3,
  DirectionalLight,
  MathUtils,
  Mesh,
  NeutralToneMapping,
  PerspectiveCamera,
  PlaneGeometry,
  PMREMGenerator,
  Raycaster,
  Scene,
  ShadowMaterial,
  Vector2,
  Vector3,
  VSMShadowMap,
  WebGLRenderer,
} from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { RoomEnvironment } from 'three/addons/environments/RoomEnvironment.js';
import { core, model, type State } from '../core';
import { prefersStillness, type Moment } from '../puzzle/motion';
import { PuzzleMeshes } from './PuzzleMeshes';

/** Where the camera looks from, with the tip on the left. */
export const VIEWS = {
  slant: [-0.42, 0.46, 1],
  side: [0, 0.14, 1],
  top: [-0.05, 1, 0.35],
  tip: [-1, 0.5, 0.42],
} as const;

export interface Shot {
  moment: Moment;
  lit: number[];
  /** Whether to fill the picture with the lit rings. */
  close: boolean;
}

/** The least that a millimetre may shrink to, in pixels, before the camera follows the action. */
const LEGIBLE = 1.05;

function poseOf(state: State, moving: number[] = [], progress = 0) {
  const on = Uint8Array.from(core.ringsOf(state), Number);
  return model().solidPose(on, Uint8Array.from(moving), progress);
}

export class SceneView {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(26, 1, 20, 6000);
  private readonly controls: OrbitControls;
  private readonly light = new DirectionalLight(0xffffff, 1.4);
  private readonly floor = new Mesh(new PlaneGeometry(), new ShadowMaterial({ opacity: 0.16 }));
  private readonly resizes = new ResizeObserver(() => this.redraw());
  /** The puzzle at rest, in every state. */
  private readonly bounds = new Box3();
  private meshes?: PuzzleMeshes;
  private shot?: Shot;
  private frame = 0;
  /** The distance that the framing last chose, so that the user's zoom is kept in proportion. */
  private distance = 0;

  /** Throws if there is no WebGL. */
  constructor(private readonly canvas: HTMLCanvasElement) {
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
    this.light.castShadow = true;
    this.light.shadow.radius = 5;
    // Without a bias the floor shades itself in faint stripes.
    this.light.shadow.bias = -0.01;
    this.floor.rotation.x = -Math.PI / 2;
    this.floor.receiveShadow = true;
    this.scene.add(this.light, this.light.target, this.floor);

    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.enablePan = false;
    this.controls.addEventListener('change', () => this.redraw());
    this.resizes.observe(canvas);
  }

  show(shot: Shot): void {
    const { state, move, progress } = shot.moment;
    const pose = poseOf(state, move?.rings, progress);
    if (this.meshes?.rings.length !== pose.rings.length) this.build(pose.rings.length);
    this.meshes?.show(pose, shot.lit);
    this.shot = shot;
    this.redraw();
  }

  /** Mirrored, the puzzle is seen from its other side. */
  look(view: keyof typeof VIEWS, mirror: boolean): void {
    const [x, y, z] = VIEWS[view];
    this.camera.position.set(x, y, mirror ? -z : z).add(this.controls.target);
    this.distance = 0;
    this.redraw();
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

  private build(rings: number): void {
    this.meshes?.release();
    const meshes = (this.meshes = new PuzzleMeshes(model().solidShapes(rings), rings));
    // The model has z up, and three.js has y.
    meshes.rotation.x = -Math.PI / 2;
    this.scene.add(meshes);
    this.bounds.makeEmpty();
    for (const preset of ['all-on', 'all-off'] as const) {
      meshes.show(poseOf(core.preset(preset, rings)), []);
      this.bounds.expandByObject(meshes, true);
    }

    const [centre, size] = [
      this.bounds.getCenter(new Vector3()),
      this.bounds.getSize(new Vector3()),
    ];
    this.floor.position.copy(centre).setY(this.bounds.min.y);
    // Smaller than the shadow map, whose edge would show as a line.
    this.floor.scale.set(1.8 * size.x, 1.4 * size.y, 1);
    this.light.target.position.copy(centre);
    this.light.position.set(0, 3 * size.y, 0.4 * size.y).add(centre);
    Object.assign(this.light.shadow.camera, {
      left: -size.x,
      right: 1.5 * size.x,
      top: size.y,
      bottom: -size.y,
      far: 6 * size.y,
    });
    this.light.shadow.camera.updateProjectionMatrix();
    this.light.shadow.mapSize.set(1024, 256);
    this.distance = 0;
  }

  private redraw(): void {
    this.frame ||= requestAnimationFrame(() => {
      const { clientWidth: width, clientHeight: height } = this.canvas;
      const drawn = this.renderer.getSize(new Vector2());
      if (drawn.x !== width || drawn.y !== height) this.renderer.setSize(width, height, false);
      const settled = !width || !height || this.aim(width, height);
      this.renderer.render(this.scene, this.camera);
      this.frame = 0;
      if (!settled) this.redraw();
    });
  }

  /** Glides toward a framing that holds the action. True once it is there. */
  private aim(width: number, height: number): boolean {
    const { camera, controls, bounds } = this;
    const [centre, size] = [bounds.getCenter(new Vector3()), bounds.getSize(new Vector3())];
    const action =
      this.meshes?.rings[(this.shot?.lit[0] ?? 0) - 1]?.position.x ?? controls.target.x;
    // Room above for rings that are lifted.
    const top = bounds.max.y + 0.2 * size.y;
    const bottom = this.shot?.close ? centre.y - 0.1 * size.y : bounds.min.y - 0.16 * size.y;
    const across = this.shot?.close ? 1.2 * size.y : Math.min(size.x, width / LEGIBLE);
    const slack = (size.x - across) / 2;
    const x = this.shot?.close
      ? action - 0.05 * across
      : MathUtils.clamp(action, centre.x - slack, centre.x + slack);
    const target = new Vector3(x - 0.04 * across, (top + bottom) / 2, 0);

    camera.aspect = width / height;
    camera.updateProjectionMatrix();
    const distance =
      (0.57 * Math.max(top - bottom, across / camera.aspect)) /
      Math.tan(MathUtils.degToRad(camera.fov / 2));
    const offset = camera.position.clone().sub(controls.target);
    offset.setLength(distance * (this.distance ? offset.length() / this.distance : 1));
    const settled =
      !this.distance || prefersStillness() || target.distanceTo(controls.target) < 0.3;
    controls.target.lerp(target, settled ? 1 : 0.12);
    camera.position.copy(controls.target).add(offset);
    Object.assign(controls, { minDistance: distance / 4, maxDistance: distance * 3 });
    this.distance = distance;
    controls.update();
    return settled;
  }
}
