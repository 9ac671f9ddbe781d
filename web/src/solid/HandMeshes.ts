// The model's capsules, seen as one translucent skin.

import { CapsuleGeometry, Group, Mesh, ShaderMaterial, Vector3 } from 'three';
import type { SolidPose } from '../core';

/** Clear where it faces the eye and darker at its edges, so that fingers part without hiding a wire. */
const SKIN = {
  transparent: true,
  vertexShader: `
    varying vec3 outward, toEye;
    void main() {
      vec4 seen = modelViewMatrix * vec4(position, 1.0);
      outward = normalMatrix * normal;
      toEye = -seen.xyz;
      gl_Position = projectionMatrix * seen;
    }`,
  fragmentShader: `
    uniform float opacity;
    varying vec3 outward, toEye;
    void main() {
      vec3 way = normalize(outward);
      float edge = pow(1.0 - abs(dot(way, normalize(toEye))), 2.6);
      float light = 0.5 + 0.5 * dot(way, normalize(vec3(-0.3, 0.8, 0.5)));
      vec3 skin = mix(vec3(0.74, 0.56, 0.44), vec3(0.96, 0.83, 0.71), light);
      gl_FragColor = vec4(mix(skin, vec3(0.56, 0.41, 0.31), edge), opacity * (1.0 + edge));
    }`,
};

const UP = new Vector3(0, 1, 0);

export class HandMeshes extends Group {
  private readonly opacity = { value: 0 };
  /** The first pass finds the nearest skin and the second paints only that, so that joints do not darken. */
  private readonly passes = [
    new ShaderMaterial({ ...SKIN, uniforms: { opacity: this.opacity }, colorWrite: false }),
    new ShaderMaterial({ ...SKIN, uniforms: { opacity: this.opacity }, depthWrite: false }),
  ];
  private readonly shapes: CapsuleGeometry[] = [];

  show(bones: SolidPose['bones']): void {
    this.visible = bones.length > 0;
    // On a dark page, a bright hand would be the colour of the steel.
    this.opacity.value = document.documentElement.dataset.theme === 'dark' ? 0.22 : 0.45;
    bones.forEach(([ends, radius], index) => {
      const [from, to] = [new Vector3(...ends[0]), new Vector3(...ends[1])];
      const bone = this.children[index] ?? this.grow(radius, from.distanceTo(to));
      bone.position.lerpVectors(from, to, 0.5);
      bone.quaternion.setFromUnitVectors(UP, to.sub(from).normalize());
    });
  }

  private grow(radius: number, length: number): Group {
    const [bone, shape] = [new Group(), new CapsuleGeometry(radius, length, 6, 20)];
    this.passes.forEach((pass, renderOrder) =>
      bone.add(Object.assign(new Mesh(shape, pass), { renderOrder })),
    );
    this.shapes.push(shape);
    this.add(bone);
    return bone;
  }

  release(): void {
    for (const item of [...this.passes, ...this.shapes]) item.dispose();
  }
}
