// Keeps the program's data folder, which lies in memory, in IndexedDB. Tabs take turns at it: each
// fetches what has changed, does one job, and stores what that changed, in one transaction. To the
// program this is just what two copies on one desktop see.
export const DATA_FOLDER = "/data";

const NAME = "plyground"; // of the database, and of its lock
const VERSION = 1;
const STORES = ["files", "stamps"]; // both by path: the bytes, and a text that changes with them
const RETRY_MS = 2000;
const REMINDER_MS = 60_000;

/** The time given to a file once it is stored, so that any write shows, however soon it comes. */
const STORED = 1;

function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function committed(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("the browser refused"));
  });
}

export class DataFolder {
  #fs;
  #notify;
  #database = null;
  #stamps = new Map(); // of the stored versions that the files here are, or were changed from
  #starting = false;
  #turns = new Set(); // those that are waiting or under way
  #jobs = 0;
  #crashed = false;
  #onIdle = null;
  #failing = null; // the cause that the user was told, and when
  #retry;
  #askedToPersist = false;

  constructor(fs, notify) {
    this.#fs = fs;
    this.#notify = notify;
    fs.mkdir(DATA_FOLDER);
    addEventListener("beforeunload", (event) => (this.#failing || this.#turns.size > 0) && event.preventDefault());
  }

  /** Runs `start`, which may wait for jobs. They share its turn, since nothing else runs meanwhile. */
  open(start) {
    return this.#turn((failure) => {
      if (failure) throw new Error(`this browser would not give it its saved games (${failure.message})`);
      this.#starting = true;
      start();
      this.#starting = false;
    });
  }

  lock(granted) {
    const begin = () => {
      ++this.#jobs;
      granted();
    };
    if (this.#starting) begin();
    else this.#turn(begin);
  }

  unlock() {
    if (--this.#jobs === 0) this.#onIdle?.();
  }

  /** For a program that has crashed: other tabs may go on, and its half-done job is not stored. */
  abandon() {
    this.#crashed = true;
    this.#onIdle?.();
  }

  /** Resolves once no job is waiting to be stored. */
  async settled() {
    while (this.#turns.size > 0) await Promise.allSettled(this.#turns);
  }

  #turn(begin) {
    const turn = navigator.locks.request(NAME, async () => {
      let failure = await this.#fetch().catch((error) => error);
      if (this.#crashed) return;
      begin(failure);
      if (this.#jobs > 0 && !this.#crashed) await new Promise((idle) => (this.#onIdle = idle));
      if (this.#crashed) return;
      // What could not be read must not be overwritten.
      failure ??= await this.#store().catch((error) => error);
      this.#report(failure);
    });
    this.#turns.add(turn);
    return turn.finally(() => this.#turns.delete(turn));
  }

  async #connect() {
    const opening = indexedDB.open(NAME, VERSION);
    opening.onupgradeneeded = () => STORES.forEach((name) => opening.result.createObjectStore(name));
    const database = await result(opening);
    database.onclose = database.onversionchange = () => this.#disconnect();
    return database;
  }

  #disconnect() {
    this.#database?.close();
    this.#database = null;
  }

  async #fetch() {
    this.#database ??= await this.#connect();
    const reading = this.#database.transaction(STORES);
    const stamps = reading.objectStore("stamps");
    const [paths, values] = await Promise.all([result(stamps.getAllKeys()), result(stamps.getAll())]);
    const now = new Map(paths.map((path, index) => [path, values[index]]));
    const changed = paths.filter((path) => now.get(path) !== this.#stamps.get(path));
    if (this.#unstored().some((path) => changed.includes(path))) {
      throw new Error("another tab has saved since this one last could");
    }
    const contents = await Promise.all(changed.map((path) => result(reading.objectStore("files").get(path))));

    changed.forEach((path, index) => {
      this.#fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.#fs.writeFile(path, contents[index], { canOwn: true });
      this.#fs.utime(path, STORED, STORED);
    });
    for (const path of this.#paths().filter((each) => this.#stamps.has(each) && !now.has(each))) {
      // An empty store has been cleared by the browser, and is filled again.
      if (now.size === 0) this.#fs.utime(path, Date.now(), Date.now());
      else this.#fs.unlink(path);
    }
    this.#stamps = now;
  }

  async #store() {
    const paths = this.#paths();
    const changed = this.#unstored();
    const removed = [...this.#stamps.keys()].filter((path) => !paths.includes(path));
    if (changed.length + removed.length === 0) return;

    const stamp = crypto.randomUUID();
    const writing = this.#database.transaction(STORES, "readwrite", { durability: "strict" });
    try {
      for (const path of changed) {
        writing.objectStore("files").put(this.#fs.readFile(path), path);
        writing.objectStore("stamps").put(stamp, path);
      }
      for (const path of removed) STORES.forEach((name) => writing.objectStore(name).delete(path));
    } catch (error) {
      writing.abort();
      throw error;
    }
    writing.commit();
    await committed(writing);

    for (const path of changed) {
      this.#fs.utime(path, STORED, STORED);
      this.#stamps.set(path, stamp);
    }
    for (const path of removed) this.#stamps.delete(path);
    if (!this.#askedToPersist) navigator.storage?.persist?.();
    this.#askedToPersist = true;
  }

  #unstored() {
    return this.#paths().filter((path) => this.#fs.stat(path).mtime.getTime() !== STORED);
  }

  #paths(folder = DATA_FOLDER) {
    return this.#fs
      .readdir(folder)
      .filter((name) => !name.startsWith("."))
      .map((name) => `${folder}/${name}`)
      .flatMap((path) => (this.#fs.isDir(this.#fs.stat(path).mode) ? this.#paths(path) : [path]));
  }

  #report(failure) {
    const cause = failure?.name === "QuotaExceededError" ? "its storage is full" : failure?.message;
    if (!failure) {
      if (this.#failing) this.#notify("Saving works again.");
      this.#failing = null;
    } else if (cause !== this.#failing?.cause || Date.now() - this.#failing.time > REMINDER_MS) {
      this.#notify(`Not saving in this browser: ${cause}. Export your games before you close this tab.`);
      this.#failing = { cause, time: Date.now() };
    }
    clearTimeout(this.#retry);
    if (!failure) return;
    this.#disconnect(); // it may be the connection that has failed
    this.#retry = setTimeout(() => this.#turn(() => {}), RETRY_MS);
  }
}
