// A scenario, with whatever is half made under the key `desk`, as the end of an address: its JSON
// in base64url, a dot, and a checksum that shows up damage.
"use strict";

Desk.link = (() => {
  const LONGEST = 500000;

  function checksum(text) {
    let sum = 0;
    for (const letter of text) sum = (sum * 31 + letter.charCodeAt(0)) % 1679609;
    return sum.toString(36);
  }

  function write(scenario) {
    const bytes = new TextEncoder().encode(JSON.stringify(scenario));
    const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
    const text = btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    return `#position=${text}.${checksum(text)}`;
  }

  function read(value) {
    if (value.length > LONGEST) throw new Error("it is too long");
    const [text, sum] = value.split(".");
    if (checksum(text) !== sum) throw new Error("part of it is missing or changed");
    try {
      const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
      return Object(JSON.parse(new TextDecoder().decode(Uint8Array.from(binary, (c) => c.charCodeAt(0)))));
    } catch {
      throw new Error("it holds no position");
    }
  }

  /** The scenario of a whole "#position=…". */
  const parse = (link) => read(new URLSearchParams(link.slice(1)).get("position"));

  return { write, read, parse };
})();
