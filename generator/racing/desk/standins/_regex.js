// The browser's regular expressions, for the stand-in of `re`. Brython's own are slow to load and to run.
(($B) => {
  "use strict";
  const py = $B.builtins;
  const WORD = "\\p{L}\\p{N}_";
  const SPACE = "\\p{White_Space}\\x1c-\\x1f";
  const IN_A_SET = { "\\w": WORD, "\\d": "\\p{Nd}", "\\s": SPACE };
  const patterns = new Map();

  /** Our patterns are written alike in both languages, but for these parts, which match other characters. */
  function translated(pattern, multiline) {
    const [start, end] = multiline ? ["(?<![^\\n])", "(?![^\\n])"] : ["^", "(?=\\n?$)"];
    const alone = { ".": "[^\\n]", "^": start, $: end };
    return pattern.replace(/\[(?:\\.|[^\]])+\]|\\.|[.^$]/gs, (part) => {
      if (part in alone) return alone[part];
      const set = part.replace(/\\./gs, (escape) => IN_A_SET[escape] ?? (escape === "\\W" ? "" : escape));
      if (part.includes("\\W")) return `(?:[^${WORD}]|${set || "[]"})`;
      return part in IN_A_SET ? `[${set}]` : set;
    });
  }

  /** `how` is search, match or fullmatch. */
  function regexOf(pattern, multiline, how) {
    const key = `${how} ${multiline} ${pattern}`;
    if (!patterns.has(key)) {
      const source = `(?:${translated(String(pattern), multiline)})${how === "fullmatch" ? "$" : ""}`;
      patterns.set(key, new RegExp(source, how === "search" ? "gu" : "yu"));
    }
    return patterns.get(key);
  }

  const toPython = (texts) => $B.$list(texts.map((text) => (text === undefined ? py.None : $B.String(text))));

  const split = (pattern, multiline, text) => toPython(text.split(regexOf(pattern, multiline, "search")));

  /** None, or the match's start, its end and its groups. */
  function find(pattern, multiline, how, text, from) {
    // Python counts characters, where JavaScript counts an emoji twice.
    const isPlain = typeof text === "string";
    const counted = (units) => (isPlain ? units : [...text.slice(0, units)].length);
    const regex = regexOf(pattern, multiline, how);
    regex.lastIndex = isPlain ? from : [...text].slice(0, from).join("").length;
    const found = regex.exec(text);
    if (!found) return py.None;
    return $B.fast_tuple([counted(found.index), counted(regex.lastIndex), toPython(found)]);
  }

  modules.provide("_regex", { find, split });
})(__BRYTHON__);
