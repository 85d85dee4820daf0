// Ranks the entries of the search index for a query, by BM25 over words, pairs of words and synonyms.
"use strict";

{
  const { words, stem, near, isStopWord } = Pitboard.language;

  const FIELDS = { title: 3, text: 1, also: 0.6 };
  const KINDS = { rule: 1, faq: 0.9, term: 0.75, example: 0.65, subject: 0.8, lesson: 0.45, page: 0.8 };
  const SATURATION = 1.4; // BM25's k1
  const LENGTH_MATTERS = 0.5; // BM25's b
  // What a match is worth when it is not the very word.
  const WORTH = { synonym: 0.8, pair: 0.5, begun: 0.7, slip: 0.7 };
  const LONGEST_PHRASE = 5;
  const MOST_WORDS = 24;
  const SUPPORT = 0.15; // what the second-best entry under a rule adds
  const WHOLE_TITLE = 0.5; // the bonus for a query that has all the words of a title
  const THIS_GAME = 1.4; // the bonus for the game whose page is open

  const phraseOf = (run) => run.map(stem).join(" ");

  // Every run of neighbouring words, as [first, one past the last].
  function* runs(length, longest) {
    for (let from = 0; from < length; from++) {
      for (let to = from + 1; to <= Math.min(length, from + longest); to++) yield [from, to];
    }
  }

  class Search {
    constructor({ docs, games, synonyms }) {
      this.games = games;
      this.entries = new Map(docs.map((entry) => [entry.location, entry]));
      this.meanings = new Map(); // a phrase, to the groups of synonyms that have it
      this.postings = new Map(); // a term, to its weight in each entry that has it
      this.vocabulary = new Set();
      synonyms.forEach((group, number) => group.forEach((phrase) => this.learn(words(phrase), `~${number}`)));
      for (const field in FIELDS) this.read(docs, field);
    }

    learn(phrase, meaning) {
      for (const key of new Set([phraseOf(phrase), stem(phrase.join(""))])) {
        this.meanings.set(key, [...(this.meanings.get(key) ?? []), meaning]);
      }
      if (phrase.length === 1) this.vocabulary.add(phrase[0]);
    }

    read(docs, field) {
      const texts = docs.map((entry) => words(entry[field] ?? ""));
      const average = texts.flat().length / texts.filter((text) => text.length).length;
      texts.forEach((text, index) => {
        const weight = FIELDS[field] / (1 - LENGTH_MATTERS + (LENGTH_MATTERS * text.length) / average);
        text.forEach((word) => this.vocabulary.add(word));
        for (const { term } of this.terms(text)) {
          if (!this.postings.has(term)) this.postings.set(term, new Map());
          const weights = this.postings.get(term);
          weights.set(docs[index], (weights.get(docs[index]) ?? 0) + weight);
        }
      });
    }

    // Two neighbours are also one term, so "pit stop" and "pitstop" find each other.
    *terms(text) {
      for (const [from, to] of runs(text.length, LONGEST_PHRASE)) {
        const run = text.slice(from, to);
        const joined = run.length <= 2 && stem(run.join(""));
        if (joined && !run.every(isStopWord)) yield { term: joined, from, to, worth: 1 };
        for (const term of this.meanings.get(phraseOf(run)) ?? this.meanings.get(joined) ?? []) {
          yield { term, from, to, worth: WORTH.synonym };
        }
      }
    }

    knows(word) {
      return isStopWord(word) || this.postings.has(stem(word)) || this.meanings.has(stem(word));
    }

    // A word that no entry has may be two run together, half typed, or mistyped.
    repairs(word) {
      if (this.knows(word) || /\d/.test(word)) return [];
      const known = [...this.vocabulary];
      const begun = known.filter((other) => other.startsWith(word));
      if (begun.length) return begun.map((other) => [other, WORTH.begun]);
      const slips = (limit) => known.filter((other) => other[0] === word[0] && near(word, other, limit));
      const close = word.length < 4 ? [] : slips(1);
      return (close.length || word.length < 8 ? close : slips(2)).map((other) => [other, WORTH.slip]);
    }

    split(word) {
      if (this.knows(word) || this.repairs(word).length) return [word];
      for (let cut = 2; cut <= word.length - 2; cut++) {
        const halves = [word.slice(0, cut), word.slice(cut)];
        if (halves.every((half) => this.knows(half))) return halves;
      }
      return [word];
    }

    // A game that is named in the query narrows the search, and is not looked for.
    understand(query) {
      let text = ` ${words(query).slice(0, MOST_WORDS).join(" ")} `;
      let game = "";
      for (const [id, title] of Object.entries(this.games)) {
        const name = words(title);
        for (const spoken of [name.join(" "), name.join(""), name.at(-1)]) {
          if (text.includes(` ${spoken} `)) [game, text] = [id, text.replace(` ${spoken} `, " ")];
        }
      }
      text = (text.match(/\S+/g) ?? (game ? ["overview"] : [])).flatMap((word) => this.split(word));
      const terms = [...this.terms(text)];
      text.forEach((word, from) => {
        for (const [other, share] of this.repairs(word)) {
          for (const { term, worth } of this.terms([other])) terms.push({ term, from, to: from + 1, worth: worth * share });
        }
      });
      return { game, text, terms };
    }

    // Each word of the query counts once, by its best match. Words that stand together as asked add to that.
    score({ text, terms }) {
      const matches = new Map();
      for (const { term, from, to, worth } of terms) {
        const weights = this.postings.get(term) ?? new Map();
        const rarity = Math.log(1 + (this.entries.size - weights.size + 0.5) / (weights.size + 0.5));
        const isPair = to - from === 2 && !term.startsWith("~");
        const places = [...text.keys()].slice(from, to);
        const telling = places.filter((place) => !isStopWord(text[place]));
        const share = isPair && !this.vocabulary.has(text[from] + text[from + 1]) ? (WORTH.pair * telling.length) / 2 : 1;
        for (const [entry, weight] of weights) {
          if (!matches.has(entry)) matches.set(entry, { best: text.map(() => 0), pairs: 0 });
          const match = matches.get(entry);
          const score = (worth * share * rarity * weight) / (weight + SATURATION);
          if (isPair) match.pairs += score;
          const counted = telling.length ? telling : [from];
          const each = isPair ? 1e-6 : score / Math.sqrt(counted.length);
          counted.forEach((place) => (match.best[place] = Math.max(match.best[place], each)));
        }
      }
      const wanted = Math.max(1, text.filter((word) => !isStopWord(word)).length);
      const asked = new Set(terms.map(({ term }) => term));
      return [...matches].map(([entry, { best, pairs }]) => {
        const covered = Math.min(1, best.filter(Boolean).length / wanted);
        const sum = best.reduce((total, score) => total + score, pairs);
        return { entry, score: sum * Math.sqrt(covered) * KINDS[entry.kind] * this.titleBonus(entry, asked) };
      });
    }

    titleBonus(entry, asked) {
      const title = words(entry.title).filter((word) => !isStopWord(word));
      const isAsked = (word) => [stem(word), ...(this.meanings.get(stem(word)) ?? [])].some((term) => asked.has(term));
      return 1 + WHOLE_TITLE * (title.filter(isAsked).length / (title.length || 1)) ** 2;
    }

    // The results, best first. A question, term or example joins its rule's result, as one of its `hits`.
    find(query, { only = "", favoured = "" } = {}) {
      const meant = this.understand(query);
      const game = meant.game || only;
      const number = query.match(/\b\d+\.\d+\b/)?.[0];
      const numbered = number ? [...this.entries.values()].filter((entry) => entry.number === number) : [];
      const scored = [...numbered.map((entry) => ({ entry, score: 1000 })), ...this.score(meant)];
      const results = new Map();
      for (const { entry, score } of scored.sort((a, b) => b.score - a.score)) {
        if (game && entry.game !== game) continue;
        const head = this.entries.get(entry.under) ?? entry;
        if (!results.has(head)) results.set(head, { entry: head, hits: [], score: 0 });
        const result = results.get(head);
        result.score += score * SUPPORT ** result.hits.length * (entry.game === favoured ? THIS_GAME : 1);
        result.hits.push(entry);
      }
      const asked = new Set(meant.terms.map(({ term }) => term));
      const isMatch = (word) => [...this.terms(words(word))].some(({ term }) => asked.has(term));
      return { results: [...results.values()].sort((a, b) => b.score - a.score), isMatch };
    }
  }

  Pitboard.Search = Search;
}
