// The terms that the search knows: the stems of words, pairs of words, and groups of synonyms.
"use strict";

{
  const { words, stem, near, isStopWord } = Pitboard.language;

  const MOST_WORDS = 48;
  const GUESS = 0.7; // what a match is worth if the word had to be guessed

  // Two neighbours are also one term, so "pit stop" and "pitstop" find each other.
  const pairOf = (first, second) => first + stem(second);

  class Lexicon {
    constructor(synonyms) {
      this.meanings = new Map(); // a phrase, to the groups of synonyms that have it
      this.openings = new Set(); // how those phrases begin
      this.known = new Set(); // every term in the index
      this.vocabulary = new Set(); // every word, as written
      synonyms.forEach((group, number) => group.forEach((phrase) => this.learn(words(phrase), `~${number}`)));
    }

    learn(phrase, meaning) {
      const stems = phrase.map(stem);
      stems.forEach((_, index) => this.openings.add(stems.slice(0, index + 1).join(" ")));
      for (const key of [stems.join(" "), stem(phrase.join(""))]) {
        this.meanings.set(key, new Set([...(this.meanings.get(key) ?? []), meaning]));
        this.known.add(key);
      }
      if (phrase.length === 1) this.vocabulary.add(phrase[0]);
    }

    // The terms of an entry's text, which the lexicon knows from then on.
    read(text) {
      const terms = this.terms(text);
      terms.forEach(({ term }) => this.known.add(term));
      text.forEach((word) => this.vocabulary.add(word));
      return terms;
    }

    // Each term with its kind, and the run of words that it covers.
    terms(text) {
      const found = [];
      const stems = text.map(stem);
      const add = (kind, term, from, length) => found.push({ kind, term, from, length, worth: 1 });
      const addMeanings = (key, from, length) =>
        this.meanings.get(key)?.forEach((term) => add("synonym", term, from, length));
      text.forEach((word, from) => {
        const next = text[from + 1];
        if (!isStopWord(word)) add("word", stems[from], from, 1);
        // Small words find nothing by themselves, but they tell "who pits" from "when do I pit".
        else add("glue", `'${word}`, from, 1);
        if (next && isStopWord(word) && isStopWord(next)) add("glue", `'${word} ${next}`, from, 2);
        else if (next) {
          add("pair", pairOf(word, next), from, 2);
          if (!this.meanings.has(`${stems[from]} ${stems[from + 1]}`))
            addMeanings(pairOf(word, next), from, 2);
        }
        let phrase = stems[from];
        if (!this.openings.has(phrase)) addMeanings(phrase, from, 1);
        for (let length = 1; this.openings.has(phrase) && from + length <= text.length; length++) {
          addMeanings(phrase, from, length);
          phrase += ` ${stems[from + length]}`;
        }
      });
      return found;
    }

    knows(word) {
      return isStopWord(word) || /\d/.test(word) || this.known.has(stem(word));
    }

    // A word that no entry has may be half typed, or mistyped.
    guesses(word) {
      if (this.knows(word)) return [];
      const alike = [...this.vocabulary].filter((other) => other[0] === word[0]);
      const tests = [
        (other) => other.startsWith(word),
        (other) => word.length >= 4 && near(word, other, 1),
        (other) => word.length >= 8 && near(word, other, 2),
      ];
      return tests.map((test) => alike.filter(test)).find((found) => found.length) ?? [];
    }

    // Or it may be two that are run together.
    split(word) {
      if (this.knows(word) || this.guesses(word).length) return [word];
      for (let cut = 2; cut <= word.length - 2; cut++) {
        const halves = [word.slice(0, cut), word.slice(cut)];
        if (halves.every((half) => this.knows(half))) return halves;
      }
      return [word];
    }

    // A query's words and terms, with guesses for what is not known.
    understand(asked) {
      const text = asked.slice(0, MOST_WORDS).flatMap((word) => this.split(word));
      const guessed = text.flatMap((word, from) =>
        this.guesses(word).flatMap((guess) =>
          this.terms([guess]).map((term) => ({ ...term, from, worth: GUESS })),
        ),
      );
      // The last word may be whole as it stands, and yet the start of another: "slip".
      const last = text.at(-1) ?? "";
      const begins = (word) => last.length >= 4 && word.startsWith(last) && stem(word) !== stem(last);
      for (const word of [...this.vocabulary].filter(begins)) {
        guessed.push({ kind: "word", term: stem(word), from: text.length - 1, length: 1, worth: GUESS ** 2 });
      }
      // "slip stream" is no mere pair: it is the word "slipstream", and means what that means.
      const isWord = ({ kind, from }) => kind === "pair" && this.vocabulary.has(text[from] + text[from + 1]);
      const terms = this.terms(text).map((term) => (isWord(term) ? { ...term, kind: "word" } : term));
      return { text, terms: [...terms, ...guessed] };
    }
  }

  Pitboard.Lexicon = Lexicon;
}
