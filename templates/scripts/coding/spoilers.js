// Tells which failed tests would give the story's answer away.

const CALL = /[\w$]\([^()]*\)/g;
const TERM = /-?[\p{L}\p{N}_]+(?:[./]\d+)?/gu;

/** @param {string} text */
const squashed = (text) => text.replace(/[\s[\]"']/g, "");

/**
 * Tells whether a text states an answer. An argument that happens to equal one tells nothing.
 * @type {(text: string, story: Story) => boolean}
 */
function states(text, { answers }) {
  const bare = text.replace(CALL, " ").replace(/(?<=\d)(?:[,.\s’](?=\d{3}\b)|n\b)/g, "");
  const [terms, typed] = [bare, text.replace(CALL, " ")].map(
    (t) => ` ${t.match(TERM)?.join(" ")} `,
  );
  return answers.some((answer) => {
    const wanted = ` ${answer.match(TERM)?.join(" ")} `.toLowerCase();
    return [terms, typed].some((all) => all.toLowerCase().includes(wanted));
  });
}

/**
 * @param {{sentence: string, test: string, expected: string}} shown
 * @param {Story} story
 */
export function tellsAnswer({ sentence, test, expected }, story) {
  const call = story.call && squashed(story.call);
  const isItsCase = call && [sentence, test].some((text) => squashed(text).includes(call));
  return Boolean(isItsCase) || states(`${sentence} ${expected}`, story);
}
