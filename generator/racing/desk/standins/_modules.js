// Imports the modules that bundle.py has packed. Nothing is done before it is needed: a function is compiled when it is
// first called, and a name is imported when the first code that mentions it is compiled.
const modules = (($B) => {
  "use strict";
  const { ast, builtins: py } = $B;
  let packed, compiled;
  const fresh = []; // what has been compiled since the page was last told
  const PLACE = { lineno: 1, end_lineno: 1, col_offset: 0, end_col_offset: 0 }; // no traceback is ever shown
  const FOR_TRACEBACKS = /^(\$B\.set_lineno\(frame, 1\);?|frame\.positions = .*|\$B\.js_this = this)$/gm;
  const LOAD = new ast.Load();
  const CONSTANTS = {
    NoneType: () => py.None,
    ellipsis: () => py.Ellipsis,
    int: BigInt,
    float: (text) => $B.fast_float(Number(text)),
    bytes: (text) => py.bytes.$factory($B.$list([...text].map((letter) => letter.charCodeAt()))),
  };

  // Brython's parser would have left the escapes in a string.
  const constantToJs = ast.Constant.prototype.to_js;
  ast.Constant.prototype.to_js = function () {
    if (typeof this.value !== "string") return constantToJs.call(this);
    const text = JSON.stringify(this.value);
    if (this.kind === "function") return `deferred(${text})`;
    return /[\ud800-\udfff]/.test(text) ? `$B.String(${text})` : text;
  };

  /** Brython's nodes for a tree. It adds each name that is mentioned to `names`. */
  function nodesOf(tree, names) {
    if (!Array.isArray(tree)) return tree;
    if (typeof tree[0] !== "number") return tree.map((item) => nodesOf(item, names) ?? py.None);
    const fields = KINDS[tree[0]];
    const node = Object.assign(new ast[fields[0]](), PLACE);
    for (let index = 1; index < tree.length; index++) node[fields[index]] = nodesOf(tree[index], names) ?? undefined;
    if ("ctx" in node) node.ctx ??= LOAD;
    if (node instanceof ast.Name) names.add(node.id);
    if (node.kind in CONSTANTS) node.value = CONSTANTS[node.kind](node.value);
    return node;
  }

  /** Tells the compiler that these names are the module's, so that it need not search for them. */
  function declaring(names) {
    const targets = names.map((name) => Object.assign(new ast.Name(name, new ast.Store()), PLACE));
    const to_js = (scopes) => (targets.forEach((target) => target.to_js(scopes)), "");
    return Object.assign(new ast.Assign(targets, new ast.Constant(0)), PLACE, { to_js });
  }

  /** Its JavaScript, and the module's names that it mentions. */
  function compile(module, tree) {
    const names = new Set();
    const body = nodesOf(JSON.parse(tree), names);
    const known = [...names].filter((name) => globalOf(module, name) !== undefined);
    const root = new ast.Module([declaring(known), ...body]);
    const symtable = $B._PySymtable_Build(root, module, { features: 0 });
    const { js } = $B.js_from_root({ ast: root, symtable, filename: module });
    const brief = js.replace(/^ +/gm, "").replaceAll(`locals_${module.replaceAll(".", "_")}`, "$$L");
    return [brief.replace(FOR_TRACEBACKS, ";"), known];
  }

  /** Defines one of a module's functions or, with an empty key, runs its body. */
  function run(module, key) {
    const { digest, trees } = packed[module];
    if (!compiled[digest][key]) {
      compiled[digest][key] = compile(module, trees[key]);
      fresh.push([digest, key, compiled[digest][key]]);
    }
    const [js, names] = compiled[digest][key];
    for (const name of names) globalOf(module, name);
    // The hint saves V8 from reading a function twice.
    (0, eval)(`//# allFunctionsCalledOnLoad\n(function (deferred) {${js}})`)((key) => deferred(module, key));
  }

  function deferred(module, key) {
    const [name] = key.split(" ");
    let defined;
    const define = () => (run(module, key), $B.namespace(module)[`$${name}`]);
    return Object.assign((...given) => (defined ??= define())(...given), {
      ob_type: $B.function,
      $function_infos: [module, name, name],
    });
  }

  function globalOf(module, name) {
    const [globals, imports] = [$B.namespace(module), packed[module]?.imports ?? {}];
    if (Object.hasOwn(globals, name)) return globals[name];
    if (Object.hasOwn(imports, name)) return (globals[name] = imported(...imports[name]));
  }

  /** As `from module import name`. */
  function imported(module, name) {
    if (`${module}.${name}` in packed) return load(`${module}.${name}`);
    const loaded = load(module);
    return globalOf(module, name) ?? $B.$getattr(loaded, name);
  }

  function load(module) {
    if (module in $B.imported) return $B.imported[module];
    if (!(module in packed)) $B.RAISE(py.ModuleNotFoundError, module);
    const [, parent, name] = module.match(/(.*)\.(.*)/) ?? [];
    if (parent) load(parent);
    if (module in $B.imported) return $B.imported[module]; // its package has imported it
    $B.imported[module] = $B.module.$factory(module);
    $B.url2name[module] = module;
    try {
      run(module, "");
    } catch (error) {
      delete $B.imported[module];
      throw error;
    }
    if (parent) $B.namespace(parent)[name] = $B.imported[module];
    return $B.imported[module];
  }

  $B.$__import__ = (module, _globals, _locals, names) => {
    for (const name of names) if (name !== "*") imported(module, name);
    const loaded = load(module);
    return names.length ? loaded : load(module.split(".")[0]);
  };

  /** A module of JavaScript functions. */
  function provide(module, functions) {
    $B.imported[module] = $B.module.$factory(module);
    $B.addToImported(module, functions);
  }

  return { take: (given) => ([packed, compiled] = given), provide, imported, load, run, fresh };
})(__BRYTHON__);
