// A double tap, or a key held down, makes one choice: its second half would land on the next question.
"use strict";

(() => {
  const SOON = 350; // ms
  const NEAR = 18; // px, less than any two things to tap are apart
  const repeats = (event) => event.target.closest("[data-repeats], input");
  let last;
  let changed = -SOON;

  /** A question has come up by itself. A tap in the next moment was meant for what stood there before. */
  Desk.justChanged = () => (changed = performance.now());

  document.getElementById("desk").addEventListener(
    "click",
    (event) => {
      if (!event.detail) return; // from the keyboard
      const again =
        last && event.timeStamp - last.timeStamp < SOON && Math.hypot(event.x - last.x, event.y - last.y) < NEAR;
      const early = event.timeStamp - changed < SOON && event.target.closest("#desk-question");
      if ((again || early) && !repeats(event)) {
        event.preventDefault();
        event.stopPropagation();
      } else last = event;
    },
    true,
  );

  /** Waits for a finger to lift. A button that was replaced under it would lose the tap. */
  let pressed;
  Desk.released = () => pressed;
  addEventListener("pointerdown", () => {
    pressed = new Promise((lift) => {
      for (const end of ["click", "pointercancel"])
        addEventListener(end, () => setTimeout(lift), { once: true, capture: true });
      setTimeout(lift, SOON);
    });
  });

  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && !repeats(event)) event.preventDefault();
  });
})();
