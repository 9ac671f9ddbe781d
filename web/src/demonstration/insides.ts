export { Demonstration } from './Demonstration';
export { Mishaps } from './Mishaps';
