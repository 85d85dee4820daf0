// Shortcuts through Brython's commonest operations. It ends most loops and every missed `dict.get` by throwing, which
// is slow, and parses arguments the long way. Each shortcut takes only the plain case, and leaves the rest to Brython.
// They lean on its internals, so pyproject.toml pins its version.
(($B) => {
  "use strict";
  const py = $B.builtins;
  const DONE = { done: true };
  const hasOwn = Object.hasOwn;
  const Returned = $B.generator_return().ob_type;
  const isSequence = (value) => value?.ob_type === py.tuple || value?.ob_type === py.list;
  const isText = (value) => typeof value === "string";
  const isDict = (value) => value?.[$B.OB_TYPE] === py.dict && !value[$B.JSOBJ];
  const isPlain = (given) => !given.at(-1)?.$kw;
  const iterable = (next) => ({
    next,
    [Symbol.iterator]() {
      return this;
    },
  });

  /** `wrap` is given Brython's own function. */
  function patch(owner, name, wrap) {
    owner[name] = Object.assign(wrap(owner[name]), owner[name]);
  }

  // Loops

  function resume({ js_gen: generator, $frame: frame }) {
    if (generator.$finished) return DONE;
    const outer = $B.frame_obj;
    generator.$has_run = generator.$finished = true; // unless it yields
    if (frame) $B.frame_obj = $B.push_frame(frame);
    try {
      const step = generator.next(py.None);
      if (step.done || step.value?.ob_type === Returned) return DONE;
      generator.$finished = false;
      return step;
    } finally {
      $B.frame_obj = outer;
    }
  }

  const isBuiltInIterator = (value) =>
    typeof value?.ob_type?.tp_iternext === "function" && !(value.ob_type.tp_flags & $B.TPFLAGS.HEAPTYPE);

  function advance(iterator) {
    try {
      return iterator.ob_type === $B.generator ? resume(iterator) : iterator.ob_type.tp_iternext(iterator).next();
    } catch (error) {
      if ($B.is_exc(error, [py.StopIteration])) return DONE; // `map` and its like end so
      throw error;
    }
  }

  patch($B, "make_js_iterator", (own) => (value, frame, line) => {
    if (isSequence(value)) return value.slice().values();
    if (hasOwn($B.get_class(value), $B.FAST_ITER)) return own(value, frame, line);
    const iterator = $B.$iter(value);
    return isBuiltInIterator(iterator) ? iterable(() => advance(iterator)) : own(iterator, frame, line);
  });

  patch(py, "next", (own) => (...given) => {
    if (!isBuiltInIterator(given[0]) || !isPlain(given)) return own(...given);
    const { done, value } = advance(given[0]);
    return done ? (given[1] ?? $B.RAISE(py.StopIteration)) : value;
  });

  for (const [name, stop] of [
    ["any", true],
    ["all", false],
  ]) {
    patch(py, name, () => (values) => {
      for (const value of $B.make_js_iterator(values)) if ($B.$bool(value) === stop) return stop;
      return !stop;
    });
  }

  patch(py, "sum", (own) => (...given) => {
    if (!isPlain(given)) return own(...given);
    let total = given[1] ?? 0;
    for (const value of $B.make_js_iterator(given[0])) total = $B.rich_op("__add__", total, value);
    return total;
  });

  patch($B, "unpacker", (own) => (value, count, starred, ...rest) => {
    if (starred || !isSequence(value) || value.length !== count) return own(value, count, starred, ...rest);
    const items = value.slice();
    return {
      index: 0,
      read_one() {
        return items[this.index++];
      },
    };
  });

  // Look-ups

  patch($B, "get_class", (own) => (value) => (typeof value === "string" ? py.str : own(value)));

  patch($B, "$getattr_pep657", (own) => (value, name, place) => {
    const attributes = value?.[$B.DICT];
    return attributes && value.tp_name === undefined && hasOwn(attributes, name)
      ? attributes[name]
      : own(value, name, place);
  });

  patch($B, "call_attr", (own) => (value, name, place, ...given) => {
    if (name === "get" && isDict(value) && isPlain(given)) {
      const [key, usual = py.None] = given;
      if (isText(key)) return hasOwn(value, key) ? value[key] : usual;
      return py.dict.$contains(value, key) ? py.dict.$getitem(value, key) : usual;
    }
    if (name === "fromkeys" && value === py.dict) {
      return py.dict.$literal(Array.from($B.make_js_iterator(given[0]), (key) => [key, given[1] ?? py.None]));
    }
    if (name === "append" && value?.ob_type === py.list) return value.push(given[0]) && py.None;
    if (name === "join" && isText(value) && isSequence(given[0]) && given[0].every(isText)) {
      return $B.String(given[0].join(value));
    }
    if (name === "replace" && isText(value) && given.length === 2 && given.every(isText) && !value.includes(given[0])) {
      return value;
    }
    return own(value, name, place, ...given);
  });

  patch($B, "$getitem", (own) => (value, key, place) => {
    if (typeof key === "number" && isSequence(value)) return value.at(key) ?? own(value, key, place);
    return typeof key === "string" && isDict(value) && hasOwn(value, key) ? value[key] : own(value, key, place);
  });

  patch($B, "rich_comp", (own) => (operator, one, other) => {
    if (typeof one === "string" && (typeof other === "string" || other === py.None)) {
      if (operator === "__eq__") return one === other;
      if (operator === "__ne__") return one !== other;
    }
    return own(operator, one, other);
  });

  patch(
    $B,
    "$bool",
    (own) => (value, exact) => value !== py.None && (isSequence(value) ? value.length > 0 : own(value, exact)),
  );

  patch(py, "len", (own) => (value) => (isSequence(value) ? value.length : own(value)));

  patch($B, "$is_member", (own) => (item, values) => {
    if (isText(item) && isDict(values)) return hasOwn(values, item);
    return isText(item) && isSequence(values) && values.every(isText) ? values.includes(item) : own(item, values);
  });

  patch(py, "isinstance", () => (value, type) => $B.$isinstance(value, type));

  // Making values

  patch(py.str, "$factory", (own) => (...given) => {
    const [value] = given;
    return given.length === 1 && (isText(value) || Number.isSafeInteger(value)) ? String(value) : own(...given);
  });

  for (const type of [py.list, py.tuple]) {
    patch(type, "$factory", (own) => (...given) => {
      if (given.length !== 1 || !isPlain(given)) return own(...given);
      const made = isSequence(given[0]) ? given[0].slice() : Array.from($B.make_js_iterator(given[0]));
      made.ob_type = type;
      return made;
    });
  }

  // These serve only tracebacks and `__del__`.
  $B.set_inum = $B.make_f_code = $B.delete_for_reassign = () => {};

  // Dataclasses

  const keywords = (given) => (isPlain(given) ? {} : $B.parse_kwargs(given.pop().$kw, "__init__"));

  /** The attributes of its fields, inherited ones first. */
  function fieldsOf(type, Field, missing) {
    const inherited = $B.search_in_mro(type, "__dataclass_fields__", []);
    const fields = new Map(inherited.map((field) => [field[$B.DICT].name, field]));
    for (const name of type[$B.DICT].__own_fields__) {
      const usual = $B.search_in_mro(type, name, missing);
      const attributes = $B.dict_from_jsobj({ default: usual, default_factory: missing, compare: true });
      const field = usual.ob_type === Field ? usual : { ob_type: Field, [$B.DICT]: attributes };
      field[$B.DICT].name = name;
      fields.set(name, field);
    }
    type[$B.DICT].__dataclass_fields__ = $B.fast_tuple([...fields.values()]);
    return [...fields.values()].map((field) => field[$B.DICT]);
  }

  function construct(type, eq, Field, missing) {
    const fields = (type.$fields = fieldsOf(type, Field, missing));
    const afterwards = $B.search_in_mro(type, "__post_init__");
    type.$factory = (...given) => {
      const named = keywords(given);
      const attributes = $B.empty_dict();
      fields.forEach((field, index) => {
        const value = given[index] ?? named[field.name] ?? field.default;
        attributes[field.name] = value === missing ? $B.$call(field.default_factory) : value;
      });
      const record = { ob_type: type, [$B.DICT]: attributes };
      afterwards?.(record);
      return record;
    };
    if (!eq) return type;
    const compared = fields.filter(({ compare }) => compare);
    const key = (record) => $B.fast_tuple(compared.map(({ name }) => record[$B.DICT][name]));
    const methods = {
      __eq__: (one, other) =>
        one === other || (one.ob_type === other.ob_type && $B.rich_comp("__eq__", key(one), key(other))),
      __hash__: (record) => $B.$hash(key(record)),
    };
    for (const [name, method] of Object.entries(methods))
      $B.$setattr(type, name, Object.assign(method, { ob_type: $B.function, $function_infos: ["", name, name] }));
    return type;
  }

  function replace(record, ...given) {
    const [changes, old] = [keywords(given), record[$B.DICT]];
    return record.ob_type.$factory(...record.ob_type.$fields.map(({ name }) => changes[name] ?? old[name]));
  }

  modules.provide("_shortcuts", { construct, replace });
})(__BRYTHON__);
