// See builder/site/making/service_worker.py.
declare const BUILT: {
  folder: string;
  files: Record<string, { digest: string; type: string }>;
  texts: Record<string, { text: string; type: string }>;
  pagePolicy: string;
  workerPolicy: string;
};
