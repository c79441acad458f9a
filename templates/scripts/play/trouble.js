// What a backend throws when it has no answer.

export class Trouble extends Error {
  /** @param {Result["status"]} status */
  constructor(status) {
    super(status);
    this.status = status;
  }
}
