// The user's own files. One that is opened is copied into the program's memory, and one that the
// program writes there is downloaded.
const ROOT = "/files";
const MOST_MEGABYTES = 256; // the program needs room for a few copies, in 2 GB

export class UserFiles {
  #fs;
  #send;
  #folders = 0;

  constructor(fs, stage, send) {
    this.#fs = fs;
    this.#send = send;
    fs.mkdir(ROOT);
    stage.addEventListener("dragover", (event) => event.preventDefault());
    stage.addEventListener("drop", (event) => {
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (file) this.#take(file, "drop");
      else send({ kind: "droptext", text: event.dataTransfer.getData("text/plain") });
    });
  }

  /** Each file has one, so that two may have the same name. */
  newFolder() {
    const folder = `${ROOT}/${++this.#folders}`;
    this.#fs.mkdir(folder);
    return folder;
  }

  choose(extensions) {
    document.getElementById("chooser")?.remove();
    const chooser = Object.assign(document.createElement("input"), { id: "chooser", type: "file", hidden: true });
    // A tablet greys out the files of an extension that it does not know, even if that is asked for.
    if (matchMedia("(pointer: fine)").matches) chooser.accept = extensions;
    chooser.addEventListener("change", () => chooser.files.length > 0 && this.#take(chooser.files[0], "chosen"));
    document.body.append(chooser);
    chooser.click();
  }

  download(path) {
    if (!path.startsWith(`${ROOT}/`)) return;
    const href = URL.createObjectURL(new Blob([this.#fs.readFile(path)], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: path.split("/").pop() }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  async #take(file, kind) {
    try {
      if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Error(`the limit in a browser is ${MOST_MEGABYTES} MB`);
      const path = `${this.newFolder()}/${file.name}`;
      this.#fs.writeFile(path, new Uint8Array(await file.arrayBuffer()), { canOwn: true });
      this.#send({ kind, text: path });
    } catch (error) {
      this.#send({ kind: "notice", text: `Cannot open ${file.name}: ${error.message}` });
    }
  }
}
