// A proxy's refusal of a large request is known only by its status, and so is one of long headers.

/** @type {Record<number, string>} */
const MESSAGES = {
  413: "That is too large for a proxy on the way to the class. Whoever runs the proxy can raise its limit to 2 MB.",
  431:
    "The address is too long, or this browser has too many cookies for it. Open the class's own link, or try another browser. " +
    "Do not clear this site's data, which holds learners' work.",
};

/**
 * The refusal that stands for a response which is not one of the class's replies, if there is one.
 * @param {Response} response
 */
export function tooLarge({ status }) {
  return status in MESSAGES ? { format: "pawlab-class", refusal: "size", message: MESSAGES[status] } : undefined;
}
