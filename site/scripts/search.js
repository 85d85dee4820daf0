// Ranks the entries of the search index for a query.
//
// A result is a rule with all that stands under it, or else one entry. It is scored by BM25 over words, pairs
// of words and synonyms. The best then gain by how like the query their nearest line is: a title, or a way to ask.
"use strict";

{
  const { words, stem, isStopWord } = Pitboard.language;

  // What a word weighs in each part of a result.
  const FIELDS = { title: 3, text: 1, also: 0.5, asked: 1, faq: 0.5, term: 0.5, example: 0.2 };
  const RESULTS = { rule: 1, faq: 0.9, term: 0.6, example: 0.5, card: 0.7, subject: 0.6, page: 0.7, lesson: 0.4 };
  const TERMS = { word: 1, synonym: 0.95, pair: 0.4, glue: 0.7 };
  const SATURATION = 7; // BM25's k1, which is high since a rule's many ways to ask repeat what it is about
  const LENGTH_MATTERS = 0.6; // BM25's b
  const LIKENESS = 0.6; // what a line that is just like the query adds to a score, as a multiple of it
  const COMPARED = 12; // the results whose lines are read
  const PUBLISHED = 1.08; // a published rule states the matter, and house rulings settle its corners
  const RUNNER_UP = 0.4; // how near the best the other game's rule must be, to stand in the first three
  const OTHER_GAME = 0.25; // the factor for games besides the one whose page is open

  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const placesOf = ({ from, length }) => Array.from({ length }, (_, index) => from + index);
  const nameOf = (text) => text.map(stem).join("");
  const byScore = (a, b) => b.score - a.score;
  const add = (map, key, number) => map.set(key, (map.get(key) ?? 0) + number);
  const within = (map, key, Kind) => map.get(key) ?? map.set(key, new Kind()).get(key);

  // Away from a game's pages, the player may mean any game.
  function withAnotherGame(ranked) {
    const place = ranked.findIndex(({ entry }) => entry.kind === "rule" && entry.game !== ranked[0].entry.game);
    if (place > 2 && ranked[place].score > RUNNER_UP * ranked[0].score)
      ranked.splice(2, 0, ...ranked.splice(place, 1));
    return ranked;
  }

  class Search {
    constructor({ docs, games, synonyms }) {
      this.games = games;
      this.lexicon = new Pitboard.Lexicon(synonyms);
      this.postings = new Map(); // a term, to its weight in each result that has it
      this.lengths = new Map();
      this.members = new Map(); // a result, to its entries
      this.named = new Map(); // a query that means one thing, to that thing
      const entries = new Map(docs.map((entry) => [entry.location, entry]));
      for (const entry of docs) this.read(entry, entries.get(entry.under) ?? entry);
      // Most entries are short, and beside them every rule would seem long-winded.
      const rules = [...this.lengths].filter(([head]) => head.kind === "rule");
      this.usualLength = sum(rules.map(([, length]) => length)) / rules.length || 20;
    }

    read(entry, head) {
      for (const field of ["title", "text", "also", "asked"]) {
        const weight = FIELDS[field] * (entry === head ? 1 : FIELDS[entry.kind]);
        for (const text of [entry[field] ?? []].flat().map(words)) {
          for (const { term } of this.lexicon.read(text)) add(within(this.postings, term, Map), head, weight);
          add(this.lengths, head, weight * text.length);
        }
      }
      within(this.members, head, Array).push(entry);
      const names = entry.number ? [entry.number] : (entry.names ?? []).map((name) => nameOf(words(name)));
      for (const name of names) within(this.named, name, Set).add(head);
    }

    // The results, best first. Each may have the `question` of the FAQ that is most like the query.
    find(query, { only = "", favoured = "" } = {}) {
      const { game, rest } = this.gameNamedIn(query);
      const { text, terms } = this.lexicon.understand(rest);
      const open = game || only || favoured;
      const isOpen = (entry) => !open || !entry.game || entry.game === open;
      const exact = this.exactly(query, rest);
      const results = [...new Map([...[...exact].map((head) => [head, 0]), ...this.score(text, terms)])]
        .filter(([entry]) => !(game || only) || isOpen(entry))
        .map(([entry, score]) => {
          const standing = (entry.authority === "published" ? PUBLISHED : 1) * (isOpen(entry) ? 1 : OTHER_GAME);
          return { entry, score: score * RESULTS[entry.kind] * standing };
        })
        .sort(byScore);
      for (const result of results.slice(0, COMPARED)) this.compare(result, terms);
      results.sort(byScore);

      // What is named exactly comes first, unless it is another game's and the open game has those words too.
      const telling = terms.filter(({ kind, worth }) => kind === "word" && worth === 1);
      const hasAll = (entry) => telling.every(({ term }) => this.postings.get(term)?.has(entry));
      const answers = ({ entry }) => isOpen(entry) && (exact.has(entry) || (isNaN(query) && hasAll(entry)));
      const isFirst = ({ entry }) => exact.has(entry) && (isOpen(entry) || !results.some(answers));
      const ranked = [...results.filter(isFirst), ...results.filter((result) => !isFirst(result))];
      const asked = new Set(terms.filter(({ kind }) => kind !== "glue").map(({ term }) => term));
      const isMatch = (word) => this.lexicon.terms(words(word)).some(({ term }) => asked.has(term));
      return { results: open ? ranked : withAnotherGame(ranked), isMatch };
    }

    // A game's name narrows the search, and is not looked for. Alone, it finds the game's overview.
    gameNamedIn(query) {
      const text = ` ${words(query).join(" ")} `;
      for (const [game, title] of Object.entries(this.games)) {
        const name = words(title);
        const spoken = [name.join(" "), name.join(""), name.at(-1)].find((form) => text.includes(` ${form} `));
        if (spoken) return { game, rest: words(text.replace(` ${spoken} `, " ").trim() || "overview") };
      }
      return { game: "", rest: words(text) };
    }

    // A rule by its number, or a card or page by its name or number: "top gear", "card 53".
    exactly(query, text) {
      const fillers = ["the", "card", "number", "no", ...(text.every(isNaN) ? ["event"] : [])];
      const bare = text.filter((word) => !fillers.includes(word));
      const names = [query.match(/\b\d+\.\d+\b/)?.[0] ?? nameOf(text), /\d\.\d/.test(query) ? "" : nameOf(bare)];
      return names.map((name) => name && this.named.get(name)).find(Boolean) || new Set();
    }

    // Each telling word of the query counts once, by its best match. Pairs and small words add to that.
    score(text, terms) {
      const matches = new Map();
      const glue = new Map();
      for (const term of terms) {
        const telling = placesOf(term).filter((place) => !isStopWord(text[place]));
        for (const [head, score] of this.matches(term)) {
          if (term.kind === "pair" || term.kind === "glue") add(glue, head, score);
          if (term.kind === "glue") continue;
          const best = within(matches, head, Map);
          const share = term.kind === "pair" ? 0 : score / Math.sqrt(telling.length);
          for (const place of telling) best.set(place, Math.max(best.get(place) ?? 0, share));
        }
      }
      // "How does it work" has no telling word, but a lone "the" should find nothing.
      if (!matches.size && text.length > 2 && text.every(isStopWord)) return glue;
      return [...matches].map(([head, best]) => [head, sum([...best.values()]) + (glue.get(head) ?? 0)]);
    }

    matches({ term, kind, worth }) {
      const most = TERMS[kind] * worth * this.rarity(term);
      return [...(this.postings.get(term) ?? [])].map(([head, weight]) => {
        const length = 1 - LENGTH_MATTERS + (LENGTH_MATTERS * this.lengths.get(head)) / this.usualLength;
        return [head, (most * weight) / (weight + SATURATION * length)];
      });
    }

    rarity(term) {
      const having = this.postings.get(term)?.size;
      return having ? Math.log(1 + (this.lengths.size - having + 0.5) / (having + 0.5)) : 0;
    }

    // Raises a result's score by the cosine between the query and its nearest line.
    compare(result, terms) {
      const vector = (terms) => new Map(terms.map(({ term, kind }) => [term, TERMS[kind] * this.rarity(term)]));
      const asked = vector(terms);
      const likeness = (text) => {
        const line = vector(this.lexicon.terms(words(text)));
        const product = sum([...line].map(([term, weight]) => weight * (asked.get(term) ?? 0)));
        return product / (Math.hypot(...line.values()) * Math.hypot(...asked.values())) || 0;
      };
      const titles = this.members
        .get(result.entry)
        .map((entry) => ({ entry, score: likeness(entry.title) }))
        .sort(byScore);
      result.score *= 1 + LIKENESS * Math.max(titles[0].score, ...(result.entry.asked ?? []).map(likeness));
      const isQuestion = ({ entry, score }) => entry.kind === "faq" && entry !== result.entry && score > 0.15;
      result.question = titles.find(isQuestion)?.entry;
    }
  }

  Pitboard.Search = Search;
}
