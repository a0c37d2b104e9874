// Turns the mouse, a pen and fingers into the events of engine/page_events.cpp.
const SLOP = 8; // CSS pixels that a finger may wander and still tap
const LONG_PRESS_MS = 600;
const BUTTONS = [{ bit: 1, down: "down", up: "up" }, { bit: 2, down: "down2", up: "up2" }];

export class Pointer {
  #stage;
  #canvas;
  #send;
  #buttons = 0;
  #fingers = new Map();
  /** What the fingers are doing: "undecided", "drag", "swipe" or "pinch". Null without any. */
  #gesture = null;
  #start;
  /** Whether the place first touched scrolls. Null until a frame has seen the pointer there. */
  #swipes = null;

  constructor(stage, canvas, send) {
    this.#stage = stage;
    this.#canvas = canvas;
    this.#send = send;
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave"]) {
      stage.addEventListener(type, (event) => (event.pointerType === "touch" ? this.#touch(event) : this.#mouse(event)));
    }
    stage.addEventListener("mousedown", (event) => {
      event.preventDefault(); // or the box for typing would lose the focus
      window.focus();
    });
    stage.addEventListener("contextmenu", (event) => event.preventDefault());
    stage.addEventListener("wheel", (event) => this.#wheel(event), { passive: true });
  }

  frameDrawn(swipes) {
    this.#swipes ??= swipes;
  }

  #at(kind, { clientX, clientY }) {
    const box = this.#stage.getBoundingClientRect();
    this.#send({ kind, x: (clientX * this.#canvas.width) / box.width, y: (clientY * this.#canvas.height) / box.height });
  }

  #wheel(event) {
    if (event.ctrlKey) return; // the browser's zoom
    const perNotch = [100, 3, 1][event.deltaMode];
    this.#send({ kind: "wheel", amount: -event.deltaY / perNotch });
  }

  #mouse(event) {
    if (event.type === "pointerdown") this.#stage.setPointerCapture(event.pointerId);
    this.#at(event.type === "pointerleave" ? "leave" : "move", event);
    // A second button makes no event of its own, and one that was pressed elsewhere is not ours.
    const buttons = event.type === "pointerdown" || this.#buttons !== 0 ? event.buttons : 0;
    for (const { bit, down, up } of BUTTONS) {
      if ((buttons ^ this.#buttons) & bit) this.#at(buttons & bit ? down : up, event);
    }
    this.#buttons = buttons;
  }

  #touch(event) {
    const before = this.#fingers.get(event.pointerId);
    if (event.type === "pointerdown") this.#land(event);
    else if (before && event.type === "pointermove") this.#slide(before, event);
    else if (before) this.#lift(event);
  }

  /** A press is held back until it is known not to be a swipe. Meanwhile the pointer hovers. */
  #land(event) {
    this.#fingers.set(event.pointerId, event);
    if (this.#fingers.size === 1) {
      this.#gesture = "undecided";
      this.#start = event;
      this.#swipes = null;
      this.#at("move", event);
    } else if (this.#gesture !== "drag") {
      this.#gesture = "pinch";
    }
  }

  #slide(before, event) {
    const spread = this.#spread();
    this.#fingers.set(event.pointerId, event);
    if (this.#gesture === "pinch" && spread > 0 && this.#spread() > 0) {
      this.#send({ kind: "pinch", amount: this.#spread() / spread });
    }
    if (event.pointerId !== this.#start.pointerId) return;

    const across = event.clientX - this.#start.clientX;
    const down = event.clientY - this.#start.clientY;
    if (this.#gesture === "undecided" && this.#swipes !== null && Math.hypot(across, down) > SLOP) {
      this.#gesture = this.#swipes && Math.abs(down) > Math.abs(across) ? "swipe" : "drag";
      if (this.#gesture === "drag") this.#at("down", this.#start);
      before = this.#start;
    }
    if (this.#gesture === "drag") this.#at("move", event);
    if (this.#gesture === "swipe") this.#send({ kind: "swipe", amount: (event.clientY - before.clientY) * devicePixelRatio });
  }

  #lift(event) {
    this.#fingers.delete(event.pointerId);
    if (event.pointerId !== this.#start.pointerId) return;
    // In a panel, a long press has been reading a tooltip. On a board it is a slow tap.
    const quick = event.timeStamp - this.#start.timeStamp < LONG_PRESS_MS;
    const tapped = this.#gesture === "undecided" && event.type === "pointerup" && (quick || !this.#swipes);
    if (tapped) this.#at("down", this.#start);
    if (tapped || this.#gesture === "drag") this.#at("up", event);
    this.#gesture = null;
    // Later, or the last of a swipe would reach the frame with no pointer to say where it was.
    requestAnimationFrame(() => this.#gesture ?? this.#send({ kind: "leave" }));
  }

  #spread() {
    const [one, other] = this.#fingers.values();
    return other ? Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) : 0;
  }
}
