// Turns text into the terms that the search compares, the same way for a rule and for a query.
"use strict";

{
  const list = (words) => words.trim().split(/\s+/);

  const STOP_WORDS = new Set(
    list(`a about allowed am an and any are as at be been being but by can cant could did do does doesnt dont for from
    get gets got happen happens has have how i if im in into is isnt it its many may me mean means much must my
    need of ok okay on or our rule rules s should so some someone something than that the their them then there
    these they this to us was we were what whats when where which while who why will with work works would you your`),
  );

  const CARDINALS =
    list(`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen`);
  const ORDINALS = list("first second third fourth fifth sixth seventh eighth ninth tenth");
  const TENS = list("twenty thirty forty fifty sixty seventy eighty ninety hundred");
  const NUMBERS = new Map([
    ...CARDINALS.map((word, index) => [word, index]),
    ...TENS.map((word, index) => [word, 20 + 10 * index]),
  ]);

  // Each pair is a pattern and what stands for it. British spellings go first, then endings.
  const ENDINGS = [
    [/tyre/, "tire"],
    [/^grey/, "gray"],
    [/^kerb/, "curb"],
    [/^chequer/, "checker"],
    [/^draught/, "draft"],
    [/oeuvr/, "euvr"],
    [/(...)our(?=s?$|ed$|ing$)/, "$1or"],
    [/(...)is(?=e[sd]?$|ing$|ations?$)/, "$1iz"],
    [/(..[tv])re(?=s?$)/, "$1er"],
    [/^lapp(ed|ing)$/, "lapdown"], // which is another matter than a lap
    [/(..)ie[sd]$/, "$1y"],
    [/(ss|sh|ch|x)es$/, "$1"],
    [/(.[^su])s$/, "$1"],
    [/^(.*[aeiouy].*[^e]|us|go|ti)ed$/, "$1"],
    [/^(.*[aeiouy].+|us|go)ing$/, "$1"],
    [/(....)(?:ment|ly)$/, "$1"],
    [/(....at)(?:ion|or)$/, "$1"],
    [/(..)e$/, "$1"],
    [/([^aeios\d])\1$/, "$1"],
  ];

  const stems = new Map();

  function stem(word) {
    if (!stems.has(word)) {
      stems.set(
        word,
        ENDINGS.reduce((rest, [ending, instead]) => rest.replace(ending, instead), word),
      );
    }
    return stems.get(word);
  }

  // "twenty one" is 21, and "a hundred and twenty" is 120.
  function withDigits(words) {
    const found = [];
    let number = null;
    words.forEach((word, index) => {
      const value = NUMBERS.get(word);
      if (word === "and" && number === 100 && NUMBERS.has(words[index + 1])) return;
      if (value === undefined) {
        number = null;
        found.push(word);
      } else if (number && (value === 100 ? number < 10 : number % (value < 10 ? 10 : 100) === 0)) {
        number = value === 100 ? number * 100 : number + value;
        found[found.length - 1] = String(number);
      } else {
        number = value;
        found.push(String(number));
      }
    });
    return found;
  }

  // "6th" is "sixth". From the third on, players mean the same by "sixth" as by "six".
  function plainOrdinal(word) {
    const place = /^\d+(st|nd|rd|th)$/.test(word) ? parseInt(word) : ORDINALS.indexOf(word) + 1;
    return place > 2 ? String(place) : (ORDINALS[place - 1] ?? word);
  }

  function words(text) {
    const plain = text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[\p{M}'’]/gu, "");
    const found = plain.match(/\d+(?:st|nd|rd|th)\b|\d+|\p{L}+/gu) ?? [];
    return withDigits(found).map(plainOrdinal);
  }

  // Whether two words are at most `limit` slips of the finger apart.
  function near(a, b, limit) {
    if (Math.abs(a.length - b.length) > limit) return false;
    let same = 0;
    while (same < a.length && a[same] === b[same]) same++;
    [a, b] = [a.slice(same), b.slice(same)];
    if (!a || !b) return true;
    const rest = (skipA, skipB) => near(a.slice(skipA), b.slice(skipB), limit - 1);
    const swapped = a[0] === b[1] && a[1] === b[0];
    return limit > 0 && (rest(1, 1) || rest(1, 0) || rest(0, 1) || (swapped && rest(2, 2)));
  }

  Pitboard.language = { words, stem, near, isStopWord: (word) => STOP_WORDS.has(word) };
}
