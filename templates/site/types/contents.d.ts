// The build writes contents.js.
declare const contents: {
  parts: Record<string, { path: string; bytes: number }>;
  lock: object;
};
export default contents;
