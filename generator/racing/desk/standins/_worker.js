// Answers the page. Its first message has the modules, and each later one is a request. Only JSON text passes.
(($B) => {
  "use strict";
  const py = $B.builtins;
  const services = {};
  const progress = (done, total) => postMessage({ done, total });

  function toPython(value) {
    if (value === null) return py.None;
    if (typeof value === "string") return /[\ud800-\udfff]/.test(value) ? $B.String(value) : value;
    if (typeof value === "number") return Number.isInteger(value) ? value : $B.fast_float(value);
    if (typeof value === "boolean") return value;
    if (Array.isArray(value)) return $B.$list(value.map(toPython));
    return py.dict.$literal(Object.entries(value).map(([key, item]) => [toPython(key), toPython(item)]));
  }

  function fromPython(value) {
    if (value === py.None) return null;
    if (typeof value !== "object" || value instanceof String) return value;
    if (Array.isArray(value)) return value.map(fromPython);
    if (value.ob_type === py.float) return value.value;
    if (!$B.$isinstance(value, py.dict)) $B.RAISE(py.TypeError, `JSON has no ${$B.class_name(value)}`);
    return Object.fromEntries(Array.from(py.dict.$iter_items(value), ({ key, value }) => [key, fromPython(value)]));
  }

  /** As in serialise.py, which would take a fifth of the start. */
  function thaw(value) {
    if (Array.isArray(value)) return $B.fast_tuple(value.map(thaw));
    if (value[$B.OB_TYPE] !== py.dict) return value;
    if ("float" in value) return py.float.$factory(value.float);
    if (value.pairs) return py.dict.$literal(value.pairs.map(([key, item]) => [key, thaw(item)]));
    const record = modules.imported(...value.class);
    if (!value.fields) return record;
    const fields = Object.entries(value.fields).map(([name, item]) => [name, thaw(item)]);
    return $B.$call(record, { $kw: [Object.fromEntries(fields)] });
  }

  modules.provide("generator.racing.desk.serialise", { thaw });

  function answer(game, method, text) {
    const given = toPython(JSON.parse(text));
    if (method !== "start") return fromPython($B.call_attr(services[game], "answer", undefined, method, given));
    services[game] = $B.$call(thaw(given.service), given, progress);
    return {};
  }

  function reply(request) {
    $B.frame_obj = null;
    $B.enter_frame(["worker", {}, "worker", {}], "worker", 1); // Brython expects every call to come from Python
    try {
      return JSON.stringify(answer(...request));
    } catch (error) {
      const cause = error.ob_type ? `${$B.class_name(error)}: ${py.str.$factory(error)}` : error;
      return JSON.stringify({ problem: `the desk has a fault (${cause})` });
    }
  }

  onmessage = ({ data }) => {
    modules.take(data);
    onmessage = ({ data }) => {
      postMessage(reply(data));
      if (modules.fresh.length) postMessage({ compiled: modules.fresh.splice(0) });
    };
  };
})(__BRYTHON__);
