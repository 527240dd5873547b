// The page's end of a worker that runs Python. It is started by the first question, and again after a stop.

export class Refusal extends Error {} // in the package's own words
export class Stopped extends Error {}

export class Python {
  worker = null;
  waiting = []; // the questions that have no answer yet, in order

  // `sizes` has the length of each file to load, by its name.
  constructor(sizes, onLoading) {
    Object.assign(this, { sizes, onLoading });
  }

  // `call` names a function of the package `editor`.
  ask(call, values, onProgress) {
    return new Promise((resolve, reject) => {
      this.worker ??= this.start();
      this.waiting.push({ resolve, reject, onProgress });
      this.worker.postMessage({ sizes: this.sizes, call, values, hasProgress: Boolean(onProgress) });
    });
  }

  start() {
    if (location.protocol === "file:") throw new Error("it does not run from disk, but needs a web server. Run “make serve”");
    const worker = new Worker("worker.js", { type: "module" });
    worker.onmessage = ({ data }) => this.hear(data);
    worker.onerror = (event) => this.stop(new Error(event.message ?? "worker.js could not be loaded"));
    return worker;
  }

  hear(message) {
    if ("loading" in message) this.onLoading(message.loading); // a share, or null once Python runs
    else if ("progress" in message) this.waiting[0].onProgress(message.progress);
    else if ("failure" in message) this.stop(new Error(message.failure));
    else if ("refusal" in message) this.waiting.shift().reject(new Refusal(message.refusal));
    else this.waiting.shift().resolve(message.result);
  }

  // Busy Python can be interrupted only through shared memory, which needs headers that a static host does not send.
  stop(reason = new Stopped("it was stopped")) {
    this.worker?.terminate();
    this.worker = null;
    this.onLoading(null);
    for (const question of this.waiting.splice(0)) question.reject(reason);
  }
}
