// The folder that release 0.1 made from a name, which is now that learner's id.
// It is `folder_of` in workbook/importers/named_learners.py.

const START = [
  ...[0x6a09e667f3bcc908n, 0xbb67ae8584caa73bn, 0x3c6ef372fe94f82bn, 0xa54ff53a5f1d36f1n],
  ...[0x510e527fade682d1n, 0x9b05688c2b3e6c1fn, 0x1f83d9abfb41bd6bn, 0x5be0cd19137e2179n],
];
const ROUNDS = [
  ...["0123456789abcdef", "ea489fd61c02b753", "b8c052fdae367194", "7931dcbe265a40f8", "905724afe1bc683d"],
  ...["2c6a0b834d75fe19", "c51fed4a0763928b", "db7ec13950f4862a", "6fe9b308c2d714a5", "a2847615fb9e3cd0"],
];
const QUARTERS = ["048c", "159d", "26ae", "37bf", "05af", "16bc", "278d", "349e"];
const BLOCK = 128;

/** BLAKE2b (RFC 7693) of five bytes, which no browser has. @param {string} text In ASCII. */
function tag(text) {
  const digits = (/** @type {string} */ hex) => Array.from(hex, (digit) => parseInt(digit, 16));
  const bytes = new Uint8Array(Math.ceil(text.length / BLOCK) * BLOCK);
  bytes.set(new TextEncoder().encode(text));
  const hash = BigUint64Array.from(START);
  hash[0] ^= 0x01010005n;
  for (let end = BLOCK; end <= bytes.length; end += BLOCK) {
    const [words, v] = [new DataView(bytes.buffer, end - BLOCK), BigUint64Array.of(...hash, ...START)];
    /** @type {(to: number, from: number, bits: bigint) => bigint} */
    const turn = (to, from, bits) => (v[to] = ((v[to] ^ v[from]) >> bits) | ((v[to] ^ v[from]) << (64n - bits)));
    v[12] ^= BigInt(Math.min(end, text.length));
    if (end === bytes.length) v[14] = ~v[14];
    for (const order of [...ROUNDS, ...ROUNDS.slice(0, 2)].map(digits)) {
      for (const [place, word] of order.entries()) {
        const [a, b, c, d] = digits(QUARTERS[place >> 1]);
        v[a] += v[b] + words.getBigUint64(8 * word, true);
        turn(d, a, place % 2 ? 16n : 32n);
        v[c] += v[d];
        turn(b, c, place % 2 ? 63n : 24n);
      }
    }
    hash.forEach((word, place) => (hash[place] = word ^ v[place] ^ v[place + 8]));
  }
  return [0n, 8n, 16n, 24n, 32n].map((shift) => ((hash[0] >> shift) & 255n).toString(16).padStart(2, "0")).join("");
}

/** As Python's `casefold`, and with no spaces. @param {string} text */
function plain(text) {
  const fold = (/** @type {string} */ letter) => {
    if (/\p{Script=Cherokee}/u.test(letter)) return letter.toUpperCase();
    return letter === "ı" ? letter : Array.from(letter.toLowerCase().toUpperCase(), (one) => one.toLowerCase()).join("");
  };
  return Array.from(text.normalize("NFKC"), fold).join("").replace(/\p{White_Space}/gu, "");
}

/** As Python's `ascii`. @param {string} text */
function quoted(text) {
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
  const escaped = Array.from(text, (letter) => {
    const hex = (letter.codePointAt(0) ?? 0).toString(16);
    if (/[ -~]/.test(letter)) return letter === quote || letter === "\\" ? `\\${letter}` : letter;
    return hex.length <= 2 ? `\\x${hex}` : hex.length <= 4 ? `\\u${hex.padStart(4, "0")}` : `\\U${hex.padStart(8, "0")}`;
  });
  return `${quote}${escaped.join("")}${quote}`;
}

/** @param {{name: string, class_code: string}} label */
export function folderOf({ name, class_code }) {
  const who = plain(name);
  const stem = /^\w{1,40}$/.test(who) ? who : who.replace(/[^a-z0-9]+/g, "_").slice(0, 24).replace(/^_+|_+$/g, "");
  return `${stem || "learner"}-${tag(`(${quoted(who)}, ${quoted(plain(class_code))})`)}`;
}
