// What a backend throws when it has no answer.

export class Trouble extends Error {
  /** @param {Result["status"]} status */
  constructor(status) {
    super(status);
    this.status = status;
  }
}

/**
 * Loads one of a game's published files.
 * @type {(slug: string, name: string) => Promise<any>}
 */
export const loadOrTrouble = (slug, name) =>
  Cocco.load(["games", slug, `${name}.js`].map(encodeURIComponent).join("/")).catch(() => {
    throw new Trouble("unloaded");
  });
