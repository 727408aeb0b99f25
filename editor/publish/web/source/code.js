// Results as letters and digits, which no mail program alters. core/playtests/copied_text.py reads them.

const BASE_32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
const CRC_32_POLYNOMIAL = 0xedb88320;
/** Spaces let a mail wrap the lines, and mean nothing. */
const WORD = /.{1,24}/g;

/** @param {object} data */
export async function asCode(data) {
  const body = base32(await packed(JSON.stringify(data)));
  return ["RIVERCROSS9", checksum(body), ...(body.match(WORD) ?? []), "9END9"].join(" ");
}

/** @param {string} text */
async function packed(text) {
  if (!("CompressionStream" in window)) return new TextEncoder().encode(text);
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {Uint8Array} bytes */
function base32(bytes) {
  const bits = Array.from(bytes, (byte) => byte.toString(2).padStart(8, "0")).join("");
  return bits.replace(/.{1,5}/g, (five) => BASE_32[parseInt(five.padEnd(5, "0"), 2)]);
}

/**
 * The CRC-32 of zlib, which browsers don't offer.
 * @param {string} letters
 */
function checksum(letters) {
  let crc = ~0;
  for (const letter of letters) {
    crc ^= letter.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ CRC_32_POLYNOMIAL : crc >>> 1;
  }
  return (~crc >>> 0).toString(16).toUpperCase().padStart(8, "0");
}
