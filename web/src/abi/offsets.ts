/** Maps the core's offsets, which count characters after NFC, to indexes in the string as given. */
export function indexer(given: string): (offset: number) => number {
  const indexes = [0];
  let end = 0;
  for (const character of given) {
    end += character.length;
    // An accent that joins the letter before it moves that letter's end on.
    const composed = [...given.slice(0, end).normalize("NFC")].length;
    indexes.length = Math.min(indexes.length, composed);
    while (indexes.length <= composed) indexes.push(end);
  }
  return (offset) => indexes[offset] ?? given.length;
}

interface Answered {
  answer: string;
  answerStart: number;
  answerEnd: number;
}

/** The place of a game's answer as indexes in its phrase, or null while that is a secret. */
export function answerPlaceIn(phrase: string | null, { answer, answerStart, answerEnd }: Answered): [number, number] | null {
  const index = (offset: number) => [...(phrase ?? "")].slice(0, offset).join("").length;
  return answer ? [index(answerStart), index(answerEnd)] : null;
}
