// The package has types, but its exports do not lead to them.
declare module 'doiuse' {
  const DoIUse: typeof import('../node_modules/doiuse/types/lib/DoIUse.js').default;
  export default DoIUse;
}
