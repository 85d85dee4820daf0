// Shows a picture or a diagram over the whole screen, larger than the screen, to be moved about and zoomed.
"use strict";

{
  const { element, say } = Pitboard;
  const FIRST_WIDTH = 900; // px, at which a board's lettering can be read
  const STEP = 1.5;
  let dialog = null;

  Pitboard.enlarge = (picture, shape, name) => {
    const view = element("div", { className: "view", tabIndex: 0, role: "group", ariaLabel: name }, picture);
    const whole = () => Math.min(view.clientWidth, view.clientHeight * shape);
    let width = 0;
    // The middle of the view stays in the middle.
    function resize(wanted) {
      const across = width ? (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth : 0.5;
      const down = width ? (view.scrollTop + view.clientHeight / 2) / view.scrollHeight : 0.5;
      width = Math.max(whole(), Math.min(wanted, 4 * FIRST_WIDTH));
      Object.assign(picture.style, { width: `${width}px`, height: `${width / shape}px` });
      view.scrollTo(across * view.scrollWidth - view.clientWidth / 2, down * view.scrollHeight - view.clientHeight / 2);
    }
    const button = (sign, key, onclick) => element("button", { type: "button", ariaLabel: say(key), onclick }, sign);
    const bar = element(
      "header",
      {},
      element("b", {}, name),
      button("−", "zoom-out", () => resize(width / STEP)),
      button("+", "zoom-in", () => resize(width * STEP)),
      button("×", "zoom-close", () => dialog.close()),
    );
    dialog = element("dialog", { className: "enlarged", ariaLabel: name }, bar, view);
    // Back closes it, and not the page.
    history.pushState({ ...history.state, enlarged: true }, "");
    dialog.onclose = (event) => {
      event.target.remove();
      if (history.state?.enlarged) history.back();
    };
    document.body.append(dialog);
    dialog.showModal();
    resize(FIRST_WIDTH);
  };

  addEventListener("popstate", () => dialog?.close());
  for (const link of document.querySelectorAll("a.enlarge")) {
    link.onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      const small = link.querySelector("img");
      const shape = small.getAttribute("width") / small.getAttribute("height");
      Pitboard.enlarge(element("img", { src: link.href, alt: small.alt }), shape, small.alt);
    };
  }
}
