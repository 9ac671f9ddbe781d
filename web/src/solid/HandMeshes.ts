// A skinned hand, bent so that its joints lie on the model's.

import {
  CanvasTexture,
  Group,
  MeshMatcapMaterial,
  Quaternion,
  SRGBColorSpace,
  Vector3,
  type Object3D,
  type SkinnedMesh,
} from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import type { SolidHand } from '../core';
import HAND from './hand/left.glb?url';

const MM_IN_A_METRE = 1000;
/** Where the mesh's wrist is in the model's hand, so that their knuckles agree. */
const WRIST = new Vector3(-3, 7, 5);
/** The mesh has its fingers along −z and its thumb toward +x; the model along +x and toward +z. */
const TO_THE_MODEL = new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), -Math.PI / 2);

const finger = (name: string) =>
  ['proximal', 'intermediate', 'distal'].map((bone) => `${name}-finger-phalanx-${bone}`);
/** From the thumb: each digit's three bones, and how far past the last joint the mesh has its pad. */
const DIGITS: [string[], number][] = [
  [['thumb-metacarpal', 'thumb-phalanx-proximal', 'thumb-phalanx-distal'], 21],
  [finger('index'), 21],
  [finger('middle'), 25],
  [finger('ring'), 24],
  [finger('pinky'), 21],
];

/** Skin is shaded like this ball: darker where it turns away, so that one finger stands out from the next. */
function paintSkin(): MeshMatcapMaterial {
  const ball = Object.assign(document.createElement('canvas'), { width: 64, height: 64 });
  const brush = ball.getContext('2d');
  if (brush) {
    const shade = (brush.fillStyle = brush.createRadialGradient(27, 22, 2, 32, 32, 32));
    shade.addColorStop(0, '#f6d8bf');
    shade.addColorStop(0.6, '#e2b394');
    shade.addColorStop(0.85, '#c48f70');
    shade.addColorStop(1, '#7d5238');
    brush.fillRect(0, 0, 64, 64);
  }
  const matcap = Object.assign(new CanvasTexture(ball), { colorSpace: SRGBColorSpace });
  return new MeshMatcapMaterial({ matcap, toneMapped: false });
}

interface Bone {
  joint: Object3D;
  /** As the mesh was made, in the model's frame of a hand. */
  turn: Quaternion;
  along: Vector3;
}

class HandMesh extends Group {
  private readonly digits: Bone[][];

  constructor(scene: Object3D) {
    super();
    const mesh = scene.getObjectByProperty('isSkinnedMesh', true) as SkinnedMesh;
    Object.assign(mesh, { material: paintSkin(), frustumCulled: false });
    const joints = new Map(mesh.skeleton.bones.map((joint) => [joint.name, joint]));
    // The joints are all siblings, so each is simply put in its place.
    const wrist = joints.get('wrist')?.clone() ?? scene;
    const turn = TO_THE_MODEL.clone().multiply(wrist.quaternion.invert());
    for (const joint of joints.values()) {
      joint.position.sub(wrist.position).applyQuaternion(turn);
      joint.position.multiplyScalar(MM_IN_A_METRE).add(WRIST);
      joint.quaternion.premultiply(turn);
      joint.scale.setScalar(MM_IN_A_METRE);
    }
    this.add(mesh, ...joints.values());
    this.digits = DIGITS.map(([names, flesh]) =>
      names
        .flatMap((name) => joints.get(name) ?? [])
        .map((joint, index, all) => ({
          joint,
          turn: joint.quaternion.clone(),
          along:
            all[index + 1]?.position.clone().sub(joint.position) ??
            new Vector3(0, 0, -flesh).applyQuaternion(joint.quaternion),
        })),
    );
  }

  /** Each digit keeps its root in the palm. */
  show({ wrist, digits }: SolidHand): void {
    this.position.fromArray(wrist.origin);
    this.quaternion.fromArray(wrist.turn);
    this.digits.forEach((bones, digit) => {
      const bent = new Quaternion();
      bones.forEach(({ joint, turn, along }, index) => {
        const end = new Vector3(...(digits[digit]?.[index] ?? []));
        const wanted = end.clone().sub(joint.position);
        joint.scale.z = (MM_IN_A_METRE * wanted.length()) / along.length();
        // The least turn from where the bone before left it, so that a finger does not twist.
        const now = along.clone().applyQuaternion(bent).normalize();
        bent.premultiply(new Quaternion().setFromUnitVectors(now, wanted.normalize()));
        joint.quaternion.multiplyQuaternions(bent, turn);
        bones[index + 1]?.joint.position.copy(end);
      });
    });
  }
}

/** The left hand, and its mirror image. */
export class HandMeshes extends Group {
  static async load(): Promise<HandMeshes> {
    const file = await (await fetch(HAND)).arrayBuffer();
    const hand = async () => new HandMesh((await new GLTFLoader().parseAsync(file, '')).scene);
    const [left, right] = await Promise.all([hand(), hand()]);
    right.scale.y = -1;
    return new HandMeshes([left, right]);
  }

  private constructor(private readonly hands: HandMesh[]) {
    super();
    this.add(...hands);
  }

  show(hands: SolidHand[]): void {
    this.hands.forEach((mesh, side) => {
      const hand = hands.find(({ right }) => Number(right) === side);
      mesh.visible = !!hand;
      if (hand) mesh.show(hand);
    });
  }
}
