// Sets what a reader has typed as a formula, to show how it was understood.

const MATHML = "http://www.w3.org/1998/Math/MathML";
/** @type {Record<string, number>} How tightly each sign binds. Any other binds tightest. */
const BINDING = { "+": 1, "-": 1, minus: 1, "*": 2, mixed: 2, "/": 2, "^": 3, "!": 3, "%": 3 };
const TIGHTEST = 4;

/** @type {(tag: string, ...children: (Node | string)[]) => Element} */
function node(tag, ...children) {
  const made = document.createElementNS(MATHML, tag);
  made.append(...children);
  return made;
}

/** @type {(...children: Node[]) => Element} */
const row = (...children) => node("mrow", ...children);
/** @param {string} text */
const sign = (text) => node("mo", text);

/** @param {import("./numerals.js").Numeral} numeral */
function numberOf({ whole, places, exponent }) {
  const number = node(
    "mn",
    Cocco.number(BigInt(whole)) + (places && Cocco.symbols.marks["."] + places),
  );
  const power = node("msup", node("mn", "10"), node("mn", `${+exponent}`.replace("-", "−")));
  return exponent ? row(number, sign("×"), power) : number;
}

/**
 * Sets a term, in brackets if its sign binds less tightly than its place needs.
 * @type {(term: Term, leastBinding?: number) => Element}
 */
function set(term, leastBinding = 0) {
  const binding = BINDING[term.numeral?.exponent ? "*" : term.sign] ?? TIGHTEST;
  return binding < leastBinding ? row(sign("("), bare(term), sign(")")) : bare(term);
}

/** @type {(term: Term) => Element} */
function bare({ sign: own, operands: [first, second], numeral }) {
  if (numeral) return numberOf(numeral);
  switch (own) {
    case "+":
    case "-":
      return row(set(first), sign(own.replace("-", "−")), set(second, BINDING["*"]));
    case "*": {
      const needsNoSign = ["√", "π", "e"].includes(second.sign);
      const left = set(first, first.sign === "minus" ? 0 : BINDING["*"]);
      return row(left, sign(needsNoSign ? "\u2062" : "×"), set(second, BINDING["*"]));
    }
    case "mixed":
      return row(set(first), sign("\u2064"), set(second));
    case "/":
      return node("mfrac", set(first), set(second));
    case "^":
      return node("msup", set(first, TIGHTEST), set(second));
    case "√":
      return node("msqrt", set(first));
    case "∛":
      return node("mroot", set(first), node("mn", "3"));
    case "minus":
      return row(sign("−"), set(first, BINDING["*"]));
    case "ln":
      return row(node("mi", "ln"), set(first, Infinity));
    case "!":
    case "%":
      return row(set(first, first.sign === "mixed" ? 0 : TIGHTEST), sign(own));
    default:
      return node("mi", own);
  }
}

/** @param {import("./amounts.js").TypedAmount[]} amounts */
export function formulaOf(amounts) {
  const parts = amounts.flatMap(({ term, unit }, place) => [
    ...(place ? [sign(";")] : []),
    set(term),
    ...(unit ? [node("mtext", `\xa0${unit}`)] : []),
  ]);
  const formula = node("math", ...parts);
  formula.setAttribute("displaystyle", "true");
  return formula;
}
