// Ranks the entries of the search index for a query, by BM25 over words, pairs of words and synonyms.
"use strict";

{
  const { words, isStopWord } = Pitboard.language;

  const FIELDS = { title: 3, text: 1, also: 0.6 };
  const ENTRIES = {
    rule: 1,
    faq: 0.9,
    term: 0.75,
    example: 0.65,
    card: 0.8,
    subject: 0.6,
    page: 0.8,
    lesson: 0.45,
  };
  const TERMS = { word: 1, synonym: 0.85, pair: 0.4 };
  const SATURATION = 1.4; // BM25's k1
  const LENGTH_MATTERS = 0.5; // BM25's b
  const SUPPORT = 0.15; // what the next best entry under a rule adds to it
  const WHOLE_TITLE = 0.5; // the bonus for a query that has all the words of a title
  const PUBLISHED = 1.12; // a published rule states the matter, and house rulings settle its corners
  const RUNNER_UP = 0.55; // how near the best the other game's rule must be, to stand in the first three
  const THIS_GAME = 1.5; // the factor for the game whose page is open

  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const placesOf = ({ from, length }) => Array.from({ length }, (_, index) => from + index);

  // Away from a game's pages, the player may mean either game.
  function withBothGames(ranked) {
    const place = ranked.findIndex(
      ({ entry }) => entry.kind === "rule" && entry.game !== ranked[0].entry.game,
    );
    if (place > 2 && ranked[place].score > RUNNER_UP * ranked[0].score)
      ranked.splice(2, 0, ...ranked.splice(place, 1));
    return ranked;
  }

  class Search {
    constructor({ docs, games, synonyms }) {
      this.games = games;
      this.entries = new Map(docs.map((entry) => [entry.location, entry]));
      this.lexicon = new Pitboard.Lexicon(synonyms);
      this.postings = new Map(); // a term, to its weight in each entry that has it
      for (const field in FIELDS) this.read(docs, field);
    }

    read(docs, field) {
      const texts = docs.map((entry) => words(entry[field] ?? ""));
      const average = sum(texts.map((text) => text.length)) / texts.filter((text) => text.length).length;
      texts.forEach((text, index) => {
        const weight = FIELDS[field] / (1 - LENGTH_MATTERS + (LENGTH_MATTERS * text.length) / average);
        for (const term of this.lexicon.read(text)) {
          if (!this.postings.has(term)) this.postings.set(term, new Map());
          const weights = this.postings.get(term);
          weights.set(docs[index], (weights.get(docs[index]) ?? 0) + weight);
        }
      });
    }

    // The results, best first. A question, term or example joins its rule's result, as one of its `hits`.
    find(query, { only = "", favoured = "" } = {}) {
      const { game, rest } = this.gameNamedIn(query);
      const { text, terms } = this.lexicon.understand(rest);
      const asked = new Set(terms.map(({ term }) => term));
      const scored = [...this.numbered(query), ...this.score(text, terms, asked)];
      const results = new Map();
      for (const { entry, score } of scored.sort((a, b) => b.score - a.score)) {
        if (![entry.game, ""].includes(game || only)) continue;
        const head = this.entries.get(entry.under) ?? entry;
        if (!results.has(head)) results.set(head, { entry: head, hits: [], score: 0 });
        const result = results.get(head);
        const standing =
          (head.authority === "published" ? PUBLISHED : 1) * (head.game === favoured ? THIS_GAME : 1);
        result.score += score * standing * SUPPORT ** result.hits.length;
        result.hits.push(entry);
      }
      const isMatch = (word) => this.lexicon.terms(words(word)).some(({ term }) => asked.has(term));
      const ranked = [...results.values()].sort((a, b) => b.score - a.score);
      return { results: favoured ? ranked : withBothGames(ranked), isMatch };
    }

    // A game's name narrows the search, and is not looked for. Alone, it finds the game's overview.
    gameNamedIn(query) {
      const text = ` ${words(query).join(" ")} `;
      for (const [game, title] of Object.entries(this.games)) {
        const name = words(title);
        const spoken = [name.join(" "), name.join(""), name.at(-1)].find((form) =>
          text.includes(` ${form} `),
        );
        if (spoken) return { game, rest: words(text.replace(` ${spoken} `, " ").trim() || "overview") };
      }
      return { game: "", rest: words(text) };
    }

    numbered(query) {
      const number = query.match(/\b\d+\.\d+\b/)?.[0];
      const found = number ? [...this.entries.values()].filter((entry) => entry.number === number) : [];
      return found.map((entry) => ({ entry, score: Number.MAX_SAFE_INTEGER }));
    }

    // Each word of the query counts once, by its best match. Words that stand together as asked add to that.
    score(text, terms, asked) {
      const matches = new Map();
      for (const term of terms) {
        const telling = placesOf(term).filter((place) => !isStopWord(text[place]));
        for (const [entry, score] of this.matches(term)) {
          if (!matches.has(entry)) matches.set(entry, { best: text.map(() => 0), pairs: 0 });
          const match = matches.get(entry);
          const share = score / Math.sqrt(telling.length);
          if (term.kind === "pair") match.pairs += (score * telling.length) / 2;
          else telling.forEach((place) => (match.best[place] = Math.max(match.best[place], share)));
        }
      }
      const wanted = text.filter((word) => !isStopWord(word)).length;
      return [...matches]
        .map(([entry, { best, pairs }]) => {
          const covered = Math.sqrt(best.filter(Boolean).length / wanted);
          return {
            entry,
            score: (sum(best) + pairs) * covered * ENTRIES[entry.kind] * this.titleBonus(entry, asked),
          };
        })
        .filter(({ score }) => score > 0);
    }

    matches({ term, kind, worth }) {
      const weights = this.postings.get(term) ?? new Map();
      const rarity = Math.log(1 + (this.entries.size - weights.size + 0.5) / (weights.size + 0.5));
      return [...weights].map(([entry, weight]) => [
        entry,
        (TERMS[kind] * worth * rarity * weight) / (weight + SATURATION),
      ]);
    }

    titleBonus(entry, asked) {
      const title = words(entry.title);
      const met = new Set(
        this.lexicon.terms(title).flatMap((term) => (asked.has(term.term) ? placesOf(term) : [])),
      );
      const telling = [...title.keys()].filter((place) => !isStopWord(title[place]));
      return (
        1 + WHOLE_TITLE * (telling.filter((place) => met.has(place)).length / (telling.length || 1)) ** 2
      );
    }
  }

  Pitboard.Search = Search;
}
