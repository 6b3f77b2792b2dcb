// Stands between a test's page and the site's worker. See relay.py.
(role) => {
  const DIED = {}; // the reply of a worker that has stopped
  const RealWorker = Worker;
  delete Navigator.prototype.serviceWorker;

  const packed = (data) =>
    JSON.stringify(data, (_, value) => {
      if (value instanceof ArrayBuffer) return { $buffer: new Uint8Array(value).toBase64() };
      if (value instanceof Uint8Array) return { $bytes: value.toBase64() };
      return value;
    });
  const unpacked = (text) =>
    JSON.parse(text, (_, value) => {
      if (value?.$buffer !== undefined) return Uint8Array.fromBase64(value.$buffer).buffer;
      if (value?.$bytes !== undefined) return Uint8Array.fromBase64(value.$bytes);
      return value;
    });

  // A channel has one name at both ends of the relay. The worker's own is called "worker".
  const ends = new Map();

  function join(name, end) {
    ends.set(name, end);
    end.addEventListener("message", ({ data, ports }) => {
      const names = ports.map((port) => join(crypto.randomUUID(), port));
      window.relayOut({ name, text: packed(data), names });
    });
    end.start?.();
    return name;
  }

  window.relayIn = ({ name, text, names }) => {
    const ports = names.map((portName) => {
      const { port1, port2 } = new MessageChannel();
      join(portName, port1);
      return port2;
    });
    ends.get(name)?.postMessage(unpacked(text), ports);
  };

  function distantWorker() {
    const { port1, port2 } = new MessageChannel();
    join("worker", port1);
    window.relayJoin();
    port2.start();
    return port2;
  }

  /** Each request waits for its copy to cross the network, where a test can hold or fail it. */
  function gated(worker) {
    const post = worker.postMessage.bind(worker);
    worker.postMessage = (data, transfer) => {
      if (!data?.path) return post(data, transfer);
      const copy = { method: "POST", headers: { "Content-Type": data.type }, body: data.body };
      fetch(data.path, copy).then(
        () => post(data, transfer),
        () => transfer.find((port) => port instanceof MessagePort).postMessage(DIED),
      );
    };
    return worker;
  }

  window.Worker = function (...settings) {
    if (role === "borrower") return gated(distantWorker());
    const worker = new RealWorker(...settings);
    if (role === "alone") return gated(worker);
    join("worker", worker);
    return worker;
  };
};
