// What the module calls to draw a Chinese, Japanese or Korean letter in the browser's fonts.

const canvas = document.createElement("canvas");

/**
 * @param {string} letter
 * @param {number} side
 * @param {number} baseline
 * @param {boolean} bold
 * @returns {Uint8Array} How much of each pixel of a square the letter covers.
 */
export function drawLetter(letter, side, baseline, bold) {
  // This also clears it.
  canvas.width = canvas.height = side;
  // The same character has other shapes in Japanese and Korean.
  canvas.lang = document.documentElement.lang.startsWith("zh") ? "zh-Hans" : navigator.language;
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context || side === 0) return new Uint8Array();
  context.font = `${bold ? "bold " : ""}${side}px sans-serif`;
  context.fillText(letter, 0, baseline, side);
  const { data } = context.getImageData(0, 0, side, side);
  return Uint8Array.from({ length: side * side }, (_, pixel) => data[4 * pixel + 3] ?? 0);
}
