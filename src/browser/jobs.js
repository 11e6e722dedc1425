// Hands the circuit's jobs to web workers. A job and its finding are JSON, and a failure is `undefined`.

/** @typedef {string | undefined} Finding */

/** A board for each grade and today's, with room for those that have just gone stale. */
const MOST_PREPARED = 8;

/** A worker, which takes its jobs in turn. */
class Lane {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {((finding: Finding) => void)[]} */
  #waiting = [];

  wake() {
    if (this.#worker) return;
    const script = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=worker]"));
    try {
      this.#worker = new Worker(script.content);
    } catch {
      return;
    }
    this.#worker.onmessage = ({ data }) =>
      data === undefined ? this.#fail() : this.#waiting.shift()?.(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#fail();
    };
  }

  /**
   * @param {string} job
   * @returns {Promise<Finding>}
   */
  run(job) {
    this.wake();
    return new Promise((resolve) => {
      if (!this.#worker) return resolve(undefined);
      this.#waiting.push(resolve);
      this.#worker.postMessage(job);
    });
  }

  /** The next job tries a fresh worker. */
  #fail() {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const resolve of this.#waiting.splice(0)) resolve(undefined);
  }
}

// Two, so that a hint never waits behind a board that nobody has asked for yet.
const [now, ahead] = [new Lane(), new Lane()];
/** @type {Map<string, Promise<Finding>>} by job, oldest first */
const prepared = new Map();
/** @type {string[]} */
let wished = [];
let isPreparing = false;

export function wakeWorker() {
  now.wake();
}

/**
 * @param {string} job
 * @param {(finding: Finding) => void} done
 */
export function runJob(job, done) {
  wished = wished.filter((other) => other !== job);
  (prepared.get(job) ?? now.run(job)).then(done);
}

/**
 * Does these jobs before they are asked for, in place of any that are still waiting.
 * @param {string[]} jobs
 */
export async function prepareJobs(jobs) {
  wished = jobs;
  if (isPreparing) return;
  isPreparing = true;
  for (let job = wished.shift(); job !== undefined; job = wished.shift()) {
    const finding = prepared.get(job) ?? ahead.run(job);
    prepared.delete(job);
    prepared.set(job, finding);
    for (const stale of [...prepared.keys()].slice(0, -MOST_PREPARED)) prepared.delete(stale);
    if ((await finding) === undefined) prepared.delete(job);
  }
  isPreparing = false;
}
